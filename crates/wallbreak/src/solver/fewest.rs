//! The fewest breaks that a route needs, and the best route with that many.

use super::lane::Found;
use super::plan::{self, Challenger};
use super::prices::{Halt, Prices};
use super::race::Race;
use super::shortest::{Endpoints, Engine};
use crate::engine::{Event, Job, Keep, Request, Verdict, Want};
use crate::model::{Result, Route};

impl Engine {
    pub fn has_route(&mut self, request: Request) -> Result<bool> {
        if request.max_cost.is_finite() {
            return Ok(self.best_arrival(request)?.is_some());
        }
        Ok(self.flood(request, request.budget, false)? != Some(Verdict::NoRoute))
    }

    pub fn breaks_needed(&mut self, request: Request) -> Result<Option<u64>> {
        let request = Request { budget: u64::MAX, ..request };
        if request.max_cost.is_finite() {
            return Ok(self.find_fewest(request, Want::Arrival)?.map(|found| found.totals.breaks));
        }
        Ok(match self.flood(request, 0, false)? {
            Some(Verdict::Needs(breaks, _)) => Some(breaks),
            Some(Verdict::Enough) => Some(0),
            _ => None,
        })
    }

    pub fn fewest_breaks(&mut self, request: Request) -> Result<Option<Route>> {
        self.find_fewest(request, Want::Route)?.map(|found| self.route(request, found)).transpose()
    }

    fn find_fewest(&mut self, request: Request, want: Want) -> Result<Option<Found>> {
        let found = match self.flood(request, 0, true)? {
            Some(Verdict::NoRoute) => return Ok(None),
            Some(Verdict::Enough | Verdict::Needs(0, _)) => {
                self.find(Request { budget: 0, ..request }, want)?
            }
            // Each part of a route with the fewest breaks has the fewest for its own end. So the
            // contours of the flood leave one label to each cell.
            Some(Verdict::Needs(budget, direction)) => {
                let Self { context, reach, main, .. } = self;
                context.note(Event::Contours);
                let job = plan::job(Request { budget, ..request }, want, &context.thresholds);
                let job = Job {
                    direction,
                    keep: Keep::Undominated,
                    contours: reach.contours(&request, direction, &context.thresholds),
                    ..job
                };
                Race::new(main, job, context).finish_with_route(context)?
            }
            None => None,
        };
        if found.is_some() { Ok(found) } else { self.fewest_within_limit(request, want) }
    }

    /// The cost limit may take more breaks than the walls do. The answer is then the last point of
    /// the trade-off, unless prices find it sooner.
    fn fewest_within_limit(&mut self, request: Request, want: Want) -> Result<Option<Found>> {
        let Some(mut best) = self.best_arrival(request)? else { return Ok(None) };
        if let Some(budget) = best.breaks.checked_sub(1) {
            let Self { context, reach, main, challengers } = self;
            let job = plan::job(Request { budget, ..request }, Want::Tradeoff, &context.thresholds);
            let mut race = Race::new(main, job, context).with_proof(reach, 0).until_last_arrival();
            let kind = Challenger::Priced { least_cost: best.cost.to_f64(), area: usize::MAX };
            let mut prices =
                Prices { race: &mut race, kind, searches: challengers, context, request, want };
            match prices.fewest_breaks(best) {
                Ok(found) => return Ok(found),
                Err(Halt::Failed(error)) => return Err(error),
                Err(_) => best = race.finish(context)?.unwrap_or(best),
            }
        }
        match want {
            Want::Route => self.find(Request { budget: best.breaks, ..request }, want),
            _ => Ok(Some(Found { totals: best, cells: Vec::new() })),
        }
    }

    /// The fewest breaks of any route within the budget, whatever it costs, unless some route has
    /// few `enough`. `None` if that takes more work than the area within the cost limit is worth.
    fn flood(
        &mut self,
        request: Request,
        enough: u64,
        keep_contours: bool,
    ) -> Result<Option<Verdict>> {
        match Endpoints::of(&request) {
            Endpoints::Solid => Ok(Some(Verdict::NoRoute)),
            Endpoints::Shared(_) => Ok(Some(Verdict::Enough)),
            Endpoints::Apart => {
                let area = plan::area_within(request.max_cost, request.starts);
                if area < self.context.thresholds.first_turn as f64 {
                    return Ok(None);
                }
                self.reach.begin(&request, enough, keep_contours, &mut self.context)?;
                self.reach.advance(&request, area as usize, &mut self.context)
            }
        }
    }
}
