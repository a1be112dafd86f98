//! The choices that only one question has.

use std::ops::Range;

use super::cells;
use crate::engine::{Job, Keep, ONE, Request, Thresholds, Want, fast};
use crate::model::{Cost, Moves};

/// Whether a cheapest route to any cell is likely to have fewer steps than the budget has breaks, and
/// so to fit it whatever it breaks.
pub(in crate::solver) fn budget_may_exceed_steps(request: &Request) -> bool {
    let Request { grid, budget, .. } = *request;
    let space = request.space();
    space.has_unit_costs()
        && space.has_single_breaks()
        && budget >= (grid.rows() + grid.cols()) as u64
        && !request.has_spare_budget()
}

/// A search that finds how much of a field's budget is of use, if the breadth-first search could then
/// take the field.
pub(in crate::solver) fn to_lower_budget<'a>(
    job: Job<'a>,
    thresholds: &Thresholds,
) -> Option<Job<'a>> {
    let is_too_large = job.request.budget > thresholds.breadth_first_budget;
    let would_suit = fast::may_run(&job.request, thresholds) && job.space().has_whole_costs();
    (is_too_large && would_suit).then_some(Job { keep: Keep::Cheapest, want: Want::Costs, ..job })
}

/// The highest price that keys can hold; `None` if prices cannot serve where a route has this cost.
pub(in crate::solver) fn highest_price(
    request: &Request,
    cost: Cost,
    thresholds: &Thresholds,
) -> Option<u64> {
    let can_serve = thresholds.work_worth_prices.is_some()
        && !request.space().has_huge_steps()
        && cost.to_f64() <= thresholds.narrow_cost as f64;
    // The price of the strongest wall must fit with room to spare.
    can_serve.then_some(if request.space().has_single_breaks() { 1 << 60 } else { 1 << 46 })
}

/// A price near `price` and within `range`, at which a search is faster if possible.
pub(in crate::solver) fn convenient_price(request: &Request, price: u64, range: Range<u64>) -> u64 {
    let whole = (price + ONE / 2) / ONE * ONE;
    if request.space().has_whole_costs() && price > ONE && range.contains(&whole) {
        whole
    } else {
        price
    }
}

/// Whether replacement paths find the chokepoints of a route with this many cells.
pub(in crate::solver) fn suits_replacement_paths(
    request: &Request,
    route: usize,
    thresholds: &Thresholds,
) -> bool {
    fast::may_run(request, thresholds)
        && request.moves == Moves::Four
        && (request.budget == 0 || request.has_spare_budget())
        && cells(request.grid) <= route.saturating_mul(route).saturating_mul(thresholds.short_route)
}

/// Whether chokepoints share their detours, if a search for each looks like taking this much work.
pub(in crate::solver) fn suits_detours(
    request: &Request,
    work: f64,
    thresholds: &Thresholds,
) -> bool {
    let labels_a_cell = if request.has_spare_budget() { 1.0 } else { request.budget as f64 + 1.0 };
    let labels = labels_a_cell * cells(request.grid) as f64;
    thresholds.work_worth_detours.is_some_and(|worth| work >= worth * labels)
        && !request.space().has_link_beside_diagonal()
}
