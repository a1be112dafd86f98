//! What every search is handed besides its job.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use super::{Event, Thresholds};
use crate::memory::Memory;
use crate::model::{Error, ErrorKind, Result};

/// Says whether to give up. It only reads, so a panic cannot leave it half changed.
pub(crate) type Interrupt = Arc<AssertUnwindSafe<Box<dyn Fn() -> bool + Send + Sync>>>;

pub(crate) fn interrupt(should_stop: impl Fn() -> bool + Send + Sync + 'static) -> Interrupt {
    Arc::new(AssertUnwindSafe(Box::new(should_stop)))
}

pub(crate) fn interrupted() -> Error {
    Error::new(ErrorKind::Interrupted, "the search was interrupted")
}

/// What it takes to make another solver like this one.
#[derive(Clone)]
pub(crate) struct Settings {
    pub memory_limit: usize,
    pub thresholds: Thresholds,
    pub interrupt: Option<Interrupt>,
}

pub(crate) struct Context {
    pub memory: Memory,
    pub thresholds: Thresholds,
    pub interrupt: Option<Interrupt>,
    /// Set once the question takes up prices or shared detours. If it fails, it may succeed without them.
    pub trades_memory_for_time: bool,
    /// The work since the question began, and as it was when the interrupt was last asked.
    work: u64,
    work_when_asked: u64,
    #[cfg(test)]
    pub events: std::collections::BTreeSet<Event>,
}

impl Context {
    pub fn new(Settings { memory_limit, thresholds, interrupt }: Settings) -> Self {
        Self {
            memory: Memory::new(memory_limit),
            thresholds,
            interrupt,
            trades_memory_for_time: false,
            work: 0,
            work_when_asked: 0,
            #[cfg(test)]
            events: Default::default(),
        }
    }

    pub fn settings(&self) -> Settings {
        let memory_limit = self.memory.limit();
        let interrupt = self.interrupt.clone();
        Settings { memory_limit, thresholds: self.thresholds, interrupt }
    }

    pub fn begin_question(&mut self) {
        self.memory.begin_question();
        self.trades_memory_for_time = false;
        self.work = 0;
        self.work_when_asked = 0;
    }

    pub fn work(&self) -> u64 {
        self.work
    }

    /// Counts work, and now and then asks the interrupt.
    #[inline]
    pub fn poll(&mut self, work: usize) -> Result<()> {
        self.work += work as u64;
        if self.work - self.work_when_asked >= self.thresholds.longest_turn as u64 {
            self.work_when_asked = self.work;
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
