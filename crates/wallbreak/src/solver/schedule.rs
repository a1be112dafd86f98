//! Lets the searches of a plan, and the proof that there is no route, take turns.
//!
//! Each turn is half as long as all before it, up to a limit. So whichever search would finish first alone
//! finishes within a constant factor of that time, and no size or budget makes a cliff.

use super::lane::{Lane, Searches};
use super::plan::{Known, Plan, plan};
use crate::engine::cells::Cells;
use crate::engine::reach::{Reach, Verdict};
use crate::engine::{Context, Event, Job, Memory, Progress, Request, Thresholds, Want};
use crate::model::{Error, TradeoffPoint};

/// The searches work this many times as much as the proof.
const PROOF_SHARE: usize = 16;

/// The scratch space of the budgeted search, and of the unlimited one.
pub(super) type Scratch = [Searches; 2];

pub(super) struct Schedule<'a, 'job> {
    budgeted: Option<Lane<'a, 'job>>,
    unlimited: Option<Lane<'a, 'job>>,
    request: Request<'job>,
    proof: Proof<'a>,
    /// No route has fewer breaks.
    fewest: u64,
    /// The work of all turns so far.
    elapsed: usize,
}

enum Proof<'a> {
    /// It stops at a route with this many breaks or fewer.
    Waiting(&'a mut Reach, u64),
    Running(&'a mut Reach),
    Done,
}

impl<'a, 'job> Schedule<'a, 'job> {
    pub fn new(
        request: Request<'job>,
        want: Want,
        known: Known<'job>,
        [first, second]: &'a mut Scratch,
        context: &Context,
    ) -> Self {
        let Plan { budgeted, unlimited } = plan(request, want, known, context);
        let budgeted = budgeted.map(|task| Lane::new(first, task));
        let unlimited = unlimited.map(|task| Lane::new(second, task));
        Self { budgeted, unlimited, request, proof: Proof::Done, fewest: 0, elapsed: 0 }
    }

    /// Also floods by breaks, until that shows a route with `enough` or fewer, or that none exists.
    pub fn with_proof(self, reach: &'a mut Reach, enough: u64) -> Self {
        Self { proof: Proof::Waiting(reach, enough), ..self }
    }

    /// The cheapest route with fewer breaks than the last arrival, and the lane that found it.
    pub fn next_arrival(
        &mut self,
        context: &mut Context,
    ) -> Result<Option<(TradeoffPoint, &mut Lane<'a, 'job>)>, Error> {
        let Some((Progress::Arrived(arrival), is_unlimited)) = self.next_event(context)? else {
            return Ok(None);
        };
        Ok(Some((arrival, self.lane(is_unlimited))))
    }

    /// Prepares for arrivals with fewer breaks than the last one's; false if there are none.
    pub fn go_on_below(&mut self, breaks: u64) -> bool {
        let Some(lane) = self.budgeted.as_mut().filter(|_| breaks > self.fewest) else {
            return false;
        };
        lane.budget = breaks - 1;
        true
    }

    /// Runs a search without targets to its end, and takes its answer.
    pub fn exhaust<T>(
        mut self,
        take: fn(&mut Cells, &Job, &mut Memory) -> Result<T, Error>,
        context: &mut Context,
    ) -> Result<T, Error> {
        let is_unlimited = self.next_event(context)?.is_some_and(|event| event.1);
        let lane = self.lane(is_unlimited);
        take(&mut lane.searches.cells, &lane.task.job, &mut context.memory)
    }

    fn lane(&mut self, is_unlimited: bool) -> &mut Lane<'a, 'job> {
        let lane = if is_unlimited { &mut self.unlimited } else { &mut self.budgeted };
        lane.as_mut().expect("the lane has just run")
    }

    /// The next arrival or exhaustion, and whether it is the unlimited search's. `None` if the
    /// proof shows that nothing more will arrive.
    fn next_event(&mut self, context: &mut Context) -> Result<Option<(Progress, bool)>, Error> {
        loop {
            let Thresholds { first_pause, longest_turn, .. } = context.thresholds;
            let turn = (self.elapsed / 2).max(first_pause).min(longest_turn);
            let share = self.share_of_unlimited();
            let leads = share >= 1.0;
            for is_unlimited in [leads, !leads] {
                let work = turn as f64 * if is_unlimited { share } else { share.recip() }.min(1.0);
                let progress = match (is_unlimited, &mut self.budgeted) {
                    (true, _) if share > 0.0 => {
                        self.advance_unlimited(work.ceil() as usize, context)?
                    }
                    (false, Some(lane)) => lane.advance(work.ceil() as usize, context)?,
                    _ => continue,
                };
                if progress != Progress::Paused {
                    self.unlimited.take_if(|_| !is_unlimited);
                    return Ok(Some((progress, is_unlimited)));
                }
            }
            self.elapsed = self.elapsed.saturating_add(turn);
            context.poll(turn)?;
            if !self.advance_proof(turn, context)? {
                context.note(Event::ProvedNoRoute);
                return Ok(None);
            }
        }
    }

    /// The work of the unlimited search over that of the budgeted one. It can save only the labels
    /// past the first at each cell: those seen so far, and those that a large budget suggests.
    fn share_of_unlimited(&mut self) -> f64 {
        let (Some(budgeted), Some(unlimited)) = (&mut self.budgeted, &mut self.unlimited) else {
            return if self.budgeted.is_some() { 0.0 } else { 1.0 };
        };
        let spare = (budgeted.labels_per_cell() - 1.0).max(0.0);
        // Once some of its labels are over budget, its answer is less likely to fit.
        let seen = if unlimited.has_overspent() { spare * spare / 16.0 } else { spare * 2.0 };
        seen.max((self.request.budget as f64 - 10.0) / 4.0).min(4.0)
    }

    /// Drops the unlimited search once its answer is known not to fit the budget.
    fn advance_unlimited(&mut self, work: usize, context: &mut Context) -> Result<Progress, Error> {
        let Some(lane) = &mut self.unlimited else { return Ok(Progress::Paused) };
        let progress = lane.advance(work, context)?;
        let overspends = match progress {
            Progress::Arrived(arrival) => arrival.breaks > lane.budget,
            _ => !lane.task.job.want.has_targets() && lane.has_overspent(),
        };
        if overspends {
            context.note(Event::UnlimitedOverspends);
            self.unlimited = None;
            return Ok(Progress::Paused);
        }
        if progress != Progress::Paused && self.budgeted.is_some() {
            context.note(Event::UnlimitedFits);
        }
        Ok(progress)
    }

    /// False if no route is left to find.
    fn advance_proof(&mut self, turn: usize, context: &mut Context) -> Result<bool, Error> {
        let reach = match std::mem::replace(&mut self.proof, Proof::Done) {
            Proof::Done => return Ok(true),
            Proof::Running(reach) => reach,
            // It only saves time, so it must not take the memory that the answer needs.
            Proof::Waiting(..) if Reach::bytes(self.request.grid) > context.memory.limit() / 2 => {
                return Ok(true);
            }
            Proof::Waiting(reach, enough) => {
                reach.begin(&self.request, enough, false, context)?;
                reach
            }
        };
        let lane = self.budgeted.as_ref().or(self.unlimited.as_ref()).expect("one lane is left");
        let work = (turn / PROOF_SHARE).max(context.thresholds.first_pause / 4);
        match reach.advance(&self.request, work, context)? {
            Some(Verdict::NoRoute) => return Ok(false),
            Some(Verdict::Needs(breaks, _)) => self.fewest = breaks,
            Some(Verdict::Enough) => {}
            None => self.proof = Proof::Running(reach),
        }
        Ok(self.fewest <= lane.budget)
    }
}
