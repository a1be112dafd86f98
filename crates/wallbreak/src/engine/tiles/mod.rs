//! A* on 64 cells at a time, for routes with four moves over mostly ordinary ground.

mod both_ends;
mod breaks_left;
mod log;
mod one_end;
mod rounds;
mod steps;
mod trace;
mod wave;

pub(crate) use both_ends::BothEnds;
pub(crate) use one_end::Tiles;
