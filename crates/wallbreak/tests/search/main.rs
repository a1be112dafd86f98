//! The searches, through the public API.

#[cfg(feature = "render")]
mod answers;
#[cfg(feature = "parallel")]
mod batch;
mod fields;
mod memory;
mod questions;
mod shortest;
mod support;
