//! The pictures of the designer's questions.

use super::canvas::{Canvas, Shape};
use super::picture::{ground, heat_map};
use super::{Palette, key};
use crate::model::{Check, Chokepoint, Chokepoints, Corridor, Error, Grid, Pos, Query, Zones};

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
    walls.iter().for_each(|&wall| canvas.fill(wall, Palette::NEW_WALL));
    canvas.mark_all(walls, Shape::Diamond, Palette::NEW_WALL);
    Ok(canvas)
}

/// Marks the goals that fail, on a picture that already has its ends.
pub fn mark_failures(
    canvas: &mut Canvas,
    grid: &Grid,
    query: &Query,
    check: &Check,
) -> Result<(), Error> {
    let diamond = canvas.marker(Shape::Diamond, query.goals().len());
    for goal in check.goals().iter().filter(|goal| !goal.is_ok()) {
        grid.check(goal.at())?;
        canvas.mark(goal.at(), diamond, Palette::BROKEN);
    }
    Ok(())
}
