//! The library's calls, in the types that cross into JavaScript. `web/package/src` wraps them as
//! the public package, and has checked the type and range of every argument that arrives here.

#![cfg(target_arch = "wasm32")]

mod edits;
mod errors;
#[cfg(feature = "engine")]
mod field;
mod grid;
#[cfg(feature = "engine")]
mod palette;
#[cfg(feature = "engine")]
mod query;
#[cfg(feature = "engine")]
mod questions;
#[cfg(feature = "readers")]
mod read;
#[cfg(feature = "engine")]
mod vocabulary;
#[cfg(feature = "engine")]
mod write;

/// For `JSON.parse`, which makes many small objects faster than calls out of wasm can.
fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}
