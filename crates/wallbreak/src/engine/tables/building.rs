//! Builds, within the memory limit, the tables and copies that questions make of what searches found.

use super::{AnyFrontLists, FrontLists};
use crate::engine::{CostTable, Fronts, Key, Keys};
use crate::memory::Memory;
use crate::model::{Cost, Grid, Pos, Result, TradeoffPoint};
use crate::space::Node;
use crate::storage::{BLOCK_SIDE, PageIndex, Patch, Rect, block_of};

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
            Keys::U128(keys) => keys[slot] = u128::of(cost),
            _ => self.widen(table, slot, cost)?,
        }
        Ok(())
    }

    #[cold]
    fn widen(&mut self, table: &mut CostTable, changed: usize, cost: Cost) -> Result<()> {
        let costs = (0..table.index.slots()).map(|slot| table.at(slot));
        let mut keys = self.collect(costs.map(|cost| cost.map_or(u128::MAX, u128::of)))?;
        keys[changed] = u128::of(cost);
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
        for label in lists.front(slot as Node) {
            self.push_passing(
                front,
                TradeoffPoint { breaks: label.breaks(), cost: label.key().cost() },
            )?;
        }
        Ok(())
    }

    /// The cells that a table has a cost for, each tile once.
    pub fn patches_of(&mut self, table: &CostTable, grid: &Grid) -> Result<Vec<Patch>> {
        let mut patches = Vec::new();
        for corner in table.index.corners() {
            let page = table.index.slot(corner);
            for (first, tile) in grid.tiles_of_block(corner) {
                let is_reached =
                    |bit: &usize| table.at(page + first + bit / 8 * BLOCK_SIDE + bit % 8).is_some();
                let cells = (0..64).filter(is_reached).fold(0, |cells, bit| cells | 1 << bit);
                self.push_passing(&mut patches, Patch { tile, cells })?;
            }
        }
        Ok(patches)
    }

    pub fn discard_table(&mut self, CostTable { index, keys }: CostTable) {
        self.discard(index.pages);
        self.discard_keys(keys);
    }

    pub fn discard_keys(&mut self, keys: Keys) {
        match keys {
            Keys::U32(keys) => self.discard(keys),
            Keys::U64(keys) => self.discard(keys),
            Keys::U128(keys) => self.discard(keys),
        }
    }

    /// A grid to edit, with the same steps.
    pub fn copy_grid(&mut self, grid: &Grid) -> Result<Grid> {
        let mut copy = Grid::from_tiles(grid.rows(), grid.cols(), self.copy(grid.tiles())?);
        copy.special = self.copy(grid.special())?;
        copy.costs = grid.costs().with_values(self.copy(grid.costs().values())?);
        copy.strengths = grid.strengths().with_values(self.copy(grid.strengths().values())?);
        copy.fences = grid
            .fences
            .with_masks(self.copy(&grid.fences.exits)?, self.copy(&grid.fences.entries)?);
        copy.links = grid.links.clone();
        Ok(copy)
    }

    fn copy<T: Copy>(&mut self, items: &[T]) -> Result<Vec<T>> {
        self.collect(items.iter().copied())
    }
}
