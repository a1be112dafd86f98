use std::str::FromStr;
use std::{fmt, slice};

use super::options::Options;
use super::{Error, ErrorKind, Pos};

/// How much wall a route may break: the most that the strengths of its walls may add up to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Budget(pub(crate) u64);

impl Budget {
    /// Any number of breaks. Prints as `any`.
    pub const UNLIMITED: Self = Self(u64::MAX);
    /// One break: the budget where neither the question, the map nor the user gives any.
    pub const DEFAULT: Self = Self(1);

    /// At most `breaks`. No route can spend `u64::MAX`, which is [`UNLIMITED`](Self::UNLIMITED).
    pub const fn at_most(breaks: u64) -> Self {
        Self(breaks)
    }

    /// The most breaks allowed; `None` if there is no limit.
    pub fn limit(self) -> Option<u64> {
        (self != Self::UNLIMITED).then_some(self.0)
    }
}

impl fmt::Display for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.limit() {
            Some(breaks) => breaks.fmt(f),
            None => f.pad("any"),
        }
    }
}

/// Reads `any` or a whole number, which may end in `.0` or `.00` as spreadsheets write it.
///
/// ```
/// use wallbreak::Budget;
///
/// assert_eq!("any".parse::<Budget>()?, Budget::UNLIMITED);
/// assert_eq!("2.0".parse::<Budget>()?, Budget::at_most(2));
/// assert!("2.5".parse::<Budget>().is_err());
/// # Ok::<(), wallbreak::Error>(())
/// ```
impl FromStr for Budget {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if text == "any" {
            return Ok(Self::UNLIMITED);
        }
        // Not `.000`: 3.000 may be three thousand.
        let digits = text.strip_suffix(".0").or(text.strip_suffix(".00")).unwrap_or(text);
        digits.parse().map(Self::at_most).map_err(|_| {
            Error::new(ErrorKind::InvalidQuery, "a budget must be a whole number from 0, or `any`")
        })
    }
}

/// The steps that the walker can take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Moves {
    /// Up, down, left and right.
    #[default]
    Four,
    /// Diagonals too, at √2 times the cost of the cell entered.
    Octile,
    /// Diagonals too, at the plain cost of the cell entered.
    King,
    /// Hexagons whose odd rows lie half a cell to the right. Each of the six steps pays the plain cost.
    HexOddR,
    /// Hexagons whose even rows lie half a cell to the right.
    HexEvenR,
    /// Hexagons whose odd columns lie half a cell lower.
    HexOddQ,
    /// Hexagons whose even columns lie half a cell lower.
    HexEvenQ,
}

/// When a diagonal step is allowed, judged on the two cells beside it on the unbroken map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Corners {
    /// Both must be open: the walker never brushes a corner.
    #[default]
    BothOpen,
    /// One must be open: the walker may round a corner, but not squeeze between two.
    OneOpen,
    /// Always.
    Ignore,
}

/// Where a walker starts and wants to go, how it moves, and what it may break.
///
/// The start is never entered, so it is free even if it is a wall. A goal on a wall must be broken
/// into. A solid start or goal has no route.
///
/// ```
/// use wallbreak::{Budget, Corners, Moves, Pos, Query};
///
/// let query = Query::new(Pos::xy(0, 0), Pos::xy(9, 4), Budget::at_most(2))
///     .with_moves(Moves::Octile)
///     .with_corners(Corners::OneOpen)
///     .with_more_goals([Pos::xy(3, 7)]);
/// assert_eq!(query.goals().len(), 2);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query {
    starts: Cells,
    goals: Cells,
    budget: Budget,
    /// The bits of a float, which unlike floats are all equal to themselves.
    max_cost: Option<u64>,
    moves: Moves,
    corners: Corners,
    size: usize,
    /// Boxed, since most queries have none.
    pub(super) options: Option<Box<Options>>,
}

/// In reading order and without repeats. One cell is held inline, so that a game can make a query
/// each frame without allocating.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Cells {
    One(Pos),
    Any(Vec<Pos>),
}

impl Cells {
    const NONE: Self = Self::Any(Vec::new());

    fn with(&self, more: impl IntoIterator<Item = Pos>) -> Self {
        let mut cells = self.as_slice().iter().copied().chain(more).peekable();
        let Some(first) = cells.next() else { return Self::NONE };
        if cells.peek().is_none() {
            return Self::One(first);
        }
        let mut cells: Vec<Pos> = [first].into_iter().chain(cells).collect();
        cells.sort_unstable();
        cells.dedup();
        if let [cell] = cells[..] { Self::One(cell) } else { Self::Any(cells) }
    }

    fn as_slice(&self) -> &[Pos] {
        match self {
            Self::One(cell) => slice::from_ref(cell),
            Self::Any(cells) => cells,
        }
    }
}

impl Query {
    /// From `start` to `goal`, with four moves.
    pub fn new(start: Pos, goal: Pos, budget: Budget) -> Self {
        Self { goals: Cells::One(goal), ..Self::without_goal(start, budget) }
    }

    /// From `start`, with no goal yet. Distances need none.
    pub fn without_goal(start: Pos, budget: Budget) -> Self {
        Self {
            starts: Cells::One(start),
            goals: Cells::NONE,
            budget,
            max_cost: None,
            moves: Moves::default(),
            corners: Corners::default(),
            size: 1,
            options: None,
        }
    }

    /// To `goals`, with no start yet. A field needs none.
    pub fn towards(goals: impl IntoIterator<Item = Pos>, budget: Budget) -> Self {
        Self::without_goal(Pos::default(), budget).without_starts().with_more_goals(goals)
    }

    pub(crate) fn without_starts(self) -> Self {
        Self { starts: Cells::NONE, ..self }
    }

    pub(crate) fn without_goals(&self) -> Self {
        Self {
            starts: self.starts.clone(),
            goals: Cells::NONE,
            options: self.options.clone(),
            ..*self
        }
    }

    /// Adds starts. A route begins at whichever start is best.
    #[must_use]
    pub fn with_more_starts(self, more: impl IntoIterator<Item = Pos>) -> Self {
        Self { starts: self.starts.with(more), ..self }
    }

    /// Adds goals. A route ends at whichever goal is best.
    #[must_use]
    pub fn with_more_goals(self, more: impl IntoIterator<Item = Pos>) -> Self {
        Self { goals: self.goals.with(more), ..self }
    }

    /// Sets a cost limit: for every question, a route that costs more does not exist. Time and
    /// memory then follow the area in range. Questions fail if it is negative or NaN.
    #[must_use]
    pub fn with_max_cost(self, limit: impl Into<f64>) -> Self {
        Self { max_cost: Some(limit.into().to_bits()), ..self }
    }

    /// Replaces the budget.
    #[must_use]
    pub fn with_budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Replaces the move set.
    #[must_use]
    pub fn with_moves(self, moves: Moves) -> Self {
        Self { moves, ..self }
    }

    /// Replaces the corner rule, which matters only to diagonal moves.
    #[must_use]
    pub fn with_corners(self, corners: Corners) -> Self {
        Self { corners, ..self }
    }

    /// Makes the walker cover `size` x `size` cells, of which its position is the top left one. No part of it
    /// may be solid or off the map. A step pays the highest cost under its new place, and spends the
    /// strengths of the walls that it newly covers. The corner rule looks at the two cells that it sweeps.
    ///
    /// Questions fail if it is 0 or larger than the grid. Above 1, they fail with links, fences or
    /// hexagons, and so do `shortcuts`, `chokepoints` and `reinforce`.
    #[must_use]
    pub fn with_size(self, size: usize) -> Self {
        Self { size, ..self }
    }

    /// The side of the walker, in cells.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The starts, in reading order and without repeats.
    pub fn starts(&self) -> &[Pos] {
        self.starts.as_slice()
    }

    /// The goals, in reading order and without repeats.
    pub fn goals(&self) -> &[Pos] {
        self.goals.as_slice()
    }

    /// The cost limit, if there is one.
    pub fn max_cost(&self) -> Option<f64> {
        self.max_cost.map(f64::from_bits)
    }

    /// What the walker may break.
    pub fn budget(&self) -> Budget {
        self.budget
    }

    /// The move set.
    pub fn moves(&self) -> Moves {
        self.moves
    }

    /// The corner rule.
    pub fn corners(&self) -> Corners {
        self.corners
    }
}
