//! Closes in on the best price of a break, from both sides.
//!
//! Plot the cost of each best route against its breaks. A price is a slope, and the search at that
//! price finds the route where a line of that slope touches the plot from below:
//!
//! ```text
//!   cost |  o  high price    The answer lies between the two, and above both their lines.
//!        |   \               The next price to try is the slope from one route to the other.
//!        |    \  ?
//!        |     \___
//!        |         ---o___ low price
//!        +-------|------------ breaks
//!              budget
//! ```

use std::ops::Range;

use crate::engine::Key;

use crate::model::TradeoffPoint;

/// A price, and the route that is best at that price. The price and the cost are keys.
#[derive(Clone, Copy)]
pub(super) struct Quote {
    pub price: u64,
    pub cost: u64,
    pub breaks: u64,
}

impl Quote {
    pub fn new(price: u64, route: TradeoffPoint) -> Self {
        Self { price, cost: u64::of(route.cost), breaks: route.breaks }
    }

    /// Its line: no route with these breaks costs less.
    fn bound(self, breaks: f64) -> f64 {
        self.cost as f64 + self.price as f64 * (self.breaks as f64 - breaks)
    }
}

/// The limit that a route must be within. The other of the two is to be the least.
#[derive(Clone, Copy)]
pub(super) enum Limit {
    Breaks(u64),
    Cost(u64),
}

pub(super) struct Bracket {
    limit: Limit,
    highest_price: u64,
    least_cost: u64,
    /// At this price, the best route is no dearer than the answer, and has no fewer breaks.
    low: Quote,
    /// At this one it is the other way round.
    high: Option<Quote>,
}

impl Bracket {
    pub fn new(cheapest: Quote, limit: Limit, highest_price: u64) -> Self {
        Self { limit, highest_price, least_cost: cheapest.cost, low: cheapest, high: None }
    }

    /// Takes in a quote from within the bracket.
    pub fn narrow(&mut self, quote: Quote) {
        match self.limit {
            Limit::Breaks(budget) if quote.breaks > budget => self.low = quote,
            Limit::Cost(most) if quote.cost <= most => self.low = quote,
            _ => self.high = Some(quote),
        }
    }

    pub fn has_end_at(&self, price: u64) -> bool {
        self.low.price == price || self.high.is_some_and(|high| high.price == price)
    }

    pub fn untried_prices(&self) -> Range<u64> {
        self.low.price + 1..self.high.map_or(self.highest_price + 1, |high| high.price)
    }

    /// The cost and the breaks that the answer does not exceed, once a route within the limit is known.
    pub fn ceiling(&self) -> Option<(u64, u64)> {
        match self.limit {
            Limit::Breaks(budget) => Some((self.high?.cost, budget)),
            Limit::Cost(most) => Some((most, self.low.breaks)),
        }
    }

    /// `None` if no price can raise the bound.
    pub fn next_price(&self) -> Option<u64> {
        let price = self.high.map_or_else(|| self.guess(), |high| self.slope_to(high));
        (self.untried_prices().contains(&price) && self.most_gain() > 0.0).then_some(price)
    }

    /// By how much a better price could raise the bound, as a part of what the answer's breaks are
    /// worth. No bound lies above the line between the two routes.
    pub fn most_gain(&self) -> f64 {
        let Some(high) = self.high else { return f64::INFINITY };
        let line = Quote { price: self.slope_to(high).max(1), ..high };
        let breaks = match self.limit {
            Limit::Breaks(budget) => budget as f64,
            Limit::Cost(most) => high.breaks as f64 + (high.cost - most) as f64 / line.price as f64,
        };
        let gain = line.bound(breaks) - self.low.bound(breaks).max(high.bound(breaks));
        gain / (line.price as f64 * breaks)
    }

    /// The price at which the two routes are equally good.
    fn slope_to(&self, high: Quote) -> u64 {
        high.cost.saturating_sub(self.low.cost) / self.low.breaks.saturating_sub(high.breaks).max(1)
    }

    /// A price that is likely to be too high, though not by much.
    fn guess(&self) -> u64 {
        // If cost times breaks were the same for all best routes, this would be the best price.
        let product = self.low.cost as f64 * self.low.breaks as f64;
        let breaks = match self.limit {
            Limit::Breaks(budget) => budget as f64,
            Limit::Cost(most) => product / most as f64,
        };
        // A price that has not even changed the cost is far too low.
        let growth = if self.low.cost == self.least_cost { 64 } else { 4 };
        let price = (product / (breaks * breaks)) as u64;
        price.max(self.low.price.saturating_mul(growth)).clamp(1, self.highest_price)
    }
}
