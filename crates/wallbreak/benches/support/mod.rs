//! What the benchmarks share: arguments, maps, peers, a plain search to check by, and a clock.

// Each benchmark uses its own part of this.
#![allow(dead_code)]

mod arguments;
pub mod dijkstra;
pub mod maps;
pub mod peers;
pub mod timing;
pub mod trips;

pub use arguments::Arguments;
