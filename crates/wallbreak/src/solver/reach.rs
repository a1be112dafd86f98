//! The search by breaks alone: whether there is a route, its fewest breaks, and what is in reach.
//!
//! One flood runs from the starts and one from the goals, in turns. So a sealed end is found out in time
//! proportional to the smaller side. The floods are bit floods where fast paths may run, and otherwise
//! the general search.

use crate::engine::fast::BitFloods;
use crate::engine::general::GeneralSearch;
use crate::engine::{
    Context, Contour, CostTable, Job, Progress, Request, Search, Table, Thresholds, Verdict, Want,
    fast,
};
use crate::model::Result;
use crate::space::Direction;
use crate::storage::Patch;

const DIRECTIONS: [Direction; 2] = [Direction::Backward, Direction::Forward];

#[derive(Default)]
pub(super) struct Reach {
    bit_floods: BitFloods,
    /// One for each of the `DIRECTIONS`.
    general: [GeneralSearch<u128>; 2],
}

impl Reach {
    /// No start may be a goal. A route with `enough` breaks or fewer may end the search, even if it
    /// does not have the fewest.
    pub fn begin(
        &mut self,
        request: &Request,
        enough: u64,
        keep_contours: bool,
        context: &mut Context,
    ) -> Result<()> {
        if fast::may_run(request, &context.thresholds) {
            return self.bit_floods.begin(request, enough, keep_contours, context);
        }
        for (search, direction) in self.general.iter_mut().zip(DIRECTIONS) {
            search.begin(&Job::by_breaks(*request, direction, Want::Arrival), context)?;
        }
        Ok(())
    }

    /// Floods on for about `work` units, or until there is a verdict.
    pub fn advance(
        &mut self,
        request: &Request,
        work: usize,
        context: &mut Context,
    ) -> Result<Option<Verdict>> {
        if fast::may_run(request, &context.thresholds) {
            return self.bit_floods.advance(request, work, context);
        }
        let turn = context.thresholds.shortest_turn;
        for _ in 0..work.div_ceil(2 * turn) {
            for (search, direction) in self.general.iter_mut().zip(DIRECTIONS) {
                context.poll(turn)?;
                match search.advance(
                    &Job::by_breaks(*request, direction, Want::Arrival),
                    turn,
                    context,
                )? {
                    Progress::Paused => {}
                    Progress::Arrived(arrival) => {
                        return Ok(Some(Verdict::Needs(arrival.breaks, direction)));
                    }
                    _ => return Ok(Some(Verdict::NoRoute)),
                }
            }
        }
        Ok(None)
    }

    /// After a verdict of `Needs`: what the flood that arrived knows of the fewest breaks to each cell.
    /// Only bit floods keep that.
    pub fn contours(
        &self,
        request: &Request,
        direction: Direction,
        thresholds: &Thresholds,
    ) -> &[Contour] {
        if fast::may_run(request, thresholds) { self.bit_floods.contours(direction) } else { &[] }
    }

    /// The fewest breaks to each cell that the budget reaches from the starts, as whole costs.
    pub fn table(&mut self, request: &Request, context: &mut Context) -> Result<CostTable> {
        if fast::may_run(request, &context.thresholds) {
            return self.bit_floods.table(request, context);
        }
        let job = Job::by_breaks(*request, Direction::Forward, Want::Costs);
        let turn = context.thresholds.longest_turn;
        let [search, _] = &mut self.general;
        search.begin(&job, context)?;
        while search.advance(&job, turn, context)? == Progress::Paused {
            context.poll(turn)?;
        }
        search.take_table(&job, &mut context.memory).map(Table::into_costs)
    }

    /// The cells of that table, each tile once.
    pub fn cells(&mut self, request: &Request, context: &mut Context) -> Result<Vec<Patch>> {
        if fast::may_run(request, &context.thresholds) {
            return self.bit_floods.cells_in_reach(request, context);
        }
        let table = self.table(request, context)?;
        context.memory.patches_of(&table, request.grid)
    }
}
