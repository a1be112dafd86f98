//! Decodes PNG. The `png` crate is called directly, since `image` would hold every pixel at once
//! and pass over a damaged transparency chunk.

use std::io::Cursor;

use png::{DecodeOptions, Decoder, Transformations};

use super::pixels::{self, ShowRow, check_length, from_samples, zeroed};
use super::signature::Kind;
use crate::model::{Error, Grid};

/// Deflate packs at most 1,032 bytes into one.
const BITS_A_BYTE: u64 = 8 * 1032;

pub(super) fn decode(file: &[u8], max_cells: usize, show: ShowRow) -> Result<(), Error> {
    let mut options = DecodeOptions::default();
    // Transparency is such a chunk, and skipping it would change the map.
    options.set_skip_ancillary_crc_failures(false);
    let mut decoder = Decoder::new_with_options(Cursor::new(file), options);
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(damaged)?;
    let (rows, cols) = (header.height as usize, header.width as usize);
    Grid::check_size(rows, cols, max_cells)?;
    let cells = (rows * cols) as u64;
    check_length(Kind::Png, file, cells * header.bits_per_pixel() as u64, BITS_A_BYTE)?;

    let mut reader = decoder.read_info().map_err(damaged)?;
    let info = reader.info();
    if info.frame_control().is_some_and(|frame| (frame.width, frame.height) != info.size()) {
        return Err(damaged("its first frame is smaller than the picture"));
    }
    let (samples, mut line) = (reader.output_color_type().0.samples(), Vec::new());
    let mut show = |row: &[u8]| {
        line.clear();
        line.extend(row.chunks_exact(samples).map(from_samples));
        show(&line)
    };
    if info.interlaced {
        let mut whole = zeroed(cells * samples as u64)?;
        reader.next_frame(&mut whole).map_err(damaged)?;
        whole.chunks_exact(cols * samples).try_for_each(show)?;
    } else {
        while let Some(row) = reader.next_row().map_err(damaged)? {
            show(row.data())?;
        }
    }
    reader.finish().map_err(damaged)
}

fn damaged(cause: impl ToString) -> Error {
    pixels::damaged(Kind::Png, cause)
}
