//! How a grid lies in memory. This module imports no other.

mod blocks;
mod pack;
mod pos;
mod rect;
pub(crate) mod surplus;
mod tile;

pub(crate) use blocks::{BLOCK_CELLS, BLOCK_SIDE, PageIndex, block_of, offset_in_block};
pub(crate) use pack::pack_bits;
pub use pos::Pos;
pub(crate) use rect::Rect;
pub(crate) use surplus::Surplus;
pub(crate) use tile::{
    LEFT_EDGE, Patch, RIGHT_EDGE, STEPS, Tile, bytes_of_cells, set_bits, stride, transpose,
};

/// The system refused the memory for a map.
pub(crate) struct Refused;
