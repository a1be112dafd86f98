//! The steps of a space, node by node.
//!
//! A search's graph grows as the search spreads, so that time and memory follow the area searched.
//! A finished table gets a graph over just its own pages.

use std::num::NonZeroU8;

use super::listed::{Listed, UNLISTED};
use super::pages::{Offsets, Page, Pages, around, write_tile};
use super::tolls::{self, Toll};
use super::{Direction, Node, STRAIGHT_STEPS, Space, Step, Stride, steps_where};
use super::{Needless, needless};
use crate::memory::Memory;
use crate::model::{Pos, Result};
use crate::storage::{BLOCK_CELLS, BLOCK_SIDE, PageIndex};

#[derive(Clone, Default)]
pub(crate) struct Graph {
    pages: Pages,
    direction: Direction,
    diagonal: Option<Stride>,
    /// For each node, the set of its steps.
    sets: Vec<u8>,
    /// For each node, the steps that end on open cells. Empty unless some steps can be needless.
    open_ends: Vec<u8>,
    has_needless_steps: bool,
    /// For each eight nodes in a row, whether their sets are known. A search with a heuristic comes to
    /// few of a page's tiles, so each is unpacked on its own.
    is_unpacked: Vec<bool>,
    /// For each node. Empty if every step has the toll of open ground.
    tolls: Vec<Toll>,
    listed: Listed,
}

impl Graph {
    /// Makes it a graph of `space` that has no nodes yet.
    pub fn reset(&mut self, space: Space, direction: Direction, memory: &mut Memory) -> Result<()> {
        self.direction = direction;
        self.diagonal = space.diagonal_stride();
        self.has_needless_steps = false;
        self.sets.clear();
        self.open_ends.clear();
        self.is_unpacked.clear();
        self.tolls.clear();
        self.listed.clear();
        self.pages.reset(space.grid, memory)
    }

    /// Makes the steps of a graph without nodes say which are needless after them, if the space can tell.
    pub fn find_needless_steps(&mut self, space: Space) {
        self.has_needless_steps = space.is_plain_square() && space.has_unit_costs();
    }

    /// A graph whose nodes are the slots of `index`, all prepared. It no longer needs the grid. A
    /// step that leaves the pages of the index ends in page 0, which has no steps.
    pub fn over(
        space: Space,
        direction: Direction,
        index: &PageIndex,
        memory: &mut Memory,
    ) -> Result<Self> {
        let pages = Pages::of_index(index, space.grid, memory)?;
        let mut sets = memory.filled(index.slots(), 0)?;
        let mut tolls = memory.filled(index.slots(), Toll::OPEN_GROUND)?;
        for (number, page) in pages.iter() {
            tolls::unpack(space.grid, page, &mut tolls.as_chunks_mut().0[number]);
            for (first, tile) in space.grid.tiles_of_block(page.corner) {
                write_tile(
                    &mut sets[number * BLOCK_CELLS + first..],
                    space.steps_of_tile(tile, direction),
                );
            }
        }
        let mut listed = Listed::default();
        if space.has_listed_steps() {
            listed.spans = memory.filled(index.slots(), UNLISTED)?;
            let can_stand = |pos| space.grid.contains(pos) && space.can_stand(pos);
            for (pos, slot) in index.cells().filter(|&(pos, _)| can_stand(pos)) {
                let first = listed.steps.len();
                let node_of = |pos, _: &mut Memory| Ok(index.slot(pos) as Node);
                let take = |step, memory: &mut Memory| memory.push_passing(&mut listed.steps, step);
                Listed::for_each_step((space, direction), pos, memory, node_of, take)?;
                listed.close(slot as Node, first)?;
            }
        }
        let diagonal = space.diagonal_stride();
        Ok(Self { pages, direction, diagonal, sets, tolls, listed, ..Self::default() })
    }

    /// A table that goes with the graph must have a value for each node of these pages.
    #[inline(always)]
    pub fn pages(&self) -> &Pages {
        &self.pages
    }

    #[inline(always)]
    pub fn pos(&self, node: Node) -> Pos {
        self.pages.pos(node)
    }

    /// The node of `pos`. This may add a page.
    pub fn add(&mut self, space: Space, pos: Pos, memory: &mut Memory) -> Result<Node> {
        let node = self.pages.add(pos, space.grid, memory)?;
        self.load(space, memory)?;
        Ok(node)
    }

    /// Makes the steps of a node known. True if that may have added pages.
    #[inline(always)]
    pub fn prepare(&mut self, space: Space, node: Node, memory: &mut Memory) -> Result<bool> {
        if !self.is_unpacked[node as usize / 8] {
            self.unpack_tile(space, node);
        }
        let mut may_have_grown = self.pages.link(node, space.grid, memory)?;
        if self.listed.lacks(node) {
            may_have_grown |= self.list_steps(space, node, memory)?;
        }
        if may_have_grown {
            self.load(space, memory)?;
        }
        Ok(may_have_grown)
    }

    /// Whether its steps say which are needless after them. That leaves so few that they are not worth
    /// [sifting](Steps::keeping).
    #[inline(always)]
    pub fn has_needless_steps(&self) -> bool {
        self.has_needless_steps
    }

    /// The steps that leave a prepared node or, in a backward graph, that enter it. The diagonals come
    /// last, so a search that takes its newest label first sets out diagonally. After a straight step on
    /// open ground, they would be needless.
    #[inline(always)]
    pub fn steps(&self, node: Node) -> Steps<'_> {
        let set = self.sets[node as usize];
        let open_ends = self.open_ends.get(node as usize).map(|&open| open & set);
        let needless = open_ends.map_or([0; 8], |open| needless::after_each_step(set, open));
        Steps {
            graph: self,
            node,
            offsets: self.pages.offsets(node),
            needless,
            set,
            listed: self.listed.of(node),
            dropped: 0,
        }
    }

    /// True if that added pages.
    #[inline(never)]
    fn list_steps(&mut self, space: Space, node: Node, memory: &mut Memory) -> Result<bool> {
        let Self { pages, listed, direction, .. } = self;
        let (pos, area, first) = (pages.pos(node), pages.area(), listed.steps.len());
        let node_of = |pos, memory: &mut Memory| pages.add(pos, space.grid, memory);
        let take = |step, memory: &mut Memory| memory.push(&mut listed.steps, step);
        Listed::for_each_step((space, *direction), pos, memory, node_of, take)?;
        listed.close(node, first)?;
        Ok(pages.area() > area)
    }

    #[inline(never)]
    fn unpack_tile(&mut self, space: Space, node: Node) {
        let pos = self.pos(node);
        let first = node as usize - pos.row % 8 * BLOCK_SIDE - pos.col % 8;
        let sets = space.steps_of_tile(space.grid.locate(pos).tile, self.direction);
        write_tile(&mut self.sets[first..], sets);
        if self.has_needless_steps {
            write_tile(
                &mut self.open_ends[first..],
                space.open_ends_of_tile(space.grid.locate(pos).tile),
            );
        }
        for row in 0..8 {
            self.is_unpacked[(first + row * BLOCK_SIDE) / 8] = true;
        }
    }

    #[inline(never)]
    fn load(&mut self, space: Space, memory: &mut Memory) -> Result<()> {
        self.pages.extend(&mut self.sets, 0, memory)?;
        if self.has_needless_steps {
            self.pages.extend(&mut self.open_ends, 0, memory)?;
        }
        memory.lengthen(&mut self.is_unpacked, self.sets.len() / 8)?;
        if space.has_listed_steps() {
            self.pages.extend(&mut self.listed.spans, UNLISTED, memory)?;
        }
        if space.may_enter_walls || space.grid.has_costs() {
            let unpack = |page: &Page, tolls: &mut _| tolls::unpack(space.grid, page, tolls);
            self.pages.load(&mut self.tolls, Toll::OPEN_GROUND, memory, unpack)?;
        }
        Ok(())
    }
}

/// The steps of one node.
#[derive(Clone)]
pub(crate) struct Steps<'a> {
    graph: &'a Graph,
    node: Node,
    offsets: &'a Offsets,
    needless: [u8; 8],
    /// Those that are still to come.
    set: u8,
    listed: &'a [Step],
    /// A bit for each of the next listed steps that is to be left out.
    dropped: u64,
}

impl Steps<'_> {
    /// Leaves out steps that fail a test, which is also shown the table's value at each step's end.
    ///
    /// It tests all steps before any is taken, since a branch for each would be unpredictable. So the
    /// test must bear being shown a step that the rules forbid. Of very many links, some stay untested.
    #[inline(always)]
    pub fn keeping<T: Copy>(self, table: &[T], test: impl Fn(Step, T) -> bool) -> Self {
        let values = around(table, self.node, self.offsets);
        // Without tolls, the test folds to much less.
        let passing = if self.graph.tolls.is_empty() {
            steps_where::<8>(|step| test(self.get(step, Toll::OPEN_GROUND), values[step]))
        } else {
            let tolls = match self.graph.direction {
                Direction::Forward => around(&self.graph.tolls, self.node, self.offsets),
                Direction::Backward => [self.toll(0); 8],
            };
            steps_where::<8>(|step| test(self.get(step, tolls[step]), values[step]))
        };
        let mut dropped = 0;
        for (bit, &step) in (0..u64::BITS).zip(self.listed) {
            dropped |= u64::from(!test(step, table[step.node as usize])) << bit;
        }
        Self { set: self.set & passing, dropped, ..self }
    }

    #[inline(always)]
    pub fn without(self, needless: Needless) -> Self {
        Self { set: self.set & !needless.0, ..self }
    }

    #[inline(always)]
    fn next_listed(&mut self) -> Option<Step> {
        loop {
            let step = *self.listed.split_off_first()?;
            let is_dropped = self.dropped & 1 == 1;
            self.dropped >>= 1;
            if !is_dropped {
                return Some(step);
            }
        }
    }

    /// A step pays for the cell that the walker enters. Backward, that is the node itself.
    #[inline(always)]
    fn toll(&self, step: usize) -> Toll {
        let entered = match self.graph.direction {
            Direction::Forward => self.node.wrapping_add(self.offsets[step]),
            Direction::Backward => self.node,
        };
        self.graph.tolls.get(entered as usize).copied().unwrap_or(Toll::OPEN_GROUND)
    }

    #[inline(always)]
    fn get(&self, step: usize, toll: Toll) -> Step {
        let is_straight = STRAIGHT_STEPS >> step & 1 == 1;
        Step {
            node: self.node.wrapping_add(self.offsets[step]),
            stride: self.graph.diagonal.filter(|_| !is_straight).unwrap_or(Stride::Straight),
            cost: toll.cost.into(),
            breaks: toll.breaks.into(),
            needless: Needless(self.needless[step]),
        }
    }
}

impl Iterator for Steps<'_> {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        let Some(step) = NonZeroU8::new(self.set).map(NonZeroU8::trailing_zeros) else {
            return self.next_listed();
        };
        self.set ^= 1 << step;
        Some(self.get(step as usize, self.toll(step as usize)))
    }
}
