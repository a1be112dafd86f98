//! Runs one job, on scratch space of its own, with whichever searches the plan names.

use super::plan::{self, Method, Task};
use crate::engine::fast::{BreadthFirst, Dijkstra, FlatBreadthFirst, Jumps, Tiles};
use crate::engine::general::GeneralSearch;
use crate::engine::{Context, Effort, Event, Job, Progress, Search, Table, Want};
use crate::memory::Memory;
use crate::model::{Pos, Result, TradeoffPoint};

/// One of each search.
#[derive(Default)]
pub(super) struct Searches {
    tiles: Tiles,
    jumps: Jumps,
    breadth_first: BreadthFirst,
    flat_breadth_first: FlatBreadthFirst,
    dijkstra: Dijkstra,
    general: GeneralSearch<u64>,
    wide_general: GeneralSearch<u128>,
}

/// An arrival, and the cells of its route if they were wanted.
pub(super) struct Found {
    pub totals: TradeoffPoint,
    pub cells: Vec<Pos>,
}

pub(super) struct Lane<'a, 'job> {
    searches: &'a mut Searches,
    task: Task<'job>,
    pub has_begun: bool,
    /// The budget of the next search to begin: less than the breaks of any arrival so far.
    pub budget: u64,
    /// That of the search which is running, at its last pause.
    pub effort: Effort,
}

impl<'a, 'job> Lane<'a, 'job> {
    pub fn new(searches: &'a mut Searches, job: Job<'job>, context: &Context) -> Self {
        let task = plan::task(job, context);
        let budget = job.request.budget;
        Self { searches, task, has_begun: false, budget, effort: Effort::default() }
    }

    pub fn job(&self) -> &Job<'job> {
        &self.task.job
    }

    /// As [`Search::advance`]. It overflows only if the plan has no wider search for the job.
    pub fn advance(&mut self, work: usize, context: &mut Context) -> Result<Progress> {
        if !self.has_begun {
            self.has_begun = true;
            self.effort.work = 0;
            self.task.job.request.budget = self.budget;
            let (search, job) = self.search();
            if job.is_backward() {
                context.note(Event::Backward);
            }
            search.begin(job, context)?;
        }
        let (search, job) = self.search();
        let progress = search.advance(job, work, context)?;
        let effort = search.effort();
        context.poll(effort.work - self.effort.work)?;
        self.effort = effort;
        let replacement = match progress {
            Progress::Paused => plan::after_effort(self.task, self.effort, context),
            Progress::Overflowed => plan::after_overflow(self.task),
            _ => None,
        };
        let Some(task) = replacement else { return Ok(progress) };
        context.note(Event::GaveWay);
        self.task = task;
        self.has_begun = false;
        Ok(Progress::Paused)
    }

    /// Completes the arrival just returned.
    pub fn found(&mut self, totals: TradeoffPoint, memory: &mut Memory) -> Result<Found> {
        let (search, job) = self.search();
        let mut cells =
            if job.want == Want::Route { search.trace(job, memory)? } else { Vec::new() };
        if !job.is_backward() {
            cells.reverse();
        }
        Ok(Found { totals, cells })
    }

    pub fn take_table(&mut self, memory: &mut Memory) -> Result<Table> {
        let (search, job) = self.search();
        search.take_table(job, memory)
    }

    fn search(&mut self) -> (&mut dyn Search, &Job<'job>) {
        let search: &mut dyn Search = match self.task.method {
            Method::Tiles => &mut self.searches.tiles,
            Method::Jumps => &mut self.searches.jumps,
            Method::BreadthFirst => &mut self.searches.breadth_first,
            Method::FlatBreadthFirst => &mut self.searches.flat_breadth_first,
            Method::Dijkstra => &mut self.searches.dijkstra,
            Method::General => &mut self.searches.general,
            Method::WideGeneral => &mut self.searches.wide_general,
        };
        (search, &self.task.job)
    }
}
