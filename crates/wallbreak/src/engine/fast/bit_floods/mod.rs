//! The fast path for the search by breaks alone: whether there is a route, its fewest breaks, and what is in reach.
//!
//! It ignores costs, so it floods each tile only a few times, whatever the terrain. One flood runs
//! from the starts and one from the goals, in turns, so a sealed end is found out in time
//! proportional to the smaller side.

mod flood;
mod table;

use flood::{Flood, Outcome};

use crate::engine::{Context, Contour, CostTable, Event, Request, Verdict};
use crate::model::{Grid, Result};
use crate::space::Direction;
use crate::storage::Patch;

/// The work of flooding one tile.
const FLOOD_WORK: usize = 8;
/// The tiles that one flood takes before the other goes on.
const TURN: usize = 8;

#[derive(Default)]
pub(crate) struct BitFloods {
    forward: Flood,
    backward: Flood,
    /// A route with at most this many breaks ends the search, even if it may not have the fewest.
    enough: u64,
}

impl BitFloods {
    /// What the floods take at the least, however little they do.
    pub fn bytes(grid: &Grid) -> usize {
        2 * Flood::BYTES_A_TILE * grid.tiles().len()
    }

    /// No start may be a goal. With `keep_contours`, a verdict of `Needs` comes with `contours`.
    pub fn begin(
        &mut self,
        request: &Request,
        enough: u64,
        keep_contours: bool,
        context: &mut Context,
    ) -> Result<()> {
        self.enough = enough;
        self.forward.begin(request, Direction::Forward, keep_contours, context)?;
        self.backward.begin(request, Direction::Backward, keep_contours, context)
    }

    /// Floods on for about `work` units, or until there is a verdict.
    pub fn advance(
        &mut self,
        request: &Request,
        work: usize,
        context: &mut Context,
    ) -> Result<Option<Verdict>> {
        let Self { forward, backward, enough } = self;
        for turn in 0..work.div_ceil(TURN * FLOOD_WORK).max(2) {
            context.poll(TURN * FLOOD_WORK)?;
            let (flood, other, direction) = match turn % 2 {
                0 => (&mut *backward, &*forward, Direction::Backward),
                _ => (&mut *forward, &*backward, Direction::Forward),
            };
            // Where the floods meet, their breaks add up to those of some route, or more.
            let other = (flood.breaks() + other.breaks() <= *enough).then_some(other);
            return Ok(Some(match flood.advance(request, TURN, other, context)? {
                Outcome::Paused => continue,
                Outcome::Exhausted => Verdict::NoRoute,
                Outcome::Arrived => Verdict::Needs(flood.breaks(), direction),
                Outcome::Met => {
                    context.note(Event::ReachMet);
                    Verdict::Enough
                }
            }));
        }
        Ok(None)
    }

    /// The fewest breaks to every cell that takes fewer than the flood has now.
    pub fn contours(&self, direction: Direction) -> &[Contour] {
        match direction {
            Direction::Forward => self.forward.contours(),
            Direction::Backward => self.backward.contours(),
        }
    }

    /// Every cell that the budget reaches from the starts, each tile once.
    pub fn cells_in_reach(
        &mut self,
        request: &Request,
        context: &mut Context,
    ) -> Result<Vec<Patch>> {
        self.flood_everywhere(request, false, context)?;
        self.forward.entered(&mut context.memory)
    }

    /// The fewest breaks to each cell that the budget reaches from the starts, as whole costs.
    pub fn table(&mut self, request: &Request, context: &mut Context) -> Result<CostTable> {
        self.flood_everywhere(request, true, context)?;
        table::from_contours(request, self.forward.all_contours(), &mut context.memory)
    }

    fn flood_everywhere(
        &mut self,
        request: &Request,
        keep_contours: bool,
        context: &mut Context,
    ) -> Result<()> {
        let request = Request { goals: &[], ..*request };
        self.forward.begin(&request, Direction::Forward, keep_contours, context)?;
        while let Outcome::Paused = self.forward.advance(&request, 16 * TURN, None, context)? {
            context.poll(16 * TURN * FLOOD_WORK)?;
        }
        Ok(())
    }
}
