//! Turns the contours of a flood into the fewest breaks to each cell.

use crate::engine::{Contour, CostTable, Request};
use crate::memory::Memory;
use crate::model::{Cost, Result};
use crate::storage::{BLOCK_SIDE, Patch, set_bits};

pub(super) fn from_contours(
    request: &Request,
    contours: &[Contour],
    memory: &mut Memory,
) -> Result<CostTable> {
    let grid = request.grid;
    let index =
        memory.page_index(contours.iter().map(|contour| grid.corner_of(contour.patch.tile)))?;
    let mut table = memory.empty_table(index)?;
    for contour in contours {
        // A contour says what it takes to get beside its cells. Entering a wall takes its strength too.
        let Patch { tile, cells } = contour.patch;
        let walls = Patch { tile, cells: cells & grid.tiles()[tile].wall };
        let open = Patch { tile, cells: cells & !walls.cells };
        let corner = table.index.slot(grid.corner_of(tile));
        let mut fill = |patch: Patch, breaks: u64| {
            let cost = Cost::of_whole(breaks);
            set_bits(if breaks <= request.budget { patch.cells } else { 0 }).try_for_each(|bit| {
                memory.set_cost_at(&mut table, corner + bit / 8 * BLOCK_SIDE + bit % 8, cost)
            })
        };
        fill(open, contour.breaks)?;
        if grid.has_strengths() {
            for (cells, _, strength) in grid.runs(walls) {
                fill(Patch { tile, cells }, contour.breaks + u64::from(strength))?;
            }
        } else {
            fill(walls, contour.breaks + 1)?;
        }
    }
    // A start is never entered, so it is free even if it is a wall.
    for start in request.usable(request.starts) {
        memory.set_cost(&mut table, start, Cost::ZERO)?;
    }
    Ok(table)
}
