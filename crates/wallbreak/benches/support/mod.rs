//! What the benchmarks share: maps, peers and a clock.

// Each benchmark uses its own part of this.
#![allow(dead_code)]

pub mod maps;
pub mod peers;
pub mod timing;
