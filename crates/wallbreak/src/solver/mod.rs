//! Checks a query, and picks an engine for it.

use std::fmt;

use crate::engine::memory::Memory;
use crate::engine::tiles::{Tiles, Trip};
use crate::model::{Cell, Cost, Error, ErrorKind, Grid, Pos, Query, Route};

/// Answers queries. It holds scratch memory only, so one solver serves any grids and any edits.
pub struct Solver {
    memory: Memory,
    tiles: Tiles,
}

impl Solver {
    /// A solver with a memory limit of 4 GiB. It allocates nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// A solver whose scratch memory and current answer together stay within `bytes`.
    pub fn with_memory_limit(bytes: usize) -> Self {
        Self { memory: Memory::new(bytes), tiles: Tiles::default() }
    }

    /// The route of least cost within the budget; among those, one with the fewest breaks.
    pub fn shortest(&mut self, grid: &Grid, query: &Query) -> Result<Option<Route>, Error> {
        let Some(trip) = self.trip(grid, query)? else { return Ok(None) };
        let found = self.tiles.shortest(trip, query.budget(), true, &mut self.memory)?;
        let Some(arrival) = found else { return Ok(None) };
        let mut cells = self.memory.filled(arrival.steps + 1, Pos::default())?;
        self.tiles.trace(trip, &mut cells);
        let broken_walls = cells[1..].iter().copied().filter(|&pos| grid.is_wall(pos)).collect();
        let cost = Cost::from(arrival.steps as u32);
        Ok(Some(Route { cost, breaks: arrival.breaks.into(), cells, broken_walls }))
    }

    /// The cost of [`shortest`](Self::shortest), found without keeping a history.
    pub fn shortest_cost(&mut self, grid: &Grid, query: &Query) -> Result<Option<Cost>, Error> {
        let Some(trip) = self.trip(grid, query)? else { return Ok(None) };
        let found = self.tiles.shortest(trip, query.budget(), false, &mut self.memory)?;
        Ok(found.map(|arrival| Cost::from(arrival.steps as u32)))
    }

    fn trip<'a>(&mut self, grid: &'a Grid, query: &Query) -> Result<Option<Trip<'a>>, Error> {
        self.memory.begin_question();
        let (start, &[goal]) = (query.start(), query.goals()) else {
            return Err(Error::new(ErrorKind::MissingEndpoint, "the query needs one goal"));
        };
        grid.check(start)?;
        grid.check(goal)?;
        let solid = [start, goal].iter().any(|&pos| grid.get(pos) == Some(Cell::SOLID));
        Ok((!solid).then_some(Trip { grid, start, goal }))
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::with_memory_limit(usize::try_from(4_u64 << 30).unwrap_or(usize::MAX))
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("memory", &self.memory).finish_non_exhaustive()
    }
}
