//! What every search is handed besides its job.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use super::memory::Memory;
use crate::model::{Error, ErrorKind};

/// Says whether to give up. It only reads, so a panic cannot leave it half changed.
pub(crate) type Interrupt = AssertUnwindSafe<Arc<dyn Fn() -> bool + Send + Sync>>;

pub(crate) fn interrupted() -> Error {
    Error::new(ErrorKind::Interrupted, "the search was interrupted")
}

pub(crate) struct Context {
    pub memory: Memory,
    pub thresholds: Thresholds,
    pub interrupt: Option<Interrupt>,
    /// Since the question began, or the interrupt was last asked.
    work: usize,
    #[cfg(test)]
    pub events: std::collections::BTreeSet<Event>,
}

impl Context {
    pub fn new(memory_limit: usize, thresholds: Thresholds) -> Self {
        Self {
            memory: Memory::new(memory_limit),
            thresholds,
            interrupt: None,
            work: 0,
            #[cfg(test)]
            events: Default::default(),
        }
    }

    pub fn begin_question(&mut self) {
        self.memory.begin_question();
        self.work = 0;
    }

    /// Counts work, and now and then asks the interrupt.
    #[inline]
    pub fn poll(&mut self, work: usize) -> Result<(), Error> {
        self.work += work;
        if self.work >= self.thresholds.longest_turn {
            self.work = 0;
            if self.interrupt.as_ref().is_some_and(|interrupt| (interrupt.0)()) {
                return Err(interrupted());
            }
        }
        Ok(())
    }

    /// Lets tests see that a path was taken.
    #[inline(always)]
    pub fn note(&mut self, _event: Event) {
        #[cfg(test)]
        self.events.insert(_event);
    }
}

/// Every size at which the solver changes its method. Tests lower them, so that small maps reach
/// all the code. None changes the cost or the breaks of an answer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Thresholds {
    /// Work before the first check for a missing route. Short queries never get that far.
    pub first_pause: usize,
    /// The most work between two pauses, and between two looks at the interrupt.
    pub longest_turn: usize,
    /// Tiles give way to cells no sooner than this percentage of the work of a pass by cells.
    pub restart_percent: usize,
    /// The largest budget that tiles take.
    pub tile_budget: u64,
    /// The patches that tiles keep for a route, for every four million cells or part of that.
    pub tile_history: usize,
    /// The spent patches that tiles leave in their log before they compact it.
    pub tile_compaction: usize,
    /// Jump points take maps with at least this many cells for each costly one.
    pub cells_per_costly: usize,
    /// The labels kept in full for a route, before only waypoints are.
    pub full_history: usize,
    /// Steps from one waypoint to the next: a power of two, up to 64.
    pub waypoint_steps: u32,
    /// The largest budget whose marks are bytes.
    pub byte_budget: u64,
    /// Labels in one step of the frontier from which branches cost more than they save.
    pub wide_frontier: usize,
    /// The cost, and the breaks, from which labels need 128-bit keys.
    pub narrow_cost: u64,
    pub narrow_breaks: u64,
}

impl Default for Thresholds {
    fn default() -> Self {
        Self {
            first_pause: 1024,
            longest_turn: 1 << 21,
            restart_percent: 100,
            tile_budget: 65534,
            tile_history: 4 << 20,
            tile_compaction: 1024,
            cells_per_costly: 100,
            full_history: 1 << 21,
            waypoint_steps: 64,
            byte_budget: 29,
            wide_frontier: 12,
            narrow_cost: 1 << 29,
            narrow_breaks: 1 << 28,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Event {
    Reach,
    ReachDiagonally,
    ReachStrongWall,
    ReachMet,
    ProvedNoRoute,
    Tiles,
    TilesSpecialCell,
    TilesTowardsRectangle,
    TilesFromBothEnds,
    TilesCompacted,
    TilesGaveWay,
    CellsByteMarks,
    CellsWordMarks,
    CellsWideFrontier,
    CellsOneKey,
    CellsSmallStore,
    CellsRecords,
    CellsWideKeys,
    CellsFarBucket,
    Jumps,
    JumpsNearCosts,
    JumpsGaveWay,
    Backward,
    Levels,
    UnlimitedFits,
    UnlimitedOverspends,
    GapFilled,
}
