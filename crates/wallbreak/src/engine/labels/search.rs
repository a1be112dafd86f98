//! Bi-objective A*: labels (cell, cost, breaks) leave the queue by cost plus estimate, then breaks.
//!
//! Whatever left a cell earlier was no dearer, so a label is worth keeping only if it has fewer
//! breaks than all of those: one number a cell decides.

use super::guide::Guide;
use super::key::{Key, Scale};
use super::queue::{Heap, Label, Queue, Spot};
use super::records::Records;
use crate::engine::exits::{CENTRE, Exit, Exits};
use crate::engine::memory::Memory;
use crate::model::{Error, ErrorKind, Grid, Pos, Query};

pub(super) const NO_PARENT: u32 = u32::MAX;

/// Which labels a cell keeps.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Keep {
    /// Each that nothing beats on both counts.
    Undominated,
    /// One: least cost, then fewest breaks. Right only where the budget cannot run out.
    Cheapest,
    /// One: fewest breaks, then least cost.
    Gentlest,
}

#[derive(Clone, Copy)]
pub(super) struct Plan<'a, K> {
    pub keep: Keep,
    pub budget: u64,
    pub guide: Guide<'a, K>,
    /// From the goals. A step then pays for the cell that it leaves, so that a label tells the
    /// cost from its cell onwards.
    pub backward: bool,
    pub keep_history: bool,
}

#[derive(Default)]
pub(super) struct Scratch<K: Key> {
    queue: Queue<K>,
    /// With `Keep::Gentlest`, the labels that have more breaks than those in the queue.
    postponed: Heap<(u64, Label<K>)>,
    records: Records<K>,
    /// The place of each kept label, and its parent.
    pub history: Vec<(u32, u32)>,
}

/// A label that was kept.
#[derive(Clone, Copy)]
pub(super) struct Settled<K> {
    pub pos: Pos,
    pub cost: K,
    pub breaks: u64,
    pub is_goal: bool,
}

pub(super) struct Search<'a, K: Key> {
    grid: &'a Grid,
    query: &'a Query,
    /// Its budget may be lowered on the way.
    pub plan: Plan<'a, K>,
    pub scale: Scale<K>,
    scratch: &'a mut Scratch<K>,
    age: u32,
}

impl<'a, K: Key> Search<'a, K> {
    pub fn new(
        grid: &'a Grid,
        query: &'a Query,
        plan: Plan<'a, K>,
        scratch: &'a mut Scratch<K>,
        memory: &mut Memory,
    ) -> Result<Self, Error> {
        let scale = Scale::new(query.moves());
        scratch.queue.reset(scale, memory)?;
        scratch.records.reset(grid, memory)?;
        scratch.postponed.clear();
        scratch.history.clear();
        let mut search = Self { grid, query, plan, scale, scratch, age: 0 };
        let start = [query.start()];
        for &pos in if plan.backward { query.goals() } else { &start } {
            if !grid.is_solid(pos)
                && let Some(label) =
                    search.label(Spot::new(pos, 0), K::default(), 0, NO_PARENT, memory)?
            {
                search.scratch.queue.push(label, memory)?;
            }
        }
        Ok(search)
    }

    /// Settles the next label that is worth keeping.
    #[inline(always)]
    pub fn next(&mut self, memory: &mut Memory) -> Result<Option<Settled<K>>, Error> {
        let (grid, plan) = (self.grid, self.plan);
        loop {
            let Some(label) = self.scratch.queue.pop(memory)? else {
                if self.resume_postponed(memory)? {
                    continue;
                }
                return Ok(None);
            };
            let (pos, breaks) = (label.spot.pos(), label.breaks);
            let record = self.scratch.records.at(grid, pos, memory)?;
            if breaks >= record.breaks_to_beat || !plan.affords(grid, pos, breaks) {
                continue;
            }
            record.breaks_to_beat = if plan.keep == Keep::Undominated { breaks } else { 0 };
            let left = plan.guide.cost_left(grid, self.scale, pos);
            let is_goal = left == K::default() && self.query.goals().binary_search(&pos).is_ok();
            let settled = Settled { pos, cost: label.key - left, breaks, is_goal };
            let index = self.scratch.history.len() as u32;
            if plan.keep_history {
                if index == NO_PARENT {
                    let cause = "the search passes the limit of 2^32 labels for one route";
                    return Err(Error::new(ErrorKind::MemoryLimit, cause));
                }
                memory.push(&mut self.scratch.history, (grid.place(pos) as u32, label.parent))?;
            }
            self.expand(settled, label.spot.covered(), index, memory)?;
            return Ok(Some(settled));
        }
    }

    #[inline(always)]
    fn expand(
        &mut self,
        from: Settled<K>,
        covered: u32,
        index: u32,
        memory: &mut Memory,
    ) -> Result<(), Error> {
        let (grid, plan) = (self.grid, self.plan);
        let Exits { open, wall } = Exits::of(grid, from.pos, self.query);
        let leaves_wall = plan.backward && grid.is_wall(from.pos);
        // Where every cost is 1, a detour through a neighbour never beats a direct step.
        let direct = if grid.has_costs() { CENTRE } else { CENTRE | open | wall };
        let worth_a_look =
            if plan.backward || from.breaks < plan.budget { open | wall } else { open };
        for exit in Exit::each(worth_a_look & !covered) {
            let pos = exit.from(from.pos);
            let (paid, is_wall) =
                if plan.backward { (from.pos, leaves_wall) } else { (pos, exit.is_in(wall)) };
            let step = if exit.is_diagonal() { self.scale.diagonal } else { self.scale.straight };
            let cost = from.cost + step * K::from(grid.cost(paid).into());
            let breaks = from.breaks + u64::from(is_wall) * u64::from(grid.strength(paid));
            let spot = Spot::new(pos, exit.recentre(direct));
            match self.label(spot, cost, breaks, index, memory)? {
                Some(label) if plan.keep == Keep::Gentlest && is_wall => {
                    self.scratch.postponed.push((breaks, label), memory)?;
                }
                Some(label) => self.scratch.queue.push(label, memory)?,
                None => {}
            }
        }
        Ok(())
    }

    /// A new label, unless the budget or an earlier label rules it out.
    #[inline(always)]
    fn label(
        &mut self,
        spot: Spot,
        cost: K,
        breaks: u64,
        parent: u32,
        memory: &mut Memory,
    ) -> Result<Option<Label<K>>, Error> {
        let (pos, plan) = (spot.pos(), self.plan);
        let record = self.scratch.records.at(self.grid, pos, memory)?;
        let (rival_cost, rival_breaks) = record.queued;
        let beaten = match plan.keep {
            Keep::Undominated => (cost >= rival_cost) & (breaks >= rival_breaks),
            Keep::Cheapest => (cost, breaks) >= (rival_cost, rival_breaks),
            Keep::Gentlest => (breaks, cost) >= (rival_breaks, rival_cost),
        };
        if beaten | (breaks >= record.breaks_to_beat) || !plan.affords(self.grid, pos, breaks) {
            return Ok(None);
        }
        record.queued = (cost, breaks);
        self.age = self.age.wrapping_sub(1);
        let key = cost + plan.guide.cost_left(self.grid, self.scale, pos);
        Ok(Some(Label { key, breaks, age: self.age, parent, spot }))
    }

    /// Refills the empty queue with the postponed labels of fewest breaks; false if there are none.
    fn resume_postponed(&mut self, memory: &mut Memory) -> Result<bool, Error> {
        let Scratch { queue, postponed, .. } = self.scratch;
        let Some(&(fewest, _)) = postponed.peek() else { return Ok(false) };
        queue.reset(self.scale, memory)?;
        while let Some(&(_, label)) = postponed.peek().filter(|(breaks, _)| *breaks == fewest) {
            postponed.pop();
            queue.push(label, memory)?;
        }
        Ok(true)
    }
}

impl<K: Key> Plan<'_, K> {
    #[inline(always)]
    fn affords(self, grid: &Grid, pos: Pos, breaks: u64) -> bool {
        breaks.saturating_add(self.guide.breaks_left(grid, pos)) <= self.budget
    }
}
