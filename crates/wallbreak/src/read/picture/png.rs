//! Decodes PNG.

use std::io::Cursor;

use png::{DecodeOptions, Decoder, Transformations};

use super::pixels::{
    self, DEFLATED_BITS_A_BYTE, Rows, ShowRow, check_length, check_size, from_samples,
    make_sure_of, zeroed,
};
use super::signature::Kind;
use crate::model::Error;

pub(super) fn decode(file: &[u8], max_cells: usize, show: ShowRow) -> Result<(), Error> {
    make_sure_of(0)?;
    let mut options = DecodeOptions::default();
    // Transparency is such a chunk, and skipping it would change the map.
    options.set_skip_ancillary_crc_failures(false);
    let mut decoder = Decoder::new_with_options(Cursor::new(file), options);
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(damaged)?;
    let (rows, cols) = (header.height as usize, header.width as usize);
    check_size(Kind::Png, file, (rows, cols), max_cells)?;
    let cells = (rows * cols) as u64;
    let bits = header.bits_per_pixel() as u64;
    check_length(Kind::Png, file, cells * bits, DEFLATED_BITS_A_BYTE)?;
    let row_bytes = (cols as u64 * bits).div_ceil(8) + 1;
    // The decoder holds several rows, in buffers that grow by doubling.
    let working_memory = 16 * row_bytes + 8 * cols as u64;

    make_sure_of(working_memory)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let info = reader.info();
    if info.frame_control().is_some_and(|frame| (frame.width, frame.height) != info.size()) {
        return Err(damaged("its first frame is smaller than the picture"));
    }
    let (samples, is_interlaced) = (reader.output_color_type().0.samples(), info.interlaced);
    let mut whole = zeroed(if is_interlaced { cells * samples as u64 } else { 0 })?;
    let mut out = Rows::new(cols, show)?;
    make_sure_of(working_memory + 48 * cols as u64)?;
    let mut show = |row: &[u8]| out.show(|col| from_samples(&row[col * samples..][..samples]));
    if is_interlaced {
        reader.next_frame(&mut whole).map_err(damaged)?;
        whole.chunks_exact(cols * samples).try_for_each(show)?;
    } else {
        let mut decoded = 0;
        while let Some(row) = reader.next_row().map_err(damaged)? {
            show(row.data())?;
            // The map grows too, and may have taken what the decoder has yet to ask for.
            if decoded < working_memory + (1 << 19) {
                make_sure_of(working_memory)?;
            }
            decoded += row_bytes;
        }
    }
    reader.finish().map_err(damaged)
}

fn damaged(cause: impl ToString) -> Error {
    pixels::damaged(Kind::Png, cause)
}
