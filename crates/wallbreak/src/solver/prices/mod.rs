//! Routes under a large budget, by Lagrangian relaxation (Handler and Zang, 1980).
//!
//! Forget the budget, and let each break cost a price p. That is an ordinary search, with one label
//! for each cell, and it gives a table d(cell). A route that spends at most r breaks pays at most
//! p * r for them. So, whatever the price:
//!
//! ```text
//!   the cost from a start to a cell, with at most r breaks   >=   d(cell) - p * r
//! ```
//!
//! A few searches find the prices that make this bound the highest. With it as the heuristic, the
//! general search then runs nearly straight back from the goals. The prices decide only how
//! fast that is: the answer is exact with any.

mod bracket;

use bracket::{Bracket, Limit, Quote};

use super::lane::{Found, Lane, Searches};
use super::plan::{self, Challenger};
use super::race::Race;
use crate::engine::{
    Context, Event, Heuristic, Job, Keep, Key, ONE, PriceTable, Progress, Request, Want,
    key_at_most,
};
use crate::model::{Error, Result, TradeoffPoint};
use crate::space::Direction;

/// Why prices gave no answer.
pub(super) enum Halt {
    /// The race is over, or the numbers grew too large for prices. The main search answers.
    GaveWay,
    /// The general search took longer than another price would.
    BoundIsWeak,
    Failed(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// Challenges the main search of a race.
pub(super) struct Prices<'r, 'a, 'job> {
    pub race: &'r mut Race<'a, 'job>,
    pub kind: Challenger,
    pub searches: &'r mut Searches,
    pub context: &'r mut Context,
    pub request: Request<'job>,
    pub want: Want,
}

/// The tables of the two ends of a bracket, and the work that searches with them may still take.
struct Bounds {
    tables: Vec<PriceTable>,
    work_left: usize,
}

impl Prices<'_, '_, '_> {
    /// The route of least cost within the budget, which the `cheapest` route of all exceeds.
    pub fn shortest(&mut self, cheapest: TradeoffPoint) -> Result<Option<Found>, Halt> {
        let Request { budget, max_cost, .. } = self.request;
        self.tune(cheapest, Limit::Breaks(budget), |prices, bounds, ceiling| {
            let limit = ceiling.map_or(max_cost, |(cost, _)| limit_at(cost).min(max_cost));
            let Some(best) = prices.search(bounds, budget, limit)? else { return Ok(None) };
            prices.context.note(Event::PricesFoundShortest);
            // Another route may cost the same, with fewer breaks. That is rare, so one search looks.
            let TradeoffPoint { breaks, cost } = best.totals;
            let limit = limit_at(u64::of(cost)).min(limit);
            let is_tied = |found: &Found| found.totals.cost == cost;
            let Some(fewer) = breaks.checked_sub(1) else { return Ok(Some(best)) };
            let Some(tied) = prices.search(bounds, fewer, limit)?.filter(is_tied) else {
                return Ok(Some(best));
            };
            prices.context.note(Event::PricesBrokeTie);
            Ok(prices.fewest_below(bounds, tied.totals.breaks, limit, is_tied)?.or(Some(tied)))
        })
    }

    /// The route with the fewest breaks within the cost limit, which the `shortest` route is within.
    pub fn fewest_breaks(&mut self, shortest: TradeoffPoint) -> Result<Option<Found>, Halt> {
        let limit = self.request.max_cost;
        self.tune(shortest, Limit::Cost(key_at_most(limit)), |prices, bounds, ceiling| {
            let most = ceiling.map_or(u64::MAX, |(_, breaks)| breaks).min(shortest.breaks);
            let found = prices.fewest_below(bounds, most + 1, limit, |_| true)?;
            prices.context.note(Event::PricesFoundFewest);
            found.map(Some).ok_or(Halt::GaveWay)
        })
    }

    /// Tries price after price. Once another could gain little, `answer` may use the bounds so far
    /// and the bracket's ceiling. If that takes long, a better price is worth its search after all.
    fn tune(
        &mut self,
        cheapest: TradeoffPoint,
        limit: Limit,
        answer: impl Fn(&mut Self, &mut Bounds, Option<(u64, u64)>) -> Result<Option<Found>, Halt>,
    ) -> Result<Option<Found>, Halt> {
        let highest = plan::highest_price(&self.request, cheapest.cost, &self.context.thresholds)
            .ok_or(Halt::GaveWay)?;
        self.context.trades_memory_for_time = true;
        let mut bracket = Bracket::new(Quote::new(0, cheapest), limit, highest);
        let mut bounds = Bounds { tables: Vec::new(), work_left: 0 };
        while let Some(price) = bracket.next_price() {
            if bracket.most_gain() <= self.context.thresholds.price_tolerance {
                match answer(self, &mut bounds, bracket.ceiling()) {
                    Err(Halt::BoundIsWeak) => self.context.note(Event::PricesTunedOn),
                    answer => return answer,
                }
            }
            let price = plan::convenient_price(&self.request, price, bracket.untried_prices());
            let (quote, table, work) = self.search_at(price, bracket.ceiling())?;
            bracket.narrow(quote);
            for old in bounds.tables.extract_if(.., |old| !bracket.has_end_at(old.price)) {
                self.context.memory.discard_table(old.table);
            }
            bounds.tables.push(table);
            bounds.work_left = work / 2;
        }
        bounds.work_left = usize::MAX;
        answer(self, &mut bounds, bracket.ceiling())
    }

    /// The best route at a price, its table, and the work that they took.
    fn search_at(
        &mut self,
        price: u64,
        ceiling: Option<(u64, u64)>,
    ) -> Result<(Quote, PriceTable, usize), Halt> {
        // No part of the answer has a higher key than the ceiling has, so the table can leave out each
        // cell from which even empty ground leads past that. No later search gets to such a cell.
        let max_cost = ceiling.map_or(f64::INFINITY, |(cost, breaks)| {
            (cost as f64 + price as f64 * breaks as f64) / ONE as f64 * 1.000_001 + 1.0
        });
        let job = Job {
            request: Request { max_cost, ..self.request },
            direction: Direction::Forward,
            keep: Keep::AtPrice(price),
            want: Want::PriceTable,
            heuristic: Heuristic::None,
            contours: &[],
        };
        let mut lane = Lane::new(self.searches, job, self.context);
        let Some(Progress::Arrived(route)) =
            self.race.challenge(self.kind, &mut lane, usize::MAX, self.context)?
        else {
            return Err(Halt::GaveWay);
        };
        let quote = Quote::new(price, route);
        let table = lane.take_table(&mut self.context.memory)?.into_costs();
        let cap = quote.cost + price * quote.breaks;
        Ok((quote, PriceTable { price, table, cap }, lane.effort.work))
    }

    /// Among the wanted routes within `limit` that spend less than `breaks`, the cheapest of those
    /// with the fewest breaks.
    fn fewest_below(
        &mut self,
        bounds: &mut Bounds,
        breaks: u64,
        limit: f64,
        is_wanted: impl Fn(&Found) -> bool,
    ) -> Result<Option<Found>, Halt> {
        let least =
            |table: &PriceTable| table.cap.saturating_sub(key_at_most(limit)).div_ceil(table.price);
        let mut budgets = bounds.tables.iter().map(least).max().unwrap_or(0)..breaks;
        let mut best = None;
        let mut stride = 0_u64;
        while !budgets.is_empty() {
            // The answer is usually at the lower bound or just above, so the tries begin there.
            let budget = budgets.start + stride.min((budgets.end - budgets.start) / 2);
            stride = stride.saturating_mul(2).saturating_add(1);
            match self.search(bounds, budget, limit)?.filter(&is_wanted) {
                Some(found) => {
                    budgets.end = found.totals.breaks;
                    best = Some(found);
                }
                None => budgets.start = budget + 1,
            }
        }
        Ok(best)
    }

    /// A route of least cost within both limits, though perhaps not with the fewest breaks.
    fn search(
        &mut self,
        bounds: &mut Bounds,
        budget: u64,
        max_cost: f64,
    ) -> Result<Option<Found>, Halt> {
        let job = Job {
            request: Request { budget, max_cost, ..self.request },
            direction: Direction::Backward,
            keep: Keep::Undominated,
            want: self.want,
            heuristic: Heuristic::Prices(&bounds.tables),
            contours: &[],
        };
        let mut lane = Lane::new(self.searches, job, self.context);
        let progress = self.race.challenge(self.kind, &mut lane, bounds.work_left, self.context)?;
        bounds.work_left = bounds.work_left.saturating_sub(lane.effort.work);
        match progress {
            Some(Progress::Arrived(totals)) => {
                Ok(Some(lane.found(totals, &mut self.context.memory)?))
            }
            Some(Progress::Exhausted) => Ok(None),
            Some(Progress::Paused) => Err(Halt::BoundIsWeak),
            Some(Progress::Overflowed) | None => Err(Halt::GaveWay),
        }
    }
}

/// A cost limit that a route with this key is within, however the float is rounded.
fn limit_at(key: u64) -> f64 {
    key.cost().to_f64() * (1.0 + 1e-14)
}
