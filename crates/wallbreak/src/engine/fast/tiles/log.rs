//! What each round entered. The log seeds the later rounds, and read backwards it is the route.

use std::ops::Range;

use crate::memory::Memory;
use crate::model::Result;
use crate::storage::Patch;

/// The labels of one bound and one number of breaks. Ordered as rounds are run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Round {
    /// The cost so far, plus the Manhattan distance to the targets.
    pub bound: u64,
    pub breaks: u64,
}

impl Round {
    pub const NEVER: Self = Self { bound: u64::MAX, breaks: 0 };
}

/// An index past every round.
const NO_ROUND: usize = usize::MAX;

#[derive(Default)]
pub(super) struct Log {
    pub patches: Vec<Patch>,
    /// The rounds that entered something, each with its part of `patches`.
    pub rounds: Vec<(Round, Range<usize>)>,
    /// The first round whose cells have not yet stepped alongside, and the first not to have stepped
    /// away.
    pending: [usize; 2],
    /// Where the patches of the running round begin.
    open_from: usize,
}

impl Log {
    /// Only a rectangle of targets has steps alongside.
    pub fn reset(&mut self, has_steps_alongside: bool) {
        self.patches.clear();
        self.rounds.clear();
        self.pending = [if has_steps_alongside { 0 } else { NO_ROUND }, 0];
        self.open_from = 0;
    }

    #[inline(always)]
    pub fn close(&mut self, round: Round, memory: &mut Memory) -> Result<()> {
        let span = self.open_from..self.patches.len();
        self.open_from = span.end;
        if span.is_empty() { Ok(()) } else { memory.push(&mut self.rounds, (round, span)) }
    }

    /// The next round that steps which add `RISE` to the bound lead to.
    #[inline(always)]
    pub fn next_round<const RISE: u64>(&self) -> Round {
        match self.rounds.get(self.pending[RISE as usize - 1]) {
            Some(&(round, _)) => Round { bound: round.bound + RISE, ..round },
            None => Round::NEVER,
        }
    }

    /// The patches that take those steps, if they lead to `round`; else none.
    #[inline(always)]
    pub fn take<const RISE: u64>(&mut self, round: Round) -> &[Patch] {
        if self.next_round::<RISE>() != round {
            return &[];
        }
        let pending = &mut self.pending[RISE as usize - 1];
        *pending += 1;
        &self.patches[self.rounds[*pending - 1].1.clone()]
    }

    /// Drops the rounds that seed no more, once they are most of the log and at least `least`
    /// patches. True if it did.
    #[inline(always)]
    pub fn compact(&mut self, least: usize) -> bool {
        let spent_rounds = self.pending[1];
        let spent = self.rounds.get(spent_rounds).map_or(0, |(_, live)| live.start);
        if spent <= least + 4 * (self.patches.len() - spent) {
            return false;
        }
        self.rounds.drain(..spent_rounds);
        self.patches.drain(..spent);
        self.open_from -= spent;
        for pending in self.pending.iter_mut().filter(|pending| **pending != NO_ROUND) {
            *pending -= spent_rounds;
        }
        for (_, span) in &mut self.rounds {
            *span = span.start - spent..span.end - spent;
        }
        true
    }
}
