//! What jump points keep in the grid. Each map is made on its first use.

use std::sync::OnceLock;

use super::crossings::{CrossingMap, MOST_WALLS};
use super::jump_map::JumpMap;
use crate::model::{Corners, Grid, Pos, Result, SearchTables};

#[derive(Default)]
pub(super) struct JumpTables {
    /// One for the rule `both-open`, and one for the rules that cut corners.
    jump_maps: [OnceLock<JumpMap>; 2],
    /// One for each number of walls, from 1.
    crossing_maps: [OnceLock<CrossingMap>; MOST_WALLS],
}

impl JumpTables {
    pub fn jump_map(&self, grid: &Grid, corners: Corners) -> Result<&JumpMap> {
        let cuts_corners = corners != Corners::BothOpen;
        get_or_make(&self.jump_maps[usize::from(cuts_corners)], || JumpMap::new(grid, cuts_corners))
    }

    pub fn crossing_map(&self, grid: &Grid, walls: usize) -> Result<&CrossingMap> {
        get_or_make(&self.crossing_maps[walls - 1], || CrossingMap::new(grid, walls))
    }
}

impl SearchTables for JumpTables {
    fn cell_changed(&mut self, grid: &Grid, pos: Pos) {
        for map in self.jump_maps.iter_mut().filter_map(OnceLock::get_mut) {
            map.cell_changed(grid, pos);
        }
        for map in self.crossing_maps.iter_mut().filter_map(OnceLock::get_mut) {
            map.cell_changed(grid, pos);
        }
    }
}

fn get_or_make<T>(slot: &OnceLock<T>, make: impl FnOnce() -> Result<T>) -> Result<&T> {
    if let Some(map) = slot.get() {
        return Ok(map);
    }
    let map = make()?;
    Ok(slot.get_or_init(|| map))
}
