//! Bi-objective A*: labels (cell, cost, breaks) leave the queue by cost plus estimate, then breaks.
//!
//! Whatever left a cell earlier was no dearer, so a label is worth keeping only if it has fewer
//! breaks than all of those: one number a cell decides.

use super::guide::Guide;
use super::key::{Key, Scale};
use super::plan::{Keep, Plan};
use super::queue::{Heap, Label, Queue, Spot};
use super::records::Records;
use crate::engine::exits::{Exit, Exits};
use crate::engine::memory::Memory;
use crate::model::{Error, ErrorKind, Grid, Pos, Query};

pub(super) const NO_PARENT: u32 = u32::MAX;
/// Longer runs go too far past where the search would have ended.
const LONGEST_RUN: usize = 6;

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

/// A label that is about to step on.
#[derive(Clone, Copy)]
struct Walker<K> {
    pos: Pos,
    cost: K,
    exits: Exits,
    /// The exits that need no look.
    covered: u32,
    /// Its place in the history.
    index: u32,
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
    #[inline(always)]
    pub fn new(
        grid: &'a Grid,
        query: &'a Query,
        plan: Plan<'a, K>,
        scratch: &'a mut Scratch<K>,
        memory: &mut Memory,
    ) -> Result<Self, Error> {
        let scale = Scale::new(query.moves());
        scratch.queue.reset(scale, memory)?;
        scratch.records.reset(grid, !plan.plain, memory)?;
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
                if self.scratch.resume_postponed(self.scale, memory)? {
                    continue;
                }
                return Ok(None);
            };
            let (pos, breaks) = (label.spot.pos(), label.breaks);
            let record = self.scratch.records.index(grid, pos, memory)?;
            let to_beat = &mut self.scratch.records.breaks_to_beat[record];
            if breaks >= *to_beat || !plan.affords(grid, pos, breaks) {
                continue;
            }
            *to_beat = if plan.keep == Keep::Undominated { breaks } else { 0 };
            let left = plan.guide.cost_left(grid, self.scale, pos);
            let is_goal = left == K::default() && self.query.goals().binary_search(&pos).is_ok();
            let settled = Settled { pos, cost: label.key - left, breaks, is_goal };
            let mut walker = Walker {
                pos,
                cost: settled.cost,
                exits: Exits::of(grid, pos, self.query),
                covered: label.spot.covered(),
                index: self.remember(pos, label.parent, memory)?,
            };
            let may_run = plan.plain && plan.budget == 0 && !is_goal;
            if !may_run || self.run_on(&mut walker, memory)? {
                self.expand(walker, breaks, memory)?;
            }
            return Ok(Some(settled));
        }
    }

    /// Adds to the history, and says where.
    #[inline(always)]
    fn remember(&mut self, pos: Pos, parent: u32, memory: &mut Memory) -> Result<u32, Error> {
        let index = self.scratch.history.len() as u32;
        if self.plan.keep_history {
            if index == NO_PARENT {
                let cause = "the search passes the limit of 2^32 labels for one route";
                return Err(Error::new(ErrorKind::MemoryLimit, cause));
            }
            memory.push(&mut self.scratch.history, (self.grid.place(pos) as u32, parent))?;
        }
        Ok(index)
    }

    /// Walks on while there is only one way, without the queue. False if it meets a settled cell.
    ///
    /// The cells passed are not settled, since their turn has not come. With breaks to spend,
    /// that lets too many worse labels through to pay.
    #[inline(always)]
    fn run_on(&mut self, walker: &mut Walker<K>, memory: &mut Memory) -> Result<bool, Error> {
        for _ in 0..LONGEST_RUN {
            let Some(exit) = Exit::only(walker.exits.open & !walker.covered) else { break };
            let pos = exit.from(walker.pos);
            if !matches!(self.plan.guide, Guide::Goal(goal) if goal != pos) {
                break;
            }
            let record = self.scratch.records.index(self.grid, pos, memory)?;
            if self.scratch.records.breaks_to_beat[record] == 0 {
                return Ok(false);
            }
            *walker = Walker {
                pos,
                cost: walker.cost + self.scale.step(exit),
                exits: Exits::of(self.grid, pos, self.query),
                covered: exit.covers(walker.exits),
                index: self.remember(pos, walker.index, memory)?,
            };
        }
        Ok(true)
    }

    #[inline(always)]
    fn expand(&mut self, from: Walker<K>, spent: u64, memory: &mut Memory) -> Result<(), Error> {
        let (grid, plan) = (self.grid, self.plan);
        let Walker { exits: exits @ Exits { open, wall }, covered, index, .. } = from;
        let leaves_wall = plan.backward && grid.is_wall(from.pos);
        let has_costs = !plan.plain && grid.has_costs();
        let worth_a_look = if plan.backward || spent < plan.budget { open | wall } else { open };
        for exit in Exit::each(worth_a_look & !covered) {
            let pos = exit.from(from.pos);
            let (paid, is_wall) =
                if plan.backward { (from.pos, leaves_wall) } else { (pos, exit.is_in(wall)) };
            let (cost, strength) =
                if plan.plain { (1, 1) } else { (grid.cost(paid), grid.strength(paid)) };
            let cost = from.cost + self.scale.step(exit) * K::from(cost.into());
            let breaks = spent + u64::from(is_wall) * u64::from(strength);
            let spot = Spot::new(pos, if has_costs { exit.back() } else { exit.covers(exits) });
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
        let records = &mut self.scratch.records;
        let record = records.index(self.grid, pos, memory)?;
        if breaks >= records.breaks_to_beat[record] || !plan.affords(self.grid, pos, breaks) {
            return Ok(None);
        }
        if !plan.plain {
            let (rival_cost, rival_breaks) = records.queued[record];
            let beaten = match plan.keep {
                Keep::Undominated => (cost >= rival_cost) & (breaks >= rival_breaks),
                Keep::Cheapest => (cost, breaks) >= (rival_cost, rival_breaks),
                Keep::Gentlest => (breaks, cost) >= (rival_breaks, rival_cost),
            };
            if beaten {
                return Ok(None);
            }
            records.queued[record] = (cost, breaks);
        }
        self.age = self.age.wrapping_sub(1);
        let key = cost + plan.guide.cost_left(self.grid, self.scale, pos);
        Ok(Some(Label { key, breaks, age: self.age, parent, spot }))
    }
}

impl<K: Key> Scratch<K> {
    /// Refills the empty queue with the postponed labels of fewest breaks; false if there are none.
    fn resume_postponed(&mut self, scale: Scale<K>, memory: &mut Memory) -> Result<bool, Error> {
        let Self { queue, postponed, .. } = self;
        let Some(&(fewest, _)) = postponed.peek() else { return Ok(false) };
        queue.reset(scale, memory)?;
        while let Some(&(_, label)) = postponed.peek().filter(|(breaks, _)| *breaks == fewest) {
            postponed.pop();
            queue.push(label, memory)?;
        }
        Ok(true)
    }
}
