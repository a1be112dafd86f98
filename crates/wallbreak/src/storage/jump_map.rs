//! The map as the search by jump points scans it: bit planes in which a straight line of cells is
//! a run of bits, so that one word covers 56 steps.

use std::sync::OnceLock;

/// After the four planes of stops, in the order of `STEPS`.
pub(crate) const OPEN_PLANE: usize = 4;
pub(crate) const NEAR_COSTS_PLANE: usize = 5;
pub(crate) const PLANES: usize = 6;

/// One for the rule `both-open`, and one for the others. Each is made on its first use.
#[derive(Clone, Default)]
pub(crate) struct JumpMaps(pub [OnceLock<Box<JumpMap>>; 2]);

#[derive(Clone)]
pub(crate) struct JumpMap {
    pub bytes: Vec<u8>,
    pub planes: [BitPlane; PLANES],
    pub(crate) cuts_corners: bool,
}

/// Where a plane has the bit of each cell.
#[derive(Clone, Copy)]
pub(crate) struct BitPlane {
    pub(crate) origin: isize,
    pub down: isize,
    pub right: isize,
}

impl BitPlane {
    #[inline(always)]
    pub fn bit(self, row: isize, col: isize) -> usize {
        (self.origin + row * self.down + col * self.right) as usize
    }
}
