//! Drawn mazes, as pictures or as text: one cell for each room, wall and post.

mod advice;
mod axis;
mod cells;
mod drawing;
mod lattice;

pub(super) use advice::advice;
pub(super) use cells::read;
pub(super) use drawing::Drawing;
