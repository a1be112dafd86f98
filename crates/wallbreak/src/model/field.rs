use super::{Cost, Error, Moves, Pos, Route};
use crate::storage::{Fronts, STEPS, STRAIGHT_STEPS, set_bits, surplus};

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
    pub(crate) moves: Moves,
    pub(crate) fronts: Fronts,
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
        Some(self.fronts.best(pos, breaks_left)?.cost)
    }

    /// That cost for every cell in reading order, with infinity where there is no route.
    ///
    /// # Errors
    /// If the system refuses the memory.
    pub fn costs(&self, breaks_left: u64) -> Result<Vec<f64>, Error> {
        let mut costs = Vec::new();
        surplus::allocate(&mut costs, self.rows * self.cols)?;
        costs.fill(f64::INFINITY);
        self.fronts.copy_costs(breaks_left, self.cols, &mut costs);
        Ok(costs)
    }

    /// The second cell of the shortest route; `None` if there is no route, or it ends at `pos`.
    ///
    /// If it is a wall, take its strength off the breaks left. Walking on so never overspends.
    pub fn next_step(&self, pos: Pos, breaks_left: u64) -> Option<Pos> {
        self.fronts.best(pos, breaks_left)?.parent
    }

    /// Every step that gets nearer: the cost there, with the breaks then left, is below the cost here.
    /// The best comes first, and is [`next_step`](Self::next_step) if there is one.
    ///
    /// So a walker whose best cell is taken can try the next, and never overspends.
    pub fn steps(&self, pos: Pos, breaks_left: u64) -> Vec<Pos> {
        let fronts = &self.fronts;
        let left = breaks_left.min(self.budget);
        let Some(here) = fronts.best(pos, left) else { return Vec::new() };
        let allowed = fronts.steps.get(fronts.index.slot(pos)).copied().unwrap_or(STRAIGHT_STEPS);
        let mut steps = Vec::from_iter(set_bits(allowed.into()).filter_map(|step| {
            let (down, right) = STEPS[step];
            let next = pos.offset(down, right);
            let slot = fronts.index.slot(next);
            let strength = u64::from(fronts.strengths[slot]);
            let there = fronts.best(next, left.checked_sub(strength)?)?;
            let paid = (self.moves.across((usize::from(down != 0), usize::from(right != 0))))
                .times(1 + fronts.surplus.get(slot).map_or(0, |&surplus| i64::from(surplus)));
            let rank = (there.cost.plus(paid), there.breaks + strength, here.parent != Some(next));
            (there.cost < here.cost).then_some((rank, next))
        }));
        steps.sort_unstable();
        steps.into_iter().map(|(_, next)| next).collect()
    }

    /// The shortest route: least cost, and among those, fewest breaks.
    pub fn route(&self, pos: Pos, breaks_left: u64) -> Option<Route> {
        self.fronts.route(pos, breaks_left)
    }
}

impl std::fmt::Debug for Field {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Field").finish_non_exhaustive()
    }
}
