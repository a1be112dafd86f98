//! Whole answers: any question, and the cause where there is no route.

use super::shortest::Engine;
use super::{
    Check, Chokepoints, Corridor, Distances, NoRoute, Reinforcement, Shortcuts, Solver, Zones,
};
use crate::engine::Request;
use crate::model::{Error, Grid, Pos, Query, Question, Result, Route, TradeoffPoint};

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

impl Solver {
    /// Asks `question`. If that finds no route, it also finds out why.
    ///
    /// A closest route that stops short is an answer, and comes without a cause.
    ///
    /// ```
    /// use wallbreak::{Answer, MapReader, Question, Solver};
    ///
    /// let map = MapReader::new().read("1 5\n01110".as_bytes())?;
    /// let query = map.query(Question::Shortest, &[], &[], None)?;
    /// let answer = Solver::new().answer(Question::Shortest, map.grid(), &query)?;
    /// let Answer::NoRoute { why, .. } = answer else { panic!("one break is too few") };
    /// assert_eq!(why.to_string(), "no route: needs 3 breaks, the budget is 1");
    /// # Ok::<(), wallbreak::Error>(())
    /// ```
    pub fn answer(
        &mut self,
        question: Question,
        grid: &Grid,
        query: &Query,
    ) -> Result<Answer, Error> {
        let found = match question {
            Question::Shortest => self.shortest(grid, query)?.map(Answer::Route),
            Question::FewestBreaks => self.fewest_breaks(grid, query)?.map(Answer::Route),
            Question::Closest => self.closest(grid, query)?.map(|route| {
                let reached = query.goals().binary_search(&route.end()).is_ok();
                Answer::Closest { route, reached }
            }),
            Question::Tradeoff => {
                let points = self.tradeoff(grid, query)?;
                (!points.is_empty()).then_some(Answer::Tradeoff(points))
            }
            Question::Shortcuts => Some(Answer::Shortcuts(self.shortcuts(grid, query)?)),
            Question::Distances => Some(Answer::Distances(self.distances(grid, query)?)),
            Question::DistancesToGoal => {
                Some(Answer::Distances(self.distances_to_goal(grid, query)?))
            }
            Question::Zones => Some(Answer::Zones(self.zones(grid, query)?)),
            Question::Check => Some(Answer::Check(self.check(grid, query)?)),
            Question::Corridor => self.corridor(grid, query)?.map(Answer::Corridor),
            Question::Chokepoints => self.chokepoints(grid, query)?.map(Answer::Chokepoints),
            Question::Reinforce => Some(Answer::Reinforcement(self.reinforce(grid, query)?)),
        };
        match found {
            Some(answer) => Ok(answer),
            None if query.options().each_start => self.explain_each_start(question, grid, query),
            None => {
                Ok(Answer::NoRoute { question, why: self.explain(grid, &query.without_options())? })
            }
        }
    }

    /// By the start that needs the most breaks.
    fn explain_each_start(
        &mut self,
        question: Question,
        grid: &Grid,
        query: &Query,
    ) -> Result<Answer> {
        let alone =
            |&start: &Pos| query.without_options().without_starts().with_more_starts([start]);
        let causes = query.starts().iter().map(|start| self.explain(grid, &alone(start)));
        let causes = causes.collect::<Result<Vec<_>>>()?;
        let why = causes.into_iter().max_by_key(|why| why.breaks_needed.unwrap_or(u64::MAX));
        Ok(Answer::NoRoute { question, why: why.expect("the question had a start") })
    }

    /// What stands in the way: the budget, the cost limit or solid cells. `None` if there is a route.
    ///
    /// Time and memory as [`shortest_cost`](Self::shortest_cost), and without a route, also as
    /// [`breaks_needed`](Self::breaks_needed).
    pub fn why_no_route(&mut self, grid: &Grid, query: &Query) -> Result<Option<NoRoute>, Error> {
        let has_route = self.ask_for_goal(Question::Shortest, grid, query, Engine::has_route)?;
        (!has_route).then(|| self.explain(grid, query)).transpose()
    }

    fn explain(&mut self, grid: &Grid, query: &Query) -> Result<NoRoute, Error> {
        let budget = query.budget();
        let max_cost = query.max_cost();
        let breaks_needed = self.breaks_needed(grid, query)?;
        // Without a limit this is a flood, which is much cheaper than a search for the cost.
        let at_any_cost = match max_cost {
            Some(_) => self.breaks_needed(grid, &query.clone().with_max_cost(f64::INFINITY))?,
            None => breaks_needed,
        };
        let solid_cause = solid_cause(Request::new(grid, query), query.goals());
        Ok(NoRoute { budget, max_cost, breaks_needed, at_any_cost, solid_cause })
    }
}

pub(super) fn solid_cause(request: Request, goals: &[Pos]) -> &'static str {
    let has_no_room = |cells: &[Pos]| !cells.iter().any(|&pos| request.space().can_stand(pos));
    let is_wide = request.size > 1;
    match request.starts {
        starts if is_wide && has_no_room(starts) => "the walker does not fit at the start",
        _ if is_wide && has_no_room(goals) => "the walker does not fit at the goal",
        starts @ [_] if has_no_room(starts) => "the start is a solid cell",
        starts if has_no_room(starts) => "every start is a solid cell",
        _ if has_no_room(goals) => "the goal is a solid cell",
        _ if request.grid.fences.is_empty() => {
            "solid cells seal the goal off, so no budget is enough"
        }
        _ => "fences or solid cells seal the goal off, so no budget is enough",
    }
}
