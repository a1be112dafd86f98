//! How a walker moves: which steps there are, and what each pays.
//!
//! A [`Space`] is a grid with the rules of moving on it. A [`Graph`] lists its steps, node by node,
//! and a [`LowerBound`] says what a way must cost at the least. Apart from the fast paths, no search
//! and no question knows more of the map's geometry than these three tell.
//!
//! Each way to move is one file, and this one chooses among them.

mod graph;
mod needless;
mod neighbours;
pub(crate) mod pages;
mod square;
mod step;
mod tolls;

pub(crate) use graph::Graph;
pub(crate) use needless::Needless;
pub(crate) use neighbours::{STEPS, STRAIGHT_STEPS, step_bit, steps_where};
pub(crate) use step::{Node, Step, Stride};

use crate::model::{Corners, Cost, Grid, Moves, Pos};
use crate::storage::{Rect, bytes_of_cells};

/// A route pays for its goal and not for its start. So a backward search pays for the cell that it
/// begins on, and not for the one that it ends on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Direction {
    #[default]
    Forward,
    Backward,
}

impl Direction {
    pub fn reversed(self) -> Self {
        match self {
            Self::Forward => Self::Backward,
            Self::Backward => Self::Forward,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Space<'a> {
    grid: &'a Grid,
    moves: Moves,
    corners: Corners,
    may_enter_walls: bool,
}

impl<'a> Space<'a> {
    pub fn new(grid: &'a Grid, moves: Moves, corners: Corners) -> Self {
        Self { grid, moves, corners, may_enter_walls: true }
    }

    /// The same without the steps into walls. A walker may still start on one.
    pub fn without_breaks(self) -> Self {
        Self { may_enter_walls: false, ..self }
    }

    /// A space with fewer steps, if there is one in which every cell takes the same breaks to reach.
    pub fn ignoring_costs(self) -> Self {
        match self.moves {
            Moves::Four | Moves::Octile | Moves::King => {
                Self { moves: square::moves_for_reach(self.moves, self.corners), ..self }
            }
        }
    }

    /// Whether cells are squares, and a step goes only to the cells around.
    pub fn is_plain_square(self) -> bool {
        matches!(self.moves, Moves::Four | Moves::Octile | Moves::King)
    }

    /// Whether a route may begin or end at `pos`.
    #[inline]
    pub fn can_stand(self, pos: Pos) -> bool {
        !self.grid.is_solid(pos)
    }

    /// Whether no cost has a √2 in it.
    pub fn has_whole_costs(self) -> bool {
        self.diagonal_stride() != Some(Stride::OctileDiagonal)
    }

    /// Whether every step costs 1 or √2, so that a route's cost tells its number of steps.
    pub fn has_unit_costs(self) -> bool {
        !self.grid.has_costs()
    }

    /// Whether no step takes more than one break.
    pub fn has_single_breaks(self) -> bool {
        !self.grid.has_strengths()
    }

    /// More than any route costs that enters no cell twice.
    pub fn highest_cost(self) -> f64 {
        let all_cells = (self.grid.rows() * self.grid.cols()) as u64 + self.grid.costs().total();
        2.0 * all_cells as f64
    }

    /// More breaks than such a route spends.
    #[inline]
    pub fn most_breaks(self) -> u64 {
        (self.grid.rows() * self.grid.cols()) as u64 + self.grid.strengths().total()
    }

    /// The least cost from a cell of one rectangle to a cell of the other, over empty ground.
    #[inline(always)]
    pub fn distance(self, from: Rect, to: Rect) -> Cost {
        distance(self.moves, from, to)
    }

    pub fn lower_bound(self, targets: Rect) -> LowerBound {
        LowerBound { moves: self.moves, targets, least_cost: self.grid.least_cost().cost.into() }
    }

    /// The cells of which each, if it were made solid, would forbid this step. `to` is one of them.
    #[inline]
    pub fn cells_needed(self, from: Pos, to: Pos) -> impl Iterator<Item = Pos> + Clone + use<> {
        let beside = match self.moves {
            Moves::Four | Moves::Octile | Moves::King => square::corners_needed(self, from, to),
        };
        beside.into_iter().flatten().chain([to])
    }

    /// For each cell of a tile, the set of steps that leave it or, backward, of those that enter it.
    /// A cell has one byte, and a row one word.
    #[inline(always)]
    pub fn steps_of_tile(self, tile: usize, direction: Direction) -> [u64; 8] {
        let tiles = self.grid.tiles();
        let walls = if self.may_enter_walls { !0 } else { 0 };
        let may_enter = |tile: usize| tiles[tile].open | tiles[tile].wall & walls;
        let may_leave = |tile: usize| tiles[tile].open | tiles[tile].wall;
        let (here, there) = match direction {
            Direction::Forward => (may_leave(tile), self.grid.around(tile, may_enter)),
            Direction::Backward => (may_enter(tile), self.grid.around(tile, may_leave)),
        };
        let allowed = match self.moves {
            Moves::Four | Moves::Octile | Moves::King => square::allowed_steps(self, tile),
        };
        bytes_of_cells::<8>(std::array::from_fn(|step| {
            let (down, right) = STEPS[step];
            allowed[step] & here & there[(down + 1) as usize][(right + 1) as usize]
        }))
    }

    /// The same for the steps whose other end is an open cell, whether or not they are allowed.
    #[inline(always)]
    fn open_ends_of_tile(self, tile: usize) -> [u64; 8] {
        let open = self.grid.around(tile, |tile| self.grid.tiles()[tile].open);
        bytes_of_cells::<8>(
            STEPS.map(|(down, right)| open[(down + 1) as usize][(right + 1) as usize]),
        )
    }

    /// The stride of the steps that change both the row and the column, if there are any.
    fn diagonal_stride(self) -> Option<Stride> {
        match self.moves {
            Moves::Four => None,
            Moves::Octile => Some(Stride::OctileDiagonal),
            Moves::King => Some(Stride::KingDiagonal),
        }
    }
}

/// No way between a cell and some targets costs less than this says, and no step lowers it by more
/// than the step costs.
#[derive(Clone, Copy, Default)]
pub(crate) struct LowerBound {
    moves: Moves,
    /// The rectangle around the targets.
    targets: Rect,
    /// That of any cell of the map.
    least_cost: i64,
}

impl LowerBound {
    #[inline(always)]
    pub fn at(&self, pos: Pos) -> Cost {
        distance(self.moves, Rect::at(pos), self.targets).times(self.least_cost)
    }
}

#[inline(always)]
fn distance(moves: Moves, from: Rect, to: Rect) -> Cost {
    match moves {
        Moves::Four => square::manhattan_distance(from, to),
        Moves::Octile => square::octile_distance(from, to),
        Moves::King => square::king_distance(from, to),
    }
}
