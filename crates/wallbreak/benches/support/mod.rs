//! What the benchmarks share: arguments, maps, peers and a clock.

// Each benchmark uses its own part of this.
#![allow(dead_code)]

mod arguments;
pub mod maps;
pub mod peers;
pub mod timing;

pub use arguments::Arguments;
