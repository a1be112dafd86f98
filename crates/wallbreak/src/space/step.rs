//! One step, as every search and question sees it.

use super::Needless;
use crate::model::{Cost, Pos};

/// The number of a cell in a [`Graph`], and its index in each table that goes with that graph.
pub(crate) type Node = u32;

#[derive(Clone, Copy)]
pub(crate) struct Step {
    /// The other end: where the step leads or, in a backward graph, where it comes from.
    pub node: Node,
    pub stride: Stride,
    /// What it pays for each unit of its stride's length.
    pub cost: u32,
    pub breaks: u32,
    /// The steps on from its end that no best route takes after this one.
    pub needless: Needless,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stride {
    Straight,
    /// Of length √2.
    OctileDiagonal,
    /// Of length 1. A straight step that is as good goes first, or routes would zigzag.
    KingDiagonal,
}

/// A step whose other end has no node yet.
pub(super) struct Move {
    pub other: Pos,
    pub stride: Stride,
    /// Its cost and its breaks; `None` if it cannot be taken.
    pub toll: Option<(u32, u32)>,
}

impl Step {
    /// All that it pays.
    #[inline(always)]
    pub fn paid(self) -> Cost {
        match self.stride {
            Stride::Straight | Stride::KingDiagonal => self.cost.into(),
            Stride::OctileDiagonal => Cost { whole: 0, roots: self.cost.into() },
        }
    }
}
