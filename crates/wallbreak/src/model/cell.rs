use super::{Error, ErrorKind};

/// What one square of a map is: open, a wall, or solid.
///
/// A step pays the cost of the cell it enters, and entering a wall also spends its strength from
/// the budget. Both run from 1 to 65,535; a [`Grid`](crate::Grid) refuses a cell with a 0.
///
/// ```
/// use wallbreak::Cell;
///
/// let mud = Cell::OPEN.with_cost(3);
/// let rock = Cell::wall(2).with_cost(5);
/// assert_eq!((mud.strength(), mud.cost()), (None, Some(3)));
/// assert_eq!((rock.strength(), rock.cost()), (Some(2), Some(5)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Kind {
    Open { cost: u16 },
    Wall { strength: u16, cost: u16 },
    Solid,
}

impl Cell {
    /// Free ground, of cost 1.
    pub const OPEN: Self = Self(Kind::Open { cost: 1 });
    /// A wall of strength 1 and cost 1.
    pub const WALL: Self = Self::wall(1);
    /// A cell that no budget can enter.
    pub const SOLID: Self = Self(Kind::Solid);

    /// A wall of cost 1 that takes `strength` breaks to enter.
    pub const fn wall(strength: u16) -> Self {
        Self(Kind::Wall { strength, cost: 1 })
    }

    /// The same cell with another cost. A solid cell stays as it is.
    #[must_use]
    pub const fn with_cost(self, cost: u16) -> Self {
        Self(match self.0 {
            Kind::Open { .. } => Kind::Open { cost },
            Kind::Wall { strength, .. } => Kind::Wall { strength, cost },
            Kind::Solid => Kind::Solid,
        })
    }

    /// Whether it can be entered without a break.
    pub const fn is_open(self) -> bool {
        matches!(self.0, Kind::Open { .. })
    }

    /// Whether it can be entered by breaking it.
    pub const fn is_wall(self) -> bool {
        matches!(self.0, Kind::Wall { .. })
    }

    /// Whether it can never be entered.
    pub const fn is_solid(self) -> bool {
        matches!(self.0, Kind::Solid)
    }

    /// The breaks that a wall takes; `None` for any other cell.
    pub const fn strength(self) -> Option<u16> {
        match self.0 {
            Kind::Wall { strength, .. } => Some(strength),
            _ => None,
        }
    }

    /// What a straight step into it pays; `None` for a solid cell.
    pub const fn cost(self) -> Option<u16> {
        match self.0 {
            Kind::Open { cost } | Kind::Wall { cost, .. } => Some(cost),
            Kind::Solid => None,
        }
    }

    /// Whether its cost or its strength is above 1.
    pub(crate) fn is_special(self) -> bool {
        self.cost().max(self.strength()) > Some(1)
    }

    pub(crate) fn check(self) -> Result<(), Error> {
        let zero = match (self.strength(), self.cost()) {
            (Some(0), _) => "strength",
            (_, Some(0)) => "cost",
            _ => return Ok(()),
        };
        Err(Error::new(ErrorKind::InvalidGrid, format!("a {zero} runs from 1 to 65535, not 0")))
    }
}
