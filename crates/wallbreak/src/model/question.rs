//! A question as a value.

use super::Budget;

/// What to ask, for a program that lets its user choose. Each is a method of the
/// [`Solver`](crate::Solver) too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Question {
    /// The route of least cost.
    Shortest,
    /// The route with the fewest breaks.
    FewestBreaks,
    /// The shortest route, or else the one that ends nearest a goal.
    Closest,
    /// What each further break buys.
    Tradeoff,
    /// The best single walls to break.
    Shortcuts,
    /// The least cost from a start to every cell.
    Distances,
    /// The least cost from every cell to a goal.
    DistancesToGoal,
    /// The fewest breaks from a start to every cell.
    Zones,
    /// Whether each goal, on its own, fits the budget.
    Check,
    /// The least cost of a route through each cell.
    Corridor,
    /// The cells that every shortest route needs.
    Chokepoints,
    /// The fewest new walls that keep the budget out.
    Reinforce,
}

impl Question {
    /// Whether it cannot be answered without a start.
    pub fn needs_start(self) -> bool {
        self != Self::DistancesToGoal
    }

    /// Whether it cannot be answered without a goal.
    pub fn needs_goal(self) -> bool {
        !matches!(self, Self::Distances | Self::Zones)
    }

    /// Unlimited for the questions that compare budgets. The others have no natural one.
    pub fn default_budget(self) -> Option<Budget> {
        matches!(self, Self::FewestBreaks | Self::Tradeoff | Self::Shortcuts | Self::Zones)
            .then_some(Budget::UNLIMITED)
    }
}
