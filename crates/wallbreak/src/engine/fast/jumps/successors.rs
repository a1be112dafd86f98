//! The directions in which a jump point is left.
//!
//! Of all equally short routes, only the one that takes its diagonal steps first is followed. It
//! turns only where a blocked cell forces it to.

use crate::model::Corners;
use crate::space::{STEPS, step_bit};

/// Stands for the step into a source, or into a cell near costs: any direction may follow.
pub(super) const ANY_STEP: usize = 8;

/// The steps worth taking after `step`, given those that end on open cells.
#[inline(always)]
pub(super) fn after(step: usize, open: u8, corners: Corners) -> u8 {
    static TABLES: [[[u8; 256]; ANY_STEP + 1]; 3] =
        [table(Corners::BothOpen), table(Corners::OneOpen), table(Corners::Ignore)];
    TABLES[corners as usize][step][usize::from(open)]
}

/// The steps that end on the open ones of 3x3 cells, given in reading order.
#[inline(always)]
pub(super) fn open_steps(cells: usize) -> u8 {
    static TABLE: [u8; 512] = {
        let mut table = [0; 512];
        let mut index = 0;
        while index < 512 * 9 {
            let cells = index / 9;
            let cell = index as isize % 9;
            table[cells] |= (cells >> cell & 1) as u8 * step_bit(cell / 3 - 1, cell % 3 - 1);
            index += 1;
        }
        table
    };
    TABLE[cells % 512]
}

/// The two straight steps that a diagonal one is made of.
#[inline(always)]
pub(super) const fn parts(step: usize) -> [usize; 2] {
    [step % 2, 2 + (STEPS[step].1 > 0) as usize]
}

const fn table(corners: Corners) -> [[u8; 256]; ANY_STEP + 1] {
    let mut table = [[0; 256]; ANY_STEP + 1];
    let mut index = 0;
    while index < (ANY_STEP + 1) * 256 {
        let step = index / 256;
        let open = index as u8;
        let wanted = if step == ANY_STEP { !0 } else { canonical(step, open, corners) };
        table[step][open as usize] = wanted & open & corners.allowed_steps(open);
        index += 1;
    }
    table
}

const fn canonical(step: usize, open: u8, corners: Corners) -> u8 {
    const fn unless(open: u8, cell: u8, steps: u8) -> u8 {
        if open & cell == 0 { steps } else { 0 }
    }
    let (down, right) = STEPS[step];
    let cuts_corners = !matches!(corners, Corners::BothOpen);
    let mut steps = 1 << step | step_bit(down, 0) | step_bit(0, right);
    let mut side = -1;
    if step >= 4 && cuts_corners {
        steps |= unless(open, step_bit(-down, 0), step_bit(-down, right));
        steps |= unless(open, step_bit(0, -right), step_bit(down, -right));
    }
    while step < 4 && side <= 1 {
        let aside = side * right;
        let across = side * down;
        let beside = step_bit(aside, across);
        let ahead = step_bit(aside + down, across + right);
        steps |= match cuts_corners {
            true => unless(open, beside, ahead),
            false => unless(open, step_bit(aside - down, across - right), beside | ahead),
        };
        side += 2;
    }
    steps
}
