//! Whether some walk gets to each goal, with the keys and bombs that it finds on the way.
//!
//! Doors and walls stay open, so walking back is free and cost plays no part. What counts is where the
//! walker is, and what it has taken, opened and broken.
//!
//! | File | Job |
//! |---|---|
//! | `things` | Numbers the items |
//! | `level` | Shrinks the map to a small graph of *places*: rooms, walls and the cells of doors |
//! | `simplify` | Drops the walls, and the steps between walls, that no walk needs |
//! | `walk` | One walker's state, and what entering a place does to it |
//! | `search` | Tries every choice that cannot be undone, for one budget |
//! | `optimistic` | Where a walker could get at the very most, which ends hopeless branches |
//! | `order` | Cuts a walk that was found down to what its goal needs |
//! | `blame` | Says what stops a walk |

mod blame;
mod level;
mod optimistic;
mod order;
mod search;
mod simplify;
mod things;
mod walk;

use level::{Level, Walls};
pub use order::{Deed, Did};
use things::Things;
use walk::Walk;

use crate::engine::{Context, Request};
use crate::model::{Error, ErrorKind, Pos, Result};

/// The places that one check may look at: about a minute's worth.
const MOST_WORK: u64 = 1 << 32;
const ADVICE: &str =
    "make the walls that cannot be broken solid, lower the budget, or have doors keep their keys";

pub(super) enum Outcome {
    /// With the least budget to begin with.
    Reached {
        budget: u64,
        order: Vec<Deed>,
    },
    Stopped {
        reason: String,
        more_breaks_would_do: bool,
    },
}

pub(super) struct Findings {
    pub outcomes: Vec<Outcome>,
    /// For each cell in reading order. Where it is false, no walk gets there.
    pub may_be_reached: Vec<bool>,
}

pub(super) fn follow(
    request: Request,
    goals: &[&[Pos]],
    context: &mut Context,
) -> Result<Findings> {
    if request.max_cost.is_finite() {
        return Err(Error::new(ErrorKind::InvalidQuery, "a cost limit does not go with items"));
    }
    find(request, goals, context).map_err(|error| match error.kind() {
        ErrorKind::MemoryLimit | ErrorKind::SizeLimit => {
            Error::new(error.kind(), format!("{error}; {ADVICE}"))
        }
        _ => error,
    })
}

fn find(request: Request, goals: &[&[Pos]], context: &mut Context) -> Result<Findings> {
    let things = Things::new(request.grid)?;
    let walls =
        if request.budget > 0 || things.give_breaks() { Walls::Breakable } else { Walls::Solid };
    let level = Level::new(request, &things, goals, walls, context)?;
    let mut outcomes = Vec::from_iter(goals.iter().map(|_| None));
    let mut pending = Vec::from_iter(0..goals.len());
    let mut possible = None;
    let mut allowance = order::ALLOWANCE;
    let mut budget = 0;
    while !pending.is_empty() && budget <= request.budget {
        let found = search::run(&level, budget, &pending, context)?;
        for (goal, plan) in found.plans {
            let order = order::shortened(&level, budget, plan, &mut allowance, context)?;
            outcomes[goal] = Some(Outcome::Reached { budget, order });
        }
        pending.retain(|&goal| outcomes[goal].is_none());
        if possible.is_none() && !pending.is_empty() {
            // A goal that no budget gets to would make every budget try all its walks.
            let open_level = Level::new(request, &things, goals, Walls::Open, context)?;
            let plans = search::run(&open_level, 0, &pending, context)?.plans;
            pending.retain(|goal| plans.contains_key(goal));
            possible = Some(plans);
        }
        let Some(higher) = found.shortfall.and_then(|more| budget.checked_add(more)) else { break };
        budget = higher;
    }

    let start = Walk::new(&level, request.budget);
    let reach = optimistic::reach(&level, &start, |_| false, context)?;
    let mut findings = Findings {
        outcomes: Vec::new(),
        may_be_reached: level.cells_where(|place| reach.has(place), &mut context.memory)?,
    };
    for (goal, outcome) in outcomes.into_iter().enumerate() {
        let more_breaks_would_do = possible.as_ref().is_some_and(|plans| plans.contains_key(&goal));
        findings.outcomes.push(match outcome {
            Some(outcome) => outcome,
            None => {
                let reason = blame::reason(
                    &level,
                    request.budget,
                    &reach,
                    goal,
                    more_breaks_would_do,
                    context,
                )?;
                Outcome::Stopped { reason, more_breaks_would_do }
            }
        });
    }
    Ok(findings)
}

/// Counts work, and heeds the interrupt.
fn spend(context: &mut Context, work: usize) -> Result<()> {
    context.poll(work)?;
    if context.work() > MOST_WORK {
        return Err(Error::new(
            ErrorKind::SizeLimit,
            "the level has too many walks to try them all",
        ));
    }
    Ok(())
}
