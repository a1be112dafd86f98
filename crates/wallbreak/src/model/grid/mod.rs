//! The map: how it is stored, built and read.

mod builder;
mod jump_map;
mod layers;
mod lookup;
mod methods;
mod pack;
mod stops;
mod storage;
mod surplus;
mod tile;
mod words;

pub(crate) use builder::GridBuilder;
pub(crate) use jump_map::{NEAR_COSTS_PLANE, OPEN_PLANE, Plane};
pub use layers::Layers;
pub(crate) use pack::pack_bits;
pub use storage::Grid;
pub(crate) use tile::{LEFT_EDGE, Patch, RIGHT_EDGE, Tile, set_bits};
pub(crate) use words::{count, size};
