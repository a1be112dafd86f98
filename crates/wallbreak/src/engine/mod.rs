//! The searches, and what they share.
//!
//! The [general search](general) can take any job on any space. The [fast paths](fast) take some jobs
//! on plain square grids. No search chooses which is to run: the solver's plan does.

pub(crate) mod detours;
pub(crate) mod fast;
pub(crate) mod general;
pub(crate) mod hurdles;

mod buckets;
mod context;
mod events;
mod heap;
mod history;
mod job;
mod key;
mod tables;
mod targets;
mod thresholds;

pub(crate) use context::{Context, Settings, interrupt};
#[cfg(feature = "parallel")]
pub(crate) use context::{Interrupt, interrupted};
pub(crate) use events::Event;
pub(crate) use heap::Heap;
pub(crate) use job::{
    Contour, Effort, Heuristic, Job, Keep, Progress, Request, Search, Verdict, Want,
};
pub(crate) use key::{Key, ONE, key_at_most};
pub(crate) use tables::{CostTable, Fronts, Keys, PriceTable, Routes, Table};
pub(crate) use thresholds::Thresholds;
