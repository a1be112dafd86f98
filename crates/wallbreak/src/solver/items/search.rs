//! Every walk on one budget, depth first. A walker's *area* is all that it can get to and come back from
//! for free.
//!
//! ```text
//!   to try a walk:
//!       take every gift in its area, and open every door there that takes nothing, until the area stops growing
//!       each goal in the area is reached
//!       if a walk has had this area and has done the same, or no goal that is left could be reached: stop
//!       for each way out of the area: try the walk that takes it
//! ```
//!
//! A way out is a one-way step, a door that takes something, or a tunnel through walls to some place
//! that is more than a bare wall. Half a tunnel is no choice, since it can as well be dug later.

use std::collections::{BTreeMap, HashSet};

use super::level::{Level, PlaceId};
use super::things::BUDGET;
use super::walk::{Done, Errand, Walk};
use super::{optimistic, spend};
use crate::engine::Context;
use crate::model::Result;

/// What a list and its entry in a table take, beyond the list's own items.
const BYTES_OF_AN_ENTRY: usize = 96;

pub(super) struct Found {
    /// Under each goal that is reached, the errands that get there.
    pub plans: BTreeMap<usize, Vec<Errand>>,
    /// How much higher a budget must be to change anything; `None` if none would.
    pub shortfall: Option<u64>,
}

/// A walk, and the ways out of its area that are still to try.
struct Fork {
    walk: Walk,
    errands: usize,
    ways_out: Vec<Vec<PlaceId>>,
}

struct Search<'a> {
    level: &'a Level<'a>,
    pending: Vec<usize>,
    /// Those of the walk that is being tried.
    errands: Vec<Errand>,
    seen: HashSet<(PlaceId, Vec<Done>)>,
    found: Found,
}

pub(super) fn run(
    level: &Level,
    budget: u64,
    goals: &[usize],
    context: &mut Context,
) -> Result<Found> {
    let found = Found { plans: BTreeMap::new(), shortfall: None };
    let mut search =
        Search { level, pending: goals.to_vec(), errands: Vec::new(), seen: HashSet::new(), found };
    let held = context.memory.held();
    let mut forks = Vec::from_iter(search.try_walk(Walk::new(level, budget), context)?);
    while let Some(fork) = forks.last_mut().filter(|_| !search.pending.is_empty()) {
        let Some(way_out) = fork.ways_out.pop() else {
            forks.pop();
            continue;
        };
        let mut walk = fork.walk.clone();
        search.errands.truncate(fork.errands);
        search.errands.extend(way_out.iter().copied().map(Errand::from));
        let has_paid = way_out.iter().try_for_each(|&id| walk.run(level, id.into(), |_| ()));
        context.memory.uncount(BYTES_OF_AN_ENTRY + size_of_val(&way_out[..]));
        if has_paid.is_some() {
            forks.extend(search.try_walk(walk, context)?);
        }
    }
    context.memory.release_to(held);
    Ok(search.found)
}

impl Search<'_> {
    fn try_walk(&mut self, mut walk: Walk, context: &mut Context) -> Result<Option<Fork>> {
        let level = self.level;
        let area = self.take_what_is_free(&mut walk, context)?;
        for &goal in &self.pending {
            if let Some(&place) = level.goals[goal].iter().find(|id| area.binary_search(id).is_ok())
            {
                let plan = self.errands.iter().copied().chain([place.into()]);
                self.found.plans.insert(goal, context.memory.collect(plan)?);
            }
        }
        self.pending.retain(|goal| !self.found.plans.contains_key(goal));
        if self.pending.is_empty() || !self.seen.insert((area[0], walk.done.clone())) {
            return Ok(None);
        }
        context.memory.count(BYTES_OF_AN_ENTRY + size_of_val(&walk.done[..]))?;
        let reach = optimistic::reach(level, &walk, |_| false, context)?;
        if !self.pending.iter().any(|&goal| reach.place_of(level, goal).is_some()) {
            reach.shortfall.into_iter().for_each(|more| self.note_shortfall(more));
            return Ok(None);
        }
        let ways_out = self.ways_out(&walk, &area, context)?;
        Ok(Some(Fork { walk, errands: self.errands.len(), ways_out }))
    }

    /// Returns the area, sorted.
    fn take_what_is_free(
        &mut self,
        walk: &mut Walk,
        context: &mut Context,
    ) -> Result<Vec<PlaceId>> {
        let level = self.level;
        loop {
            spend(context, 2 * level.places.len() + walk.done.len())?;
            let (mut area, _) = walk.flood(level, false);
            let (_, leads_back) = walk.flood(level, true);
            area.retain(|&id| leads_back[id as usize].is_some());
            let stock = walk.stock.clone();
            for &place in &area {
                let gifts = level.place(place).gifts.iter().copied().map(Some);
                for errand in [None].into_iter().chain(gifts).map(|gift| Errand { place, gift }) {
                    let is_news = &mut false;
                    walk.run(level, errand, |_| *is_news = true);
                    self.errands.extend(is_news.then_some(errand));
                }
            }
            if walk.stock == stock {
                area.sort_unstable();
                return Ok(area);
            }
        }
    }

    /// The longest come first, and so are tried last.
    fn ways_out(
        &mut self,
        walk: &Walk,
        area: &[PlaceId],
        context: &mut Context,
    ) -> Result<Vec<Vec<PlaceId>>> {
        let level = self.level;
        let is_inside = |id: &PlaceId| area.binary_search(id).is_ok();
        let mut border = Vec::from_iter(
            area.iter().flat_map(|&id| &level.place(id).next).copied().filter(|id| !is_inside(id)),
        );
        border.sort_unstable();
        border.dedup();
        let mut unfinished = Vec::from_iter(border.iter().map(|&id| vec![id]));
        let mut ways_out = Vec::new();
        while let Some(way) = unfinished.pop() {
            spend(context, 8 * way.len())?;
            let (end, earlier) = (way[way.len() - 1], &way[..way.len() - 1]);
            let breaks: u64 = way.iter().map(|&id| walk.breaks_for(level, id)).sum();
            if breaks > walk.stock[BUDGET] {
                self.note_shortfall(breaks - walk.stock[BUDGET]);
            } else if level.place(end).is_bare_wall() && walk.breaks_for(level, end) > 0 {
                // A tunnel need not lead on to a place that a shorter part of it touches.
                let has_shorter_way = |id: &PlaceId| {
                    is_inside(id)
                        || border.binary_search(id).is_ok()
                        || earlier.iter().any(|&wall| level.place(wall).next.contains(id))
                };
                let onward = level.place(end).next.iter().filter(|id| !has_shorter_way(id));
                unfinished.extend(onward.map(|&next| [&way[..], &[next]].concat()));
            } else {
                context.memory.count(BYTES_OF_AN_ENTRY + size_of_val(&way[..]))?;
                ways_out.push(way);
            }
        }
        ways_out.sort_unstable_by_key(|way| std::cmp::Reverse(way.len()));
        Ok(ways_out)
    }

    fn note_shortfall(&mut self, more: u64) {
        self.found.shortfall = Some(self.found.shortfall.map_or(more, |least| least.min(more)));
    }
}
