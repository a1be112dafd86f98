//! Where a walker could get if it had every gift in reach, no door took anything, and each place could
//! have all its breaks. No real walk gets further.
//!
//! This is Dijkstra's search by breaks. A door waits until the gifts found so far would open it.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::level::{Level, PlaceId};
use super::spend;
use super::things::BUDGET;
use super::walk::{Done, Walk};
use crate::engine::Context;
use crate::model::Result;

pub(super) struct Reach {
    /// For each place in reach, the one from which it was first entered.
    pub before: Vec<Option<PlaceId>>,
    pub stock: Vec<u64>,
    /// How many more breaks would get to another place.
    pub shortfall: Option<u64>,
}

impl Reach {
    pub fn has(&self, place: PlaceId) -> bool {
        self.before[place as usize].is_some()
    }

    pub fn place_of(&self, level: &Level, goal: usize) -> Option<PlaceId> {
        level.goals[goal].iter().copied().find(|&place| self.has(place))
    }
}

/// The doors that pass `is_forced` open for anyone.
pub(super) fn reach(
    level: &Level,
    walk: &Walk,
    is_forced: impl Fn(u32) -> bool,
    context: &mut Context,
) -> Result<Reach> {
    let things = &level.things.all;
    let mut reach = Reach {
        before: vec![None; level.places.len()],
        stock: walk.stock.clone(),
        shortfall: None,
    };
    let mut fewest = vec![u64::MAX; level.places.len()];
    let mut queue = BinaryHeap::from([Reverse((0, walk.at, walk.at))]);
    let (mut waiting, mut taken) = (Vec::new(), BTreeSet::new());
    spend(context, level.places.len())?;
    loop {
        let stock = reach.stock.clone();
        while let Some(&Reverse(label @ (breaks, id, from))) =
            queue.peek().filter(|label| label.0.0 <= reach.stock[BUDGET])
        {
            queue.pop();
            let place = level.place(id);
            let is_locked = |door: u32| {
                !is_forced(door) && things[door as usize].lacking(&reach.stock).is_some()
            };
            if walk.closed_door(level, id).is_some_and(is_locked) {
                waiting.push(Reverse(label));
                continue;
            }
            spend(context, 4 + place.next.len())?;
            reach.before[id as usize].get_or_insert(from);
            for &(thing, _) in &place.gifts {
                if !walk.has(Done::Took(thing)) && taken.insert(thing) {
                    things[thing as usize].add_to(&mut reach.stock);
                }
            }
            for &next in &place.next {
                let breaks = breaks + walk.breaks_for(level, next);
                if breaks < fewest[next as usize] {
                    fewest[next as usize] = breaks;
                    queue.push(Reverse((breaks, next, id)));
                }
            }
        }
        if reach.stock == stock {
            reach.shortfall = queue.peek().map(|label| label.0.0 - stock[BUDGET]);
            return Ok(reach);
        }
        spend(context, waiting.len() + stock.len())?;
        queue.extend(waiting.drain(..));
    }
}
