//! The fewest breaks to every cell.

use super::shortest::Engine;
use crate::engine::{Direction, Request};
use crate::model::{Cost, Result, Zones};
use crate::storage::{BLOCK_SIDE, CostTable, Patch, set_bits};

pub(super) fn find(engine: &mut Engine, request: Request) -> Result<Zones> {
    let table = if request.max_cost.is_finite() {
        from_fronts(engine, request)?
    } else {
        from_flood(engine, request)?
    };
    Ok(Zones { rows: request.grid.rows(), cols: request.grid.cols(), table })
}

fn from_flood(engine: &mut Engine, request: Request) -> Result<CostTable> {
    let Engine { reach, context, .. } = engine;
    let grid = request.grid;
    let levels = reach.all_levels(&request, context)?;
    let memory = &mut context.memory;
    let index = memory.page_index(levels.iter().map(|level| grid.corner_of(level.patch.tile)))?;
    let mut table = memory.empty_table(index)?;
    for level in levels {
        // A level says what it takes to get beside its cells. Entering a wall takes its strength too.
        let Patch { tile, cells } = level.patch;
        let walls = Patch { tile, cells: cells & grid.tiles()[tile].wall };
        let open = Patch { tile, cells: cells & !walls.cells };
        let corner = table.index.slot(grid.corner_of(tile));
        let mut fill = |patch: Patch, breaks: u64| {
            let cost = Cost { whole: breaks as i64, roots: 0 };
            set_bits(if breaks <= request.budget { patch.cells } else { 0 }).try_for_each(|bit| {
                memory.set_cost_at(&mut table, corner + bit / 8 * BLOCK_SIDE + bit % 8, cost)
            })
        };
        fill(open, level.breaks)?;
        if grid.has_strengths() {
            for (cells, _, strength) in grid.runs(walls) {
                fill(Patch { tile, cells }, level.breaks + u64::from(strength))?;
            }
        } else {
            fill(walls, level.breaks + 1)?;
        }
    }
    // A start is never entered, so it is free even if it is a wall.
    for start in request.usable(request.starts) {
        memory.set_cost(&mut table, start, Cost::ZERO)?;
    }
    Ok(table)
}

/// Within a cost limit, a cell may take more breaks than its walls do, which only its labels tell.
fn from_fronts(engine: &mut Engine, request: Request) -> Result<CostTable> {
    let fronts = engine.fronts(request, Direction::Forward)?;
    let memory = &mut engine.context.memory;
    let index = memory.page_index(fronts.index.corners())?;
    let mut table = memory.empty_table(index)?;
    let mut front = Vec::new();
    for (pos, slot) in fronts.index.cells() {
        memory.unpack_front(&fronts, slot, &mut front)?;
        if let Some(fewest) = front.first() {
            memory.set_cost(&mut table, pos, Cost { whole: fewest.breaks as i64, roots: 0 })?;
        }
    }
    Ok(table)
}
