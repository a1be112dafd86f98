//! What one run of the label search looks for.

use super::guide::Guide;
use super::key::Key;
use crate::engine::{Job, Want};
use crate::model::{Grid, Pos, Query};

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
    /// Promises diagonal moves, and no cost or strength above 1. Few losers are made then.
    pub plain: bool,
}

impl<'a, K: Key> Plan<'a, K> {
    pub fn towards_goals(job: &Job, query: &'a Query, keep: Keep) -> Self {
        Self {
            guide: Guide::towards(query.goals()),
            keep_history: job.want == Want::Route,
            ..Self::blind(keep, job.budget.unwrap_or(u64::MAX), false)
        }
    }

    pub fn blind(keep: Keep, budget: u64, backward: bool) -> Self {
        Self { keep, budget, guide: Guide::Blind, backward, keep_history: false, plain: false }
    }

    #[inline(always)]
    pub fn affords(self, grid: &Grid, pos: Pos, breaks: u64) -> bool {
        breaks.saturating_add(self.guide.breaks_left(grid, pos)) <= self.budget
    }
}
