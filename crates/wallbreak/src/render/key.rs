//! Numbers in a picture: on a cell, or in a key below, with a swatch for each.

use super::canvas::{Canvas, Colour, out_of_memory};
use crate::model::{Error, Pos};

/// The digits, three dots wide and five high. Each octal digit is one row of dots.
const DIGITS: [u16; 10] =
    [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];
/// A swatch is as high as a digit. Both have a margin of this many dots.
const MARGIN: usize = 2;
const SWATCH: usize = 5;
const MOST_ROWS: usize = 4;

/// Adds a key for `numbers`, which rise, or for as many of them, evenly spaced, as fit.
pub fn add(
    canvas: &mut Canvas,
    numbers: &[u64],
    colour: impl Fn(u64) -> Colour,
) -> Result<(), Error> {
    let dot = (canvas.width / 200).max(2);
    let digits = numbers.last().map_or(0, |most| most.to_string().len());
    let entry_width = (2 * MARGIN + SWATCH + 4 * digits) * dot;
    let in_a_row = canvas.width / entry_width;
    let entries = numbers.len().min(in_a_row * MOST_ROWS);
    if entries == 0 {
        return Ok(());
    }
    let (first_top, row_height) = (canvas.height + MARGIN * dot, (MARGIN + SWATCH) * dot);
    let height = entries.div_ceil(in_a_row) * row_height + MARGIN * dot;
    canvas.pixels.try_reserve_exact(height * canvas.width).map_err(|_| out_of_memory())?;
    canvas.height += height;
    canvas.pixels.resize(canvas.height * canvas.width, [255; 3]);

    for entry in 0..entries {
        let number = numbers[entry * (numbers.len() - 1) / (entries - 1).max(1)];
        let left = entry % in_a_row * entry_width + MARGIN * dot;
        let top = first_top + entry / in_a_row * row_height;
        canvas.square([left, top], SWATCH * dot, colour(number));
        write(canvas, number, [left + (SWATCH + 1) * dot, top], dot);
    }
    Ok(())
}

/// A number on a white ground, in the middle of a cell as far as the picture's edges allow.
pub fn label(canvas: &mut Canvas, cell: Pos, number: u64) {
    let dot = (canvas.zoom / 10).max(2);
    let [across, down] = [4 * number.to_string().len() + 1, SWATCH + 2];
    let [x, y] = canvas.centre(cell);
    let corner = |centre: f64, dots: usize, room: usize| {
        Some((centre as usize).saturating_sub(dots * dot / 2).min(room.checked_sub(dots * dot)?))
    };
    let Some((left, top)) = corner(x, across, canvas.width).zip(corner(y, down, canvas.height))
    else {
        return;
    };
    for at in 0..across * down {
        canvas.square([left + at % across * dot, top + at / across * dot], dot, [255; 3]);
    }
    write(canvas, number, [left + dot, top + dot], dot);
}

fn write(canvas: &mut Canvas, number: u64, [left, top]: [usize; 2], dot: usize) {
    for (place, digit) in number.to_string().bytes().enumerate() {
        let dots = DIGITS[usize::from(digit - b'0')];
        for at in (0..15).filter(|at| dots >> (14 - at) & 1 == 1) {
            canvas.square([left + (4 * place + at % 3) * dot, top + at / 3 * dot], dot, [0; 3]);
        }
    }
}
