use super::{Cost, Pos};

/// A way from a start to a goal, and the walls to break along it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub(crate) cost: Cost,
    pub(crate) breaks: u64,
    /// Never empty.
    pub(crate) cells: Vec<Pos>,
    pub(crate) broken_walls: Vec<Pos>,
}

/// What a route adds up to, without its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RouteTotals {
    pub(crate) cost: Cost,
    pub(crate) steps: usize,
    pub(crate) breaks: u64,
}

impl RouteTotals {
    /// As [`Route::cost`].
    pub fn cost(self) -> Cost {
        self.cost
    }

    /// As [`Route::steps`].
    pub fn steps(self) -> usize {
        self.steps
    }

    /// As [`Route::breaks`].
    pub fn breaks(self) -> u64 {
        self.breaks
    }
}

impl Route {
    /// What its steps pay in all.
    pub fn cost(&self) -> Cost {
        self.cost
    }

    /// How many steps it takes: one fewer than it has cells.
    pub fn steps(&self) -> usize {
        self.cells.len() - 1
    }

    /// What it spends of the budget: the strengths of its broken walls, added up.
    pub fn breaks(&self) -> u64 {
        self.breaks
    }

    /// Every cell in order, both ends included.
    pub fn cells(&self) -> &[Pos] {
        &self.cells
    }

    /// The last cell.
    pub fn end(&self) -> Pos {
        self.cells[self.steps()]
    }

    /// The walls that it enters, in order.
    pub fn broken_walls(&self) -> &[Pos] {
        &self.broken_walls
    }
}

/// A number of breaks, and the least cost that it buys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TradeoffPoint {
    pub(crate) breaks: u64,
    pub(crate) cost: Cost,
}

impl TradeoffPoint {
    /// What the route spends.
    pub fn breaks(self) -> u64 {
        self.breaks
    }

    /// What the route pays.
    pub fn cost(self) -> Cost {
        self.cost
    }
}
