//! Which fast path takes a job on a plain square grid, and when it gives way to another.
//!
//! | Search | Takes | Gives way |
//! |---|---|---|
//! | Jump points | Routes with diagonals and few breaks, to one target | If its jumps are short |
//! | Tiles | Routes with four moves, over ground that mostly costs 1 | If its floods enter few cells |
//! | Breadth-first | Whole costs, where no heuristic is worth having | |
//! | Flat breadth-first | What tiles give up on, if the map has no costs or strengths | |
//! | Dijkstra's | One label for each cell, without a heuristic | |
//! | The general search | All else | If it ran only for its heuristic, and that proves weak |

use super::{Method, Task, area_within, cells, has_room_for, uses_prices};
use crate::engine::fast::{BreadthFirst, FlatBreadthFirst, Jumps, Tiles};
use crate::engine::{Context, Effort, Heuristic, Job, Keep, ONE, Request, Thresholds, Want};
use crate::model::{Corners, Moves};
use crate::space::Direction;

/// The tiles of four million cells.
const TILES_PER_HISTORY: usize = 1 << 16;

pub(super) fn task<'a>(job: Job<'a>, context: &Context) -> Task<'a> {
    if suits_jumps(&job, context) {
        Task { method: Method::Jumps, job }
    } else if suits_tiles(&job, context) {
        Task { method: Method::Tiles, job }
    } else {
        cell_by_cell(job, &context.thresholds)
    }
}

pub(super) fn after_effort<'a>(
    Task { method, job }: Task<'a>,
    effort: Effort,
    context: &Context,
) -> Option<Task<'a>> {
    let thresholds = &context.thresholds;
    match method {
        Method::Jumps if jumps_are_slow(&job, effort, thresholds) => {
            Some(cell_by_cell(job, thresholds))
        }
        Method::Tiles if tiles_are_slow(&job, effort, thresholds) => {
            let task = cell_by_cell(job, thresholds);
            let is_flat = task.method == Method::BreadthFirst && suits_flat(&job, effort, context);
            Some(if is_flat { Task { method: Method::FlatBreadthFirst, ..task } } else { task })
        }
        Method::General if scaled_heuristic_is_weak(&job, effort, thresholds) => {
            let task = cell_by_cell(Job { heuristic: Heuristic::None, ..job }, thresholds);
            (task.method != Method::General).then_some(task)
        }
        _ => None,
    }
}

fn suits_jumps(job: &Job, context: &Context) -> bool {
    let Request { grid, budget, moves, corners, .. } = job.request;
    let thresholds = &context.thresholds;
    let takes_budget = || {
        moves == Moves::Octile
            && corners == Corners::BothOpen
            && job.keep == Keep::Undominated
            && budget <= thresholds.jump_budget
            && job.want != Want::Tradeoff
            && job.sources().all(|source| !grid.is_wall(source))
            && has_few_thin_walls(job, thresholds)
    };
    // A jump map's bits are counted in an `isize`.
    let fits = |bytes: usize| has_room_for(bytes, context) && bytes <= isize::MAX as usize / 8;
    let (_, targets) = job.request.ends(job.direction);
    moves != Moves::Four
        && job.want.has_targets()
        && !uses_prices(job)
        && grid.costs().count().saturating_mul(thresholds.cells_per_costly) <= cells(grid)
        && matches!(*targets, [target] if !grid.is_wall(target))
        && (budget == 0 || takes_budget())
        && fits(Jumps::bytes(&job.request))
}

/// Among many thin walls, jump points are slower than cells.
fn has_few_thin_walls(job: &Job, thresholds: &Thresholds) -> bool {
    let Some((from, to)) = job.sources().zip(job.targets()).next() else { return false };
    let (thin_walls, open_cells) = Jumps::sample_thin_walls(job.request.grid, from, to);
    (thin_walls * job.request.budget as usize).saturating_mul(thresholds.open_per_thin_wall)
        <= open_cells
}

fn jumps_are_slow(job: &Job, effort: Effort, thresholds: &Thresholds) -> bool {
    job.request.budget > 0
        && effort.labels < effort.batches.saturating_mul(thresholds.cells_per_jump_point)
}

fn suits_tiles(job: &Job, context: &Context) -> bool {
    let Request { grid, starts, budget, moves, .. } = job.request;
    let thresholds = &context.thresholds;
    // The marks of a large budget must leave room for the search that ignores it.
    let takes_budget = || {
        budget <= thresholds.tile_budget
            && (budget <= thresholds.large_budget || has_room_for(Tiles::most_bytes(grid), context))
    };
    // Backward, tiles enter the starts like any cell and then take off what that paid.
    let starts_are_alike = || starts.windows(2).all(|pair| grid.get(pair[0]) == grid.get(pair[1]));
    moves == Moves::Four
        && matches!(job.heuristic, Heuristic::OpenGround)
        && !has_scaled_heuristic(job)
        && (!job.is_backward() || starts_are_alike())
        && (job.keep != Keep::Undominated || takes_budget())
}

fn tiles_are_slow(job: &Job, effort: Effort, thresholds: &Thresholds) -> bool {
    let tiles = job.request.grid.tiles().len();
    let area = area_of_a_pass(job, effort.bound);
    let floods = effort.batches;
    let has_paid_for_restart = floods.saturating_mul(thresholds.restart_area_per_flood) >= area;
    let is_early = floods < area / thresholds.early_area_per_flood;
    let cells_per_flood =
        if is_early { thresholds.cells_per_early_flood } else { thresholds.cells_per_flood };
    let enter_few_cells = (effort.labels as f64) < floods as f64 * cells_per_flood;
    let log_is_full = job.want == Want::Route
        && effort.logged > thresholds.tile_history * tiles.div_ceil(TILES_PER_HISTORY);
    has_paid_for_restart && enter_few_cells || log_is_full
}

fn suits_flat(job: &Job, effort: Effort, context: &Context) -> bool {
    let Request { grid, budget, .. } = job.request;
    let thresholds = &context.thresholds;
    job.direction == Direction::Forward
        && job.targets().count() == 1
        && !(grid.has_costs() || grid.has_strengths())
        && budget <= thresholds.flat_budget
        && 64 * grid.tiles().len() <= effort.work.saturating_mul(thresholds.flat_cells_per_work)
        && FlatBreadthFirst::bytes(job) <= context.memory.limit() / thresholds.flat_memory_divisor
}

/// Whether the heuristic counts more than 1 for a step, because no cell is that cheap. Only the
/// general search has such a heuristic.
fn has_scaled_heuristic(job: &Job) -> bool {
    matches!(job.heuristic, Heuristic::OpenGround) && job.request.grid.least_cost().cost > 1
}

fn scaled_heuristic_is_weak(job: &Job, effort: Effort, thresholds: &Thresholds) -> bool {
    if !has_scaled_heuristic(job) {
        return false;
    }
    let steps = effort.bound / u64::from(job.request.grid.least_cost().cost);
    100 * effort.work as u64
        > thresholds.heuristic_percent as u64 * area_of_a_pass(job, steps) as u64
}

/// The cells that a search without a heuristic visits on its way to a target this many steps away.
fn area_of_a_pass(job: &Job, steps: u64) -> usize {
    let (sources, _) = job.request.ends(job.direction);
    (area_within(steps as f64, sources) as usize).min(64 * job.request.grid.tiles().len())
}

/// The searches that take what tiles and jump points do not, or what they give up on.
fn cell_by_cell<'a>(job: Job<'a>, thresholds: &Thresholds) -> Task<'a> {
    let needs_heuristic = match job.heuristic {
        Heuristic::None => false,
        // With four moves, breadth-first search is so fast that only tiles gain by the plain heuristic.
        Heuristic::OpenGround => job.request.moves != Moves::Four || has_scaled_heuristic(&job),
        Heuristic::Prices(_) => true,
    };
    let method = if needs_heuristic {
        Method::General
    } else if suits_breadth_first(&job, thresholds) {
        Method::BreadthFirst
    } else if suits_dijkstra(&job) {
        Method::Dijkstra
    } else {
        Method::General
    };
    // Without a heuristic, either way is as good, and these two searches find routes only forward.
    let must_run_forward = method != Method::General && job.want.has_targets();
    let direction = if must_run_forward { Direction::Forward } else { job.direction };
    Task { method, job: Job { direction, ..job } }
}

fn suits_breadth_first(job: &Job, thresholds: &Thresholds) -> bool {
    let fits_marks = match job.keep {
        Keep::Undominated => job.request.budget <= thresholds.breadth_first_budget,
        Keep::AtPrice(price) => {
            price.is_multiple_of(ONE) && price / ONE <= BreadthFirst::HIGHEST_PRICE
        }
        Keep::Cheapest | Keep::FewestBreaks => false,
    };
    job.space().has_whole_costs() && fits_marks && job.contours.is_empty()
}

pub(super) fn suits_dijkstra(job: &Job) -> bool {
    let has_one_key = match job.keep {
        Keep::Undominated => job.request.budget == 0,
        Keep::AtPrice(_) => true,
        // The breaks lie in the low digits of a key, which only whole costs leave free.
        Keep::Cheapest => job.space().has_whole_costs(),
        Keep::FewestBreaks => false,
    };
    has_one_key && job.want != Want::Fronts
}
