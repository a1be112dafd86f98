//! Links and fences as values, and as the text of a flag.

use std::fmt;
use std::str::FromStr;

use super::{Error, ErrorKind, Pos};

/// One more step between two cells: a portal, stairs, or the edge of a world that wraps.
///
/// As text it is `1,2:5,6`, and perhaps `,extra=N` and `,one-way`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Link {
    /// One end.
    pub from: Pos,
    /// The other end.
    pub to: Pos,
    /// What it pays beyond the cost of the cell that it enters.
    pub extra: u16,
    /// Whether it leads only from `from` to `to`.
    pub one_way: bool,
}

/// A thin wall between two neighbouring cells, or a ledge. No budget breaks it.
///
/// As text it is `1,2:1,3`, and perhaps `,one-way`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Fence {
    /// One side.
    pub from: Pos,
    /// The other side.
    pub to: Pos,
    /// Whether it stops only the step from `from` to `to`.
    pub one_way: bool,
}

impl FromStr for Link {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        parse(text).ok_or_else(|| {
            let cause = "expected ROW,COL:ROW,COL, and perhaps ,extra=N up to 65535 and ,one-way";
            Error::new(ErrorKind::InvalidGrid, cause)
        })
    }
}

impl FromStr for Fence {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match parse(text) {
            Some(Link { from, to, extra: 0, one_way }) => Ok(Self { from, to, one_way }),
            _ => Err(Error::new(
                ErrorKind::InvalidGrid,
                "expected ROW,COL:ROW,COL, and perhaps ,one-way",
            )),
        }
    }
}

fn parse(text: &str) -> Option<Link> {
    let (from, rest) = text.split_once(':')?;
    let (to, options) =
        rest.split_at(rest.match_indices(',').nth(1).map_or(rest.len(), |(at, _)| at));
    let mut link = Link { from: position(from)?, to: position(to)?, extra: 0, one_way: false };
    for option in options.split(',').skip(1).map(str::trim) {
        match option {
            "one-way" => link.one_way = true,
            _ => link.extra = option.strip_prefix("extra=")?.parse().ok()?,
        }
    }
    Some(link)
}

/// Reads `ROW,COL`.
pub(crate) fn position(text: &str) -> Option<Pos> {
    let (row, col) = text.split_once(',')?;
    Some(Pos::row_col(row.trim().parse().ok()?, col.trim().parse().ok()?))
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.from, self.to)?;
        if self.extra > 0 {
            write!(f, ",extra={}", self.extra)?;
        }
        f.write_str(if self.one_way { ",one-way" } else { "" })
    }
}

impl fmt::Display for Fence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Link { from: self.from, to: self.to, extra: 0, one_way: self.one_way }.fmt(f)
    }
}
