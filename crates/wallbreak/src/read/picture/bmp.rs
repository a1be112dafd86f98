//! Decodes BMP. The light crates for it misread padded rows, or lack some headers and depths.

use super::pixels::{self, CUT_SHORT, Pixel, Rows, ShowRow, check_size, from_samples, zeroed};
use super::signature::Kind;
use crate::model::Error;

const PLAIN: u32 = 0;
const RUNS_OF_8: u32 = 1;
const RUNS_OF_4: u32 = 2;
const MASKED: u32 = 3;

type Palette = [[u8; 3]; 256];

pub(super) fn decode(file: &[u8], max_cells: usize, show: ShowRow) -> Result<(), Error> {
    let field = |at: usize, len: usize| Ok::<_, Error>(little_endian(part(file, at, len)?));
    let header = field(14, 4)? as usize;
    let (width, height, depth, compression, colours) = match header {
        12 => (field(18, 2)?, field(20, 2)?, field(24, 2)?, PLAIN, 0),
        40 | 52 | 56 | 108 | 124 => {
            (field(18, 4)?, field(22, 4)?, field(28, 2)?, field(30, 4)?, field(46, 4)?)
        }
        _ => return Err(damaged(format!("no header of {header} bytes is known"))),
    };
    let (height, depth) = (height as i32, depth as usize);
    let (rows, cols) = (height.unsigned_abs() as usize, width as usize);
    check_size(Kind::Bmp, file, (rows, cols), max_cells)?;
    let masks = match (compression, depth) {
        (PLAIN, 1 | 2 | 4 | 8) | (RUNS_OF_8, 8) | (RUNS_OF_4, 4) => None,
        (PLAIN, 16) => Some([0x7c00, 0x3e0, 0x1f, 0]),
        (PLAIN, 24 | 32) => Some([0xff_0000, 0xff00, 0xff, 0]),
        (MASKED, 16 | 32) => {
            let alpha = if header >= 56 { field(66, 4)? } else { 0 };
            Some([field(54, 4)?, field(58, 4)?, field(62, 4)?, alpha])
        }
        _ => {
            let cause = format!("compression {compression} at {depth} bits a pixel is not read");
            return Err(damaged(cause));
        }
    };
    let mut palette: Palette = [[0; 3]; 256];
    if let Some(masks) = masks {
        let is_sound = |mask: u32| {
            let run = u64::from(mask) >> mask.trailing_zeros();
            (run + 1).is_power_of_two() && u64::from(mask) >> depth == 0
        };
        if masks[..3].contains(&0) || !masks.into_iter().all(is_sound) {
            return Err(damaged("its colour masks are malformed"));
        }
    } else {
        let len = if colours == 0 { 1 << depth } else { colours.min(1 << depth) as usize };
        let size = if header == 12 { 3 } else { 4 };
        let entries = part(file, 14 + header, len * size)?.chunks_exact(size);
        palette.iter_mut().zip(entries).for_each(|(rgb, bgr)| *rgb = [bgr[2], bgr[1], bgr[0]]);
    }

    let data = file.get(field(10, 4)? as usize..).unwrap_or_default();
    let mut stored_rows = (0..rows).map(|row| if height < 0 { row } else { rows - 1 - row });
    if matches!(compression, RUNS_OF_8 | RUNS_OF_4) {
        let whole = expand_runs(data, (rows, cols), depth, &palette)?;
        let mut out = Rows::new(cols, show)?;
        return stored_rows.try_for_each(|row| {
            out.show(|col| from_samples(&whole[(row * cols + col) * 3..][..3]))
        });
    }
    let (stride, mut out) = ((cols * depth).div_ceil(32) * 4, Rows::new(cols, show)?);
    stored_rows.try_for_each(|row| {
        let line = part(data, row.saturating_mul(stride), stride)?;
        out.show(|col| match masks {
            Some(masks) => unmask(little_endian(&line[col * depth / 8..][..depth / 8]), masks),
            None => from_samples(&palette[index(line, col, depth)]),
        })
    })
}

/// Three bytes a pixel, in the file's order of rows. What the runs pass over is black.
fn expand_runs(
    mut data: &[u8],
    (rows, cols): (usize, usize),
    depth: usize,
    palette: &Palette,
) -> Result<Vec<u8>, Error> {
    let mut whole = zeroed((rows * cols) as u64 * 3)?;
    let mut take = |len: usize| data.split_off(..len).ok_or_else(|| damaged(CUT_SHORT));
    let (mut row, mut col) = (0, 0);
    while row < rows {
        let code = take(2)?;
        let (len, indices) = match (usize::from(code[0]), usize::from(code[1])) {
            (0, 0) => {
                (row, col) = (row + 1, 0);
                continue;
            }
            (0, 1) => break,
            (0, 2) => {
                let jump = take(2)?;
                (row, col) = (row + usize::from(jump[1]), col + usize::from(jump[0]));
                if row >= rows || col > cols {
                    return Err(damaged("a jump leaves the picture"));
                }
                continue;
            }
            (0, len) => (len, take((len * depth).div_ceil(16) * 2)?),
            (len, _) => (len, &code[1..]),
        };
        // Some programs let a run cover the padding of its row too.
        let (end, period) = (cols.min(col + len), indices.len() * 8 / depth);
        let run = &mut whole.as_chunks_mut().0[row * cols..][col..end];
        for (at, colour) in run.iter_mut().enumerate() {
            *colour = palette[index(indices, at % period, depth)];
        }
        col = end;
    }
    Ok(whole)
}

fn index(packed: &[u8], at: usize, depth: usize) -> usize {
    usize::from(packed[at * depth / 8] << (at * depth % 8) >> (8 - depth))
}

/// Stretches or cuts each channel to eight bits. Without a mask for it, a pixel is opaque.
fn unmask(bits: u32, masks: [u32; 4]) -> Pixel {
    masks.map(|mask| {
        if mask == 0 {
            return 255;
        }
        let shift = mask.trailing_zeros().max(24_u32.saturating_sub(mask.leading_zeros()));
        let (value, most) = ((bits & mask) >> shift, mask >> shift);
        (if most == 255 { value } else { (value * 255 + most / 2) / most }) as u8
    })
}

fn part(bytes: &[u8], at: usize, len: usize) -> Result<&[u8], Error> {
    bytes.get(at..at.saturating_add(len)).ok_or_else(|| damaged(CUT_SHORT))
}

fn little_endian(bytes: &[u8]) -> u32 {
    bytes.iter().rfold(0, |number, &byte| number << 8 | u32::from(byte))
}

fn damaged(cause: impl ToString) -> Error {
    pixels::damaged(Kind::Bmp, cause)
}
