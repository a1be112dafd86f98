//! Picks the engine for each search of a checked query.

use crate::engine::labels::Labels;
use crate::engine::memory::Memory;
use crate::engine::tiles::{Tiles, Trip};
use crate::engine::{Job, Patience, Want};
use crate::model::{Distances, Error, Grid, Moves, Pos, Query, Route, TradeoffPoint};

/// From here up, a budget is first tried as no budget at all, which visits each cell only once.
const LARGE_BUDGET: u64 = 15;

pub(super) struct Engines {
    pub memory: Memory,
    pub patience: Patience,
    /// Tests turn this off, to compare the engines on the same maps.
    pub use_tiles: bool,
    tiles: Tiles,
    narrow: Labels<u64>,
    wide: Labels<u128>,
    arrivals: Vec<TradeoffPoint>,
}

/// Calls a method of the label engine whose keys are wide enough for the query.
macro_rules! labels {
    ($engines:ident, $grid:ident, $query:ident, $($call:tt)+) => {
        if $query.moves() == Moves::Octile && $grid.has_costs() {
            $engines.wide.$($call)+
        } else {
            $engines.narrow.$($call)+
        }
    };
}

/// Who answers a search for a goal.
enum Engine<'a> {
    Tiles(Trip<'a>),
    Labels,
}

impl Engines {
    pub fn new(memory: Memory, patience: Patience) -> Self {
        let (tiles, narrow, wide, arrivals) = Default::default();
        Self { memory, patience, use_tiles: true, tiles, narrow, wide, arrivals }
    }

    /// Frees all scratch memory.
    pub fn release(&mut self) {
        *self = Self::new(Memory::new(self.memory.limit()), self.patience);
    }

    /// The arrivals at a goal, with cost rising and breaks falling.
    pub fn search(
        &mut self,
        grid: &Grid,
        query: &Query,
        want: Want,
    ) -> Result<&[TradeoffPoint], Error> {
        let mut budget = query.budget().0;
        if budget >= LARGE_BUDGET {
            self.run(grid, query, None, if want == Want::Route { want } else { Want::Cost })?;
            match self.arrivals.first() {
                // No route has a use for more breaks than the cheapest one takes.
                Some(cheapest) if want == Want::Tradeoff || cheapest.breaks > budget => {
                    budget = budget.min(cheapest.breaks);
                }
                _ => return Ok(&self.arrivals),
            }
        }
        self.run(grid, query, Some(budget), want)?;
        Ok(&self.arrivals)
    }

    pub fn shortest(&mut self, grid: &Grid, query: &Query) -> Result<Option<Route>, Error> {
        self.search(grid, query, Want::Route)?;
        self.route(grid, query, self.choose(grid, query))
    }

    pub fn fewest_breaks(&mut self, grid: &Grid, query: &Query) -> Result<Option<Route>, Error> {
        if let Engine::Tiles(trip) = self.choose(grid, query) {
            match self.tiles.fewest_breaks(trip, query.budget().0, &mut self.memory)? {
                None => return Ok(None),
                // Tiles may visit a cell once for each break, labels once in all.
                Some(breaks) if breaks < 2 * LARGE_BUDGET => {
                    self.run(grid, query, Some(breaks), Want::Route)?;
                    return self.route(grid, query, Engine::Tiles(trip));
                }
                Some(_) => {}
            }
        }
        self.run_gentlest(grid, query, query.budget().limit(), Want::Route)?;
        self.route(grid, query, Engine::Labels)
    }

    pub fn breaks_needed(&mut self, grid: &Grid, query: &Query) -> Result<Option<u64>, Error> {
        if let Engine::Tiles(trip) = self.choose(grid, query) {
            return self.tiles.fewest_breaks(trip, u64::MAX, &mut self.memory);
        }
        self.run_gentlest(grid, query, None, Want::Cost)?;
        Ok(self.arrivals.first().map(|gentlest| gentlest.breaks))
    }

    /// Shows each cell that the budget can reach, once. The start is not solid.
    pub fn reach(
        &mut self,
        grid: &Grid,
        query: &Query,
        show: impl FnMut(Pos),
    ) -> Result<(), Error> {
        if self.is_plain(grid, query) {
            return self.tiles.reach(grid, query.start(), query.budget().0, &mut self.memory, show);
        }
        labels!(self, grid, query, reach(grid, query, &mut self.memory, show))
    }

    pub fn distances_from_start(&mut self, grid: &Grid, query: &Query) -> Result<Distances, Error> {
        if self.is_plain(grid, query) {
            return self.tiles.distances(grid, query.start(), query.budget().0, &mut self.memory);
        }
        labels!(self, grid, query, distances(grid, query, false, &mut self.memory))
    }

    /// The least cost from each open cell to a goal. What it says of other cells is undefined.
    pub fn distances_to_goal(&mut self, grid: &Grid, query: &Query) -> Result<Distances, Error> {
        match self.choose(grid, query) {
            // Between open cells, the way back is as long as the way there.
            Engine::Tiles(Trip { goal, .. }) if !grid.is_wall(goal) => {
                self.tiles.distances(grid, goal, query.budget().0, &mut self.memory)
            }
            _ => labels!(self, grid, query, distances(grid, query, true, &mut self.memory)),
        }
    }

    fn is_plain(&self, grid: &Grid, query: &Query) -> bool {
        self.use_tiles && query.moves() == Moves::Four && !grid.has_costs() && !grid.has_strengths()
    }

    fn choose<'a>(&self, grid: &'a Grid, query: &Query) -> Engine<'a> {
        match (query.start(), query.goals()) {
            (start, &[goal])
                if self.is_plain(grid, query) && !grid.is_solid(start) && !grid.is_solid(goal) =>
            {
                Engine::Tiles(Trip { grid, start, goal })
            }
            _ => Engine::Labels,
        }
    }

    fn run(
        &mut self,
        grid: &Grid,
        query: &Query,
        budget: Option<u64>,
        want: Want,
    ) -> Result<(), Error> {
        let engine = self.choose(grid, query);
        let Self { patience, arrivals, memory, .. } = self;
        let job = &mut Job { grid, budget, want, patience: *patience, arrivals, memory };
        match engine {
            Engine::Tiles(trip) => self.tiles.search(job, trip),
            Engine::Labels => labels!(self, grid, query, search(job, query)),
        }
    }

    fn run_gentlest(
        &mut self,
        grid: &Grid,
        query: &Query,
        budget: Option<u64>,
        want: Want,
    ) -> Result<(), Error> {
        let Self { patience, arrivals, memory, .. } = self;
        let job = &mut Job { grid, budget, want, patience: *patience, arrivals, memory };
        labels!(self, grid, query, search_gentlest(job, query))
    }

    /// The route of the arrival that `engine` has just found.
    fn route(
        &mut self,
        grid: &Grid,
        query: &Query,
        engine: Engine,
    ) -> Result<Option<Route>, Error> {
        let Some(&TradeoffPoint { breaks, cost }) = self.arrivals.first() else { return Ok(None) };
        let cells = match engine {
            Engine::Tiles(trip) => {
                let mut cells = self.memory.filled(cost.whole as usize + 1, Pos::default())?;
                self.tiles.trace(trip, &mut cells);
                cells
            }
            Engine::Labels => labels!(self, grid, query, trace(grid, &mut self.memory))?,
        };
        let most_walls = breaks.min(cells.len() as u64) as usize;
        let mut broken_walls = self.memory.with_capacity(most_walls)?;
        broken_walls.extend(cells[1..].iter().filter(|&&pos| grid.is_wall(pos)).take(most_walls));
        Ok(Some(Route { cost, breaks, cells, broken_walls }))
    }
}
