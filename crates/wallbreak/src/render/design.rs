//! The pictures of the designer's questions.

use std::collections::BTreeSet;

use super::canvas::{Canvas, Shape};
use super::picture::{ground, heat_map};
use super::{Palette, key};
use crate::model::{
    Check, Chokepoint, Chokepoints, Corridor, Error, Grid, NamedEnd, Pos, Query, Zones,
};

pub fn zones(grid: &Grid, zones: &Zones) -> Result<Canvas, Error> {
    let most = zones.reached().map(|(_, breaks)| breaks).max().unwrap_or(0);
    let share = |breaks: u64| breaks as f64 / most.max(1) as f64;
    let mut canvas = heat_map(grid, |pos| zones.get(pos).map(share))?;
    key::add(&mut canvas, most, |breaks| Palette::heat(share(breaks)))?;
    Ok(canvas)
}

pub fn corridor(grid: &Grid, corridor: &Corridor) -> Result<Canvas, Error> {
    let best = corridor.baseline().to_f64();
    let worst = corridor.reached().map(|(_, cost)| cost.to_f64()).fold(best, f64::max);
    let range = (worst - best).max(f64::EPSILON);
    heat_map(grid, |pos| corridor.get(pos).map(|cost| (cost.to_f64() - best) / range))
}

pub fn chokepoints(grid: &Grid, chokepoints: &Chokepoints) -> Result<Canvas, Error> {
    let mut canvas = Canvas::new(grid, |pos| ground(grid, pos))?;
    let adds = |chokepoint: Chokepoint| chokepoint.adds().map(|adds| adds.to_f64());
    let most = chokepoints.iter().find_map(adds).unwrap_or(1.0);
    let diamond = canvas.marker(Shape::Diamond, chokepoints.iter().len());
    // Those that leave no route come last, to lie on top.
    for chokepoint in chokepoints.iter().rev() {
        grid.check(chokepoint.cell())?;
        match adds(chokepoint) {
            Some(adds) => canvas.fill(chokepoint.cell(), Palette::heat(1.0 - adds / most)),
            None => canvas.mark(chokepoint.cell(), diamond, Palette::BROKEN),
        }
    }
    Ok(canvas)
}

pub fn new_walls(grid: &Grid, walls: &[Pos]) -> Result<Canvas, Error> {
    let mut canvas = Canvas::new(grid, |pos| ground(grid, pos))?;
    walls.iter().try_for_each(|&wall| grid.check(wall))?;
    canvas.highlight(walls, Palette::NEW_WALL);
    Ok(canvas)
}

/// Every cell of a goal that fails is a diamond, in place of a goal's square.
pub fn check(grid: &Grid, query: &Query, check: &Check) -> Result<Canvas, Error> {
    let failures = check.goals().iter().filter(|goal| !goal.is_ok());
    let failures = BTreeSet::from_iter(failures.map(|goal| (goal.at(), goal.name())));
    let fails = |goal: &&NamedEnd| {
        goal.cells().first().is_some_and(|&at| failures.contains(&(at, goal.name())))
    };
    let objects = query.options().named_goals.iter().filter(fails).flat_map(NamedEnd::cells);
    let failing = BTreeSet::from_iter(failures.iter().map(|(at, _)| at).chain(objects));
    query.starts().iter().chain(query.goals()).try_for_each(|&pos| grid.check(pos))?;

    let mut canvas = Canvas::new(grid, |pos| ground(grid, pos))?;
    let (failing, passing): (Vec<Pos>, Vec<Pos>) =
        query.goals().iter().partition(|pos| failing.contains(pos));
    canvas.mark_all(&passing, Shape::Square, Palette::GOAL);
    canvas.mark_all(query.starts(), Shape::Disc, Palette::START);
    canvas.highlight(&failing, Palette::BROKEN);
    Ok(canvas)
}
