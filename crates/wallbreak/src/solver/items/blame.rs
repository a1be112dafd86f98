//! What stops every walk to a goal, as a sentence.

use super::level::{Level, PlaceId, START};
use super::optimistic::{self, Reach};
use super::walk::Walk;
use crate::engine::Context;
use crate::model::{Result, with_count};

/// `reach` is the optimistic one, from the start.
pub(super) fn reason(
    level: &Level,
    budget: u64,
    reach: &Reach,
    goal: usize,
    more_breaks_would_do: bool,
    context: &mut Context,
) -> Result<String> {
    let start = Walk::new(level, budget);
    let unlocked = optimistic::reach(level, &start, |_| true, context)?;
    let mut wanted =
        unlocked.place_of(level, goal).filter(|_| reach.place_of(level, goal).is_none());
    let mut blamed = Vec::new();
    // A door's key may lie behind another door, which is then the one to mend.
    while let Some(place) =
        wanted.map(|place| level.place(first_out_of_reach(reach, &unlocked, place)))
        && let Some(door) = place.door.filter(|door| blamed.iter().all(|(other, _)| other != door))
        && let Some((item, count)) = level.things.all[door as usize].lacking(&reach.stock)
    {
        let name = with_count(level.things.names[item], count as u32);
        let needs = format!("the door at {} needs `{name}`", place.at);
        if optimistic::reach(level, &start, |other| other == door, context)?.stock[item] >= count {
            return Ok(format!("{needs}, which lies behind it"));
        }
        let cause = if count > 1 { "and no walk gets so many" } else { "which no walk gets to" };
        blamed.push((door, format!("{needs}, {cause}")));
        let gives_it = |&(thing, _): &(u32, _)| {
            level.things.all[thing as usize].gives.iter().any(|gift| gift.0 == item)
        };
        let mut out_of_reach =
            (0..level.places.len() as PlaceId).filter(|&id| unlocked.has(id) && !reach.has(id));
        wanted = out_of_reach.find(|&id| level.place(id).gifts.iter().any(gives_it));
    }
    if let Some((_, reason)) = blamed.pop() {
        return Ok(reason);
    }
    Ok(if more_breaks_would_do {
        format!("no walk gets there with a budget of {budget}")
    } else if unlocked.place_of(level, goal).is_some() {
        "no one walk can get all that the doors on the way ask for".to_owned()
    } else {
        "no walk gets there, whatever the budget".to_owned()
    })
}

/// On the way to `place` that `unlocked` has found.
fn first_out_of_reach(reach: &Reach, unlocked: &Reach, mut place: PlaceId) -> PlaceId {
    loop {
        let before = unlocked.before[place as usize].unwrap_or(START);
        if reach.has(before) {
            return place;
        }
        place = before;
    }
}
