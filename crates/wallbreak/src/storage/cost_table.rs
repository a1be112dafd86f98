use super::{Key, PageIndex, Scale};
use crate::model::{Cost, Moves, Pos};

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
        self.at(self.index.slot(pos))
    }

    #[inline(always)]
    pub fn at(&self, slot: usize) -> Option<Cost> {
        match &self.keys {
            Keys::U32(keys) => (keys[slot] != u32::MAX).then(|| keys[slot].into()),
            Keys::U64(keys) => self.cost(keys[slot]),
            Keys::U128(keys) => self.cost(keys[slot]),
        }
    }

    /// The costs from `slot` on, with infinity where a cell is out of reach.
    pub fn copy_run(&self, slot: usize, costs: &mut [f64]) {
        match &self.keys {
            Keys::U32(keys) => {
                for (cost, &key) in costs.iter_mut().zip(&keys[slot..]) {
                    *cost = if key == u32::MAX { f64::INFINITY } else { key.into() };
                }
            }
            _ => {
                for (cost, slot) in costs.iter_mut().zip(slot..) {
                    *cost = self.at(slot).map_or(f64::INFINITY, Cost::to_f64);
                }
            }
        }
    }

    #[inline(always)]
    fn cost<K: Key>(&self, key: K) -> Option<Cost> {
        (key != K::MAX).then(|| Scale::new(self.moves).cost(key))
    }
}
