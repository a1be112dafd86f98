use super::{Cost, Pos, Route};
use crate::storage::Fronts;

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
pub struct Field(pub(crate) Fronts);

impl Field {
    /// The cost of the shortest route from `pos`; `None` if there is none, or `pos` is off the grid.
    pub fn cost(&self, pos: Pos, breaks_left: u64) -> Option<Cost> {
        Some(self.0.best(pos, breaks_left)?.cost)
    }

    /// The second cell of that route; `None` if there is no route, or `pos` is a goal.
    ///
    /// If it is a wall, take its strength off the breaks left. Walking on so never overspends.
    pub fn next_step(&self, pos: Pos, breaks_left: u64) -> Option<Pos> {
        self.0.best(pos, breaks_left)?.parent
    }

    /// That route: least cost, and among those, fewest breaks.
    pub fn route(&self, pos: Pos, breaks_left: u64) -> Option<Route> {
        self.0.route(pos, breaks_left)
    }
}

impl std::fmt::Debug for Field {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Field").finish_non_exhaustive()
    }
}
