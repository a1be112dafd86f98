//! Chokepoints by a search for each.
//!
//! Only a cell that one shortest route needs can be a chokepoint. Each such *suspect* is made solid
//! in turn. If a detour costs no more, it also clears every suspect that it does not need.
//!
//! Most detours add little, and one that adds at most x stays in the corridor within x. So where the
//! searches are long, they are first tried on a copy of the map that has only that corridor.

use crate::engine::{Event, Memory, Request, Want};
use crate::model::{Cell, Corners, Corridor, Cost, Grid, Moves, Pos, Result};
use crate::solver::lane::Found;
use crate::solver::shortest::Engine;
use crate::solver::{corridor, plan};
use crate::storage::STEPS;

/// The corridors that are tried, by what they may add as a share of the baseline.
const CORRIDORS: [f64; 2] = [1.0 / 64.0, 1.0 / 16.0];

pub(super) fn dearer_without(
    engine: &mut Engine,
    request: Request,
    route: &Found,
) -> Result<Vec<(Pos, Option<Cost>)>> {
    let memory = &mut engine.context.memory;
    let mut suspects = cells_needed(&request, &route.cells, memory)?;
    let is_end = |pos| [request.starts, request.goals].iter().any(|ends| contains(ends, pos));
    suspects.retain(|&pos| !is_end(pos));
    let found = memory.with_capacity(suspects.len())?;
    let mut whole = memory.copy_grid(request.grid)?;
    let mut blocking = Blocking { engine, request, baseline: route.totals.cost, suspects, found };

    let work_before = blocking.engine.context.work();
    let mut searches = 0.0;
    let mut has_tried_corridors = false;
    while let Some(&suspect) = blocking.suspects.last() {
        blocking.judge(suspect, &mut whole, f64::INFINITY)?;
        searches += 1.0;
        let context = &blocking.engine.context;
        let work =
            (context.work() - work_before) as f64 / searches * blocking.suspects.len() as f64;
        if !has_tried_corridors && plan::suits_corridor_first(&request, work, &context.thresholds) {
            has_tried_corridors = true;
            blocking.judge_in_corridors()?;
        }
    }
    Ok(blocking.found)
}

struct Blocking<'a> {
    engine: &'a mut Engine,
    request: Request<'a>,
    baseline: Cost,
    /// In reading order.
    suspects: Vec<Pos>,
    found: Vec<(Pos, Option<Cost>)>,
}

impl Blocking<'_> {
    /// Searches without `suspect`, on a grid that has every route which adds at most `within`.
    /// It stays a suspect if its detour is not among those.
    fn judge(&mut self, suspect: Pos, grid: &mut Grid, within: f64) -> Result<()> {
        let cell = grid.get(suspect);
        let held = self.engine.context.memory.held();
        grid.set(suspect, Cell::SOLID)?;
        let detour = self.engine.find(Request { grid, ..self.request }, Want::Route)?;
        grid.set(suspect, cell.unwrap_or(Cell::SOLID))?;
        let context = &mut self.engine.context;
        let cost = detour.as_ref().map(|it| it.totals.cost);
        context.poll(self.suspects.len() / 8)?;
        match detour {
            Some(detour) if detour.totals.cost == self.baseline => {
                let needed = cells_needed(&self.request, &detour.cells, &mut context.memory)?;
                self.suspects.retain(|&pos| pos != suspect && contains(&needed, pos));
            }
            _ if cost.map_or(f64::INFINITY, |cost| cost.minus(self.baseline).to_f64()) > within => {
            }
            _ => {
                self.found.push((suspect, cost));
                self.suspects.retain(|&pos| pos != suspect);
            }
        }
        context.memory.release_to(held);
        Ok(())
    }

    fn judge_in_corridors(&mut self) -> Result<()> {
        self.engine.context.note(Event::DetoursInCorridor);
        let widths = CORRIDORS.map(|share| share * self.baseline.to_f64());
        let held = self.engine.context.memory.held();
        if let Some(corridor) = corridor::find(self.engine, self.request, widths[widths.len() - 1])?
        {
            for within in widths {
                let mut grid = self.only(&corridor, within)?;
                for suspect in self.engine.context.memory.collect(self.suspects.iter().copied())? {
                    if contains(&self.suspects, suspect) {
                        self.judge(suspect, &mut grid, within)?;
                    }
                }
            }
        }
        self.engine.context.memory.release_to(held);
        Ok(())
    }

    /// The map with solid cells in place of those that no route needs which adds at most `within`.
    fn only(&mut self, corridor: &Corridor, within: f64) -> Result<Grid> {
        let mut grid = self.engine.context.memory.copy_grid(self.request.grid)?;
        let is_inside = |pos| {
            corridor.get(pos).is_some_and(|cost| cost.minus(self.baseline).to_f64() <= within)
        };
        // A diagonal step may need the cells beside it.
        let beside = &STEPS[..if self.request.moves == Moves::Four { 0 } else { 4 }];
        for row in 0..grid.rows() {
            for pos in (0..grid.cols()).map(|col| Pos { row, col }) {
                if !is_inside(pos)
                    && !beside.iter().any(|step| is_inside(pos.offset(step.0, step.1)))
                {
                    grid.set(pos, Cell::SOLID)?;
                }
            }
            self.engine.context.poll(grid.cols())?;
        }
        Ok(grid)
    }
}

/// In reading order: the cells of a route, and the open cells without which the corner rule would
/// forbid one of its diagonal steps.
fn cells_needed(request: &Request, route: &[Pos], memory: &mut Memory) -> Result<Vec<Pos>> {
    let beside = |step: &[Pos]| {
        let from = step[0];
        let to = step[1];
        let sides = [Pos::row_col(from.row, to.col), Pos::row_col(to.row, from.col)];
        let open = sides.map(|pos| request.grid.get(pos).is_some_and(Cell::is_open).then_some(pos));
        match (request.corners, open) {
            _ if from.row == to.row || from.col == to.col => [None; 2],
            (Corners::BothOpen, _) | (Corners::OneOpen, [None, _] | [_, None]) => open,
            _ => [None; 2],
        }
    };
    let mut cells =
        memory.collect(route.iter().copied().chain(route.windows(2).flat_map(beside).flatten()))?;
    cells.sort_unstable();
    cells.dedup();
    Ok(cells)
}

fn contains(sorted: &[Pos], pos: Pos) -> bool {
    sorted.binary_search(&pos).is_ok()
}
