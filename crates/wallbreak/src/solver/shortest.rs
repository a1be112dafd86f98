//! The scratch space of a solver, and the shortest route, on which the other questions build.

use super::lane::{Found, Lane, Searches};
use super::plan::{self, Challenger};
use super::prices::{Halt, Prices};
use super::race::Race;
use super::reach::Reach;
use crate::engine::{Context, Event, Progress, Request, Settings, Want};
use crate::model::{Cost, Pos, Result, Route, RouteTotals, TradeoffPoint};
use crate::space::walls_under_wide_route;

/// All that a solver keeps from one question to the next.
pub(super) struct Engine {
    pub context: Context,
    pub reach: Reach,
    /// The scratch space of a race's main search, and of its challengers.
    pub main: Searches,
    pub challengers: Searches,
}

pub(super) const STANDING_STILL: TradeoffPoint = TradeoffPoint { breaks: 0, cost: Cost::ZERO };

impl Engine {
    pub fn new(settings: Settings) -> Self {
        Self {
            context: Context::new(settings),
            reach: Reach::default(),
            main: Searches::default(),
            challengers: Searches::default(),
        }
    }

    pub fn shortest(&mut self, request: Request) -> Result<Option<Route>> {
        self.find(request, Want::Route)?.map(|found| self.route(request, found)).transpose()
    }

    pub fn best_arrival(&mut self, request: Request) -> Result<Option<TradeoffPoint>> {
        Ok(self.find(request, Want::Arrival)?.map(|found| found.totals))
    }

    pub fn totals(&mut self, request: Request) -> Result<Option<RouteTotals>> {
        // Over costs, equally good routes differ in their steps, so the route itself is needed.
        if !request.space().has_unit_costs() {
            let totals = |route: Route| RouteTotals {
                cost: route.cost,
                steps: route.steps(),
                breaks: route.breaks,
            };
            return Ok(self.shortest(request)?.map(totals));
        }
        Ok(self.best_arrival(request)?.map(|TradeoffPoint { breaks, cost }| RouteTotals {
            cost,
            steps: (cost.whole + cost.roots) as usize,
            breaks,
        }))
    }

    pub fn find(&mut self, request: Request, want: Want) -> Result<Option<Found>> {
        let Self { context, reach, main, challengers } = self;
        match Endpoints::of(&request) {
            Endpoints::Solid => return Ok(None),
            Endpoints::Shared(pos) => {
                let cells = context.memory.filled(usize::from(want == Want::Route), pos)?;
                return Ok(Some(Found { totals: STANDING_STILL, cells }));
            }
            Endpoints::Apart => {}
        }
        let job = plan::job(request, want, &context.thresholds);
        let mut race = Race::new(main, job, context).with_proof(reach, request.budget);
        if race.run_opening_round(context)?
            && let Some(unlimited) = plan::without_budget(job)
        {
            let mut lane = Lane::new(challengers, unlimited, context);
            match race.challenge(Challenger::Unlimited, &mut lane, usize::MAX, context)? {
                Some(Progress::Arrived(cheapest)) if cheapest.breaks <= request.budget => {
                    context.note(Event::UnlimitedFits);
                    return lane.found(cheapest, &mut context.memory).map(Some);
                }
                Some(Progress::Arrived(cheapest)) => {
                    context.note(Event::UnlimitedOverspends);
                    let kind = Challenger::Priced {
                        least_cost: cheapest.cost.to_f64(),
                        area: lane.effort.area,
                    };
                    let mut prices = Prices {
                        race: &mut race,
                        kind,
                        searches: challengers,
                        context,
                        request,
                        want,
                    };
                    match prices.shortest(cheapest) {
                        Ok(found) => return Ok(found),
                        Err(Halt::Failed(error)) => return Err(error),
                        Err(_) => context.note(Event::PricesOvertaken),
                    }
                }
                Some(_) => return Ok(None),
                None => {}
            }
        }
        race.finish_with_route(context)
    }

    pub fn route(&mut self, request: Request, Found { totals, cells }: Found) -> Result<Route> {
        let TradeoffPoint { breaks, cost } = totals;
        let most_walls = breaks.min(cells.len() as u64) as usize;
        let mut broken_walls = self.context.memory.with_capacity(most_walls)?;
        if request.size == 1 {
            broken_walls.extend(
                cells[1..].iter().filter(|&&pos| request.grid.is_wall(pos)).take(most_walls),
            );
        } else {
            broken_walls.extend(walls_under_wide_route(request.grid, &cells, request.size));
        }
        Ok(Route { cost, breaks, cells, broken_walls })
    }
}

/// The cases that need no search.
pub(super) enum Endpoints {
    /// All starts are solid, or all goals.
    Solid,
    /// A start that is a goal.
    Shared(Pos),
    Apart,
}

impl Endpoints {
    pub fn of(request: &Request) -> Self {
        let mut starts = request.usable(request.starts);
        if starts.clone().next().is_none() || request.usable(request.goals).next().is_none() {
            return Self::Solid;
        }
        starts
            .find(|start| request.goals.binary_search(start).is_ok())
            .map_or(Self::Apart, Self::Shared)
    }
}
