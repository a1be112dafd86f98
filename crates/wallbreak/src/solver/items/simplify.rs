//! A long thin wall between two rooms offers one choice, and not one for each of its cells.
//!
//! Both rules rest on this: a walk loses nothing if it skips a bare wall, since breaking that later
//! costs the same.

use std::collections::HashSet;

use super::level::{Place, PlaceId};
use super::spend;
use crate::engine::Context;
use crate::model::Result;

/// Only links give a wall more neighbours than this, and comparing them all would take long.
const MOST_NEIGHBOURS: usize = 16;

pub(super) fn walls(places: &mut [Place], context: &mut Context) -> Result<()> {
    for from in 0..places.len() as PlaceId {
        if !is_simple_wall(&places[from as usize]) {
            continue;
        }
        spend(context, MOST_NEIGHBOURS)?;
        for to in places[from as usize].next.clone() {
            if is_simple_wall(&places[to as usize]) && is_needless(places, from, to) {
                places[from as usize].next.retain(|&id| id != to);
                places[to as usize].previous.retain(|&id| id != from);
            }
        }
    }
    drop_twins(places, context)
}

fn is_simple_wall(place: &Place) -> bool {
    place.is_bare_wall() && place.next.len().max(place.previous.len()) <= MOST_NEIGHBOURS
}

/// Whether every walk that steps from one wall to the other could skip one of the two.
fn is_needless(places: &[Place], from: PlaceId, to: PlaceId) -> bool {
    let place = |id: PlaceId| &places[id as usize];
    let leads = |a: PlaceId, b: PlaceId| place(a).next.binary_search(&b).is_ok();
    let has_bypass = |a: PlaceId, b: PlaceId| {
        let mut rooms =
            place(a).next.iter().take(MOST_NEIGHBOURS).filter(|&&id| place(id).is_room());
        a == b || leads(a, b) || rooms.any(|&room| leads(room, b))
    };
    place(from).previous.iter().all(|&before| has_bypass(before, to))
        || place(to).next.iter().all(|&after| has_bypass(from, after))
}

/// Of the bare walls with the same strength and the same neighbours, keeps one.
fn drop_twins(places: &mut [Place], context: &mut Context) -> Result<()> {
    let mut seen = HashSet::new();
    let mut is_twin = context.memory.with_capacity(places.len())?;
    is_twin.extend(places.iter().map(|place| {
        place.is_bare_wall() && !seen.insert((place.strength, &place.previous, &place.next))
    }));
    for place in places {
        place.next.retain(|&id| !is_twin[id as usize]);
        place.previous.retain(|&id| !is_twin[id as usize]);
    }
    context.memory.discard(is_twin);
    Ok(())
}
