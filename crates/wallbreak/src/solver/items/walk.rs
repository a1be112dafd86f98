//! A walker: where it is, what it has, and what it has done.

use super::level::{Level, PlaceId, START};
use super::things::BUDGET;
use crate::model::Pos;

/// What stays done.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Done {
    Broke(PlaceId),
    Opened(u32),
    Took(u32),
}

/// One entry of a plan: go to a place, and perhaps take a thing from one of its cells.
#[derive(Clone, Copy)]
pub(super) struct Errand {
    pub place: PlaceId,
    pub gift: Option<(u32, Pos)>,
}

#[derive(Clone)]
pub(super) struct Walk {
    pub at: PlaceId,
    /// How many it has of each item.
    pub stock: Vec<u64>,
    /// Sorted.
    pub done: Vec<Done>,
}

impl Walk {
    pub fn new(level: &Level, budget: u64) -> Self {
        let mut stock = vec![0; level.things.names.len()];
        stock[BUDGET] = budget;
        Self { at: START, stock, done: Vec::new() }
    }

    pub fn has(&self, done: Done) -> bool {
        self.done.binary_search(&done).is_ok()
    }

    /// The breaks that entering a place would spend.
    pub fn breaks_for(&self, level: &Level, id: PlaceId) -> u64 {
        let strength = level.place(id).strength;
        if strength == 0 || self.has(Done::Broke(id)) { 0 } else { strength }
    }

    pub fn closed_door(&self, level: &Level, id: PlaceId) -> Option<u32> {
        level.place(id).door.filter(|&door| !self.has(Done::Opened(door)))
    }

    /// Whether it can enter a place and lose nothing.
    pub fn is_free(&self, level: &Level, id: PlaceId) -> bool {
        let door = || self.closed_door(level, id).map(|door| &level.things.all[door as usize]);
        self.breaks_for(level, id) == 0
            && door().is_none_or(|door| door.uses.is_empty() && door.lacking(&self.stock).is_none())
    }

    /// Steps into the errand's place, and shows each thing that it does there. `None` if it cannot pay.
    pub fn run(&mut self, level: &Level, errand: Errand, mut note: impl FnMut(Done)) -> Option<()> {
        let breaks = self.breaks_for(level, errand.place);
        self.stock[BUDGET] = self.stock[BUDGET].checked_sub(breaks)?;
        self.at = errand.place;
        if breaks > 0 {
            note(self.record(Done::Broke(errand.place)));
        }
        if let Some(door) = self.closed_door(level, errand.place) {
            let thing = &level.things.all[door as usize];
            thing.lacking(&self.stock).is_none().then_some(())?;
            thing.uses.iter().for_each(|&(item, count)| self.stock[item] -= count);
            note(self.record(Done::Opened(door)));
        }
        if let Some((thing, _)) = errand.gift.filter(|&(thing, _)| !self.has(Done::Took(thing))) {
            level.things.all[thing as usize].add_to(&mut self.stock);
            note(self.record(Done::Took(thing)));
        }
        Some(())
    }

    fn record(&mut self, done: Done) -> Done {
        self.done.insert(self.done.partition_point(|&other| other < done), done);
        done
    }

    /// The places that it can get to for free, nearest first, and for each place the one before it.
    /// With `backward`, those from which it can get here.
    pub fn flood(&self, level: &Level, backward: bool) -> (Vec<PlaceId>, Vec<Option<PlaceId>>) {
        let mut before = vec![None; level.places.len()];
        before[self.at as usize] = Some(self.at);
        let mut found = vec![self.at];
        let mut taken = 0;
        while let Some(&id) = found.get(taken) {
            taken += 1;
            let place = level.place(id);
            for &next in if backward { &place.previous } else { &place.next } {
                if before[next as usize].is_none() && self.is_free(level, next) {
                    before[next as usize] = Some(id);
                    found.push(next);
                }
            }
        }
        (found, before)
    }
}

impl From<PlaceId> for Errand {
    fn from(place: PlaceId) -> Self {
        Self { place, gift: None }
    }
}
