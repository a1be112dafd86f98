//! Jumps from one point to the next ones, along straight lines and diagonals.
//!
//! ```text
//!   to expand a point: jump in each direction that its last step leaves worth taking
//!
//!   to jump straight:
//!       go to the first stop, target or crossing on the line
//!       if that cell is open: it is a new point
//!
//!   to jump diagonally, repeat:
//!       take one step
//!       if this is the target, is near costs, begins a crossing or has a forced turn:
//!           it is a new point, so stop
//!       jump straight along both sides of the diagonal
//!       stop unless the corner rule allows another step
//! ```

use super::crossings::{CrossingMap, Path};
use super::jump_map::{BitPlane, NEAR_COSTS_PLANE, OPEN_PLANE};
use super::points::{Point, Points};
use super::successors::{self, ANY_STEP};
use crate::memory::Memory;
use crate::model::{Corners, Grid, Pos, Result};
use crate::space::{STEPS, STRAIGHT_STEPS};
use crate::storage::set_bits;

/// The bits that a word holds, wherever in a byte it begins.
const WORD: usize = 56;
/// A jump ends after this many words, or diagonal steps, and goes on when its turn comes. So a
/// short route does not scan a huge empty map.
const LONGEST_LINE: usize = 8;
const LONGEST_DIAGONAL: usize = 48;

pub(super) struct Scanner<'a> {
    pub grid: &'a Grid,
    /// Those of the grid's jump map.
    pub planes: [BitPlane; 6],
    pub bytes: &'a [u8],
    pub points: &'a mut Points,
    pub memory: &'a mut Memory,
    pub corners: Corners,
    pub is_backward: bool,
    pub has_costs: bool,
    /// The keys of a straight and of a diagonal step.
    pub straight: u64,
    pub diagonal: u64,
    pub target: (isize, isize),
    /// The target's bit in each plane of stops.
    pub target_bits: [usize; 4],
    /// The breaks of the point that is being expanded, and the crossings that it can pay for.
    pub breaks: u8,
    pub crossings: Option<&'a CrossingMap>,
    pub work: usize,
    /// The cells that scans have passed.
    pub scanned: usize,
}

/// A straight line from some cell.
#[derive(Clone, Copy)]
struct Line {
    step: usize,
    /// In the step's plane of stops: the bit of the line's first cell, and the target's.
    first: usize,
    target: usize,
    /// What a step adds to a bit of the plane of open cells.
    open_stride: isize,
}

/// `PLAIN` is for the copy of these methods that serves grids without costs, at budget 0.
impl Scanner<'_> {
    #[inline(always)]
    pub fn expand<const PLAIN: bool>(&mut self, index: u32, point: Point) -> Result<()> {
        let (row, col) = (point.row as isize, point.col as isize);
        let is_near_costs =
            !PLAIN && self.has_costs && self.is_set(self.planes[NEAR_COSTS_PLANE].bit(row, col));
        let entered_by = if is_near_costs { ANY_STEP } else { point.step.into() };
        let steps = successors::after(entered_by, self.open_steps(row, col), self.corners);
        let open_bit = self.planes[OPEN_PLANE].bit(row, col);
        // A backward search pays for the cell that it leaves.
        let surplus =
            if !PLAIN && self.has_costs && self.is_backward { self.surplus(row, col) } else { 0 };
        for step in set_bits((steps & STRAIGHT_STEPS).into()) {
            let line = self.line(row, col, step % 4);
            let cost = point.cost + surplus * self.straight;
            self.jump_straight::<PLAIN>((row, col), open_bit, line, cost, index)?;
        }
        for step in set_bits((steps & !STRAIGHT_STEPS).into()) {
            self.jump_diagonally::<PLAIN>(
                (row, col),
                step % 8,
                point.cost + surplus * self.diagonal,
                index,
            )?;
        }
        Ok(())
    }

    #[inline(always)]
    fn line(&self, row: isize, col: isize, step: usize) -> Line {
        let (down, right) = STEPS[step];
        let open = self.planes[OPEN_PLANE];
        let first = self.planes[step].bit(row, col) + 1;
        Line { step, first, target: self.target_bits[step], open_stride: down * open.down + right }
    }

    /// False if the first step is blocked.
    #[inline(always)]
    fn jump_straight<const PLAIN: bool>(
        &mut self,
        (row, col): (isize, isize),
        open_bit: usize,
        Line { step, first, target, open_stride }: Line,
        cost: u64,
        parent: u32,
    ) -> Result<bool> {
        let mut passed = 0;
        let mut stops = self.word(first);
        while stops == 0 {
            passed += WORD;
            stops = if passed == LONGEST_LINE * WORD { 1 } else { self.word(first + passed) };
        }
        passed += stops.trailing_zeros() as usize;
        let len = passed.min(target.wrapping_sub(first)) as isize + 1;
        let is_open = self.is_set(open_bit.wrapping_add_signed(len * open_stride));
        let pos = Pos::row_col(row as usize, col as usize);
        let open_len = len as usize - usize::from(!is_open);
        self.scanned += if PLAIN { 0 } else { open_len };
        let len = match self
            .crossings
            .filter(|_| !PLAIN)
            .and_then(|map| map.first_along(self.grid, pos, step, open_len))
        {
            Some(len) => len as isize,
            None if is_open => len,
            None => return Ok(len > 1),
        };
        let end = (row + len * STEPS[step].0, col + len * STEPS[step].1);
        self.offer::<PLAIN>(end, step, cost + len as u64 * self.straight, parent)?;
        Ok(true)
    }

    /// The first step is allowed. Cells on the way are no points: what their straight jumps find
    /// has the diagonal's start as its parent.
    #[inline(always)]
    fn jump_diagonally<const PLAIN: bool>(
        &mut self,
        (mut row, mut col): (isize, isize),
        step: usize,
        mut cost: u64,
        parent: u32,
    ) -> Result<()> {
        let (down, right) = STEPS[step];
        let [vertical, sideways] = successors::parts(step);
        let mut lines = [self.line(row, col, vertical), self.line(row, col, sideways)];
        let mut open_bit = self.planes[OPEN_PLANE].bit(row, col);
        let stride =
            |plane: usize| down * self.planes[plane].down + right * self.planes[plane].right;
        let strides = [stride(vertical), stride(sideways)];
        let open_stride = stride(OPEN_PLANE);
        for len in 1.. {
            open_bit = open_bit.wrapping_add_signed(open_stride);
            for (line, stride) in lines.iter_mut().zip(strides) {
                line.first = line.first.wrapping_add_signed(stride);
            }
            row += down;
            col += right;
            cost += self.diagonal;
            self.work += 1;
            let mut steps = 0;
            if self.corners != Corners::BothOpen {
                steps = successors::after(step, self.open_steps(row, col), self.corners);
            }
            let has_forced_turn = steps & !STRAIGHT_STEPS & !(1 << step) != 0;
            if len == LONGEST_DIAGONAL
                || (row, col) == self.target
                || has_forced_turn
                || !PLAIN && self.is_near_costs_or_crossing(row, col)
            {
                return self.offer::<PLAIN>((row, col), step, cost, parent);
            }
            let both_open =
                self.jump_straight::<PLAIN>((row, col), open_bit, lines[0], cost, parent)?
                    & self.jump_straight::<PLAIN>((row, col), open_bit, lines[1], cost, parent)?;
            let goes_on = match self.corners {
                Corners::BothOpen => {
                    both_open & self.is_set(open_bit.wrapping_add_signed(open_stride))
                }
                _ => steps >> step & 1 == 1,
            };
            if !goes_on {
                break;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn is_near_costs_or_crossing(&self, row: isize, col: isize) -> bool {
        let pos = Pos::row_col(row as usize, col as usize);
        self.has_costs && self.is_set(self.planes[NEAR_COSTS_PLANE].bit(row, col))
            || self.crossings.is_some_and(|map| map.begins_at(self.grid, pos))
    }

    /// Takes each crossing from a point that the budget can pay for.
    #[inline(never)]
    pub fn cross(&mut self, index: u32, point: Point, budget: u64) -> Result<()> {
        let grid = self.grid;
        let from = Pos::row_col(point.row as usize, point.col as usize);
        for path in self.crossings.into_iter().flat_map(|map| map.from(grid, from)) {
            let mut pos = from;
            let mut cost = point.cost;
            let mut breaks = u64::from(point.breaks);
            for step in path.steps() {
                let next = pos.offset(STEPS[step].0, STEPS[step].1);
                let length = if step < 4 { self.straight } else { self.diagonal };
                cost += length * u64::from(grid.cost(if self.is_backward { pos } else { next }));
                pos = next;
                breaks += u64::from(grid.strength(next));
            }
            if breaks <= budget {
                let row = pos.row as i32;
                let col = pos.col as i32;
                let step = ANY_STEP as u8;
                let breaks = breaks as u8;
                self.queue(Point {
                    cost,
                    row,
                    col,
                    parent: index,
                    path,
                    step,
                    breaks,
                    is_replaced: false,
                })?;
            }
        }
        Ok(())
    }

    /// `cost` takes the last step as costing 1.
    #[inline(always)]
    pub fn offer<const PLAIN: bool>(
        &mut self,
        (row, col): (isize, isize),
        step: usize,
        mut cost: u64,
        parent: u32,
    ) -> Result<()> {
        if !PLAIN && self.has_costs && !self.is_backward {
            cost += self.surplus(row, col) * if step < 4 { self.straight } else { self.diagonal };
        }
        let row = row as i32;
        let col = col as i32;
        let step = step as u8;
        let breaks = self.breaks;
        self.queue(Point {
            cost,
            row,
            col,
            parent,
            path: Path::default(),
            step,
            breaks,
            is_replaced: false,
        })
    }

    #[inline(always)]
    fn queue(&mut self, point: Point) -> Result<()> {
        let Self { straight, diagonal, target, .. } = *self;
        let bound = || {
            let (rows, cols) = (
                target.0.abs_diff(point.row as isize) as u64,
                target.1.abs_diff(point.col as isize) as u64,
            );
            point.cost + rows.max(cols) * straight + rows.min(cols) * (diagonal - straight)
        };
        self.points.offer(point, bound, self.memory)
    }

    #[inline(always)]
    fn surplus(&self, row: isize, col: isize) -> u64 {
        u64::from(self.grid.cost(Pos::row_col(row as usize, col as usize))) - 1
    }

    #[inline(always)]
    fn open_steps(&self, row: isize, col: isize) -> u8 {
        let plane = self.planes[OPEN_PLANE];
        let middle = plane.bit(row, col - 1);
        let down = plane.down as usize;
        let three = |bit: usize| (self.word(bit) & 7) as usize;
        successors::open_steps(
            three(middle - down) | three(middle) << 3 | three(middle + down) << 6,
        )
    }

    /// At least `WORD` bits from `bit` on, and then zeros.
    #[inline(always)]
    fn word(&self, bit: usize) -> u64 {
        let bytes = self.bytes[bit / 8..bit / 8 + 8].try_into().unwrap_or_default();
        u64::from_le_bytes(bytes) >> (bit % 8)
    }

    #[inline(always)]
    fn is_set(&self, bit: usize) -> bool {
        self.bytes[bit / 8] >> (bit % 8) & 1 == 1
    }
}
