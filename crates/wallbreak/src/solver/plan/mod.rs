//! The plan: every choice of a method. None changes the cost or the breaks of an answer.
//!
//! ```text
//!   request ── job ── task ── a fast path, if one may run and suits the job     (fast_paths.rs)
//!                        └─── otherwise, the general search
//! ```
//!
//! At each pause, [`after_effort`] may replace a search that has turned out to be slow. Where it is not
//! known which of two jobs answers sooner, they race, and [`favourite`] says which of them is to run, and how much.

mod fast_paths;
mod questions;
mod turns;

pub(super) use questions::{
    budget_may_exceed_steps, convenient_price, highest_price, suits_detours,
    suits_replacement_paths, to_lower_budget,
};
pub(super) use turns::{Challenger, Favourite, favourite, without_budget};

use crate::engine::{Context, Effort, Heuristic, Job, Keep, Request, Thresholds, Want, fast};
use crate::model::{Grid, Pos};
use crate::space::Direction;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Method {
    General,
    /// With 128-bit keys, which no cost and no number of breaks outgrows.
    WideGeneral,
    Tiles,
    Jumps,
    BreadthFirst,
    FlatBreadthFirst,
    Dijkstra,
}

/// A search, and its job.
#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    pub method: Method,
    pub job: Job<'a>,
}

/// The job that answers a request by itself.
pub(super) fn job<'a>(request: Request<'a>, want: Want, thresholds: &Thresholds) -> Job<'a> {
    let keep = match want {
        _ if !request.has_spare_budget() => Keep::Undominated,
        // The budget cannot bind, so one label for each cell is enough.
        Want::Costs => Keep::AtPrice(0),
        Want::Arrival | Want::Route | Want::PriceTable => Keep::Cheapest,
        // These answers list the labels themselves.
        Want::Tradeoff | Want::Fronts => Keep::Undominated,
    };
    let is_guided = want.has_targets() && is_mostly_cheapest_ground(request.grid, thresholds);
    let heuristic = if is_guided { Heuristic::OpenGround } else { Heuristic::None };
    Job {
        request,
        direction: towards_the_smaller_end(&request),
        keep,
        want,
        heuristic,
        contours: &[],
    }
}

/// The fastest search that can take a job.
pub(super) fn task<'a>(job: Job<'a>, context: &Context) -> Task<'a> {
    if fast::may_run(&job.request, &context.thresholds) {
        fast_paths::task(job, context)
    } else if job.space().has_huge_steps() {
        Task { method: Method::WideGeneral, job }
    } else if fast::dijkstra_may_run(&job, &context.thresholds) && fast_paths::suits_dijkstra(&job)
    {
        Task { method: Method::Dijkstra, job }
    } else {
        Task { method: Method::General, job }
    }
}

/// The task to begin again with, if a search has turned out to be slow on this map.
pub(super) fn after_effort<'a>(
    task: Task<'a>,
    effort: Effort,
    context: &Context,
) -> Option<Task<'a>> {
    if fast::may_run(&task.job.request, &context.thresholds) {
        fast_paths::after_effort(task, effort, context)
    } else {
        None
    }
}

/// The task to begin again with, if a search has outgrown its integers. Prices have no wide form.
pub(super) fn after_overflow(Task { method, job }: Task) -> Option<Task> {
    let method = match method {
        _ if !uses_prices(&job) => Method::WideGeneral,
        // Its clock has only 32 bits.
        Method::BreadthFirst => Method::Dijkstra,
        _ => return None,
    };
    Some(Task { method, job })
}

/// Whether tables of this many bytes leave room for the other searches of a race.
pub(super) fn has_room_for(bytes: usize, context: &Context) -> bool {
    bytes <= context.memory.limit() / context.thresholds.tables_memory_divisor
}

/// A guess at the cells within this cost of some sources: a diamond around each.
pub(super) fn area_within(cost: f64, sources: &[Pos]) -> f64 {
    2.0 * cost * cost * sources.len() as f64
}

fn cells(grid: &Grid) -> usize {
    grid.rows() * grid.cols()
}

fn uses_prices(job: &Job) -> bool {
    matches!(job.keep, Keep::AtPrice(1..)) || job.has_price_bounds()
}

/// The heuristic takes every cell to cost the least, so it says little where most cost more.
fn is_mostly_cheapest_ground(grid: &Grid, thresholds: &Thresholds) -> bool {
    let are_few = |costly: usize| {
        100 * costly as u64 <= thresholds.costly_percent as u64 * cells(grid) as u64
    };
    are_few(grid.costs().count()) || are_few(grid.least_cost().dearer_cells)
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
