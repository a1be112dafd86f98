//! Which jobs challenge the main search of a race, and which gets the longer turns.

use super::{area_within, cells};
use crate::engine::{Effort, Job, Keep, Request, Thresholds};

/// A search that may answer sooner than the main one, which obeys the budget.
#[derive(Clone, Copy)]
pub(in crate::solver) enum Challenger {
    /// The same job without its budget.
    Unlimited,
    /// A search of the method of prices. `least_cost` is the cost of the cheapest route, and `area` what
    /// the search for it covered.
    Priced { least_cost: f64, area: usize },
}

/// The search that is expected to finish first.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::solver) enum Favourite {
    Main,
    Challenger,
    Neither,
}

/// The same job without its budget, if that may save time. A budget that does not bind still makes
/// a search keep many labels for each cell, and whether it binds is known only afterwards.
pub(in crate::solver) fn without_budget<'a>(job: Job<'a>) -> Option<Job<'a>> {
    // One break doubles the labels at most.
    (job.keep == Keep::Undominated && job.request.budget > 1)
        .then_some(Job { keep: Keep::Cheapest, ..job })
}

/// Judges by what the main search and the challenger have done so far.
pub(in crate::solver) fn favourite(
    kind: Challenger,
    request: &Request,
    main: Effort,
    challenger: Effort,
    thresholds: &Thresholds,
) -> Favourite {
    match kind {
        Challenger::Unlimited => against_unlimited(request, main, challenger, thresholds),
        Challenger::Priced { least_cost, area } => {
            // A search at a price visits each cell that is as near as the goal.
            let priced_area =
                area_within(least_cost, request.starts).min(cells(request.grid) as f64);
            let main_area = (area.max(main.area) as f64).min(priced_area);
            let main_work = per_cell(main.work, main) * main_area;
            against_prices(request, main_work, priced_area, challenger, thresholds)
        }
    }
}

/// Ignoring the budget saves only the labels past the first at each cell. So it is worth a try if the
/// main search has made many of those, or a large budget suggests that it will.
fn against_unlimited(
    request: &Request,
    main: Effort,
    challenger: Effort,
    thresholds: &Thresholds,
) -> Favourite {
    let is_overspending = challenger.most_breaks > request.budget;
    let labels_worth_a_try = if is_overspending {
        thresholds.labels_worth_overspending
    } else {
        thresholds.labels_worth_unlimited
    };
    // Under a large budget it is needed even if it overspends, since prices begin with its answer.
    if request.budget > thresholds.large_budget {
        Favourite::Challenger
    } else if per_cell(main.labels, main) >= labels_worth_a_try {
        Favourite::Neither
    } else {
        Favourite::Main
    }
}

/// Prices take a few searches of `priced_area`, whatever the budget. Say that three of those are
/// 3 million units of work. If the main search looks like taking 2 million in all, it is the favourite.
/// If it looks like taking 20 million, prices are.
fn against_prices(
    request: &Request,
    main_work: f64,
    priced_area: f64,
    challenger: Effort,
    thresholds: &Thresholds,
) -> Favourite {
    let Some(searches) = thresholds.work_worth_prices else { return Favourite::Main };
    let is_whole = request.space().has_whole_costs();
    let cell_work =
        if is_whole { thresholds.priced_cell_work } else { thresholds.priced_octile_cell_work };
    let cell_labels =
        if is_whole { thresholds.priced_cell_labels } else { thresholds.priced_octile_cell_labels };
    let one_search = cell_work * priced_area;
    // A cell has at most one label for each number of breaks.
    let has_small_budget = (request.budget as f64) < searches * cell_labels;
    if has_small_budget || main_work < searches * one_search {
        Favourite::Main
    } else if challenger.work as f64 > thresholds.work_of_weak_prices * one_search {
        Favourite::Neither
    } else {
        Favourite::Challenger
    }
}

fn per_cell(count: usize, effort: Effort) -> f64 {
    count as f64 / effort.area.max(1) as f64
}
