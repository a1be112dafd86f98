//! What a search is asked, and what it returns.

use super::tables::Table;
use super::{Context, Memory};
use crate::model::{Cell, Corners, Grid, Moves, Pos, Query, Result, TradeoffPoint};
use crate::storage::{Patch, PriceTable, Rect, STEPS, STRAIGHT_STEPS, steps_where};

/// A checked query on its grid. It borrows, so that a question can cheaply ask others.
#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    pub grid: &'a Grid,
    /// In reading order, as are the goals.
    pub starts: &'a [Pos],
    pub goals: &'a [Pos],
    /// The initial costs of some of the cells that the search begins on, in reading order.
    pub initial: &'a [(Pos, u32)],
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
            initial: &query.options().initial,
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

    /// The steps from `pos` that the moves and the corner rule allow, wherever they end.
    pub fn allowed_steps(&self, pos: Pos) -> u8 {
        if self.moves == Moves::Four {
            return STRAIGHT_STEPS;
        }
        let is_open = |step: usize| {
            self.grid.get(pos.offset(STEPS[step].0, STEPS[step].1)).is_some_and(Cell::is_open)
        };
        self.corners.allowed_steps(steps_where::<4>(is_open))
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
    pub heuristic: Heuristic<'a>,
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

    /// Those with their initial costs, unless that alone passes the cost limit.
    pub fn sources_with_costs(&self) -> impl Iterator<Item = (Pos, u32)> + use<'a> {
        let mut initial = self.request.initial.iter().peekable();
        let limit = self.request.max_cost;
        let with_cost = move |source| {
            // Solid cells are no sources.
            while initial.next_if(|(pos, _)| *pos < source).is_some() {}
            (source, initial.next_if(|(pos, _)| *pos == source).map_or(0, |&(_, cost)| cost))
        };
        self.sources().map(with_cost).filter(move |&(_, cost)| f64::from(cost) <= limit)
    }

    /// The cells that end the search. None is also a source.
    pub fn targets(&self) -> impl Iterator<Item = Pos> + Clone + use<'a> {
        let targets =
            if self.want.has_targets() { self.request.ends(self.direction).1 } else { &[] };
        self.request.usable(targets)
    }

    /// A backward search gets to walls even without a break, since a walker may start on one.
    pub fn may_reach_walls(&self) -> bool {
        self.keep != Keep::Undominated || self.request.budget > 0 || self.is_backward()
    }

    /// Whether every cell costs 1, every wall takes one break, and the search runs forward.
    pub fn is_uniform(&self) -> bool {
        let grid = self.request.grid;
        !(grid.has_costs() || grid.has_strengths() || self.is_backward())
    }

    /// Whether each cell keeps a list of its labels.
    pub fn keeps_fronts(&self) -> bool {
        self.want == Want::Fronts || self.has_price_bounds()
    }

    #[inline(always)]
    pub fn has_price_bounds(&self) -> bool {
        matches!(self.heuristic, Heuristic::Prices(_))
    }
}

/// Which labels a cell keeps. A *label* is one way to a cell, with its cost and its breaks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Keep {
    /// Each within the budget that no other beats on both counts.
    Undominated,
    /// One, whatever the budget: least cost, then fewest breaks. With whole costs, that is the same
    /// as the lowest price there is.
    Cheapest,
    /// One, whatever the budget: the least sum of its cost and its breaks at this price, as a key.
    AtPrice(u64),
}

impl Keep {
    pub fn price(self) -> u64 {
        match self {
            Self::Undominated => 0,
            Self::Cheapest => 1,
            Self::AtPrice(price) => price,
        }
    }
}

/// What a search knows of the cost that is still to come, as A* does. It is never too high, and no
/// step lowers it by more than the step costs. So bounds never fall, as the queues need.
#[derive(Clone, Copy)]
pub(crate) enum Heuristic<'a> {
    None,
    /// The distance over empty ground to the rectangle around the targets.
    OpenGround,
    /// That, or the best of these tables' bounds for the breaks that are left.
    Prices(&'a [PriceTable]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Want {
    /// The cost and the breaks of the first arrival at a target.
    Arrival,
    /// Those of each arrival.
    Tradeoff,
    /// The first arrival, and the history to trace its route.
    Route,
    /// The first arrival, and the key of every nearer cell that a route within the cost limit can use.
    PriceTable,
    /// The least cost of every cell.
    Costs,
    /// Every label that every cell keeps.
    Fronts,
}

impl Want {
    pub fn has_targets(self) -> bool {
        matches!(self, Self::Arrival | Self::Tradeoff | Self::Route | Self::PriceTable)
    }
}

/// Cells, and the fewest breaks that it takes to get beside them.
#[derive(Clone, Copy)]
pub(crate) struct Level {
    pub patch: Patch,
    pub breaks: u64,
}

/// A search that can pause, so that others can take turns with it.
pub(crate) trait Search {
    fn begin(&mut self, job: &Job, context: &mut Context) -> Result<()>;

    /// Searches on until the next arrival, or for about `work` units.
    fn advance(&mut self, job: &Job, work: usize, context: &mut Context) -> Result<Progress>;

    fn effort(&self) -> Effort;

    /// The cells of the arrival just returned, from the target back to the source.
    fn trace(&self, job: &Job, memory: &mut Memory) -> Result<Vec<Pos>>;

    /// The answer of an exhausted search without targets.
    fn take_table(&mut self, _: &Job, _: &mut Memory) -> Result<Table> {
        unreachable!("this search is planned only with targets")
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Progress {
    Paused,
    /// The cheapest route left. Later arrivals cost more and have fewer breaks, so there is no
    /// advancing after one without breaks.
    Arrived(TradeoffPoint),
    Exhausted,
    /// A cost or a number of breaks has outgrown the search's integers.
    Overflowed,
}

/// What a search has done so far. The plan judges by it whether another would do better.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Effort {
    /// The unit is about the time of one step of a breadth-first search. Work is counted and never
    /// timed, so that the route is the same on every machine.
    pub work: usize,
    pub labels: usize,
    /// The cells of the area that the labels lie in.
    pub area: usize,
    /// The most breaks of any label.
    pub most_breaks: u64,
    /// The floods of a tile, or the jump points. Each passes many cells, which count as labels.
    pub batches: usize,
    /// For tiles: the bound that they have come to, and the length of their log.
    pub bound: u64,
    pub logged: usize,
}
