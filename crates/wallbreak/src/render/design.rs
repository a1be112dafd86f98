//! The pictures of the designer's questions.

use std::collections::{BTreeSet, HashSet};

use super::canvas::{Canvas, Shape, out_of_memory};
use super::picture::ground;
use super::{Palette, key, passages};
use crate::{
    Cell, Check, Chokepoint, Chokepoints, Corridor, Did, Error, Grid, NamedEnd, Pos, Query, Zones,
};

/// Open ground that no walk gets to.
const CUT_OFF: [u8; 3] = [200, 190, 225];

/// Only open cells are coloured. Walls would hide the rooms, and the inside of a thick one would use
/// up the scale. Colours go by rank, so that strong walls do not crowd the zones at one end of it.
pub fn zones(grid: &Grid, query: &Query, zones: &Zones) -> Result<Canvas, Error> {
    let is_open = |pos| grid.get(pos).is_some_and(Cell::is_open);
    let numbers = distinct(zones.reached().filter(|zone| is_open(zone.0)).map(|zone| zone.1))?;
    let colour = |breaks| {
        let rank = numbers.partition_point(|&number| number < breaks);
        Palette::heat(rank as f64 / (numbers.len() - 1).max(1) as f64)
    };
    let mut canvas = Canvas::new(grid, query, |pos| match zones.get(pos) {
        Some(breaks) if is_open(pos) => colour(breaks),
        _ => ground(grid, pos),
    })?;
    key::add(&mut canvas, &numbers, colour)?;
    Ok(canvas)
}

/// In rising order.
fn distinct(numbers: impl Iterator<Item = u64>) -> Result<Vec<u64>, Error> {
    let (mut seen, mut last, mut list) = (HashSet::new(), None, Vec::new());
    for number in numbers.filter(|&number| last.replace(number) != Some(number)) {
        seen.try_reserve(1).map_err(|_| out_of_memory())?;
        seen.insert(number);
    }
    list.try_reserve_exact(seen.len()).map_err(|_| out_of_memory())?;
    list.extend(seen);
    list.sort_unstable();
    Ok(list)
}

/// Cells are painted over the map, so that a thin corridor does not fade when that is scaled down.
pub fn corridor(grid: &Grid, query: &Query, corridor: &Corridor) -> Result<Canvas, Error> {
    let best = corridor.baseline().to_f64();
    let worst = corridor.reached().map(|(_, cost)| cost.to_f64()).fold(best, f64::max);
    let range = (worst - best).max(f64::EPSILON);
    let mut canvas = Canvas::new(grid, query, |pos| ground(grid, pos))?;
    for (pos, cost) in corridor.reached() {
        grid.check(pos)?;
        canvas.fill(pos, Palette::heat((cost.to_f64() - best) / range));
    }
    let walls = corridor.reached().filter(|&(pos, _)| grid.get(pos).is_some_and(Cell::is_wall));
    walls.for_each(|(wall, _)| canvas.fill(wall, Palette::BROKEN));
    Ok(canvas)
}

pub fn chokepoints(grid: &Grid, query: &Query, chokepoints: &Chokepoints) -> Result<Canvas, Error> {
    chokepoints.iter().try_for_each(|chokepoint| grid.check(chokepoint.cell()))?;
    let mut canvas = Canvas::new(grid, query, |pos| ground(grid, pos))?;
    let adds = |chokepoint: Chokepoint| chokepoint.adds().map(|adds| adds.to_f64());
    let most = chokepoints.iter().find_map(adds).unwrap_or(1.0);
    let colour = |at| adds(at).map_or(Palette::BROKEN, |adds| Palette::heat(1.0 - adds / most));
    // The worst come last, to lie on top.
    canvas.highlight(chokepoints.iter().rev().map(|at| (at.cell(), colour(at))));
    Ok(canvas)
}

pub fn new_walls(grid: &Grid, query: &Query, walls: &[Pos]) -> Result<Canvas, Error> {
    walls.iter().try_for_each(|&wall| grid.check(wall))?;
    let mut canvas = Canvas::new(grid, query, |pos| ground(grid, pos))?;
    canvas.highlight(walls.iter().map(|&wall| (wall, Palette::NEW_WALL)));
    Ok(canvas)
}

/// Every cell of a goal that fails is a diamond, in place of a goal's square. With items, the longest
/// order is numbered.
pub fn check(grid: &Grid, query: &Query, check: &Check) -> Result<Canvas, Error> {
    let failures = check.goals().iter().filter(|goal| !goal.is_ok());
    let failures = BTreeSet::from_iter(failures.map(|goal| (goal.at(), goal.name())));
    let fails = |goal: &&NamedEnd| {
        goal.cells().first().is_some_and(|&at| failures.contains(&(at, goal.name())))
    };
    let objects = query.options().named_goals.iter().filter(fails).flat_map(NamedEnd::cells);
    let failing = BTreeSet::from_iter(failures.iter().map(|(at, _)| at).chain(objects));
    query.starts().iter().chain(query.goals()).try_for_each(|&pos| grid.check(pos))?;

    let mut canvas = Canvas::new(grid, query, |pos| {
        let is_cut_off = check.may_be_reached.get(pos.row * grid.cols() + pos.col) == Some(&false);
        if is_cut_off && grid.is_open(pos) { CUT_OFF } else { ground(grid, pos) }
    })?;
    let (doors, gifts): (Vec<_>, Vec<_>) =
        grid.placements().iter().partition(|thing| thing.items.is_door());
    doors.iter().flat_map(|door| &door.cells).for_each(|&cell| canvas.fill(cell, Palette::DOOR));
    let (failing, passing): (Vec<Pos>, Vec<Pos>) =
        query.goals().iter().partition(|pos| failing.contains(pos));
    passages::draw(&mut canvas, grid);
    canvas.mark_all(&passing, Shape::Square, Palette::GOAL);
    canvas.mark_all(query.starts(), Shape::Disc, Palette::START);
    let gifts = Vec::from_iter(gifts.iter().flat_map(|gift| &gift.cells).copied());
    canvas.mark_all(&gifts, Shape::Disc, Palette::ITEM);
    canvas.highlight(failing.iter().map(|&cell| (cell, Palette::BROKEN)));
    let longest =
        check.goals().iter().filter_map(|goal| goal.order()).max_by_key(|order| order.len());
    for (number, deed) in (1..).zip(longest.unwrap_or_default()) {
        grid.check(deed.at)?;
        if deed.did == Did::Broke {
            canvas.fill(deed.at, Palette::BROKEN);
        }
        key::label(&mut canvas, deed.at, number);
    }
    Ok(canvas)
}
