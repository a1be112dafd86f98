//! Where the cells of a map and the steps of a route lie, for pixels and characters alike.

use crate::model::{Grid, Hexagons, Pos, Route};

impl Hexagons {
    /// The line of a cell, and its place along that in half cells.
    pub(super) fn place(self, Pos { row, col }: Pos) -> [usize; 2] {
        let (line, along) = if self.shifts_rows { (row, col) } else { (col, row) };
        [line, 2 * along + self.shift(line)]
    }

    /// Turns a pair of the same kind as `place` into x and y, or the other way round.
    pub(super) fn xy<T>(self, [line, along]: [T; 2]) -> [T; 2] {
        if self.shifts_rows { [along, line] } else { [line, along] }
    }
}

/// The parts of a route between the links that it takes.
pub fn stretches<'a>(grid: &'a Grid, route: &'a Route) -> impl Iterator<Item = &'a [Pos]> {
    route.cells().chunk_by(|&from, &to| !is_jump(grid, from, to))
}

pub fn jumps(grid: &Grid, route: &Route) -> Vec<[Pos; 2]> {
    let steps = route.cells().windows(2).map(|step| [step[0], step[1]]);
    steps.filter(|&[from, to]| is_jump(grid, from, to)).collect()
}

fn is_jump(grid: &Grid, from: Pos, to: Pos) -> bool {
    grid.links.leaving.contains_key(&(from, to))
}

/// The cells under the edges of a wide walker, all along its route.
pub fn trail<'a>(grid: &'a Grid, route: &'a Route, size: usize) -> impl Iterator<Item = Pos> {
    let edges = move |corner: Pos| {
        let offsets =
            (0..size).flat_map(move |at| [(0, at), (at, 0), (size - 1, at), (at, size - 1)]);
        offsets.map(move |(down, right)| Pos::row_col(corner.row + down, corner.col + right))
    };
    let places = route.cells().iter().filter(move |_| (2..=grid.rows()).contains(&size));
    places.copied().flat_map(edges).filter(|&pos| grid.contains(pos))
}
