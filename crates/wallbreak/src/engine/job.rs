//! What a search is asked, and what it returns.

use super::{Context, ONE, PriceTable, Table, Thresholds};
use crate::memory::Memory;
use crate::model::{Corners, Grid, Moves, Pos, Query, Result, TradeoffPoint};
use crate::space::{Direction, Space};
use crate::storage::{Patch, Rect};

/// A checked query on its grid. It borrows, so that a question can cheaply ask others.
#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    pub grid: &'a Grid,
    /// In reading order, as are the goals.
    pub starts: &'a [Pos],
    pub goals: &'a [Pos],
    /// The initial costs of some of the cells that the search begins on, in reading order. Only jobs
    /// without targets have any, and the plan never turns those round.
    pub initial: &'a [(Pos, u32)],
    pub budget: u64,
    pub max_cost: f64,
    pub moves: Moves,
    pub corners: Corners,
    pub size: usize,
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
            size: query.size(),
        }
    }

    #[inline(always)]
    pub fn space(&self) -> Space<'a> {
        Space::new(self.grid, self.moves, self.corners, self.size)
    }

    /// Whether no route that enters each cell once could exceed the budget.
    #[inline]
    pub fn has_spare_budget(&self) -> bool {
        self.budget >= self.space().most_breaks()
    }

    /// Those of `cells` where the walker can stand.
    pub fn usable(&self, cells: &'a [Pos]) -> impl Iterator<Item = Pos> + Clone + use<'a> {
        let space = self.space();
        cells.iter().copied().filter(move |&pos| space.can_stand(pos))
    }

    /// The rectangle around those of `cells` where the walker can stand.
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

/// One run of one search.
#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    pub request: Request<'a>,
    pub direction: Direction,
    pub keep: Keep,
    pub want: Want,
    pub heuristic: Heuristic<'a>,
    /// Labels with more breaks than these allow are dropped.
    pub contours: &'a [Contour],
}

impl<'a> Job<'a> {
    /// The search by breaks alone. It ignores costs, and so the cost limit too.
    pub fn by_breaks(request: Request<'a>, direction: Direction, want: Want) -> Self {
        Self {
            request: Request { max_cost: f64::INFINITY, ..request },
            direction,
            keep: Keep::FewestBreaks,
            want,
            heuristic: Heuristic::None,
            contours: &[],
        }
    }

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

    /// The cells that end the search. No cell is both a source and a target.
    pub fn targets(&self) -> impl Iterator<Item = Pos> + Clone + use<'a> {
        let targets =
            if self.want.has_targets() { self.request.ends(self.direction).1 } else { &[] };
        self.request.usable(targets)
    }

    /// The most breaks that a label may have.
    pub fn budget(&self) -> u64 {
        match self.keep {
            Keep::Undominated | Keep::FewestBreaks => self.request.budget,
            Keep::Cheapest | Keep::AtPrice(_) => u64::MAX,
        }
    }

    /// The steps that the job can use.
    #[inline(always)]
    pub fn space(&self) -> Space<'a> {
        let mut space = self.request.space();
        if self.keep == Keep::FewestBreaks {
            space = space.ignoring_costs();
        }
        if self.budget() == 0 { space.without_breaks() } else { space }
    }

    /// The highest key that a search with 64-bit keys may come to.
    pub fn widest_narrow_key(&self, thresholds: &Thresholds) -> u64 {
        match self.keep {
            // These keys serve only as bounds, and one more wall at the highest price still fits.
            Keep::AtPrice(1..) => 1 << 62,
            _ => thresholds.narrow_cost * ONE,
        }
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
    /// One, within the budget: that with the fewest breaks. They take the place of its cost.
    FewestBreaks,
}

impl Keep {
    /// What a break adds to the key of a search that does not count breaks apart from costs.
    pub fn price(self) -> u64 {
        match self {
            Self::Undominated | Self::FewestBreaks => 0,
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
    /// The space's lower bound to the targets.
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
    /// Such a job always runs forward.
    PriceTable,
    /// The least cost of every cell.
    Costs,
    /// Every label that every cell keeps.
    Fronts,
}

impl Want {
    /// Whether routes are read from the answer, so that it matters by which step a label came.
    pub fn has_parents(self) -> bool {
        matches!(self, Self::Route | Self::Fronts)
    }

    pub fn has_targets(self) -> bool {
        matches!(self, Self::Arrival | Self::Tradeoff | Self::Route | Self::PriceTable)
    }
}

/// Cells, and the fewest breaks that it takes to get beside them.
#[derive(Clone, Copy)]
pub(crate) struct Contour {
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

/// What the floods by breaks have found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Verdict {
    /// The budget is not enough.
    NoRoute,
    /// The fewest breaks, and the flood that arrived with them.
    Needs(u64, Direction),
    /// Some route has few enough breaks.
    Enough,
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
    /// For a search with a heuristic, the bound that it has come to.
    pub bound: u64,
    /// For tiles, the length of their log.
    pub logged: usize,
}
