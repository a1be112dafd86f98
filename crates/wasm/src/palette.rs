//! The colours of the pictures.

use wallbreak::{Cell, Palette};
use wasm_bindgen::prelude::*;

use crate::json;

/// The colours by name, as JSON.
#[wasm_bindgen]
pub fn palette() -> String {
    let heat: Vec<_> = (0..=255).map(|step| Palette::heat(f64::from(step) / 255.0)).collect();
    json(&serde_json::json!({
        "open": Palette::cell(Cell::OPEN),
        "costly": Palette::cell(Cell::OPEN.with_cost(2)),
        "wall": Palette::cell(Cell::WALL),
        "strongWall": Palette::cell(Cell::wall(2)),
        "solid": Palette::cell(Cell::SOLID),
        "route": Palette::ROUTE,
        "broken": Palette::BROKEN,
        "newWall": Palette::NEW_WALL,
        "start": Palette::START,
        "goal": Palette::GOAL,
        "link": Palette::LINK,
        "fence": Palette::FENCE,
        "item": Palette::ITEM,
        "door": Palette::DOOR,
        "heat": heat,
    }))
}
