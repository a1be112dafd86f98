use crate::engine::{Key, ONE};
use crate::model::{Cost, Error, ErrorKind, Pos, Result, size};
use crate::storage::{BLOCK_SIDE, PageIndex};

/// One cost for each cell in reach.
#[derive(Clone, Debug)]
pub(crate) struct CostTable {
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
        self.at(self.index.slot(pos))
    }

    #[inline(always)]
    pub fn at(&self, slot: usize) -> Option<Cost> {
        match &self.keys {
            Keys::U32(keys) => cost(keys[slot]),
            Keys::U64(keys) => cost(keys[slot]),
            Keys::U128(keys) => cost(keys[slot]),
        }
    }

    /// The cost of the farthest cell in reach.
    pub fn highest(&self) -> Cost {
        match &self.keys {
            Keys::U32(keys) => highest(keys),
            Keys::U64(keys) => highest(keys),
            Keys::U128(keys) => highest(keys),
        }
    }

    /// The cells in reach with their costs, in reading order.
    pub fn reached(&self) -> impl Iterator<Item = (Pos, Cost)> + Clone {
        self.index.runs().flat_map(move |(first, slot)| {
            let cost = move |at| Some((Pos::xy(first.col + at, first.row), self.at(slot + at)?));
            (0..BLOCK_SIDE).filter_map(cost)
        })
    }

    /// Writes the cost of every cell of a grid in reading order, with infinity where it is out of reach.
    pub fn copy_to(&self, (rows, cols): (usize, usize), costs: &mut [f64]) -> Result<()> {
        if costs.len() != rows * cols {
            let cause = format!("{} costs do not fit {}", costs.len(), size(rows, cols));
            return Err(Error::new(ErrorKind::InvalidQuery, cause));
        }
        let mut done = 0;
        for (first, slot) in self.index.runs().take_while(|(first, _)| first.row < rows) {
            let start = first.row * cols + first.col;
            costs[done..start].fill(f64::INFINITY);
            done = start + BLOCK_SIDE.min(cols - first.col);
            self.copy_run(slot, &mut costs[start..done]);
        }
        costs[done..].fill(f64::INFINITY);
        Ok(())
    }

    fn copy_run(&self, slot: usize, costs: &mut [f64]) {
        match &self.keys {
            Keys::U32(keys) => copy(&keys[slot..], costs),
            Keys::U64(keys) => copy(&keys[slot..], costs),
            Keys::U128(keys) => copy(&keys[slot..], costs),
        }
    }
}

#[inline(always)]
fn cost<K: Key>(key: K) -> Option<Cost> {
    (key != K::MAX).then(|| key.cost())
}

fn highest<K: Key>(keys: &[K]) -> Cost {
    keys.iter().copied().filter(|&key| key != K::MAX).fold(K::default(), K::max).cost()
}

fn copy<K: Key>(keys: &[K], costs: &mut [f64]) {
    for (float, &key) in costs.iter_mut().zip(keys) {
        *float = cost(key).map_or(f64::INFINITY, Cost::to_f64);
    }
}

/// For one price of a break: the key of the best route from a start to each cell, with its breaks
/// paid for at that price.
pub(crate) struct PriceTable {
    pub price: u64,
    pub table: CostTable,
    /// The key of the arrival. Those above it are not final, since the search stopped there.
    pub cap: u64,
}

impl PriceTable {
    /// No route to `pos` that spends at most `breaks_left` has a lower key than this.
    #[inline(always)]
    pub fn lower_bound(&self, pos: Pos, breaks_left: u64) -> u64 {
        let slot = self.table.index.slot(pos);
        let key = match &self.table.keys {
            Keys::U32(costs) => u64::from(costs[slot]) * ONE,
            Keys::U64(keys) => keys[slot],
            Keys::U128(_) => unreachable!("prices have no wide keys"),
        };
        key.min(self.cap).saturating_sub(self.price.saturating_mul(breaks_left))
    }
}
