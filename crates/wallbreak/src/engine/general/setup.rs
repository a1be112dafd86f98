//! Prepares the general search for a job, and keeps its tables as large as its graph.

use super::GeneralSearch;
use super::label::Queued;
use crate::engine::key::Weights;
use crate::engine::{Effort, Heuristic, Job, Keep, Key, key_at_most};
use crate::memory::Memory;
use crate::model::{Pos, Result};
use crate::space::{LowerBound, Node};

impl<K: Key> GeneralSearch<K> {
    pub(super) fn reset(&mut self, job: &Job, memory: &mut Memory) -> Result<()> {
        let space = job.space();
        self.graph.reset(space, job.direction, memory)?;
        // Where costs count for nothing, two steps are no worse than one.
        if job.keep != Keep::FewestBreaks {
            self.graph.find_needless_steps(space);
        }
        self.breaks_to_beat.clear();
        self.last_queued.clear();
        self.queue.reset(memory)?;
        self.history.clear();
        self.record.clear(memory);
        self.targets.reset(job.request.grid, job.targets(), memory)?;
        if !matches!(job.heuristic, Heuristic::None) {
            self.to_targets = LowerBound::new(space, self.targets.bounds, job.direction);
        }
        self.weights = match job.keep {
            // The order of labels decides ties by their breaks, so `Cheapest` needs no price here.
            Keep::Undominated | Keep::Cheapest => Weights::at_price(0),
            Keep::AtPrice(price) => Weights::at_price(price),
            Keep::FewestBreaks => Weights::breaks_alone(),
        };
        self.budget = job.budget();
        self.max_bound = key_at_most(job.request.max_cost);
        self.effort = Effort::default();
        self.extend_tables(job, memory)
    }

    /// Lets no label settle with more breaks than the job's contours say that its cell takes.
    pub(super) fn limit_breaks_by_contours(
        &mut self,
        job: &Job,
        memory: &mut Memory,
    ) -> Result<()> {
        let grid = job.request.grid;
        for contour in job.contours {
            for pos in contour.patch.positions(grid) {
                // A contour counts the breaks to get beside a cell. Forward, a label has paid for it too.
                let own_breaks = if job.is_backward() { 0 } else { grid.strength(pos).into() };
                let node = self.add_node(job, pos, memory)?;
                self.breaks_to_beat[node as usize] =
                    just_above::<K>(self.budget.min(contour.breaks + own_breaks));
            }
        }
        Ok(())
    }

    pub(super) fn add_node(&mut self, job: &Job, pos: Pos, memory: &mut Memory) -> Result<Node> {
        let node = self.graph.add(job.space(), pos, memory)?;
        self.extend_tables(job, memory)?;
        Ok(node)
    }

    #[inline(never)]
    pub(super) fn extend_tables(&mut self, job: &Job, memory: &mut Memory) -> Result<()> {
        let pages = self.graph.pages();
        pages.extend(&mut self.breaks_to_beat, just_above::<K>(self.budget), memory)?;
        if !self.graph.has_needless_steps() {
            pages.extend(&mut self.last_queued, Queued::nothing(), memory)?;
        }
        self.record.load(job, pages, memory)
    }
}

/// One more than `breaks`, or the most that the width can hold.
fn just_above<K: Key>(breaks: u64) -> K::Breaks {
    let widest = K::breaks(u64::MAX).into();
    K::breaks(breaks.saturating_add(1).min(widest))
}
