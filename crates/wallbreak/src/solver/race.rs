//! Lets searches take turns, where it is not known beforehand which is the fastest.
//!
//! The *main* search answers the question by itself, given time. A *challenger* may answer it sooner,
//! and the *proof* floods by breaks, to show that there is no route. They run in rounds, and the turn
//! doubles from one round to the next, up to a limit. In each round the challenger gets a turn, unless
//! the main search is the plan's favourite. Then the main search gets one, which is short if the
//! challenger is the favourite. Last, the proof gets a short one. So a query that ends in its first
//! turn pays for nothing else. When a challenger joins, the turns begin again from the shortest.

use super::lane::{Found, Lane, Searches};
use super::plan::{self, Challenger, Favourite};
use super::reach::Reach;
use crate::engine::fast::BitFloods;
use crate::engine::{Context, Event, Job, Progress, Request, Thresholds, Verdict};
use crate::model::{Result, TradeoffPoint};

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
    /// The work of a whole turn in this round.
    turn: usize,
}

enum Proof<'a> {
    /// It stops at a route with this many breaks or fewer.
    Waiting(&'a mut Reach, u64),
    Running(&'a mut Reach),
    Done,
}

impl<'a, 'job> Race<'a, 'job> {
    pub fn new(main: &'a mut Searches, job: Job<'job>, context: &Context) -> Self {
        Self {
            main: Lane::new(main, job, context),
            arrival: None,
            to_last_arrival: false,
            is_over: false,
            proof: Proof::Done,
            fewest: 0,
            turn: first_turn(&context.thresholds),
        }
    }

    /// Also floods by breaks, until that shows a route with `enough` or fewer, or that none exists.
    pub fn with_proof(self, reach: &'a mut Reach, enough: u64) -> Self {
        Self { proof: Proof::Waiting(reach, enough), ..self }
    }

    pub fn until_last_arrival(self) -> Self {
        Self { to_last_arrival: true, ..self }
    }

    /// Gives the main search one round alone, since most queries end in that, and says whether the race
    /// goes on. With a large budget, the challenger does not wait for this round.
    pub fn run_opening_round(&mut self, context: &mut Context) -> Result<bool> {
        if self.main.budget <= context.thresholds.large_budget {
            self.finish_round(self.turn, context)?;
        }
        Ok(!self.is_over)
    }

    /// Runs rounds until a new challenger has an outcome, which is `Paused` if it has used up `most_work`.
    /// `None` means that it is out: the race ended first, or it fills a table and has exceeded the budget.
    pub fn challenge(
        &mut self,
        kind: Challenger,
        challenger: &mut Lane,
        most_work: usize,
        context: &mut Context,
    ) -> Result<Option<Progress>> {
        while !self.is_over {
            let request = Request { budget: self.main.budget, ..self.main.job().request };
            let favourite = plan::favourite(
                kind,
                &request,
                self.main.effort,
                challenger.effort,
                &context.thresholds,
            );
            if favourite != Favourite::Main {
                if !challenger.has_begun {
                    self.turn = first_turn(&context.thresholds);
                }
                let work = self.turn.min(most_work - challenger.effort.work);
                let progress = challenger.advance(work, context)?;
                let fills_table = !challenger.job().want.has_targets();
                if fills_table && challenger.effort.most_breaks > challenger.budget {
                    context.note(Event::UnlimitedOverspends);
                    return Ok(None);
                }
                if progress != Progress::Paused || challenger.effort.work >= most_work {
                    return Ok(Some(progress));
                }
            }
            let is_short = favourite == Favourite::Challenger;
            let work = if is_short { self.short_turn(&context.thresholds) } else { self.turn };
            self.finish_round(work, context)?;
        }
        Ok(None)
    }

    /// Runs the main search to the end of the race, and returns its arrival.
    pub fn finish(&mut self, context: &mut Context) -> Result<Option<TradeoffPoint>> {
        while !self.is_over {
            self.finish_round(self.turn, context)?;
        }
        Ok(self.arrival)
    }

    /// The same, with the route if that is wanted.
    pub fn finish_with_route(&mut self, context: &mut Context) -> Result<Option<Found>> {
        self.finish(context)?.map(|totals| self.main.found(totals, &mut context.memory)).transpose()
    }

    /// Opens the race again, for the cheapest route with fewer breaks than the last one.
    pub fn go_on(&mut self) {
        if let Some(last) = self.arrival.take() {
            self.look_past(last);
        }
    }

    fn short_turn(&self, thresholds: &Thresholds) -> usize {
        (self.turn / thresholds.short_turn_divisor).max(thresholds.shortest_turn).min(self.turn)
    }

    /// Gives the main search this much work. If it only pauses, the proof has its turn, and the round ends.
    fn finish_round(&mut self, work: usize, context: &mut Context) -> Result<()> {
        match self.main.advance(work, context)? {
            Progress::Paused => {
                self.advance_proof(context)?;
                self.turn = (2 * self.turn).min(context.thresholds.longest_turn);
            }
            Progress::Arrived(arrival) => {
                self.arrival = Some(arrival);
                self.is_over = true;
                if self.to_last_arrival {
                    self.look_past(arrival);
                }
            }
            Progress::Exhausted => self.is_over = true,
            Progress::Overflowed => unreachable!("only prices have no wider search"),
        }
        Ok(())
    }

    /// Goes on for routes with fewer breaks than this arrival, if there may be any.
    fn look_past(&mut self, arrival: TradeoffPoint) {
        self.main.budget = arrival.breaks.saturating_sub(1);
        self.is_over = arrival.breaks <= self.fewest;
    }

    fn advance_proof(&mut self, context: &mut Context) -> Result<()> {
        let request = self.main.job().request;
        let reach = match std::mem::replace(&mut self.proof, Proof::Done) {
            Proof::Done => return Ok(()),
            Proof::Running(reach) => reach,
            // It only saves time, so it must not take the memory that the answer needs.
            Proof::Waiting(..) if !plan::has_room_for(BitFloods::bytes(request.grid), context) => {
                return Ok(());
            }
            Proof::Waiting(reach, enough) => {
                reach.begin(&request, enough, false, context)?;
                reach
            }
        };
        let verdict = reach.advance(&request, self.short_turn(&context.thresholds), context)?;
        match verdict {
            Some(Verdict::Needs(breaks, _)) => self.fewest = breaks,
            Some(Verdict::NoRoute | Verdict::Enough) => {}
            None => self.proof = Proof::Running(reach),
        }
        if verdict == Some(Verdict::NoRoute) || self.fewest > self.main.budget {
            context.note(Event::ProvedNoRoute);
            self.is_over = true;
        }
        Ok(())
    }
}

fn first_turn(thresholds: &Thresholds) -> usize {
    thresholds.first_turn.min(thresholds.longest_turn)
}
