//! Runs one job, on scratch space of its own, with whichever searches the plan names.

use super::plan::{self, Method, Task};
use crate::engine::breadth_first::BreadthFirst;
use crate::engine::corridors::Corridors;
use crate::engine::dijkstra::Dijkstra;
use crate::engine::jumps::Jumps;
use crate::engine::label_setting::LabelSetting;
use crate::engine::tiles::Tiles;
use crate::engine::{Context, Effort, Event, Job, Memory, Progress, Search, Table, Want};
use crate::model::{Pos, Result, TradeoffPoint};

/// One of each search.
#[derive(Default)]
pub(super) struct Searches {
    tiles: Tiles,
    jumps: Jumps,
    breadth_first: BreadthFirst,
    corridors: Corridors,
    dijkstra: Dijkstra,
    label_setting: LabelSetting<u64>,
    wide_label_setting: LabelSetting<u128>,
}

/// An arrival, and the cells of its route if they were wanted.
pub(super) struct Found {
    pub totals: TradeoffPoint,
    pub cells: Vec<Pos>,
}

pub(super) struct Lane<'a, 'job> {
    searches: &'a mut Searches,
    task: Task<'job>,
    has_begun: bool,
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
        if !std::mem::replace(&mut self.has_begun, true) {
            self.task.job.request.budget = self.budget;
            let (search, job) = self.search();
            if job.is_backward() {
                context.note(Event::Backward);
            }
            search.begin(job, context)?;
        }
        let (search, job) = self.search();
        let progress = search.advance(job, work, context)?;
        self.effort = search.effort();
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
            Method::Corridors => &mut self.searches.corridors,
            Method::Dijkstra => &mut self.searches.dijkstra,
            Method::LabelSetting => &mut self.searches.label_setting,
            Method::WideLabelSetting => &mut self.searches.wide_label_setting,
        };
        (search, &self.task.job)
    }
}
