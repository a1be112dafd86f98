//! What both inner loops of the search work on, and what they return.

use super::history::History;
use super::pages::Pages;
use crate::engine::context::Thresholds;
use crate::engine::job::{Job, Keep, Progress};
use crate::engine::targets::Targets;

#[derive(Default)]
pub(super) struct State {
    pub pages: Pages,
    pub targets: Targets,
    pub history: History,
    pub most_breaks: u64,
    pub labels: usize,
}

/// `None` if a cost or a number of breaks has outgrown the loop's integers.
pub(super) type Outcome = Option<Progress>;

/// The budget that a loop counts down from, and the breaks past which it must give up because the
/// real budget is larger still.
pub(super) fn narrow_budget(job: &Job, thresholds: &Thresholds) -> (u64, u64) {
    let most = thresholds.narrow_breaks + u64::from(u16::MAX);
    match job.keep {
        Keep::CostOnly => (0, u64::MAX),
        Keep::Undominated if job.request.budget <= thresholds.narrow_breaks => {
            (job.request.budget, u64::MAX)
        }
        Keep::Undominated => (job.request.budget.min(most), thresholds.narrow_breaks),
        Keep::Cheapest => (most, thresholds.narrow_breaks),
    }
}
