//! How grids, and the tables that searches leave behind, lie in memory.

mod blocks;
mod cost_table;
mod crossings;
mod fronts;
mod jump_map;
mod key;
mod lookup;
mod pack;
mod rect;
mod steps;
mod stops;
pub(crate) mod surplus;
mod tile;

pub(crate) use blocks::{BLOCK_CELLS, BLOCK_SIDE, PageIndex, block_of, offset_in_block};
pub(crate) use cost_table::{CostTable, Keys, PriceTable};
pub(crate) use crossings::{CrossingMap, CrossingMaps, MOST_WALLS, Path};
pub(crate) use fronts::{AnyFrontLists, FRONT_CHUNK, FrontHead, FrontLabel, FrontLists, Fronts};
pub(crate) use jump_map::{BitPlane, JumpMaps, NEAR_COSTS_PLANE, OPEN_PLANE};
pub(crate) use key::{Key, ONE, Scale, key_at_most, key_of, wide_key_of};
pub(crate) use pack::pack_bits;
pub(crate) use rect::Rect;
pub(crate) use steps::{STEPS, STRAIGHT_STEPS, step_bit, steps_where};
pub(crate) use surplus::Surplus;
pub(crate) use tile::{LEFT_EDGE, Patch, RIGHT_EDGE, Tile, set_bits, stride, transpose};
