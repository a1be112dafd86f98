//! What a walk takes, opens and breaks.
//!
//! The search takes every gift that it can. So each errand is left out in turn, the last first, and
//! stays out if the rest can still be walked.

use std::fmt;

use super::level::Level;
use super::walk::{Done, Errand, Walk};
use crate::engine::Context;
use crate::model::{Pos, Result, with_count};

/// The places that shortening may look at, for all goals together. After that, orders keep their detours.
pub(super) const ALLOWANCE: usize = 1 << 28;

/// One entry of the [order](crate::GoalCheck::order) of a walk. It prints as `take red at 1,2`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Deed {
    /// The cell that the walker enters.
    pub at: Pos,
    /// What it does there.
    pub did: Did,
    /// The items that it gets or that the door asks for, as in `red` or `red+coin:5`; `None` for a wall.
    pub name: Option<String>,
}

/// What a [`Deed`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Did {
    /// Took what a thing gives.
    Took,
    /// Opened a door.
    Opened,
    /// Broke a wall.
    Broke,
}

impl Did {
    /// `took`, `opened` or `broke`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Took => "took",
            Self::Opened => "opened",
            Self::Broke => "broke",
        }
    }
}

impl fmt::Display for Deed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, at) = (self.name.as_deref().unwrap_or_default(), self.at);
        match self.did {
            Did::Took => write!(f, "take {name} at {at}"),
            Did::Opened => write!(f, "open {name} at {at}"),
            Did::Broke => write!(f, "break {at}"),
        }
    }
}

/// The last errand of `plan` is the goal.
pub(super) fn shortened(
    level: &Level,
    budget: u64,
    mut plan: Vec<Errand>,
    allowance: &mut usize,
    context: &mut Context,
) -> Result<Vec<Deed>> {
    for index in (0..plan.len() - 1).rev() {
        let work = plan.len() * level.places.len();
        let Some(left) = allowance.checked_sub(work) else { break };
        *allowance = left;
        context.poll(work)?;
        let errand = plan.remove(index);
        if replay(level, budget, &plan, |_, _| ()).is_none() {
            plan.insert(index, errand);
        }
    }
    let mut order = Vec::new();
    let walked = replay(level, budget, &plan, |errand, done| order.push(deed(level, errand, done)));
    debug_assert!(walked.is_some(), "the search has walked this plan");
    context.memory.count(size_of_val(&order[..]))?;
    Ok(order)
}

/// Goes from errand to errand by free steps, which may open doors. `None` if one is out of reach.
fn replay(
    level: &Level,
    budget: u64,
    plan: &[Errand],
    mut note: impl FnMut(Errand, Done),
) -> Option<()> {
    let mut walk = Walk::new(level, budget);
    for &errand in plan {
        let mut way = vec![errand];
        if errand.place != walk.at {
            let (near, before) = walk.flood(level, false);
            let mut id = near
                .into_iter()
                .find(|&id| level.place(id).next.binary_search(&errand.place).is_ok())?;
            while id != walk.at {
                way.push(id.into());
                id = before[id as usize]?;
            }
        }
        for step in way.into_iter().rev() {
            walk.run(level, step, |done| note(step, done))?;
        }
    }
    Some(())
}

fn deed(level: &Level, errand: Errand, done: Done) -> Deed {
    let things = level.things;
    let (did, amounts) = match done {
        Done::Took(thing) => (Did::Took, Some(&things.all[thing as usize].gives)),
        Done::Opened(door) => (Did::Opened, Some(&things.all[door as usize].demands)),
        Done::Broke(_) => (Did::Broke, None),
    };
    let name = amounts.map(|amounts| {
        let names =
            amounts.iter().map(|&(item, count)| with_count(things.names[item], count as u32));
        Vec::from_iter(names).join("+")
    });
    Deed { at: errand.gift.map_or(level.place(errand.place).at, |(_, cell)| cell), did, name }
}
