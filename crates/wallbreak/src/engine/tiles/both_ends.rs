//! The cost from corner to corner, searched from both ends.
//!
//! Between opposite corners, every step away from the goal is also one away from the start for
//! the search that comes the other way. So a route's detour is the sum of its two parts':
//!
//! ```text
//!   S ───── detour a ─────> x <───── detour b ───── G      cost = Manhattan + a + b
//! ```
//!
//! The searches take turns to finish a whole bound. The first to enter a cell that the other has
//! marked, with breaks that add up to no more than the budget, has found the shortest route. Each
//! goes about half as far as one alone would, and so covers about a quarter of the area.

use super::log::Round;
use super::one_end::Tiles;
use super::rounds::Outcome;
use crate::engine::{Context, Effort, Event, Job, Memory, Progress, Request, Search};
use crate::model::{Cost, Pos, Result, TradeoffPoint};

/// Needs a grid without special cells, open ends, and a budget.
#[derive(Default)]
pub(crate) struct BothEnds {
    sides: [Side; 2],
    /// The side that is in the middle of a bound.
    turn: usize,
}

#[derive(Default)]
struct Side {
    tiles: Tiles,
    /// The bounds that it has finished, and the work of all of them and of the last.
    finished: u64,
    work: usize,
    last_work: usize,
}

impl Search for BothEnds {
    fn begin(&mut self, job: &Job, context: &mut Context) -> Result<()> {
        self.turn = 0;
        for side in &mut self.sides {
            (side.finished, side.work, side.last_work) = (0, 0, 0);
        }
        // On easy ground the first bound arrives, and the other side is never needed.
        self.sides[0].tiles.begin(job, context)
    }

    fn advance(&mut self, job: &Job, mut work: usize, context: &mut Context) -> Result<Progress> {
        let Request { starts, goals, max_cost, .. } = job.request;
        let jobs = [
            *job,
            Job { request: Request { starts: goals, goals: starts, ..job.request }, ..*job },
        ];
        let manhattan =
            (starts[0].row.abs_diff(goals[0].row) + starts[0].col.abs_diff(goals[0].col)) as u64;
        loop {
            let [first, second] = &mut self.sides;
            let (side, other) = if self.turn == 0 { (first, second) } else { (second, first) };
            let cost = manhattan + 2 * (side.finished + other.finished.saturating_sub(1));
            if cost as f64 > max_cost {
                return Ok(Progress::Exhausted);
            }
            side.tiles.rounds.max_bound = manhattan + 2 * side.finished;
            let before = side.tiles.rounds.work;
            let stop = side.tiles.resume(&jobs[self.turn], work, context)?;
            work = work.saturating_sub(side.tiles.rounds.work - before);
            let breaks = match stop {
                Outcome::Paused => return Ok(Progress::Paused),
                Outcome::Arrived(_) => Some(side.tiles.rounds.round.breaks),
                Outcome::Exhausted if other.finished == 0 => None,
                Outcome::Exhausted => {
                    other.tiles.fewest_breaks_to_meet(job, &side.tiles.rounds.log)
                }
            };
            if let Some(breaks) = breaks {
                let cost = Cost { whole: cost as i64, roots: 0 };
                return Ok(Progress::Arrived(TradeoffPoint { breaks, cost }));
            } else if side.tiles.rounds.round == Round::NEVER {
                return Ok(Progress::Exhausted);
            }
            side.finished += 1;
            side.last_work = side.tiles.rounds.work - side.work;
            side.work = side.tiles.rounds.work;
            if other.finished == 0 {
                context.note(Event::TilesFromBothEnds);
                other.tiles.begin(&jobs[1], context)?;
            }
            // The narrower side goes on, so one that is walled in soon runs dry.
            if other.last_work < side.last_work {
                self.turn ^= 1;
            }
        }
    }

    fn effort(&self) -> Effort {
        let first = self.sides[0].tiles.effort();
        if self.sides[0].finished == 0 {
            return first;
        }
        let Effort { work, batches, labels, area, .. } = self.sides[1].tiles.effort();
        Effort {
            work: first.work + work,
            batches: first.batches + batches,
            labels: first.labels + labels,
            area: first.area + area,
            ..first
        }
    }

    fn trace(&self, _: &Job, _: &mut Memory) -> Result<Vec<Pos>> {
        unreachable!("no route is planned from both ends")
    }
}
