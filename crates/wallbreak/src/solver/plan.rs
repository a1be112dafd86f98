//! The one place that chooses how a query is searched.

use crate::engine::tiles::Tiles;
use crate::engine::{Context, Direction, Job, Keep, Level, Request, Want};
use crate::model::Moves;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Method {
    Tiles,
    TilesFromBothEnds,
    Jumps,
    Cells,
}

/// A search, and its job.
#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    pub method: Method,
    pub job: Job<'a>,
}

impl Task<'_> {
    /// The same job for cells, which take what no other search does, or what one gives up on.
    pub fn by_cells(self) -> Self {
        // With four moves, cells are so much faster without the heuristic that it never pays.
        let heuristic = self.job.heuristic && self.job.request.moves != Moves::Four;
        Self { method: Method::Cells, job: Job { heuristic, ..self.job } }
    }
}

/// A budget that does not bind still makes a search keep many labels for each cell. Whether it
/// binds is known only afterwards, so a search that ignores it takes turns with one that obeys it.
/// At least one of the two is planned.
#[derive(Clone, Copy)]
pub(super) struct Plan<'a> {
    pub budgeted: Option<Task<'a>>,
    /// Its answer counts only if it fits the budget.
    pub unlimited: Option<Task<'a>>,
}

/// What the question has found out already, or insists on.
#[derive(Clone, Copy)]
pub(super) enum Known<'a> {
    Nothing,
    /// The route spends the whole budget, or the cheapest one would pass it.
    BudgetBinds,
    Direction(Direction),
    /// The budget is the fewest breaks, as a flood in this direction showed.
    Levels(Direction, &'a [Level]),
}

pub(super) fn plan<'a>(
    request: Request<'a>,
    want: Want,
    known: Known<'a>,
    context: &Context,
) -> Plan<'a> {
    let (Request { grid, budget, moves, .. }, thresholds) = (request, &context.thresholds);
    let (cells, costly) = (grid.rows() * grid.cols(), grid.costs().count());
    let (direction, levels) = match known {
        Known::Direction(direction) => (direction, &[][..]),
        Known::Levels(direction, levels) => (direction, levels),
        _ => (towards_the_smaller_end(&request), &[][..]),
    };
    // The distance over empty ground says little where most cells cost more.
    let heuristic = want.has_targets() && !grid.is_mostly_costly();
    let starts_are_alike =
        || request.starts.windows(2).all(|pair| grid.get(pair[0]) == grid.get(pair[1]));
    let suits_tiles = heuristic
        && moves == Moves::Four
        && (direction == Direction::Forward || starts_are_alike());

    let suits_jumps = want.has_targets()
        && moves != Moves::Four
        && budget == 0
        && costly.saturating_mul(thresholds.cells_per_costly) <= cells
        && matches!(*request.ends(direction).1, [target] if !grid.is_wall(target))
        && grid.jump_map_size() <= (context.memory.limit() / 2).min(isize::MAX as usize / 8);

    // The marks of a large budget must leave room for the search that ignores it.
    let tiles_take_budget = budget <= thresholds.tile_budget
        && (budget < 15 || Tiles::most_bytes(grid) <= context.memory.limit() / 2);

    let task = |keep: Keep| {
        let job = Job { request, direction, keep, want, heuristic, levels };
        let is_budgeted = keep == Keep::Undominated;
        let method = if suits_jumps {
            Method::Jumps
        } else if !suits_tiles || is_budgeted && !tiles_take_budget {
            return Task { method: Method::Cells, job }.by_cells();
        } else if is_budgeted
            && want == Want::Arrival
            && levels.is_empty()
            && is_corner_to_corner(&request)
        {
            Method::TilesFromBothEnds
        } else {
            Method::Tiles
        };
        Task { method, job }
    };
    let may_ignore =
        want != Want::Field && !matches!(known, Known::BudgetBinds | Known::Levels(..));
    if may_ignore && budget >= grid.most_breaks() {
        let keep = if want == Want::Costs { Keep::CostOnly } else { Keep::Cheapest };
        return Plan { budgeted: None, unlimited: Some(task(keep)) };
    }
    // One break doubles the labels at most.
    let may_save = may_ignore && budget > 1;
    Plan {
        budgeted: Some(task(Keep::Undominated)),
        unlimited: may_save.then(|| task(Keep::Cheapest)),
    }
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

/// Whether the ends are open and in opposite corners, of a grid without special cells.
fn is_corner_to_corner(&Request { grid, starts, goals, .. }: &Request) -> bool {
    let (&[start], &[goal]) = (starts, goals) else { return false };
    (start.row.abs_diff(goal.row) + 1, start.col.abs_diff(goal.col) + 1)
        == (grid.rows(), grid.cols())
        && !(grid.has_costs() || grid.has_strengths() || grid.is_wall(start) || grid.is_wall(goal))
}
