//! Drawn mazes, as pictures or as text: one cell for each room, wall and post.
//!
//! `outline` finds the maze on the page. `axis` and `blocks` each propose where its cells meet.
//! `check` draws what that reads and compares it with the page, and `reading` takes what agrees.

mod advice;
mod axis;
mod blocks;
mod cells;
mod check;
mod drawing;
mod fault;
mod lattice;
mod outline;
mod reading;

pub(super) use advice::{doubt, is_drawn};
#[cfg(feature = "pictures")]
pub(super) use blocks::common_divisor;
pub(super) use cells::read;
pub(super) use drawing::{Dots, Drawing};
