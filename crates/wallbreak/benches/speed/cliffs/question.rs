//! A question as a value, and the check of its answer.

use wallbreak::{Budget, Cost, Distances, Grid, Pos, Query, Route, RouteTotals, Solver};

use crate::support::dijkstra::{self, Label, assert_agrees};

#[derive(Clone, Copy)]
pub enum Question {
    Cost,
    Totals,
    Shortest,
    FewestBreaks,
    BreaksNeeded,
    Closest,
    Distances,
}

pub enum Answer {
    Cost(Option<Cost>),
    Totals(Option<RouteTotals>),
    Shortest(Option<Route>),
    FewestBreaks(Option<Route>),
    BreaksNeeded(Option<u64>),
    Closest(Option<Route>),
    Distances(Box<Distances>),
}

impl Question {
    pub fn ask(self, solver: &mut Solver, grid: &Grid, query: &Query) -> Answer {
        match self {
            Self::Cost => solver.shortest_cost(grid, query).map(Answer::Cost),
            Self::Totals => solver.shortest_totals(grid, query).map(Answer::Totals),
            Self::Shortest => solver.shortest(grid, query).map(Answer::Shortest),
            Self::FewestBreaks => solver.fewest_breaks(grid, query).map(Answer::FewestBreaks),
            Self::BreaksNeeded => solver.breaks_needed(grid, query).map(Answer::BreaksNeeded),
            Self::Closest => solver.closest(grid, query).map(Answer::Closest),
            Self::Distances => solver.distances(grid, query).map(Box::new).map(Answer::Distances),
        }
        .unwrap()
    }
}

impl Answer {
    pub fn check(&self, grid: &Grid, query: &Query) {
        let unlimited = query.clone().with_budget(Budget::UNLIMITED);
        match self {
            Self::Cost(cost) => assert_cost(*cost, dijkstra::shortest(grid, query)),
            Self::Totals(totals) => {
                let expected = dijkstra::shortest(grid, query);
                assert_cost(totals.map(RouteTotals::cost), expected);
                assert_eq!(totals.map(RouteTotals::breaks), expected.map(|label| label.breaks));
            }
            Self::Shortest(route) => assert_agrees(route.as_ref(), dijkstra::shortest(grid, query)),
            Self::FewestBreaks(route) => {
                assert_agrees(route.as_ref(), dijkstra::fewest_breaks(grid, query));
            }
            Self::BreaksNeeded(breaks) => {
                let expected = dijkstra::fewest_breaks(grid, &unlimited);
                assert_eq!(*breaks, expected.map(|label| label.breaks));
            }
            Self::Closest(route) => {
                let expected = dijkstra::closest(grid, query);
                assert_agrees(route.as_ref(), expected);
                assert_eq!(route.as_ref().map(Route::end), expected.map(|label| label.pos));
            }
            Self::Distances(distances) => {
                // A large budget is slow to search, and changes nothing unless it binds.
                let mut labels = dijkstra::distances(grid, &unlimited);
                let binds = |label: &Label| Budget::at_most(label.breaks) > query.budget();
                if labels.iter().flatten().any(binds) {
                    labels = dijkstra::distances(grid, query);
                }
                for (place, label) in labels.into_iter().enumerate() {
                    let pos = Pos::row_col(place / grid.cols(), place % grid.cols());
                    assert_cost(distances.get(pos), label);
                }
            }
        }
    }
}

#[track_caller]
fn assert_cost(cost: Option<Cost>, expected: Option<Label>) {
    let agrees = match (cost, expected) {
        (Some(cost), Some(label)) => label.has_cost(cost),
        _ => cost.is_none() && expected.is_none(),
    };
    assert!(agrees, "found {cost:?}, expected {expected:?}");
}
