use super::{Cost, Key, Moves, PageIndex, Pos, Scale};

/// The least cost from one start to every cell.
#[derive(Clone, Debug)]
pub struct Distances {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) table: CostTable,
}

/// One cost for each cell in reach.
#[derive(Clone, Debug)]
pub(crate) struct CostTable {
    pub moves: Moves,
    pub index: PageIndex,
    pub keys: Keys,
}

/// Pages of keys, as wide as the search needed.
#[derive(Clone, Debug)]
pub(crate) enum Keys {
    U32(Vec<u32>),
    U64(Vec<u64>),
    U128(Vec<u128>),
}

impl CostTable {
    #[inline(always)]
    pub fn get(&self, pos: Pos) -> Option<Cost> {
        let slot = self.index.slot(pos);
        match &self.keys {
            Keys::U32(keys) => (keys[slot] != u32::MAX).then(|| keys[slot].into()),
            Keys::U64(keys) => self.cost(keys[slot]),
            Keys::U128(keys) => self.cost(keys[slot]),
        }
    }

    #[inline(always)]
    fn cost<K: Key>(&self, key: K) -> Option<Cost> {
        (key != K::MAX).then(|| Scale::new(self.moves).cost(key))
    }
}

impl Distances {
    /// The number of rows of the grid.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns of the grid.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The least cost to `pos`; `None` if it is out of reach or off the grid.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<Cost> {
        self.table.get(pos)
    }
}
