//! Chooses the search for each job, when another takes over, and how searches share their turns.

use std::ops::Range;

use crate::engine::breadth_first::BreadthFirst;
use crate::engine::corridors::Corridors;
use crate::engine::jumps::Jumps;
use crate::engine::tiles::Tiles;
use crate::engine::{Context, Direction, Effort, Heuristic, Job, Keep, Request, Thresholds, Want};
use crate::model::{Corners, Cost, Moves, Pos};
use crate::storage::ONE;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Method {
    Tiles,
    Jumps,
    BreadthFirst,
    Corridors,
    Dijkstra,
    LabelSetting,
    /// With 128-bit keys, which no cost and no number of breaks outgrows.
    WideLabelSetting,
}

/// A search, and its job.
#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    pub method: Method,
    pub job: Job<'a>,
}

/// The job that answers a request by itself: it obeys the budget, unless no route could exceed that.
pub(super) fn job<'a>(request: Request<'a>, want: Want, thresholds: &Thresholds) -> Job<'a> {
    let grid = request.grid;
    let keep = match want {
        _ if request.budget < grid.most_breaks() => Keep::Undominated,
        Want::Costs => Keep::AtPrice(0),
        Want::Arrival | Want::Route | Want::PriceTable => Keep::Cheapest,
        Want::Tradeoff | Want::Fronts => Keep::Undominated,
    };
    // The distance over empty ground says little where most cells cost more.
    let is_mostly_costly = 100 * grid.costs().count() as u64
        > thresholds.costly_percent as u64 * (grid.rows() * grid.cols()) as u64;
    let is_guided = want.has_targets() && !is_mostly_costly;
    let heuristic = if is_guided { Heuristic::OpenGround } else { Heuristic::None };
    Job {
        request,
        direction: towards_the_smaller_end(&request),
        keep,
        want,
        heuristic,
        levels: &[],
    }
}

/// The same job without its budget, if that may save time. A budget that does not bind still makes
/// a search keep many labels for each cell, and whether it binds is known only afterwards.
pub(super) fn without_budget<'a>(job: Job<'a>) -> Option<Job<'a>> {
    // One break doubles the labels at most.
    (job.keep == Keep::Undominated && job.request.budget > 1)
        .then_some(Job { keep: Keep::Cheapest, ..job })
}

/// Whether a cheapest route to any cell is likely to have fewer steps than the budget has breaks, and
/// so to fit it whatever it breaks.
pub(super) fn budget_may_exceed_steps(request: &Request) -> bool {
    let Request { grid, budget, .. } = *request;
    !(grid.has_strengths() || grid.has_costs())
        && ((grid.rows() + grid.cols()) as u64..grid.most_breaks()).contains(&budget)
}

/// A search that finds how much of a field's budget is of use, if the breadth-first search could then
/// take the field.
pub(super) fn to_lower_budget<'a>(job: Job<'a>, thresholds: &Thresholds) -> Option<Job<'a>> {
    let is_too_large = job.request.budget > thresholds.breadth_first_budget;
    (is_too_large && job.request.moves != Moves::Octile).then_some(Job {
        keep: Keep::Cheapest,
        want: Want::Costs,
        ..job
    })
}

/// The fastest search that can take a job.
pub(super) fn task<'a>(job: Job<'a>, context: &Context) -> Task<'a> {
    if suits_jumps(&job, context) {
        Task { method: Method::Jumps, job }
    } else if suits_tiles(&job, context) {
        Task { method: Method::Tiles, job }
    } else {
        cell_by_cell(job, &context.thresholds)
    }
}

/// The task to begin again with, if a search has turned out to be slow on this map.
pub(super) fn after_effort<'a>(
    Task { method, job }: Task<'a>,
    effort: Effort,
    context: &Context,
) -> Option<Task<'a>> {
    let thresholds = &context.thresholds;
    let is_slow = match method {
        Method::Jumps => {
            job.request.budget > 0
                && effort.labels < effort.batches.saturating_mul(thresholds.cells_per_jump_point)
        }
        Method::Tiles => tiles_are_slow(&job, effort, thresholds),
        _ => false,
    };
    let mut task = is_slow.then(|| cell_by_cell(job, thresholds))?;
    if task.method == Method::BreadthFirst && suits_corridors(&job, effort, context) {
        task.method = Method::Corridors;
    }
    Some(task)
}

/// Unpacking the whole map must be worth it: a cell takes about a tenth of a unit of work.
fn suits_corridors(job: &Job, effort: Effort, context: &Context) -> bool {
    let Request { grid, budget, moves, .. } = job.request;
    moves == Moves::Four
        && job.direction == Direction::Forward
        && job.targets().count() == 1
        && !(grid.has_costs() || grid.has_strengths())
        && budget <= context.thresholds.corridor_budget
        && 64 * grid.tiles().len() <= effort.work.saturating_mul(100)
        && Corridors::bytes(job) <= context.memory.limit() / 4
}

fn tiles_are_slow(job: &Job, effort: Effort, thresholds: &Thresholds) -> bool {
    // Cell by cell, a search would visit all that is as near to a source as the bound.
    let tiles = job.request.grid.tiles().len();
    let sources = job.request.ends(job.direction).0.len();
    let area = ((2.0 * effort.bound as f64 * effort.bound as f64 * sources as f64) as usize)
        .min(64 * tiles);
    // Starting again loses the floods so far, but cells first have to unpack their pages. That takes
    // about as long as a flood for each 256 cells.
    let has_paid_for_restart =
        100 * 256 * effort.batches as u64 >= area as u64 * thresholds.restart_percent as u64;
    // The two draw level near 3.5 cells a flood. Early on the heuristic is worth more.
    let is_early = effort.batches < area / 8;
    let floods = effort.batches as f64;
    let is_slow = (effort.labels as f64) < floods * if is_early { 2.5 } else { 3.5 };
    // 2^16 tiles are four million cells.
    let log_is_full = job.want == Want::Route
        && effort.logged > thresholds.tile_history * tiles.div_ceil(1 << 16);
    has_paid_for_restart && is_slow || log_is_full
}

/// The task to begin again with, if a search has outgrown its integers. Prices have no wide form.
pub(super) fn after_overflow(Task { method, job }: Task) -> Option<Task> {
    let method = match method {
        _ if !uses_prices(&job) => Method::WideLabelSetting,
        Method::BreadthFirst => Method::Dijkstra,
        _ => return None,
    };
    Some(Task { method, job })
}

/// The highest price that keys can hold; `None` if prices cannot serve where a route has this cost.
pub(super) fn highest_price(request: &Request, cost: Cost, thresholds: &Thresholds) -> Option<u64> {
    let can_serve =
        thresholds.work_worth_prices.is_some() && cost.to_f64() <= thresholds.narrow_cost as f64;
    // The price of the strongest wall must fit with room to spare.
    can_serve.then_some(if request.grid.has_strengths() { 1 << 46 } else { 1 << 60 })
}

/// A price near `price` and within `range`, at which a search is faster if possible.
pub(super) fn convenient_price(request: &Request, price: u64, range: Range<u64>) -> u64 {
    let whole = (price + ONE / 2) / ONE * ONE;
    if request.moves != Moves::Octile && price > ONE && range.contains(&whole) {
        whole
    } else {
        price
    }
}

/// A search that may answer sooner than the budgeted one, which it takes turns with.
#[derive(Clone, Copy)]
pub(super) enum Challenger {
    /// The same job without its budget.
    Unlimited,
    /// A search of the method of prices. `least_cost` is the cost of the cheapest route, and `area` what
    /// the search for it covered.
    Priced { least_cost: f64, area: usize },
}

/// Whether the budgeted search gets a turn before any challenger does.
pub(super) fn main_goes_first(budget: u64, thresholds: &Thresholds) -> bool {
    budget <= thresholds.large_budget
}

/// The work that a challenger gets for each unit that the budgeted search gets.
pub(super) fn share(
    challenger: (Challenger, Effort),
    request: &Request,
    main: Effort,
    thresholds: &Thresholds,
) -> f64 {
    let per_cell = |count: usize| count as f64 / main.area.max(1) as f64;
    match challenger {
        // Ignoring the budget saves only the labels past the first at each cell: those seen so far,
        // and those that a large budget suggests. Once some labels overspend, the answer may too.
        (Challenger::Unlimited, effort) => {
            let spare = (per_cell(main.labels) - 1.0).max(0.0);
            let seen = if effort.most_breaks > request.budget {
                spare * spare / 16.0
            } else {
                spare * 2.0
            };
            seen.max((request.budget as f64 - thresholds.large_budget as f64) / 4.0).min(4.0)
        }
        // Prices take a few visits to each cell that is as near as the goal, whatever the budget.
        (Challenger::Priced { least_cost, area }, effort) => {
            let Some(worth) = thresholds.work_worth_prices else { return 0.0 };
            let cells = (request.grid.rows() * request.grid.cols()) as f64;
            let near = (2.0 * least_cost * least_cost * request.starts.len() as f64).min(cells);
            let main_total = per_cell(main.work) * (area.max(main.area) as f64).min(near);
            // The work of one cell at a price, and the labels that cost as much in the main search.
            let (visit, labels) =
                if request.moves == Moves::Octile { (4.0, 3.0) } else { (1.0, 6.0) };
            if main_total < worth * visit * near || (request.budget as f64) < worth * labels {
                0.0
            } else if effort.work as f64 > 4.0 * visit * near {
                // A search that takes this long has a weak bound, and may lose to the main one.
                1.0
            } else {
                32.0
            }
        }
    }
}

/// Whether replacement paths find the chokepoints of a route with this many cells.
pub(super) fn suits_replacement_paths(
    request: &Request,
    route: usize,
    thresholds: &Thresholds,
) -> bool {
    let Request { grid, budget, moves, .. } = *request;
    moves == Moves::Four
        && (budget == 0 || budget >= grid.most_breaks())
        && grid.rows() * grid.cols()
            <= route.saturating_mul(route).saturating_mul(thresholds.short_route)
}

/// Whether it pays to find the corridor before detours that look like taking this much work in all.
pub(super) fn suits_corridor_first(request: &Request, work: f64, thresholds: &Thresholds) -> bool {
    let Request { grid, budget, .. } = *request;
    let labels = if budget >= 2 * grid.most_breaks() { 1.0 } else { budget as f64 + 1.0 };
    work >= thresholds.work_worth_corridor * labels * (grid.rows() * grid.cols()) as f64
}

fn uses_prices(job: &Job) -> bool {
    matches!(job.keep, Keep::AtPrice(1..)) || job.has_price_bounds()
}

fn suits_jumps(job: &Job, context: &Context) -> bool {
    let Request { grid, budget, moves, corners, .. } = job.request;
    let thresholds = &context.thresholds;
    let takes_budget = || {
        (moves, corners, job.keep) == (Moves::Octile, Corners::BothOpen, Keep::Undominated)
            && budget <= thresholds.jump_budget
            && job.want != Want::Tradeoff
            && job.sources().all(|source| !grid.is_wall(source))
            && has_few_thin_walls(job, thresholds)
    };
    moves != Moves::Four
        && job.want.has_targets()
        && !uses_prices(job)
        && grid.costs().count().saturating_mul(thresholds.cells_per_costly)
            <= grid.rows() * grid.cols()
        && matches!(*job.request.ends(job.direction).1, [target] if !grid.is_wall(target))
        && (budget == 0 || takes_budget())
        && Jumps::bytes(&job.request) <= (context.memory.limit() / 2).min(isize::MAX as usize / 8)
}

/// Every cell beside a thin wall stops a scan, so among many, jump points are slower than cells. This
/// judges by some tiles on the line between the ends.
fn has_few_thin_walls(job: &Job, thresholds: &Thresholds) -> bool {
    const SAMPLES: usize = 16;
    let (grid, Some((from, to))) = (job.request.grid, job.sources().zip(job.targets()).next())
    else {
        return false;
    };
    let samples = (from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)) / 8 + 1).min(SAMPLES);
    let mut thin = 0;
    let mut open = 0;
    for sample in 0..=samples {
        let between = |from: usize, to: usize| (from * (samples - sample) + to * sample) / samples;
        let tile =
            grid.locate(Pos::row_col(between(from.row, to.row), between(from.col, to.col))).tile;
        thin += grid.thin_walls(tile).count_ones() as usize;
        open += grid.tiles()[tile].open.count_ones() as usize;
    }
    (thin * job.request.budget as usize).saturating_mul(thresholds.open_per_thin_wall) <= open
}

fn suits_tiles(job: &Job, context: &Context) -> bool {
    let Request { grid, starts, budget, moves, .. } = job.request;
    // The marks of a large budget must leave room for the search that ignores it.
    let takes_budget = || {
        budget <= context.thresholds.tile_budget
            && (budget <= context.thresholds.large_budget
                || Tiles::most_bytes(grid) <= context.memory.limit() / 2)
    };
    // Backward, tiles enter the starts like any cell and then take off what that paid. So it must be
    // the same for all.
    moves == Moves::Four
        && matches!(job.heuristic, Heuristic::OpenGround)
        && (!job.is_backward()
            || starts.windows(2).all(|pair| grid.get(pair[0]) == grid.get(pair[1])))
        && (job.keep != Keep::Undominated || takes_budget())
}

/// The searches that take what tiles and jump points do not, or what they give up on.
fn cell_by_cell<'a>(job: Job<'a>, thresholds: &Thresholds) -> Task<'a> {
    let Request { budget, moves, .. } = job.request;
    // With four moves, the breadth-first search is so fast that the heuristic is not worth leaving it.
    let needs_heuristic = match job.heuristic {
        Heuristic::None => false,
        Heuristic::OpenGround => moves != Moves::Four,
        Heuristic::Prices(_) => true,
    };
    let fits_marks = match job.keep {
        Keep::Undominated => budget <= thresholds.breadth_first_budget,
        Keep::AtPrice(price) => {
            price.is_multiple_of(ONE) && price / ONE <= BreadthFirst::HIGHEST_PRICE
        }
        Keep::Cheapest => false,
    };
    let has_one_label = job.keep != Keep::Undominated || budget == 0;
    let method = if needs_heuristic {
        Method::LabelSetting
    } else if moves != Moves::Octile && fits_marks && job.levels.is_empty() {
        Method::BreadthFirst
    } else if has_one_label
        && job.want != Want::Fronts
        && (job.keep != Keep::Cheapest || moves != Moves::Octile)
    {
        Method::Dijkstra
    } else {
        Method::LabelSetting
    };
    // Without a heuristic, either way is as good, and these searches find routes only forward.
    let direction = if method != Method::LabelSetting && job.want.has_targets() {
        Direction::Forward
    } else {
        job.direction
    };
    Task { method, job: Job { direction, ..job } }
}

/// A search begins on any number of cells at no loss, but its heuristic measures to the rectangle
/// around its targets.
fn towards_the_smaller_end(request: &Request) -> Direction {
    let size = |cells| request.bounds(cells).map_or(0, |bounds| bounds.rows() + bounds.cols());
    if request.goals.len() > 1 && size(request.starts) < size(request.goals) {
        Direction::Backward
    } else {
        Direction::Forward
    }
}
