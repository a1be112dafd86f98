//! The questions that one schedule of searches answers.

use super::lane::Searches;
use super::plan::Known;
use super::schedule::{Schedule, Scratch};
use crate::engine::cells::Cells;
use crate::engine::reach::{Reach, Verdict};
use crate::engine::{Context, Direction, Event, Keep, Request, Thresholds, Trace, Want};
use crate::model::{Cost, Error, Pos, Route, RouteTotals, TradeoffPoint};
use crate::storage::{CostTable, Fronts};

/// All that a solver keeps from one question to the next.
pub(super) struct Engine {
    pub context: Context,
    pub reach: Reach,
    scratch: Scratch,
}

/// An arrival, and its cells if they were wanted.
type Found = Option<(TradeoffPoint, Option<Trace>)>;

const STANDING_STILL: TradeoffPoint = TradeoffPoint { breaks: 0, cost: Cost::ZERO };

impl Engine {
    pub fn new(memory_limit: usize, thresholds: Thresholds) -> Self {
        let scratch = [Searches::default(), Searches::default()];
        Self { context: Context::new(memory_limit, thresholds), reach: Reach::default(), scratch }
    }

    pub fn shortest(&mut self, request: Request) -> Result<Option<Route>, Error> {
        let found = self.find(request, Want::Route)?;
        self.route(request, found)
    }

    pub fn best_arrival(&mut self, request: Request) -> Result<Option<TradeoffPoint>, Error> {
        Ok(self.find(request, Want::Arrival)?.map(|(arrival, _)| arrival))
    }

    pub fn totals(&mut self, request: Request) -> Result<Option<RouteTotals>, Error> {
        // Over costs, equally good routes differ in their steps, so the route itself is needed.
        if request.grid.has_costs() {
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

    /// Every arrival, with breaks rising.
    pub fn tradeoff(&mut self, mut request: Request) -> Result<Vec<TradeoffPoint>, Error> {
        let Self { context, reach, scratch } = self;
        let mut points = Vec::new();
        match Ends::of(&request) {
            Ends::Solid => return Ok(points),
            Ends::Shared(_) => return context.memory.filled(1, STANDING_STILL),
            Ends::Apart => {}
        }
        let mut known = Known::Nothing;
        'plan: loop {
            let mut schedule = Schedule::new(request, Want::Tradeoff, known, scratch, context)
                .with_proof(reach, 0);
            while let Some((arrival, lane)) = schedule.next_arrival(context)? {
                context.memory.push_passing(&mut points, arrival)?;
                // The unlimited search finds only the cheapest point, which caps the budget.
                if lane.task.job.keep == Keep::Cheapest && arrival.breaks > 0 {
                    (request.budget, known) = (arrival.breaks - 1, Known::BudgetBinds);
                    continue 'plan;
                } else if !schedule.go_on_below(arrival.breaks) {
                    break;
                }
            }
            points.reverse();
            return Ok(points);
        }
    }

    pub fn breaks_needed(&mut self, request: Request) -> Result<Option<u64>, Error> {
        let request = Request { budget: u64::MAX, ..request };
        if request.max_cost.is_finite() {
            return Ok(self
                .find_fewest(request, Want::Arrival)?
                .map(|(arrival, _)| arrival.breaks));
        }
        Ok(match self.flood(request, false)? {
            Some(Verdict::Needs(breaks, _)) => Some(breaks),
            Some(Verdict::Enough) => Some(0),
            _ => None,
        })
    }

    pub fn fewest_breaks(&mut self, request: Request) -> Result<Option<Route>, Error> {
        let found = self.find_fewest(request, Want::Route)?;
        self.route(request, found)
    }

    /// The least cost from the starts to each cell, or backward, from each cell to the goals.
    pub fn costs(&mut self, request: Request, direction: Direction) -> Result<CostTable, Error> {
        let Self { context, scratch, .. } = self;
        Schedule::new(request, Want::Costs, Known::Direction(direction), scratch, context)
            .exhaust(Cells::take_costs, context)
    }

    /// The routes that have those costs.
    pub fn routes(&mut self, request: Request, direction: Direction) -> Result<Fronts, Error> {
        let Self { context, scratch, .. } = self;
        Schedule::new(request, Want::Routes, Known::Direction(direction), scratch, context)
            .exhaust(Cells::take_fronts, context)
    }

    pub fn field(&mut self, request: Request) -> Result<Fronts, Error> {
        let (Self { context, scratch, .. }, known) = (self, Known::Direction(Direction::Backward));
        Schedule::new(request, Want::Field, known, scratch, context)
            .exhaust(Cells::take_fronts, context)
    }

    fn find_fewest(&mut self, request: Request, want: Want) -> Result<Found, Error> {
        let found = match self.flood(request, true)? {
            Some(Verdict::NoRoute) => return Ok(None),
            Some(Verdict::Enough | Verdict::Needs(0, _)) => {
                self.find(Request { budget: 0, ..request }, want)?
            }
            // Each part of a route with the fewest breaks has the fewest for its own end. So the
            // levels of the flood leave one label to each cell.
            Some(Verdict::Needs(budget, direction)) => {
                let Self { context, reach, scratch } = self;
                context.note(Event::Levels);
                let known = Known::Levels(direction, reach.levels(direction));
                first_arrival(
                    Schedule::new(Request { budget, ..request }, want, known, scratch, context),
                    context,
                )?
            }
            None => None,
        };
        if found.is_some() {
            return Ok(found);
        }
        // The cost limit may take more breaks than the walls do.
        match self.tradeoff(request)?.first() {
            Some(point) => self.find(Request { budget: point.breaks, ..request }, want),
            None => Ok(None),
        }
    }

    /// The fewest breaks of any route within the budget, whatever it costs. `None` if finding
    /// them would take more work than the area within the cost limit is worth.
    fn flood(&mut self, request: Request, keep_levels: bool) -> Result<Option<Verdict>, Error> {
        match Ends::of(&request) {
            Ends::Solid => Ok(Some(Verdict::NoRoute)),
            Ends::Shared(_) => Ok(Some(Verdict::Enough)),
            Ends::Apart => {
                let area = 2.0 * request.max_cost * request.max_cost * request.starts.len() as f64;
                if area < self.context.thresholds.first_pause as f64 {
                    return Ok(None);
                }
                self.reach.begin(&request, 0, keep_levels, &mut self.context)?;
                self.reach.advance(&request, area as usize, &mut self.context)
            }
        }
    }

    fn find(&mut self, request: Request, want: Want) -> Result<Found, Error> {
        let Self { context, reach, scratch } = self;
        match Ends::of(&request) {
            Ends::Solid => Ok(None),
            Ends::Shared(pos) => {
                let cells =
                    want.has_history().then(|| context.memory.filled(1, pos)).transpose()?;
                Ok(Some((STANDING_STILL, cells.map(|cells| Trace { cells, gaps: Vec::new() }))))
            }
            Ends::Apart => {
                let schedule = Schedule::new(request, want, Known::Nothing, scratch, context);
                first_arrival(schedule.with_proof(reach, request.budget), context)
            }
        }
    }

    fn route(&mut self, request: Request, found: Found) -> Result<Option<Route>, Error> {
        let Some((TradeoffPoint { breaks, cost }, Some(trace))) = found else { return Ok(None) };
        let cells = self.fill_gaps(request, trace)?;
        let most_walls = breaks.min(cells.len() as u64) as usize;
        let mut broken_walls = self.context.memory.with_capacity(most_walls)?;
        broken_walls
            .extend(cells[1..].iter().filter(|&&pos| request.grid.is_wall(pos)).take(most_walls));
        Ok(Some(Route { cost, breaks, cells, broken_walls }))
    }

    fn fill_gaps(&mut self, request: Request, trace: Trace) -> Result<Vec<Pos>, Error> {
        if trace.gaps.is_empty() {
            return Ok(trace.cells);
        }
        let Self { context, scratch, .. } = self;
        context.note(Event::GapFilled);
        let (mut cells, mut copied) = (Vec::new(), 0);
        for gap in &trace.gaps {
            let (starts, goals) = trace.cells[gap.after..][..2].split_at(1);
            let piece = Request { starts, goals, budget: gap.breaks, ..request };
            let schedule =
                Schedule::new(piece, Want::ShortRoute, Known::BudgetBinds, scratch, context);
            let piece = first_arrival(schedule, context)?.and_then(|(_, trace)| trace);
            let piece = piece.expect("the first search went this way").cells;
            for &pos in trace.cells[copied..gap.after].iter().chain(&piece[..piece.len() - 1]) {
                context.memory.push_passing(&mut cells, pos)?;
            }
            context.memory.discard(piece);
            copied = gap.after + 1;
        }
        trace.cells[copied..]
            .iter()
            .try_for_each(|&pos| context.memory.push_passing(&mut cells, pos))?;
        Ok(cells)
    }
}

fn first_arrival(mut schedule: Schedule, context: &mut Context) -> Result<Found, Error> {
    let Some((arrival, lane)) = schedule.next_arrival(context)? else { return Ok(None) };
    let (search, job) = lane.search();
    Ok(Some((arrival, job.want.has_history().then(|| search.trace(job, context)).transpose()?)))
}

/// The cases that need no search.
enum Ends {
    /// All starts are solid, or all goals.
    Solid,
    /// A start that is a goal.
    Shared(Pos),
    Apart,
}

impl Ends {
    fn of(request: &Request) -> Self {
        let mut starts = request.usable(request.starts);
        if starts.clone().next().is_none() || request.usable(request.goals).next().is_none() {
            return Self::Solid;
        }
        starts
            .find(|start| request.goals.binary_search(start).is_ok())
            .map_or(Self::Apart, Self::Shared)
    }
}
