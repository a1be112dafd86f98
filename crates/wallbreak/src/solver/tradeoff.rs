//! What each further break buys.

use super::lane::Lane;
use super::plan::{self, Challenger};
use super::race::Race;
use super::shortest::{Endpoints, Engine, STANDING_STILL};
use crate::engine::{Progress, Request, Want};
use crate::model::{Result, TradeoffPoint};

impl Engine {
    /// Every arrival, with breaks rising.
    pub fn tradeoff(&mut self, request: Request) -> Result<Vec<TradeoffPoint>> {
        let Self { context, reach, main, challengers } = self;
        let mut points = Vec::new();
        match Endpoints::of(&request) {
            Endpoints::Solid => return Ok(points),
            Endpoints::Shared(_) => return context.memory.filled(1, STANDING_STILL),
            Endpoints::Apart => {}
        }
        let mut job = plan::job(request, Want::Tradeoff, &context.thresholds);
        let mut race = Race::new(main, job, context).with_proof(reach, 0);
        if let Some(unlimited) = plan::without_budget(job) {
            let mut lane = Lane::new(challengers, unlimited, context);
            match race.challenge(Challenger::Unlimited, &mut lane, usize::MAX, context)? {
                // That is the cheapest point, and the others spend less. A lower budget is faster.
                Some(Progress::Arrived(point)) if point.breaks <= request.budget => {
                    context.memory.push_passing(&mut points, point)?;
                    let Some(budget) = point.breaks.checked_sub(1) else { return Ok(points) };
                    job.request.budget = budget;
                    race = Race::new(main, job, context).with_proof(reach, 0);
                }
                Some(Progress::Exhausted) => return Ok(points),
                _ => {}
            }
        }
        while let Some(point) = race.finish(context)? {
            context.memory.push_passing(&mut points, point)?;
            race.go_on();
        }
        points.reverse();
        Ok(points)
    }
}
