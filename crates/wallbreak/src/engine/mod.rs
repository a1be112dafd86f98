//! The searches, one to a folder, and what they share. No search imports another, and none
//! chooses which is to run: the solver's plan does.

pub(crate) mod cells;
pub(crate) mod jumps;
pub(crate) mod reach;
pub(crate) mod tiles;

mod context;
mod heap;
mod job;
mod memory;
mod stack;
mod targets;

pub(crate) use context::{Context, Event, Thresholds};
#[cfg(feature = "parallel")]
pub(crate) use context::{Interrupt, interrupted};
pub(crate) use job::{Direction, Job, Keep, Level, Progress, Request, Search, Trace, Want};
pub(crate) use memory::Memory;
