//! What a search is asked, and what it returns.

use super::context::{Context, Thresholds};
use crate::model::{Corners, Error, Grid, Moves, Pos, Query, TradeoffPoint};
use crate::storage::{Patch, Rect};

/// A checked query on its grid. It borrows, so that a question can cheaply ask others.
#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    pub grid: &'a Grid,
    /// In reading order, as are the goals.
    pub starts: &'a [Pos],
    pub goals: &'a [Pos],
    pub budget: u64,
    pub max_cost: f64,
    pub moves: Moves,
    pub corners: Corners,
}

impl<'a> Request<'a> {
    pub fn new(grid: &'a Grid, query: &'a Query) -> Self {
        Self {
            grid,
            starts: query.starts(),
            goals: query.goals(),
            budget: query.budget().0,
            max_cost: query.max_cost().unwrap_or(f64::INFINITY),
            moves: query.moves(),
            corners: query.corners(),
        }
    }

    /// Those of `cells` that are not solid.
    pub fn usable(&self, cells: &'a [Pos]) -> impl Iterator<Item = Pos> + Clone + use<'a> {
        let grid = self.grid;
        cells.iter().copied().filter(move |&pos| !grid.is_solid(pos))
    }

    /// The rectangle around those of `cells` that are not solid.
    pub fn bounds(&self, cells: &'a [Pos]) -> Option<Rect> {
        Rect::around(self.usable(cells))
    }

    /// Where a search begins, and where it ends.
    pub fn ends(&self, direction: Direction) -> (&'a [Pos], &'a [Pos]) {
        match direction {
            Direction::Forward => (self.starts, self.goals),
            Direction::Backward => (self.goals, self.starts),
        }
    }
}

/// A route pays for its goal and not for its start. So a backward search pays for the cell that it
/// begins on, and not for the one that it ends on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Direction {
    Forward,
    Backward,
}

/// One run of one search.
#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    pub request: Request<'a>,
    pub direction: Direction,
    pub keep: Keep,
    pub want: Want,
    /// Whether to order labels by cost plus the distance to the targets over empty ground, as A*.
    pub heuristic: bool,
    /// Labels with more breaks than these allow are dropped.
    pub levels: &'a [Level],
}

impl<'a> Job<'a> {
    pub fn is_backward(&self) -> bool {
        self.direction == Direction::Backward
    }

    /// The cells that the search begins on.
    pub fn sources(&self) -> impl Iterator<Item = Pos> + Clone + use<'a> {
        self.request.usable(self.request.ends(self.direction).0)
    }

    /// The cells that end the search. None is also a source.
    pub fn targets(&self) -> impl Iterator<Item = Pos> + Clone + use<'a> {
        let targets =
            if self.want.has_targets() { self.request.ends(self.direction).1 } else { &[] };
        self.request.usable(targets)
    }
}

/// Which labels a cell keeps. A *label* is one way to a cell, with its cost and its breaks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Keep {
    /// Each within the budget that no other beats on both counts.
    Undominated,
    /// One, whatever the budget: least cost, then fewest breaks.
    Cheapest,
    /// One, of least cost, and breaks are not even counted.
    CostOnly,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Want {
    /// The cost and breaks of the first arrival at a target.
    Arrival,
    /// Those of each arrival.
    Tradeoff,
    /// The first arrival, and the history to trace its route, perhaps with gaps.
    Route,
    /// The same without gaps, for a route known to be short.
    ShortRoute,
    /// The least cost of every cell.
    Costs,
    /// The same with the routes.
    Routes,
    /// Every label of every cell.
    Field,
}

impl Want {
    pub fn has_targets(self) -> bool {
        matches!(self, Self::Arrival | Self::Tradeoff) || self.has_history()
    }

    pub fn has_fronts(self) -> bool {
        matches!(self, Self::Routes | Self::Field)
    }

    pub fn has_history(self) -> bool {
        matches!(self, Self::Route | Self::ShortRoute)
    }
}

/// Cells, and the fewest breaks that it takes to get beside them.
#[derive(Clone, Copy)]
pub(crate) struct Level {
    pub patch: Patch,
    pub breaks: u64,
}

/// A search that can pause, so that others can take turns with it.
///
/// It counts work and never time, so the route is the same on every machine. The unit is about
/// the time of one step of a breadth-first search.
pub(crate) trait Search {
    fn begin(&mut self, job: &Job, context: &mut Context) -> Result<(), Error>;

    /// Searches on until the next arrival, or for about `work` units.
    fn advance(&mut self, job: &Job, work: usize, context: &mut Context)
    -> Result<Progress, Error>;

    /// The most breaks of any label kept so far.
    fn most_breaks(&self) -> u64 {
        0
    }

    /// The labels so far, over the cells of the area that they lie in.
    fn labels_per_cell(&self) -> f64 {
        1.0
    }

    /// Whether a search cell by cell would do better, even though it has to start again.
    fn should_give_way(&self, _: &Job, _: &Thresholds) -> bool {
        false
    }

    /// The route of the arrival just returned.
    fn trace(&self, job: &Job, context: &mut Context) -> Result<Trace, Error>;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Progress {
    Paused,
    /// The cheapest route left. Later arrivals cost more and have fewer breaks, so there is no
    /// advancing after one without breaks.
    Arrived(TradeoffPoint),
    Exhausted,
}

/// A route from its start to its goal.
pub(crate) struct Trace {
    pub cells: Vec<Pos>,
    pub gaps: Vec<Gap>,
}

/// A piece that the history left out: the shortest route with these breaks between two cells.
#[derive(Clone, Copy)]
pub(crate) struct Gap {
    /// The index of the first of the two.
    pub after: usize,
    pub breaks: u64,
}
