//! The nouns: what a map, a question and an answer are. Imports nothing else.

mod answers;
mod cell;
mod cost;
mod costs;
mod distances;
mod error;
mod field;
mod fronts;
mod grid;
#[cfg(feature = "json")]
mod json;
mod key;
mod names;
mod no_route;
mod pages;
mod pos;
mod query;
mod question;
mod rect;
mod route;
mod steps;

pub(crate) use answers::ShortcutList;
pub use answers::{Shortcut, Shortcuts, TradeoffPoint};
pub use cell::Cell;
pub use cost::Cost;
pub(crate) use costs::{CostTable, Keys};
pub use distances::Distances;
pub use error::{Error, ErrorKind};
pub use field::Field;
pub(crate) use fronts::{AnyFrontLists, FRONT_CHUNK, FrontHead, FrontLabel, FrontLists, Fronts};
pub use grid::{Grid, Layers};
pub(crate) use grid::{
    GridBuilder, LEFT_EDGE, Patch, RIGHT_EDGE, Tile, count, pack_bits, set_bits, size,
};
pub(crate) use grid::{NEAR_COSTS_PLANE, OPEN_PLANE, Plane};
pub(crate) use key::{Key, Scale};
pub(crate) use names::{names, unknown_name};
pub use no_route::NoRoute;
pub(crate) use pages::{BLOCK_CELLS, BLOCK_SIDE, PageIndex, block_of, offset_in_block};
pub use pos::Pos;
pub use query::{Budget, Corners, Moves, Query};
pub use question::{Answer, Question};
pub(crate) use rect::Rect;
pub use route::{Route, RouteTotals};
pub(crate) use steps::{STEPS, STRAIGHT_STEPS, step_bit};
