//! Cuts a drawing into cells, and checks that the cuts explain it.

use super::axis;
use super::drawing::{Area, Drawing};

pub(super) struct Lattice<'a> {
    pub drawing: &'a Drawing,
    /// The box of the outer walls.
    pub area: Area,
    /// Where the cells meet, down and across, counted from the box's corner.
    cuts: [Vec<usize>; 2],
    /// Whether every cell is all ink or has none.
    pub is_exact: bool,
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
    pub fn find(drawing: &'a Drawing) -> Option<Self> {
        let area = drawing.crop()?;
        let cut = |[down, across]: [Option<Vec<usize>>; 2]| {
            let (area, cuts) = (area.clone(), [down?, across?]);
            let mut lattice = Self { drawing, area, cuts, is_exact: false };
            lattice.is_exact = lattice.stray_dots(0) == 0;
            Some(lattice)
        };
        let profiles = drawing.profiles(&area);
        let lines = |faintest| cut(profiles.each_ref().map(|ink| axis::cuts(ink, faintest)));
        let fits = |lines: &Self| 8 * lines.stray_dots(1) <= drawing.ink_in(&area);
        let is_clean = |lines: &Self| {
            fits(lines) && lines.crossed_rooms().chain(lines.partial_walls()).next().is_none()
        };
        // Faint edges may be noise or letters, so they count only if a wall is missed without them.
        let found = match lines(5) {
            Some(bold) if bold.is_exact => bold,
            bold => match cut(blocks(drawing, &area)) {
                Some(blocks) => blocks,
                None if bold.as_ref().is_some_and(is_clean) => bold?,
                None => (lines(15).filter(is_clean))
                    .or_else(|| lines(usize::MAX).filter(|all| all.is_exact))
                    .or(bold.filter(fits))?,
            },
        };
        (found.rows().min(found.cols()) >= 3 && found.border_share() >= 0.5).then_some(found)
    }

    /// The open rooms that a stroke runs into from the side, as a wall off the lattice would.
    pub fn crossed_rooms(&self) -> impl Iterator<Item = (usize, usize)> {
        self.cells().filter(|&(row, col)| {
            if Part::at(row, col) != Part::Room || self.is_wall(row, col) {
                return false;
            }
            let inside = self.cell(row, col).without(|len| len.min(1));
            let core = inside.without(|len| len.min(1));
            let ink = self.drawing.ink_in(&core);
            ink > 0 && self.drawing.ink_in(&inside) > ink
        })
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

    /// The cells that share a side with this one.
    pub fn beside(&self, row: usize, col: usize) -> impl Iterator<Item = (usize, usize)> {
        [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)]
            .into_iter()
            .filter(|&(row, col)| row < self.rows() && col < self.cols())
    }

    /// The places for a wall that are drawn along only a part of their length.
    pub fn partial_walls(&self) -> impl Iterator<Item = (usize, usize)> {
        self.cells().filter(|&(row, col)| {
            if self.is_exact || Part::at(row, col) != Part::Side {
                return false;
            }
            let (drawn, len) = self.drawn_length(row, col, |len| if len > 2 { 1 } else { 0 });
            drawn.min(len - drawn) >= (len / 10).max(2)
        })
    }

    /// Along how many dots a wall is drawn, and of how many, leaving `rim` out at each end.
    fn drawn_length(&self, row: usize, col: usize, rim: fn(usize) -> usize) -> (usize, usize) {
        let cell = self.cell(row, col);
        let (along, across) = (cell.without(rim), cell.without(|len| len / 4));
        let runs_across = row.is_multiple_of(2);
        let length = if runs_across { along.cols } else { along.rows };
        let is_drawn = |&at: &usize| {
            let Area { rows, cols } = across.clone();
            let slice = if runs_across {
                Area { rows, cols: at..at + 1 }
            } else {
                Area { rows: at..at + 1, cols }
            };
            self.share(&slice) >= 0.5
        };
        (length.clone().filter(is_drawn).count(), length.len())
    }

    /// The share of ink in the middle of a cell, away from blurred edges.
    fn darkness(&self, row: usize, col: usize) -> f64 {
        self.share(&self.cell(row, col).without(|len| len / 4))
    }

    pub fn is_wall(&self, row: usize, col: usize) -> bool {
        let is_dark = |(row, col)| self.darkness(row, col) >= 0.5;
        match Part::at(row, col) {
            _ if self.is_exact => is_dark((row, col)),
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

    /// The cells that lie `depth` cells in from the border.
    pub fn ring(&self, depth: usize) -> impl Iterator<Item = (usize, usize)> + use<> {
        let (bottom, right) = (self.rows() - 1 - depth, self.cols() - 1 - depth);
        let across = (depth..=right).flat_map(move |col| [(depth, col), (bottom, col)]);
        across.chain((depth + 1..bottom).flat_map(move |row| [(row, depth), (row, right)]))
    }

    pub fn wall_share(&self, cells: impl Iterator<Item = (usize, usize)>) -> f64 {
        let (walls, all) = cells.fold((0, 0), |(walls, all), (row, col)| {
            (walls + usize::from(self.is_wall(row, col)), all + 1)
        });
        walls as f64 / usize::max(all, 1) as f64
    }

    fn share(&self, area: &Area) -> f64 {
        self.drawing.ink_in(area) as f64 / area.len() as f64
    }

    /// The dots that differ from most of their cell, but for `rim` dots along its edges.
    fn stray_dots(&self, rim: usize) -> usize {
        let stray = |(row, col)| {
            let inside = self.cell(row, col).without(|len| if len > 2 * rim { rim } else { 0 });
            let ink = self.drawing.ink_in(&inside);
            ink.min(inside.len() - ink)
        };
        self.cells().map(stray).sum()
    }
}

/// The cuts of a maze of equal blocks, whose walls need not keep to every second line.
fn blocks(drawing: &Drawing, area: &Area) -> [Option<Vec<usize>>; 2] {
    let (top, left) = (area.rows.start, area.cols.start);
    let (rows, cols) = (area.rows.len(), area.cols.len());
    [
        block_cuts(cols, rows, |col, row| drawing.is_ink(top + row, left + col)),
        block_cuts(rows, cols, |row, col| drawing.is_ink(top + row, left + col)),
    ]
}

/// Every run of ink or ground is a whole number of blocks, and many of both are just one.
fn block_cuts(
    lines: usize,
    len: usize,
    is_ink: impl Fn(usize, usize) -> bool,
) -> Option<Vec<usize>> {
    let mut runs = vec![[0_usize; 2]; len + 1];
    for line in 0..lines {
        let mut start = 0;
        for end in 1..=len {
            if end == len || is_ink(line, end) != is_ink(line, start) {
                runs[end - start][usize::from(is_ink(line, start))] += 1;
                start = end;
            }
        }
    }
    let mut lengths = (1..=len).filter(|&length| runs[length] != [0; 2]);
    let block = lengths.next()?;
    let is_common = |kind: usize| {
        let all: usize = runs.iter().map(|count| count[kind]).sum();
        all > 0 && 6 * runs[block][kind] >= all
    };
    (lengths.all(|length| length.is_multiple_of(block)) && is_common(0) && is_common(1))
        .then(|| (0..=len).step_by(block).collect())
}
