//! The searches. They take a query that the solver has checked, and import only the model.

pub(crate) mod exits;
pub(crate) mod labels;
pub(crate) mod memory;
pub(crate) mod tiles;

use crate::model::{Error, Grid, TradeoffPoint};
use memory::Memory;

/// One search for a goal, on either engine.
pub(crate) struct Job<'a> {
    pub grid: &'a Grid,
    /// `None` is unlimited, and wants no trade-off.
    pub budget: Option<u64>,
    pub want: Want,
    pub patience: Patience,
    /// The result: the arrivals at a goal, with cost rising and breaks falling.
    pub arrivals: &'a mut Vec<TradeoffPoint>,
    pub memory: &'a mut Memory,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Want {
    /// The first arrival.
    Cost,
    /// The first arrival, and the history to trace its route.
    Route,
    /// Every arrival.
    Tradeoff,
}

impl Job<'_> {
    /// Notes an arrival. Returns the budget to go on with, or `None` if the job is done.
    fn arrive(&mut self, arrival: TradeoffPoint) -> Result<Option<u64>, Error> {
        self.memory.push(self.arrivals, arrival)?;
        Ok(arrival.breaks.checked_sub(1).filter(|_| self.want == Want::Tradeoff))
    }
}

/// How long a search waits before it turns to a tactic for hard cases. It counts work and never
/// time, so the route is the same on every machine. Tests cut it short, to reach those tactics
/// with tiny maps.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Patience {
    pub at_most: Option<usize>,
}

impl Patience {
    fn of(self, usual: usize) -> usize {
        self.at_most.map_or(usual, |most| most.min(usual))
    }
}
