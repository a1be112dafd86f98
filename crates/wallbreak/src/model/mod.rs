//! The nouns: what a map, a question and an answer are. Imports nothing else.

mod answers;
mod cell;
mod cost;
mod error;
mod grid;
mod pos;
mod query;
mod route;

pub(crate) use answers::{DistanceTable, ShortcutList};
pub use answers::{Distances, Shortcut, Shortcuts, TradeoffPoint};
pub use cell::Cell;
pub use cost::Cost;
pub use error::{Error, ErrorKind};
pub use grid::Grid;
pub(crate) use grid::{GridBuilder, Tile, count, set_bits, size};
pub use pos::Pos;
pub use query::{Budget, Corners, Moves, Query};
pub use route::Route;
