//! Random mazes, and ways to draw them.

use fastrand::Rng;
use wallbreak::{Cell, Grid, Pos};

/// Cells, true for a wall, with a gap at the top and one at the bottom.
pub struct Maze(pub Vec<Vec<bool>>);

impl Maze {
    /// R x C rooms, in (2R+1) x (2C+1) cells.
    pub fn random(rng: &mut Rng, rows: usize, cols: usize) -> Self {
        let mut walls = vec![vec![true; 2 * cols + 1]; 2 * rows + 1];
        let mut trail = vec![(1_usize, 1_usize)];
        walls[1][1] = false;
        while let Some(&(row, col)) = trail.last() {
            let around = [
                (row + 2, col),
                (row, col + 2),
                (row.wrapping_sub(2), col),
                (row, col.wrapping_sub(2)),
            ];
            let unseen =
                around.into_iter().filter(|&(r, c)| r < 2 * rows && c < 2 * cols && walls[r][c]);
            let Some((r, c)) = rng.choice(unseen.collect::<Vec<_>>()) else {
                trail.pop();
                continue;
            };
            walls[r][c] = false;
            walls[(r + row) / 2][(c + col) / 2] = false;
            trail.push((r, c));
        }
        walls[0][2 * rng.usize(..cols) + 1] = false;
        walls[2 * rows][2 * rng.usize(..cols) + 1] = false;
        Self(walls)
    }

    /// Corridors one block wide that branch anywhere, so the walls keep to no lines.
    #[cfg(feature = "pictures")]
    pub fn of_blocks(rng: &mut Rng, rows: usize, cols: usize) -> Self {
        let mut walls = vec![vec![true; cols]; rows];
        let beside = |row: usize, col: usize| {
            [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)].into_iter()
        };
        let mut frontier = vec![(rng.usize(1..rows - 1), rng.usize(1..cols - 1))];
        while !frontier.is_empty() {
            let (row, col) = frontier.swap_remove(rng.usize(..frontier.len()));
            let is_inner = (1..rows - 1).contains(&row) && (1..cols - 1).contains(&col);
            if is_inner
                && walls[row][col]
                && beside(row, col).filter(|&(r, c)| !walls[r][c]).count() <= 1
            {
                walls[row][col] = false;
                frontier.extend(beside(row, col));
            }
        }
        for (border, inner) in [(0, 1), (rows - 1, rows - 2)] {
            let open: Vec<_> = (0..cols).filter(|&col| !walls[inner][col]).collect();
            walls[border][rng.choice(open).unwrap()] = false;
        }
        Self(walls)
    }

    pub fn is(&self, grid: &Grid) -> bool {
        let is_wall = |row, col| grid.get(Pos::row_col(row, col)) == Some(Cell::WALL);
        let rows =
            (0..grid.rows()).map(|row| (0..grid.cols()).map(|col| is_wall(row, col)).collect());
        rows.collect::<Vec<Vec<bool>>>() == self.0
    }

    /// For each dot, the cell that it shows. Widths are `[wall, room]`, and the margins are top,
    /// bottom, left and right.
    pub fn dots(
        &self,
        down: [usize; 2],
        across: [usize; 2],
        margins: [usize; 4],
    ) -> Vec<Vec<Option<(usize, usize)>>> {
        let axis = |cells: usize, widths: [usize; 2], before: usize, after: usize| {
            let inside = (0..cells).flat_map(|cell| vec![Some(cell); widths[cell % 2]]);
            vec![None; before]
                .into_iter()
                .chain(inside)
                .chain(vec![None; after])
                .collect::<Vec<_>>()
        };
        let cols = axis(self.0[0].len(), across, margins[2], margins[3]);
        let rows = axis(self.0.len(), down, margins[0], margins[1]);
        rows.iter().map(|row| cols.iter().map(|&col| row.zip(col)).collect()).collect()
    }

    /// Grey levels, black on white.
    pub fn picture(&self, wall: usize, room: usize, margins: [usize; 4]) -> Vec<Vec<u8>> {
        let level = |dot: Option<(usize, usize)>| match dot {
            Some((row, col)) if self.0[row][col] => 0,
            _ => 255,
        };
        let dots = self.dots([wall, room], [wall, room], margins);
        dots.into_iter().map(|row| row.into_iter().map(level).collect()).collect()
    }
}
