//! Lets searches take turns, where it is not known beforehand which is the fastest.
//!
//! The *main* search answers the question by itself, given time. *Challengers* may answer it sooner,
//! one after another. Beside them, a flood tries to prove that there is no route. Each turn is half as
//! long as all before it, up to a limit, so short queries end in their first.

use super::lane::{Found, Lane};
use super::plan::{self, Challenger};
use crate::engine::reach::{Reach, Verdict};
use crate::engine::{Context, Event, Progress, Request, Thresholds};
use crate::model::{Result, TradeoffPoint};

/// The searches work this many times as much as the proof.
const PROOF_SHARE: usize = 32;

pub(super) struct Race<'a, 'job> {
    pub main: Lane<'a, 'job>,
    /// The main search's latest arrival.
    arrival: Option<TradeoffPoint>,
    /// Whether the main search goes on after an arrival, to the one with the fewest breaks.
    to_last_arrival: bool,
    is_over: bool,
    proof: Proof<'a>,
    /// No route has fewer breaks.
    fewest: u64,
    /// The work of all turns so far, and what the challengers are owed of it.
    elapsed: usize,
    owed: f64,
}

enum Proof<'a> {
    /// It stops at a route with this many breaks or fewer.
    Waiting(&'a mut Reach, u64),
    Running(&'a mut Reach),
    Done,
}

impl<'a, 'job> Race<'a, 'job> {
    pub fn new(main: Lane<'a, 'job>) -> Self {
        let (arrival, to_last_arrival, is_over, fewest, elapsed, owed) = Default::default();
        Self { main, arrival, to_last_arrival, is_over, proof: Proof::Done, fewest, elapsed, owed }
    }

    /// Also floods by breaks, until that shows a route with `enough` or fewer, or that none exists.
    pub fn with_proof(self, reach: &'a mut Reach, enough: u64) -> Self {
        Self { proof: Proof::Waiting(reach, enough), ..self }
    }

    pub fn until_last_arrival(self) -> Self {
        Self { to_last_arrival: true, ..self }
    }

    /// Whether challengers are worth setting up. Most queries are short, and end in their first turn.
    pub fn outlasts_first_turn(&mut self, context: &mut Context) -> Result<bool> {
        if plan::main_goes_first(self.main.budget, &context.thresholds) {
            self.advance_main(context.thresholds.first_turn, context)?;
        }
        Ok(!self.is_over)
    }

    /// Runs a challenger until it does more than pause, or has done `most_work`. `None` if the race is
    /// over before that, or if the challenger fills a table and has exceeded the budget.
    pub fn challenge(
        &mut self,
        kind: Challenger,
        challenger: &mut Lane,
        most_work: usize,
        context: &mut Context,
    ) -> Result<Option<Progress>> {
        while !self.is_over {
            let turn = self.turn(&context.thresholds);
            let request = Request { budget: self.main.budget, ..self.main.job().request };
            let share = plan::share(
                (kind, challenger.effort),
                &request,
                self.main.effort,
                &context.thresholds,
            );
            // A challenger that has the larger share need not wait for the main search's first turn.
            let owed = self.owed + if share >= 1.0 { turn as f64 } else { 0.0 };
            if owed <= 0.0 {
                let work = (turn as f64 / share.max(1.0)).ceil();
                self.owed += work * share;
                self.advance_main(work as usize, context)?;
                continue;
            }
            let before = challenger.effort.work;
            let progress = challenger
                .advance(turn.min(owed.ceil() as usize).min(most_work - before), context)?;
            let work = challenger.effort.work.saturating_sub(before).max(1);
            self.owed -= work as f64;
            if !challenger.job().want.has_targets()
                && challenger.effort.most_breaks > challenger.budget
            {
                context.note(Event::UnlimitedOverspends);
                return Ok(None);
            } else if progress != Progress::Paused || challenger.effort.work >= most_work {
                context.poll(work)?;
                return Ok(Some(progress));
            }
            self.end_turn(work, context)?;
        }
        Ok(None)
    }

    /// Runs the main search to the end of the race, and returns its arrival.
    pub fn finish(&mut self, context: &mut Context) -> Result<Option<TradeoffPoint>> {
        while !self.is_over {
            self.advance_main(self.turn(&context.thresholds), context)?;
        }
        Ok(self.arrival)
    }

    /// The same, with the route if that is wanted.
    pub fn finish_with_route(&mut self, context: &mut Context) -> Result<Option<Found>> {
        self.finish(context)?.map(|totals| self.main.found(totals, &mut context.memory)).transpose()
    }

    /// Opens the race again, for the cheapest route with fewer breaks than the last one.
    pub fn go_on(&mut self) {
        self.is_over = self.arrival.take().is_none_or(|last| !self.lower_budget(last));
    }

    fn turn(&self, thresholds: &Thresholds) -> usize {
        (self.elapsed / 2).max(thresholds.first_turn).min(thresholds.longest_turn)
    }

    fn advance_main(&mut self, work: usize, context: &mut Context) -> Result<()> {
        let before = self.main.effort.work;
        match self.main.advance(work, context)? {
            Progress::Paused => self.end_turn(work, context)?,
            Progress::Arrived(arrival) => {
                self.arrival = Some(arrival);
                self.is_over = !(self.to_last_arrival && self.lower_budget(arrival));
                // A trade-off can have many arrivals within one turn.
                context.poll(self.main.effort.work.saturating_sub(before))?;
            }
            Progress::Exhausted => self.is_over = true,
            Progress::Overflowed => unreachable!("only prices have no wider search"),
        }
        Ok(())
    }

    /// False if no route has fewer breaks than this arrival.
    fn lower_budget(&mut self, arrival: TradeoffPoint) -> bool {
        self.main.budget = arrival.breaks.saturating_sub(1);
        arrival.breaks > self.fewest
    }

    /// Counts a turn's work, and gives the proof its share.
    fn end_turn(&mut self, work: usize, context: &mut Context) -> Result<()> {
        self.elapsed = self.elapsed.saturating_add(work);
        context.poll(work)?;
        let request = self.main.job().request;
        let reach = match std::mem::replace(&mut self.proof, Proof::Done) {
            Proof::Done => return Ok(()),
            Proof::Running(reach) => reach,
            // It only saves time, so it must not take the memory that the answer needs.
            Proof::Waiting(..) if Reach::bytes(request.grid) > context.memory.limit() / 2 => {
                return Ok(());
            }
            Proof::Waiting(reach, enough) => {
                reach.begin(&request, enough, false, context)?;
                reach
            }
        };
        let work = (work / PROOF_SHARE).max(work.min(context.thresholds.first_turn) / 4);
        match reach.advance(&request, work, context)? {
            Some(Verdict::NoRoute) => self.fewest = u64::MAX,
            Some(Verdict::Needs(breaks, _)) => self.fewest = breaks,
            Some(Verdict::Enough) => {}
            None => self.proof = Proof::Running(reach),
        }
        if self.fewest == u64::MAX || self.fewest > self.main.budget {
            context.note(Event::ProvedNoRoute);
            self.is_over = true;
        }
        Ok(())
    }
}
