//! The searches, through the public API.

#[cfg(feature = "render")]
mod answers;
#[cfg(feature = "parallel")]
mod batch;
mod design;
mod fields;
mod items;
mod memory;
mod movement;
mod questions;
mod reinforce;
mod shortest;
mod support;
