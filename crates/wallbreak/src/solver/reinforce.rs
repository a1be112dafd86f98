//! The fewest new walls that keep a budget out.

use super::shortest::{Endpoints, Engine};
use crate::engine::Request;
use crate::engine::hurdles::Hurdles;
use crate::memory::Memory;
use crate::model::{Budget, Error, ErrorKind, Pos, Query, Result, count};

/// The fewest new walls that keep a budget out, or the reason that none do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reinforcement {
    pub(crate) walls: Vec<Pos>,
    pub(crate) failure: Option<Breach>,
}

/// Why no walls are enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Breach {
    StartIsGoal,
    /// The breaks that a route needs with a wall on every cell that may take one.
    Needs(u64, Budget),
}

impl Reinforcement {
    /// Whether some walls are enough.
    pub fn is_found(&self) -> bool {
        self.failure.is_none()
    }

    /// The open cells to turn into walls of strength 1, in reading order. There are none if no route
    /// fits the budget as it is, or if no walls are enough.
    pub fn walls(&self) -> &[Pos] {
        &self.walls
    }

    /// Why no walls are enough, as a sentence; `None` if some are.
    pub fn reason(&self) -> Option<String> {
        let cause = match self.failure? {
            Breach::StartIsGoal => "a start is a goal".to_owned(),
            Breach::Needs(_, Budget::UNLIMITED) => "a budget of any breaks them all".to_owned(),
            Breach::Needs(breaks, budget) => format!(
                "with one on every cell that may be built on, a route needs {}, and the budget is {budget}",
                count(breaks, "break")
            ),
        };
        Some(format!("no walls are enough: {cause}"))
    }
}

pub(super) fn find(engine: &mut Engine, request: Request, query: &Query) -> Result<Reinforcement> {
    if query.max_cost().is_some() {
        let cause = "reinforce takes no cost limit: with one, no exact method is fast";
        return Err(Error::new(ErrorKind::InvalidQuery, cause));
    }
    let reserved = &query.options().reserved;
    let margin = query.options().margin;
    reserved.iter().try_for_each(|&pos| request.grid.check(pos))?;
    let without_walls = |failure| Ok(Reinforcement { walls: Vec::new(), failure });
    if let Endpoints::Shared(_) = Endpoints::of(&request) {
        return without_walls(Some(Breach::StartIsGoal));
    }
    if !engine.has_route(request)? {
        return without_walls(None);
    }
    let context = &mut engine.context;
    let cols = request.grid.cols();
    let mut is_barred = near_the_ends(&request, margin, &mut context.memory)?;
    reserved.iter().for_each(|pos| is_barred[pos.row * cols + pos.col] = true);
    let may_build =
        |pos: Pos| !is_barred[pos.row * cols + pos.col] && !request.grid.is_no_build(pos);
    let mut hurdles = Hurdles::new(&request, may_build, &mut context.memory)?;
    match hurdles.breaks_with_every_wall(context)? {
        Some(breaks) => without_walls(Some(Breach::Needs(breaks, query.budget()))),
        None => Ok(Reinforcement { walls: hurdles.fewest_walls(context)?, failure: None }),
    }
}

/// For each cell in reading order, whether it is within `margin` rows and columns of a start or a goal.
fn near_the_ends(request: &Request, margin: usize, memory: &mut Memory) -> Result<Vec<bool>> {
    let (rows, cols) = (request.grid.rows(), request.grid.cols());
    let mut is_near = memory.filled(rows * cols, false)?;
    let ends = request.starts.iter().chain(request.goals);
    ends.for_each(|pos| is_near[pos.row * cols + pos.col] = true);
    if margin > 0 {
        for row in is_near.chunks_mut(cols) {
            spread(row.iter_mut(), margin);
            spread(row.iter_mut().rev(), margin);
        }
        for col in 0..cols {
            spread(is_near[col..].iter_mut().step_by(cols), margin);
            spread(is_near[col..].iter_mut().step_by(cols).rev(), margin);
        }
    }
    Ok(is_near)
}

/// Also sets the `margin` flags after each one that is set.
fn spread<'a>(line: impl Iterator<Item = &'a mut bool>, margin: usize) {
    let mut left: usize = 0;
    for flag in line {
        if *flag {
            left = margin;
        } else if left > 0 {
            left -= 1;
            *flag = true;
        }
    }
}
