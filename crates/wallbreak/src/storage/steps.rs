//! The eight steps. In a set of steps, bit `i` stands for `STEPS[i]`.

use crate::model::Corners;

/// As (down, right). The straight ones come first, and `index ^ 1` is the way back.
pub(crate) const STEPS: [(isize, isize); 8] =
    [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, 1), (-1, 1), (1, -1)];

pub(crate) const STRAIGHT_STEPS: u8 = 0x0f;

/// The bit of the step by (down, right); 0 if that is no step.
pub(crate) const fn step_bit(down: isize, right: isize) -> u8 {
    let mut step = 0;
    while step < 8 && (STEPS[step].0 != down || STEPS[step].1 != right) {
        step += 1;
    }
    (1_u16 << step) as u8
}

impl Corners {
    /// The steps that the rule allows, given those that end on open cells.
    #[inline(always)]
    pub(crate) const fn allowed_steps(self, open: u8) -> u8 {
        // For each diagonal, whether the cell above or below is open, and the one to the side.
        let vertical = (open & 3) << 4 | (open & 3) << 6;
        let sideways = (open & 12) << 2 | (open & 8) << 3 | (open & 4) << 5;
        match self {
            Self::BothOpen => STRAIGHT_STEPS | vertical & sideways,
            Self::OneOpen => STRAIGHT_STEPS | vertical | sideways,
            Self::Ignore => !0,
        }
    }
}
