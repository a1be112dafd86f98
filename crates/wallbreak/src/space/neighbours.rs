//! The steps to the eight cells around a cell. In a set of steps, bit `i` stands for `STEPS[i]`.

use crate::model::Corners;
use crate::storage::STEPS;

pub(crate) const STRAIGHT_STEPS: u8 = 0x0f;

/// The bit of the step by (down, right); 0 if that is no step.
pub(crate) const fn step_bit(down: isize, right: isize) -> u8 {
    let mut step = 0;
    while step < 8 && (STEPS[step].0 != down || STEPS[step].1 != right) {
        step += 1;
    }
    (1_u16 << step) as u8
}

/// The set of those of the first `N` steps that pass a test.
#[inline(always)]
pub(crate) fn steps_where<const N: usize>(test: impl Fn(usize) -> bool) -> u8 {
    let mut steps = 0;
    for step in (0..N).rev() {
        steps = 2 * steps + u8::from(test(step));
    }
    steps
}

impl Corners {
    /// The diagonal steps that the rule allows. Each step has a bit in both words, which is set if
    /// that one of the two cells beside the step is open.
    #[inline(always)]
    pub(crate) const fn allows(self, one_side: u64, other_side: u64) -> u64 {
        match self {
            Self::BothOpen => one_side & other_side,
            Self::OneOpen => one_side | other_side,
            Self::Ignore => !0,
        }
    }

    /// The steps that the rule allows from a cell, given those that end on open cells.
    #[inline(always)]
    pub(crate) const fn allowed_steps(self, open: u8) -> u8 {
        // For each diagonal, whether the cell above or below is open, and the one to the side.
        let vertical = (open & 3) << 4 | (open & 3) << 6;
        let sideways = (open & 12) << 2 | (open & 8) << 3 | (open & 4) << 5;
        STRAIGHT_STEPS | self.allows(vertical as u64, sideways as u64) as u8
    }
}
