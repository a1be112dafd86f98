//! Decodes JPEG, and turns it as a viewer would.

use memchr::memchr_iter;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::pixels::{
    self, CUT_SHORT, Rows, ShowRow, check_size, from_samples, make_sure_of, zeroed,
};
use super::signature::Kind;
use crate::model::Error;

pub(super) fn decode(file: &[u8], max_cells: usize, show: ShowRow) -> Result<(), Error> {
    // The decoder reports a want of memory as damage. It copies the file's notes.
    make_sure_of(file.len() as u64)?;
    let options = DecoderOptions::default()
        .set_strict_mode(false)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    // Without an end, the decoder would paint the rest grey.
    let picture = up_to_end(file).ok_or_else(|| damaged(CUT_SHORT))?;
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(picture), options);
    decoder.decode_headers().map_err(damaged)?;
    let (cols, rows) = decoder.dimensions().unwrap_or_default();
    check_size(Kind::Jpeg, file, (rows, cols), max_cells)?;
    let stored = decoder.input_colorspace().unwrap_or(ColorSpace::RGB);
    let colours = match stored {
        ColorSpace::Luma | ColorSpace::LumaA | ColorSpace::RGBA => stored,
        _ => ColorSpace::RGB,
    };
    let orientation = decoder.exif().and_then(|exif| orientation(exif)).unwrap_or(1);
    let keeps_all = decoder.buffers_all_coefficients().unwrap_or(true);
    drop(decoder);

    let samples = colours.num_components();
    let mut whole = zeroed((rows * cols) as u64 * samples as u64)?;
    // A coefficient takes a little over two bytes, and blocks overhang the picture.
    let kept_rows = 256 + if keeps_all { rows as u64 } else { 0 };
    make_sure_of(kept_rows * (cols as u64 + 32) * stored.num_components() as u64 * 9 / 4)?;
    JpegDecoder::new_with_options(ZCursor::new(picture), options.jpeg_set_out_colorspace(colours))
        .decode_into(&mut whole)
        .map_err(damaged)?;

    let is_turned = matches!(orientation, 5..=8);
    let flips_rows = matches!(orientation, 3 | 4 | 6 | 7);
    let flips_cols = matches!(orientation, 2 | 3 | 7 | 8);
    let (height, width) = if is_turned { (cols, rows) } else { (rows, cols) };
    let mut out = Rows::new(width, show)?;
    (0..height).try_for_each(|y| {
        out.show(|x| {
            let (row, col) = if is_turned { (x, y) } else { (y, x) };
            let row = if flips_rows { rows - 1 - row } else { row };
            let col = if flips_cols { cols - 1 - col } else { col };
            from_samples(&whole[(row * cols + col) * samples..][..samples])
        })
    })
}

/// The file up to its own end marker. A thumbnail has one too, and phones add films after it.
fn up_to_end(file: &[u8]) -> Option<&[u8]> {
    let mut next = 0;
    for at in memchr_iter(0xff, file) {
        match file[at + 1..] {
            _ if at < next => {}
            [0xd9, ..] => return Some(&file[..at + 2]),
            [0xc0..=0xcf | 0xda..=0xfe, high, low, ..] => {
                next = at + 2 + usize::from(u16::from_be_bytes([high, low]));
            }
            _ => {}
        }
    }
    None
}

/// Exif's orientation tag. Damage to any other tag does not matter.
fn orientation(exif: &[u8]) -> Option<usize> {
    const ORIENTATION: usize = 0x112;
    const SHORT: usize = 3;
    let number = |at: usize, len: usize| {
        let bytes = exif.get(at..)?.get(..len)?.iter();
        let append = |number: usize, &byte: &u8| number << 8 | usize::from(byte);
        match exif.get(..4)? {
            b"MM\0*" => Some(bytes.fold(0, append)),
            b"II*\0" => Some(bytes.rfold(0, append)),
            _ => None,
        }
    };
    let directory = number(4, 4)?;
    let mut entries = (0..number(directory, 2)?).map(|entry| directory + 2 + 12 * entry);
    let kind = |at| Some((number(at, 2)?, number(at + 2, 2)?, number(at + 4, 4)?));
    number(entries.find(|&at| kind(at) == Some((ORIENTATION, SHORT, 1)))? + 8, 2)
}

fn damaged(cause: impl ToString) -> Error {
    pixels::damaged(Kind::Jpeg, cause)
}
