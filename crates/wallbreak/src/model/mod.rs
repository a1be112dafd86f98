//! The nouns: what a map, a query and a route are.

mod cell;
mod cost;
mod error;
mod grid;
mod hexagons;
mod items;
mod named_end;
mod names;
mod options;
mod passage;
mod query;
mod question;
mod route;
mod warning;

pub use cell::Cell;
pub use cost::Cost;
pub(crate) use error::Result;
pub use error::{Diagnosis, Error, ErrorKind};
pub(crate) use grid::{ByStep, GridBuilder, Links, SearchTables, count, size};
pub use grid::{Grid, Layers};
pub(crate) use hexagons::Hexagons;
pub(crate) use items::{BREAKS, with_count};
pub use items::{Items, Placement};
pub use named_end::NamedEnd;
pub(crate) use names::{names, unknown_name};
pub(crate) use passage::position;
pub use passage::{Fence, Link};
pub use query::{Budget, Corners, Moves, Query};
pub use question::Question;
pub use route::{Route, RouteTotals, TradeoffPoint};
pub use warning::{Warning, WarningKind};

pub use crate::storage::Pos;
