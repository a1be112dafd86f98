//! Runs one task of a plan, on scratch space of its own.

use super::plan::{Method, Task};
use crate::engine::cells::Cells;
use crate::engine::jumps::Jumps;
use crate::engine::tiles::{BothEnds, Tiles};
use crate::engine::{Context, Direction, Event, Job, Progress, Search};
use crate::model::Error;

/// One of each search.
#[derive(Default)]
pub(super) struct Searches {
    tiles: Tiles,
    both_ends: BothEnds,
    jumps: Jumps,
    pub cells: Cells,
}

pub(super) struct Lane<'a, 'job> {
    pub searches: &'a mut Searches,
    pub task: Task<'job>,
    has_begun: bool,
    /// The budget of the next search to begin: less than the breaks of any arrival so far.
    pub budget: u64,
}

impl<'a, 'job> Lane<'a, 'job> {
    pub fn new(searches: &'a mut Searches, task: Task<'job>) -> Self {
        Self { searches, task, has_begun: false, budget: task.job.request.budget }
    }

    pub fn search(&mut self) -> (&mut dyn Search, &Job<'job>) {
        let search: &mut dyn Search = match self.task.method {
            Method::Tiles => &mut self.searches.tiles,
            Method::TilesFromBothEnds => &mut self.searches.both_ends,
            Method::Jumps => &mut self.searches.jumps,
            Method::Cells => &mut self.searches.cells,
        };
        (search, &self.task.job)
    }

    /// Whether any label so far has more breaks than the budget.
    pub fn has_overspent(&mut self) -> bool {
        self.has_begun && self.search().0.most_breaks() > self.budget
    }

    pub fn labels_per_cell(&mut self) -> f64 {
        if self.has_begun { self.search().0.labels_per_cell() } else { 0.0 }
    }

    pub fn advance(&mut self, work: usize, context: &mut Context) -> Result<Progress, Error> {
        if self.has_begun
            && let (search, job) = self.search()
            && search.should_give_way(job, &context.thresholds)
        {
            context.note(if self.task.method == Method::Jumps {
                Event::JumpsGaveWay
            } else {
                Event::TilesGaveWay
            });
            self.task = self.task.by_cells();
            self.has_begun = false;
        }
        if !std::mem::replace(&mut self.has_begun, true) {
            self.task.job.request.budget = self.budget;
            let (search, job) = self.search();
            if job.direction == Direction::Backward {
                context.note(Event::Backward);
            }
            search.begin(job, context)?;
        }
        let (search, job) = self.search();
        search.advance(job, work, context)
    }
}
