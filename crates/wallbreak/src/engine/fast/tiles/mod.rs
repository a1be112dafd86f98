//! A* on 64 cells at a time, for routes with four moves over mostly ordinary ground.

mod breaks_left;
mod log;
mod rounds;
mod search;
mod steps;
mod trace;
mod wave;

pub(crate) use search::Tiles;
