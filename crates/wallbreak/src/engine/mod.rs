//! The searches, and what they share. No search imports another, and none chooses which is to run:
//! the solver's plan does.

pub(crate) mod breadth_first;
pub(crate) mod corridors;
pub(crate) mod dijkstra;
pub(crate) mod hurdles;
pub(crate) mod jumps;
pub(crate) mod label_setting;
pub(crate) mod reach;
pub(crate) mod tiles;

mod answers;
mod backtrack;
mod buckets;
mod context;
mod events;
mod heap;
mod history;
mod job;
mod memory;
mod pages;
mod stack;
mod tables;
mod targets;
mod terrain;
mod thresholds;

pub(crate) use context::{Context, Settings, interrupt};
#[cfg(feature = "parallel")]
pub(crate) use context::{Interrupt, interrupted};
pub(crate) use events::Event;
pub(crate) use heap::Heap;
pub(crate) use job::{Direction, Effort, Heuristic, Job, Keep, Progress, Request, Search, Want};
pub(crate) use memory::Memory;
pub(crate) use tables::Table;
pub(crate) use thresholds::Thresholds;
