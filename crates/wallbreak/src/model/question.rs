//! A question as a value, and its whole answer.

use super::{
    Budget, Check, Chokepoints, Corridor, Distances, NoRoute, Reinforcement, Route, Shortcuts,
    TradeoffPoint, Zones,
};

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
    /// Unlimited for the questions that compare budgets. The others have no natural one.
    pub fn default_budget(self) -> Option<Budget> {
        matches!(self, Self::FewestBreaks | Self::Tradeoff | Self::Shortcuts | Self::Zones)
            .then_some(Budget::UNLIMITED)
    }
}

/// The answer to a [`Question`]. With the feature `json`, it serializes as the command line's JSON.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "answers come one at a time")]
pub enum Answer {
    /// The shortest route, or that with the fewest breaks.
    Route(Route),
    /// The route that ends nearest a goal.
    #[non_exhaustive]
    Closest {
        /// The route.
        route: Route,
        /// Whether it ends on a goal.
        reached: bool,
    },
    /// The points of a tradeoff, at least one.
    Tradeoff(Vec<TradeoffPoint>),
    /// The shortcuts, which may be none.
    Shortcuts(Shortcuts),
    /// The distances, in either direction.
    Distances(Distances),
    /// The zones.
    Zones(Zones),
    /// The verdict on each goal.
    Check(Check),
    /// The corridor.
    Corridor(Corridor),
    /// The chokepoints, which may be none.
    Chokepoints(Chokepoints),
    /// The walls to build, or why none are enough.
    Reinforcement(Reinforcement),
    /// A question for a route, a tradeoff, a corridor or chokepoints found no route.
    #[non_exhaustive]
    NoRoute {
        /// What was asked.
        question: Question,
        /// The cause.
        why: NoRoute,
    },
}

impl Answer {
    /// The route, if the answer has one.
    pub fn route(&self) -> Option<&Route> {
        match self {
            Self::Route(route) | Self::Closest { route, .. } => Some(route),
            _ => None,
        }
    }
}
