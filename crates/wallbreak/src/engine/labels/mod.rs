//! The engine for everything else: diagonals, costs, strengths and several goals.

mod guide;
mod key;
mod plan;
mod queue;
mod records;
mod search;

use super::Job;
use super::memory::Memory;
use crate::model::{DistanceTable, Distances, Error, Grid, Moves, Pos, Query, TradeoffPoint};
use guide::{Bounds, Guide};
pub(crate) use key::Key;
use key::Scale;
use plan::{Keep, Plan};
use search::{NO_PARENT, Scratch, Search, Settled};

#[derive(Default)]
pub(crate) struct Labels<K: Key> {
    scratch: Scratch<K>,
}

impl<K: Key> Labels<K> {
    /// Lists the arrivals that the job wants. A job without a budget has only one.
    pub fn search(&mut self, job: &mut Job, query: &Query) -> Result<(), Error> {
        let keep = if job.budget.is_some() { Keep::Undominated } else { Keep::Cheapest };
        let plan = Plan::towards_goals(job, query, keep);
        // Two backward searches give bounds that prune hard. They take two labels a cell, so they
        // wait until the search has made that many, and then it starts again.
        let patience = job.patience.of(2 * job.grid.rows() * job.grid.cols());
        if self.collect(job, query, plan, job.budget.map_or(usize::MAX, |_| patience))? {
            return Ok(());
        }
        let bounds = self.bounds(job.grid, query, job.memory)?;
        self.collect(job, query, Plan { guide: Guide::Bounds(&bounds), ..plan }, usize::MAX)?;
        Ok(())
    }

    /// Lists the one arrival of fewest breaks, and then least cost.
    pub fn search_gentlest(&mut self, job: &mut Job, query: &Query) -> Result<(), Error> {
        self.collect(job, query, Plan::towards_goals(job, query, Keep::Gentlest), usize::MAX)?;
        Ok(())
    }

    /// The route of the arrival just found.
    pub fn trace(&self, grid: &Grid, memory: &mut Memory) -> Result<Vec<Pos>, Error> {
        let history = &self.scratch.history;
        let parent =
            |&&(_, parent): &&(u32, u32)| (parent != NO_PARENT).then(|| &history[parent as usize]);
        let backwards = std::iter::successors(history.last(), parent);
        let mut cells = memory.with_capacity(backwards.clone().count())?;
        let cols = grid.cols() as u32;
        cells.extend(
            backwards.map(|&(place, _)| Pos::xy((place % cols) as usize, (place / cols) as usize)),
        );
        cells.reverse();
        Ok(cells)
    }

    /// The least cost from the start to each cell, or `backward`, from each cell to a goal.
    pub fn distances(
        &mut self,
        grid: &Grid,
        query: &Query,
        backward: bool,
        memory: &mut Memory,
    ) -> Result<Distances, Error> {
        let (rows, cols) = (grid.rows(), grid.cols());
        let keep =
            if query.budget().limit().is_some() { Keep::Undominated } else { Keep::Cheapest };
        let scale = Scale::<K>::new(query.moves());
        let mut costs = memory.filled(rows * cols, Distances::OUT_OF_REACH)?;
        self.sweep(
            grid,
            query,
            Plan::blind(keep, query.budget().0, backward),
            memory,
            &mut |label| {
                let cost = &mut costs[grid.place(label.pos)];
                if *cost == Distances::OUT_OF_REACH {
                    *cost = scale.cost(label.cost);
                }
            },
        )?;
        Ok(Distances { rows, cols, stride: cols, table: DistanceTable::Costs(costs) })
    }

    /// Shows each cell that the budget can reach, once.
    pub fn reach(
        &mut self,
        grid: &Grid,
        query: &Query,
        memory: &mut Memory,
        mut show: impl FnMut(Pos),
    ) -> Result<(), Error> {
        let plan = Plan::blind(Keep::Gentlest, query.budget().0, false);
        self.sweep(grid, query, plan, memory, &mut |label| show(label.pos))
    }

    /// False if it gave up after `patience` labels.
    fn collect(
        &mut self,
        job: &mut Job,
        query: &Query,
        plan: Plan<K>,
        patience: usize,
    ) -> Result<bool, Error> {
        let plain =
            query.moves() != Moves::Four && !job.grid.has_costs() && !job.grid.has_strengths();
        match (plan.keep, plan.guide) {
            // The usual query gets a copy of the search in which these choices are constants.
            (keep @ Keep::Undominated, guide @ Guide::Goal(_)) if plain => {
                let plan = Plan { keep, guide, plain, backward: false, ..plan };
                self.collect_inline(job, query, plan, patience)
            }
            _ => self.collect_inline(job, query, plan, patience),
        }
    }

    #[inline(always)]
    fn collect_inline(
        &mut self,
        job: &mut Job,
        query: &Query,
        plan: Plan<K>,
        mut patience: usize,
    ) -> Result<bool, Error> {
        job.arrivals.clear();
        if query.goals().iter().all(|&goal| job.grid.is_solid(goal)) {
            return Ok(true);
        }
        let mut search = Search::new(job.grid, query, plan, &mut self.scratch, job.memory)?;
        while let Some(label) = search.next(job.memory)? {
            if label.is_goal {
                let cost = search.scale.cost(label.cost);
                match job.arrive(TradeoffPoint { breaks: label.breaks, cost })? {
                    Some(budget) => search.plan.budget = budget,
                    None => break,
                }
            }
            if patience == 0 {
                return Ok(false);
            }
            patience -= 1;
        }
        Ok(true)
    }

    fn bounds(
        &mut self,
        grid: &Grid,
        query: &Query,
        memory: &mut Memory,
    ) -> Result<Bounds<K>, Error> {
        let cells = grid.rows() * grid.cols();
        let (mut cost, mut breaks) =
            (memory.filled(cells, K::MAX)?, memory.filled(cells, u64::MAX)?);
        self.sweep(
            grid,
            query,
            Plan::blind(Keep::Cheapest, u64::MAX, true),
            memory,
            &mut |label| {
                cost[grid.place(label.pos)] = label.cost;
            },
        )?;
        self.sweep(
            grid,
            query,
            Plan::blind(Keep::Gentlest, u64::MAX, true),
            memory,
            &mut |label| {
                breaks[grid.place(label.pos)] = label.breaks;
            },
        )?;
        Ok(Bounds { cost, breaks })
    }

    fn sweep(
        &mut self,
        grid: &Grid,
        query: &Query,
        plan: Plan<K>,
        memory: &mut Memory,
        visit: &mut dyn FnMut(Settled<K>),
    ) -> Result<(), Error> {
        let mut search = Search::new(grid, query, plan, &mut self.scratch, memory)?;
        while let Some(label) = search.next(memory)? {
            visit(label);
        }
        Ok(())
    }
}
