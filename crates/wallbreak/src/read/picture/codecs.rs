//! Decodes JPEG, GIF, BMP and PGM.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{ImageDecoder, ImageFormat, ImageReader, Limits};
use memchr::memmem;

use super::pixels::{ShowRow, check_length, damaged, from_samples, zeroed};
use super::signature::Kind;
use crate::model::{Error, Grid};

pub(super) fn decode(
    file: &[u8],
    kind: Kind,
    max_cells: usize,
    show: ShowRow,
) -> Result<(), Error> {
    // With the most pixels that a byte can stand for.
    let (format, pixels_a_byte) = match kind {
        Kind::Jpeg => (ImageFormat::Jpeg, 1024),
        Kind::Gif => (ImageFormat::Gif, 4096),
        Kind::Bmp => (ImageFormat::Bmp, 256),
        _ => (ImageFormat::Pnm, 8),
    };
    let failed = |error| damaged(kind, error);
    let mut reader = ImageReader::with_format(Cursor::new(file), format);
    reader.no_limits();
    let mut decoder = reader.into_decoder().map_err(failed)?;
    let (cols, rows) = decoder.dimensions();
    let (rows, cols) = (rows as usize, cols as usize);
    Grid::check_size(rows, cols, max_cells)?;
    check_length(kind, file, (rows * cols) as u64, pixels_a_byte)?;
    if kind == Kind::Jpeg && is_cut_short(file) {
        return Err(damaged(kind, "the file ends before the picture does"));
    }
    // A GIF's frame has a size of its own, which must not pass the picture's by much.
    let (bytes, mut limits) = (decoder.total_bytes(), Limits::no_limits());
    limits.max_alloc = Some(2 * bytes);
    decoder.set_limits(limits).map_err(failed)?;
    let mut whole = zeroed(bytes)?;
    if matches!(kind, Kind::Jpeg | Kind::Gif) {
        // These decoders abort if they cannot get their working memory, so it is asked for first.
        drop(std::hint::black_box(zeroed(2 * bytes)?));
    }
    let (colour, orientation) = (decoder.color_type(), decoder.orientation().map_err(failed)?);
    decoder.read_image(&mut whole).map_err(failed)?;

    let samples = usize::from(colour.channel_count());
    if colour.bytes_per_pixel() > colour.channel_count() {
        let mut is_high_byte = cfg!(target_endian = "little");
        whole.retain(|_| {
            is_high_byte = !is_high_byte;
            is_high_byte
        });
    }
    let (is_turned, flips_rows, flips_cols) = turns(orientation);
    let (height, width) = if is_turned { (cols, rows) } else { (rows, cols) };
    let mut line = Vec::new();
    (0..height).try_for_each(|y| {
        line.clear();
        line.extend((0..width).map(|x| {
            let (row, col) = if is_turned { (x, y) } else { (y, x) };
            let row = if flips_rows { rows - 1 - row } else { row };
            let col = if flips_cols { cols - 1 - col } else { col };
            from_samples(&whole[(row * cols + col) * samples..][..samples])
        }));
        show(&line)
    })
}

/// The decoder would paint the rest of such a JPEG grey: its last scan has no end marker.
fn is_cut_short(file: &[u8]) -> bool {
    memmem::rfind(file, &[0xff, 0xd9]) < memmem::rfind(file, &[0xff, 0xda, 0])
}

/// How a viewer shows the stored pixels: with rows and columns swapped, rows reversed, columns
/// reversed.
fn turns(orientation: Orientation) -> (bool, bool, bool) {
    match orientation {
        Orientation::NoTransforms => (false, false, false),
        Orientation::FlipHorizontal => (false, false, true),
        Orientation::FlipVertical => (false, true, false),
        Orientation::Rotate180 => (false, true, true),
        Orientation::Rotate90FlipH => (true, false, false),
        Orientation::Rotate90 => (true, true, false),
        Orientation::Rotate270 => (true, false, true),
        Orientation::Rotate270FlipH => (true, true, true),
    }
}
