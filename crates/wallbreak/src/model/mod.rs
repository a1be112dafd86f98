//! The nouns: what a map, a question and an answer are.

mod answers;
mod cell;
mod cost;
mod distances;
mod error;
mod field;
mod grid;
#[cfg(feature = "json")]
mod json;
mod named_end;
mod names;
mod no_route;
mod pos;
mod query;
mod question;
mod route;
mod warning;

pub(crate) use answers::ShortcutList;
pub use answers::{Shortcut, Shortcuts, TradeoffPoint};
pub use cell::Cell;
pub use cost::Cost;
pub use distances::Distances;
pub(crate) use error::Result;
pub use error::{Error, ErrorKind};
pub use field::Field;
pub use grid::{Grid, Layers};
pub(crate) use grid::{GridBuilder, count, size};
pub use named_end::NamedEnd;
pub(crate) use names::{names, unknown_name};
pub use no_route::NoRoute;
pub use pos::Pos;
pub use query::{Budget, Corners, Moves, Query};
pub use question::{Answer, Question};
pub use route::{Route, RouteTotals};
pub use warning::{Warning, WarningKind};
