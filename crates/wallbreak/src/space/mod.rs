//! How a walker moves: which steps there are, and what each pays.
//!
//! A [`Space`] is a grid with the rules of moving on it. A [`Graph`] lists its steps, node by node,
//! and a [`LowerBound`] says what a way must cost at the least. Apart from the fast paths, no search
//! and no question knows more of the map's geometry than these three tell.
//!
//! Each way to move is one file, and this one chooses among them.

mod check;
mod fences;
mod graph;
mod hexagons;
mod links;
mod listed;
mod lower_bound;
mod needless;
mod neighbours;
pub(crate) mod pages;
mod square;
mod step;
mod tolls;
mod wide;

pub(crate) use graph::Graph;
pub(crate) use lower_bound::LowerBound;
pub(crate) use needless::Needless;
pub(crate) use neighbours::{STRAIGHT_STEPS, step_bit, steps_where};
use step::Move;
pub(crate) use step::{Node, Step, Stride};
pub(crate) use wide::walls_under_wide_route;

use crate::model::{Corners, Cost, Grid, Hexagons, Moves, Pos};
pub(crate) use crate::storage::STEPS;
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
    /// The side of the walker.
    size: usize,
    may_enter_walls: bool,
}

impl<'a> Space<'a> {
    pub fn new(grid: &'a Grid, moves: Moves, corners: Corners, size: usize) -> Self {
        Self { grid, moves, corners, size, may_enter_walls: true }
    }

    /// The same without the steps into walls. A walker may still start on one.
    pub fn without_breaks(self) -> Self {
        Self { may_enter_walls: false, ..self }
    }

    /// A space with fewer steps, if there is one in which every cell takes the same breaks to reach.
    pub fn ignoring_costs(self) -> Self {
        match self.hexagons() {
            Some(_) => self,
            None => Self { moves: square::moves_for_reach(self.moves, self.corners), ..self },
        }
    }

    /// Whether cells are squares, the walker covers one, and it may step to all around and no others.
    #[inline]
    pub fn is_plain_square(self) -> bool {
        self.hexagons().is_none() && self.grid.fences.is_empty() && !self.has_listed_steps()
    }

    /// Whether it has steps that a set of the eight `STEPS`, and the toll of one cell, cannot tell.
    #[inline]
    pub fn has_listed_steps(self) -> bool {
        self.size > 1 || !self.grid.links.is_empty()
    }

    /// Whether the way back is sure to exist for every step between two open cells.
    pub fn has_only_two_way_steps(self) -> bool {
        self.grid.fences.is_empty() && self.grid.links.is_empty()
    }

    /// Whether a route may begin or end at `pos`.
    #[inline]
    pub fn can_stand(self, pos: Pos) -> bool {
        if self.size == 1 { !self.grid.is_solid(pos) } else { wide::can_stand(self, pos) }
    }

    /// Whether no cost has a √2 in it.
    pub fn has_whole_costs(self) -> bool {
        self.diagonal_stride() != Some(Stride::OctileDiagonal)
    }

    /// Whether every step costs 1 or √2, so that a route's cost tells its number of steps.
    pub fn has_unit_costs(self) -> bool {
        !self.grid.has_costs() && self.grid.links.total_extra == 0
    }

    /// Whether no step takes more than one break.
    pub fn has_single_breaks(self) -> bool {
        !self.grid.has_strengths() && self.size == 1
    }

    /// Whether a step may take more breaks than the strongest wall could.
    pub fn has_huge_steps(self) -> bool {
        self.size > 1 && 2 * self.size as u64 + self.grid.strengths().total() > u16::MAX.into()
    }

    /// More than any route costs that enters no cell twice.
    pub fn highest_cost(self) -> f64 {
        let all_cells = (self.grid.rows() * self.grid.cols()) as u64 + self.grid.costs().total();
        2.0 * all_cells as f64 * (self.size * self.size) as f64 + self.grid.links.total_extra as f64
    }

    /// More breaks than such a route spends.
    #[inline]
    pub fn most_breaks(self) -> u64 {
        let all_cells =
            (self.grid.rows() * self.grid.cols()) as u64 + self.grid.strengths().total();
        // Each cell lies under so many places of the walker.
        all_cells.saturating_mul((self.size * self.size) as u64).min(1 << 62)
    }

    /// The least cost from a cell of one rectangle to a cell of the other, over empty ground.
    #[inline(always)]
    pub fn distance(self, from: Rect, to: Rect) -> Cost {
        distance(self.moves, from, to)
    }

    /// The cells of which each, if it were made solid, would forbid this step. `to` is one of them.
    #[inline]
    pub fn cells_needed(self, from: Pos, to: Pos) -> impl Iterator<Item = Pos> + Clone + use<> {
        let beside = match self.diagonal_stride() {
            Some(_) if square::are_diagonal(from, to) => square::corners_needed(self, from, to),
            _ => [None; 2],
        };
        beside.into_iter().flatten().chain([to])
    }

    /// Whether a link runs beside a diagonal step. [`cells_needed`](Self::cells_needed) then gives those
    /// of the diagonal, which may be too many.
    pub fn has_link_beside_diagonal(self) -> bool {
        self.grid.links.leaving.keys().any(|&(from, to)| square::are_diagonal(from, to))
    }

    /// For each cell of a tile, the set of steps that leave it or, backward, of those that enter it.
    /// A cell has one byte, and a row one word. All steps of a wide walker are listed instead.
    #[inline(always)]
    pub fn steps_of_tile(self, tile: usize, direction: Direction) -> [u64; 8] {
        if self.size > 1 {
            return [0; 8];
        }
        let tiles = self.grid.tiles();
        let walls = if self.may_enter_walls { !0 } else { 0 };
        let may_enter = |tile: usize| tiles[tile].open | tiles[tile].wall & walls;
        let may_leave = |tile: usize| tiles[tile].open | tiles[tile].wall;
        let (here, there) = match direction {
            Direction::Forward => (may_leave(tile), self.grid.around(tile, may_enter)),
            Direction::Backward => (may_enter(tile), self.grid.around(tile, may_leave)),
        };
        let mut allowed = match self.hexagons() {
            Some(layout) => layout.allowed_steps(),
            None => square::allowed_steps(self, tile),
        };
        if !self.grid.fences.is_empty() {
            let unfenced = fences::allowed_steps(self, tile, direction);
            allowed = std::array::from_fn(|step| allowed[step] & unfenced[step]);
        }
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

    /// The stride of the steps that cut across a corner, if there are any.
    fn diagonal_stride(self) -> Option<Stride> {
        match self.moves {
            Moves::Octile => Some(Stride::OctileDiagonal),
            Moves::King => Some(Stride::KingDiagonal),
            _ => None,
        }
    }

    #[inline(always)]
    fn hexagons(self) -> Option<Hexagons> {
        Hexagons::of(self.moves)
    }
}

#[inline(always)]
fn distance(moves: Moves, from: Rect, to: Rect) -> Cost {
    match (Hexagons::of(moves), moves) {
        (Some(layout), _) => layout.distance(from, to),
        (None, Moves::Octile) => square::octile_distance(from, to),
        (None, Moves::King) => square::king_distance(from, to),
        (None, _) => square::manhattan_distance(from, to),
    }
}
