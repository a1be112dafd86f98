//! The library's names and defaults, which the build writes into the package as plain data.

use wallbreak::{Budget, Corners, Legend, Moves, Query};
use wasm_bindgen::prelude::*;

use crate::json;

#[wasm_bindgen]
pub fn vocabulary() -> String {
    let plain = Query::towards([], Budget::DEFAULT);
    json(&serde_json::json!({
        "moves": Vec::from_iter(Moves::ALL.iter().map(|moves| moves.name())),
        "corners": Vec::from_iter(Corners::ALL.iter().map(|corners| corners.name())),
        "kinds": Legend::KINDS,
        "defaults": {
            "budget": plain.budget().limit(),
            "moves": plain.moves().name(),
            "corners": plain.corners().name(),
            "size": plain.size(),
        },
    }))
}
