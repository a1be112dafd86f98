use std::collections::BTreeSet;

use crate::engine::Routes;
use crate::model::{Cost, Error, Pos, Result, Route};
use crate::space::Stride;
use crate::storage::surplus;

/// The way to the goals from every cell, for a walker with any number of breaks left.
///
/// One search makes it, and then each call takes time in proportion to the breaks that are of use
/// at that cell. It shows the grid as it was: make a new one after an edit, or when a goal moves.
/// More breaks left than the query's budget count as that budget.
///
/// ```
/// use wallbreak::{Budget, Grid, Pos, Query, Solver};
///
/// let grid: Grid = ".#.\n.#.\n...".parse()?;
/// let (monster, player) = (Pos::xy(0, 0), Pos::xy(2, 0));
/// let field = Solver::new().field(&grid, &Query::towards([player], Budget::at_most(1)))?;
/// assert_eq!(field.next_step(monster, 1), Some(Pos::xy(1, 0)));
/// assert_eq!(field.next_step(monster, 0), Some(Pos::xy(0, 1)));
/// assert_eq!(field.cost(monster, 0), Some(6.into()));
/// # Ok::<(), wallbreak::Error>(())
/// ```
#[derive(Clone)]
pub struct Field {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) budget: u64,
    pub(crate) routes: Routes,
}

impl Field {
    /// The number of rows of the grid.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns of the grid.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The cost of the shortest route from `pos`; `None` if there is none, or `pos` is off the grid.
    pub fn cost(&self, pos: Pos, breaks_left: u64) -> Option<Cost> {
        Some(self.routes.best(self.routes.node(pos), breaks_left)?.cost)
    }

    /// That cost for every cell in reading order, with infinity where there is no route.
    ///
    /// # Errors
    /// If the system refuses the memory.
    pub fn costs(&self, breaks_left: u64) -> Result<Vec<f64>, Error> {
        let mut costs = Vec::new();
        surplus::allocate(&mut costs, self.rows * self.cols)?;
        costs.fill(f64::INFINITY);
        self.routes.fronts.copy_costs(breaks_left, self.cols, &mut costs);
        Ok(costs)
    }

    /// The second cell of the shortest route; `None` if there is no route, or it ends at `pos`.
    ///
    /// If it is a wall, take its strength off the breaks left. Walking on so never overspends.
    pub fn next_step(&self, pos: Pos, breaks_left: u64) -> Option<Pos> {
        let way = self.routes.best(self.routes.node(pos), breaks_left)?;
        Some(self.routes.graph.pos(way.parent?))
    }

    /// Every step that gets nearer: the cost there, with the breaks then left, is below the cost here.
    /// The best comes first, and is [`next_step`](Self::next_step) if there is one. Among equals, straight
    /// steps come before diagonal ones.
    ///
    /// So a walker whose best cell is taken can try the next, and never overspends.
    pub fn steps(&self, pos: Pos, breaks_left: u64) -> Vec<Pos> {
        let routes = &self.routes;
        let left = breaks_left.min(self.budget);
        let node = routes.node(pos);
        let Some(here) = routes.best(node, left) else { return Vec::new() };
        let ranked = routes.graph.steps(node).filter_map(|step| {
            let breaks = u64::from(step.breaks);
            let there = routes.best(step.node, left.checked_sub(breaks)?)?;
            let totals = (there.cost.plus(step.paid()), there.breaks + breaks);
            let tie_break = (here.parent != Some(step.node), step.stride != Stride::Straight);
            (there.cost < here.cost).then(|| (totals, tie_break, routes.graph.pos(step.node)))
        });
        let mut steps = Vec::from_iter(ranked);
        steps.sort_unstable();
        // A link may lead to a cell next door.
        let mut seen = BTreeSet::new();
        steps.into_iter().map(|(.., next)| next).filter(|&next| seen.insert(next)).collect()
    }

    /// The shortest route: least cost, and among those, fewest breaks.
    pub fn route(&self, pos: Pos, breaks_left: u64) -> Option<Route> {
        self.routes.route(pos, breaks_left)
    }
}

impl std::fmt::Debug for Field {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Field").finish_non_exhaustive()
    }
}
