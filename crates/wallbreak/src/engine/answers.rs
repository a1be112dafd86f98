//! Builds, within the memory limit, the tables and copies that questions make of what searches found.

use super::Memory;
use crate::model::{Cost, Grid, Pos, Result, TradeoffPoint};
use crate::storage::{
    AnyFrontLists, CostTable, FrontLists, Fronts, Key, Keys, PageIndex, Rect, block_of, wide_key_of,
};

impl Memory {
    /// An index with a page for the block of each of `cells`.
    pub fn page_index(&mut self, cells: impl Iterator<Item = Pos> + Clone) -> Result<PageIndex> {
        let blocks = Rect::around(cells.clone().map(block_of)).unwrap_or_default();
        let mut pages = self.filled(blocks.rows() * blocks.cols(), 0)?;
        for Pos { row, col } in cells.map(block_of) {
            pages[(row - blocks.first.row) * blocks.cols() + col - blocks.first.col] = 1;
        }
        pages.iter_mut().filter(|page| **page != 0).zip(1..).for_each(|(page, next)| *page = next);
        Ok(PageIndex { blocks, pages })
    }

    /// A table in which every cell is out of reach.
    pub fn empty_table(&mut self, index: PageIndex) -> Result<CostTable> {
        Ok(CostTable { keys: Keys::U32(self.filled(index.slots(), u32::MAX)?), index })
    }

    /// Sets the cost of a cell that has a page, and widens the table's keys if need be.
    #[inline(always)]
    pub fn set_cost(&mut self, table: &mut CostTable, pos: Pos, cost: Cost) -> Result<()> {
        self.set_cost_at(table, table.index.slot(pos), cost)
    }

    #[inline(always)]
    pub fn set_cost_at(&mut self, table: &mut CostTable, slot: usize, cost: Cost) -> Result<()> {
        match &mut table.keys {
            Keys::U32(keys) if cost.roots == 0 && cost.whole < u32::MAX.into() => {
                keys[slot] = cost.whole as u32;
            }
            Keys::U128(keys) => keys[slot] = wide_key_of(cost),
            _ => self.widen(table, slot, cost)?,
        }
        Ok(())
    }

    #[cold]
    fn widen(&mut self, table: &mut CostTable, changed: usize, cost: Cost) -> Result<()> {
        let costs = (0..table.index.slots()).map(|slot| table.at(slot));
        let mut keys = self.collect(costs.map(|cost| cost.map_or(u128::MAX, wide_key_of)))?;
        keys[changed] = wide_key_of(cost);
        self.discard_keys(std::mem::replace(&mut table.keys, Keys::U128(keys)));
        Ok(())
    }

    /// Fills `front` with the labels of the cell at `slot`, the fewest breaks first.
    #[inline(always)]
    pub fn unpack_front(
        &mut self,
        fronts: &Fronts,
        slot: usize,
        front: &mut Vec<TradeoffPoint>,
    ) -> Result<()> {
        front.clear();
        match &fronts.lists {
            AnyFrontLists::U32(lists) => self.unpack(lists, slot, front),
            AnyFrontLists::U64(lists) => self.unpack(lists, slot, front),
            AnyFrontLists::U128(lists) => self.unpack(lists, slot, front),
        }
    }

    #[inline(always)]
    fn unpack<K: Key>(
        &mut self,
        lists: &FrontLists<K>,
        slot: usize,
        front: &mut Vec<TradeoffPoint>,
    ) -> Result<()> {
        lists.front(slot).try_for_each(|label| {
            self.push_passing(
                front,
                TradeoffPoint { breaks: label.breaks(), cost: label.cost.cost() },
            )
        })
    }

    /// A grid to edit.
    pub fn copy_grid(&mut self, grid: &Grid) -> Result<Grid> {
        Ok(Grid {
            special: self.copy(grid.special())?,
            costs: grid.costs().with_values(self.copy(grid.costs().values())?),
            strengths: grid.strengths().with_values(self.copy(grid.strengths().values())?),
            ..Grid::from_tiles(grid.rows(), grid.cols(), self.copy(grid.tiles())?)
        })
    }

    fn copy<T: Copy>(&mut self, items: &[T]) -> Result<Vec<T>> {
        self.collect(items.iter().copied())
    }
}
