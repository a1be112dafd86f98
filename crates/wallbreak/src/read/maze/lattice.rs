//! Cuts a drawing into cells, and tells which are walls.

use super::drawing::{Area, Dots, Drawing};
use crate::model::Pos;

pub(super) struct Lattice<'a> {
    pub drawing: &'a Drawing,
    /// The box of the outer walls.
    pub area: Area,
    /// Where the cells meet, down and across, counted from the box's corner.
    cuts: [Vec<usize>; 2],
    /// Whether every cell is all ink or has none.
    pub is_exact: bool,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// Lines of walls and lines of rooms take turns.
    Rooms,
    /// Any cell may be a wall.
    Blocks,
    /// Blocks, with walls and corridors of a single block both down and across.
    NarrowBlocks,
}

/// What a cell is, by its place.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Post,
    /// A wall or a passage.
    Side,
    Room,
}

impl Part {
    pub fn at(row: usize, col: usize) -> Self {
        [Self::Post, Self::Side, Self::Room][row % 2 + col % 2]
    }
}

impl<'a> Lattice<'a> {
    pub fn new(drawing: &'a Drawing, area: &Area, cuts: [Vec<usize>; 2], kind: Kind) -> Self {
        let mut lattice = Self { drawing, area: area.clone(), cuts, is_exact: false, kind };
        lattice.is_exact = lattice.cells().all(|(row, col)| {
            let cell = lattice.cell(row, col);
            [0, cell.len()].contains(&drawing.ink_in(&cell))
        });
        lattice
    }

    pub fn rows(&self) -> usize {
        self.cuts[0].len() - 1
    }

    pub fn cols(&self) -> usize {
        self.cuts[1].len() - 1
    }

    pub fn cells(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        Area { rows: 0..self.rows(), cols: 0..self.cols() }.dots()
    }

    pub fn cell(&self, row: usize, col: usize) -> Area {
        let ([down, across], top, left) = (&self.cuts, self.area.rows.start, self.area.cols.start);
        Area {
            rows: top + down[row]..top + down[row + 1],
            cols: left + across[col]..left + across[col + 1],
        }
    }

    /// The dot in the middle of a cell.
    pub fn middle(&self, (row, col): (usize, usize)) -> Pos {
        let Area { rows, cols } = self.cell(row, col);
        Pos::row_col(rows.start.midpoint(rows.end), cols.start.midpoint(cols.end))
    }

    /// The cells that share a side with this one.
    pub fn beside(&self, row: usize, col: usize) -> impl Iterator<Item = (usize, usize)> {
        [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)]
            .into_iter()
            .filter(|&(row, col)| row < self.rows() && col < self.cols())
    }

    /// The widths of the inner lines of walls (`parity` 0) or of rooms (1), down (`axis` 0) or across.
    pub fn widths(&self, axis: usize, parity: usize) -> impl Iterator<Item = usize> {
        let cuts = &self.cuts[axis];
        (2 - parity..cuts.len() - 2).step_by(2).map(|at| cuts[at + 1] - cuts[at])
    }

    /// Whether walls are of one width, and rooms of one, as nearly as a resized picture allows.
    pub fn is_even(&self) -> bool {
        let slack = if self.drawing.dots == Dots::Pixels { 2 } else { 0 };
        [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().all(|(axis, parity)| {
            let least = self.widths(axis, parity).min().unwrap_or(0);
            self.widths(axis, parity).all(|width| width <= least + slack.min(least.div_ceil(2)))
        })
    }

    /// Whether all walls, the outer ones too, have exactly one width, and all rooms have one.
    /// In text, the widths down may differ from those across.
    pub fn is_regular(&self) -> bool {
        self.cuts.iter().all(|cuts| {
            let first = if self.drawing.dots == Dots::Pixels { &self.cuts[0] } else { cuts };
            let widths = [first[1] - first[0], first[2] - first[1]];
            cuts.windows(2).enumerate().all(|(at, cut)| cut[1] - cut[0] == widths[at % 2])
        })
    }

    pub fn parts(&self, part: Part) -> impl Iterator<Item = (usize, usize)> + use<> {
        self.cells().filter(move |&(row, col)| Part::at(row, col) == part)
    }

    pub fn has_open_rooms(&self) -> bool {
        !self.parts(Part::Room).any(|(row, col)| self.is_wall(row, col))
    }

    pub fn has_all_posts(&self) -> bool {
        self.parts(Part::Post).all(|(row, col)| self.is_wall(row, col))
    }

    /// The share of ink in the middle of a cell, away from blurred edges.
    fn darkness(&self, row: usize, col: usize) -> f64 {
        self.share(&self.cell(row, col).without(|len| len / 4))
    }

    pub fn is_wall(&self, row: usize, col: usize) -> bool {
        let is_dark = |(row, col)| self.darkness(row, col) >= 0.5;
        match Part::at(row, col) {
            _ if self.is_exact || self.kind != Kind::Rooms => is_dark((row, col)),
            // Blur wears posts away first.
            Part::Post => is_dark((row, col)) || self.beside(row, col).any(is_dark),
            Part::Side => is_dark((row, col)),
            // A dot or a letter does not fill a room.
            Part::Room => self.share(&self.cell(row, col)) > 0.9,
        }
    }

    /// The share of walls among the outermost cells.
    pub fn border_share(&self) -> f64 {
        self.wall_share(self.ring(0))
    }

    /// The cells that lie `depth` cells in from the border, clockwise.
    pub fn ring(&self, depth: usize) -> impl Iterator<Item = (usize, usize)> + Clone + use<> {
        let (bottom, right) = (self.rows() - 1 - depth, self.cols() - 1 - depth);
        ((depth..right).map(move |col| (depth, col)))
            .chain((depth..bottom).map(move |row| (row, right)))
            .chain((depth + 1..=right).rev().map(move |col| (bottom, col)))
            .chain((depth + 1..=bottom).rev().map(move |row| (row, depth)))
    }

    /// How many openings a ring has.
    pub fn gaps(&self, depth: usize) -> usize {
        let walls = self.ring(depth).map(|(row, col)| self.is_wall(row, col));
        walls.clone().zip(walls.cycle().skip(1)).filter(|&(wall, next)| wall && !next).count()
    }

    pub fn wall_share(&self, cells: impl Iterator<Item = (usize, usize)>) -> f64 {
        let (walls, all) = cells.fold((0, 0), |(walls, all), (row, col)| {
            (walls + usize::from(self.is_wall(row, col)), all + 1)
        });
        walls as f64 / usize::max(all, 1) as f64
    }

    pub fn share(&self, area: &Area) -> f64 {
        self.drawing.ink_in(area) as f64 / area.len() as f64
    }
}
