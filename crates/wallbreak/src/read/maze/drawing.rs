//! The pixels or characters of a maze, and the box that the maze takes up in them.

use std::ops::Range;

use super::fault::Fault;
use crate::model::Error;
use crate::read::lines::out_of_memory;

/// Which dots, be they pixels or characters, are part of a wall.
pub(in crate::read) struct Drawing {
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) dots: Dots,
    ink: Vec<bool>,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::read) enum Dots {
    /// Square, and perhaps resized or blurred.
    Pixels,
    Characters,
    /// Characters that are lines, such as `|`. They may stand for rooms of any shape.
    Strokes,
}

/// Rows and columns of a drawing.
#[derive(Clone, PartialEq)]
pub(super) struct Area {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl Area {
    pub fn len(&self) -> usize {
        self.rows.len() * self.cols.len()
    }

    pub fn dots(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let cols = self.cols.clone();
        self.rows.clone().flat_map(move |row| cols.clone().map(move |col| (row, col)))
    }

    pub fn corner(&self) -> (usize, usize) {
        (self.rows.start, self.cols.start)
    }

    /// The smallest area that holds both.
    pub fn with(&self, other: &Self) -> Self {
        let span = |a: &Range<usize>, b: &Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        Self { rows: span(&self.rows, &other.rows), cols: span(&self.cols, &other.cols) }
    }

    /// Leaves out `rim(length)` dots on each side.
    pub fn without(&self, rim: impl Fn(usize) -> usize) -> Self {
        let trim = |range: &Range<usize>| {
            let rim = rim(range.len());
            range.start + rim..(range.end - rim).max(range.start + rim)
        };
        Self { rows: trim(&self.rows), cols: trim(&self.cols) }
    }
}

impl Drawing {
    pub fn new(
        rows: usize,
        cols: usize,
        dots: Dots,
        is_ink: impl Fn(usize, usize) -> bool,
    ) -> Result<Self, Error> {
        let mut ink = Vec::new();
        ink.try_reserve_exact(rows * cols).map_err(|_| out_of_memory())?;
        for row in 0..rows {
            ink.extend((0..cols).map(|col| is_ink(row, col)));
        }
        Ok(Self { rows, cols, dots, ink })
    }

    pub(super) fn whole(&self) -> Area {
        Area { rows: 0..self.rows, cols: 0..self.cols }
    }

    pub(super) fn is_ink(&self, row: usize, col: usize) -> bool {
        self.ink[row * self.cols + col]
    }

    pub(super) fn lines(&self, area: &Area) -> impl Iterator<Item = &[bool]> + use<'_> {
        let cols = area.cols.clone();
        area.rows.clone().map(move |row| &self.ink[row * self.cols..][cols.clone()])
    }

    pub(super) fn ink_in(&self, area: &Area) -> usize {
        self.lines(area).map(count).sum()
    }

    /// The ink in each row of the area, and in each column.
    pub(super) fn profiles(&self, area: &Area) -> [Vec<usize>; 2] {
        let mut cols = vec![0; area.cols.len()];
        for line in self.lines(area) {
            cols.iter_mut().zip(line).for_each(|(sum, &ink)| *sum += usize::from(ink));
        }
        [Vec::from_iter(self.lines(area).map(count)), cols]
    }

    /// The box of the outer walls, which are the outermost long lines in the area. Margins and
    /// arrows fall outside it.
    pub(super) fn crop(&self, area: &Area) -> Result<Area, Fault> {
        let long_lines = |profile: &[usize], from: usize| {
            let most = *profile.iter().max()?;
            let is_long = |&ink: &usize| ink > 0 && 2 * ink >= most;
            let (first, last) =
                (profile.iter().position(is_long)?, profile.iter().rposition(is_long)?);
            Some(from + first..from + last + 1)
        };
        let [rows, cols] = self.profiles(area);
        let rows = long_lines(&rows, area.rows.start).ok_or(Fault::NoLines)?;
        let cols = long_lines(&cols, area.cols.start).ok_or(Fault::NoLines)?;
        // A short side may be mostly gap, but the walls that meet it still run on to it.
        let cols = widen(cols, self.cols, |col| {
            self.is_ink(rows.start, col) || self.is_ink(rows.end - 1, col)
        });
        let rows = widen(rows, self.rows, |row| {
            self.is_ink(row, cols.start) || self.is_ink(row, cols.end - 1)
        });
        Ok(Area { rows, cols })
    }

    /// The widest blank strip along a side of `inner`, within `outer`.
    pub(super) fn clearance(&self, inner: &Area, outer: &Area) -> usize {
        let row = |&at: &usize| self.ink_in(&Area { rows: at..at + 1, ..inner.clone() }) == 0;
        let col = |&at: &usize| self.ink_in(&Area { cols: at..at + 1, ..inner.clone() }) == 0;
        let above = (outer.rows.start..inner.rows.start).rev().take_while(row).count();
        let below = (inner.rows.end..outer.rows.end).take_while(row).count();
        let left = (outer.cols.start..inner.cols.start).rev().take_while(col).count();
        let right = (inner.cols.end..outer.cols.end).take_while(col).count();
        above.max(below).max(left).max(right)
    }
}

fn count(line: &[bool]) -> usize {
    line.iter().filter(|&&ink| ink).count()
}

pub(super) fn widen(
    range: Range<usize>,
    len: usize,
    has_ink: impl Fn(usize) -> bool,
) -> Range<usize> {
    let before = (0..range.start).rev().take_while(|&at| has_ink(at)).count();
    let after = (range.end..len).take_while(|&at| has_ink(at)).count();
    range.start - before..range.end + after
}
