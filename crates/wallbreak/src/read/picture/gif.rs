//! Decodes the first frame of a GIF.

use gif::{DecodeOptions, DecodingError};

use super::pixels::{Pixel, Rows, ShowRow, check_size, damaged, make_sure_of, zeroed};
use super::signature::Kind;
use crate::model::Error;
use crate::read::lines::out_of_memory;

const CLEAR: Pixel = [0; 4];

pub(super) fn decode(file: &[u8], max_cells: usize, show: ShowRow) -> Result<(), Error> {
    make_sure_of(0)?;
    let mut decoder = DecodeOptions::new().read_info(file).map_err(failed)?;
    let (rows, cols) = (usize::from(decoder.height()), usize::from(decoder.width()));
    check_size(Kind::Gif, file, (rows, cols), max_cells)?;
    let frame = decoder.next_frame_info().map_err(failed)?;
    let frame = frame.ok_or_else(|| damaged(Kind::Gif, "it has no frame"))?;
    let [top, left, height, width] =
        [frame.top, frame.left, frame.height, frame.width].map(usize::from);
    if height * width == 0 || (height * width).div_ceil(2) > rows * cols {
        return Err(damaged(Kind::Gif, "its first frame does not fit the picture"));
    }
    let (transparent, mut palette) = (frame.transparent, [CLEAR; 256]);
    let colours = decoder.palette().map_err(failed)?.as_chunks().0;
    for (index, &[red, green, blue]) in (0..=u8::MAX).zip(colours) {
        let alpha = if transparent == Some(index) { 0 } else { 255 };
        palette[usize::from(index)] = [red, green, blue, alpha];
    }
    let mut indices = zeroed((height * width) as u64)?;
    let mut out = Rows::new(cols, show)?;
    decoder.read_into_buffer(&mut indices).map_err(failed)?;
    (0..rows).try_for_each(|row| {
        let line = row.checked_sub(top).and_then(|row| indices.chunks_exact(width).nth(row));
        out.show(|col| {
            let index = line.and_then(|line| line.get(col.checked_sub(left)?));
            index.map_or(CLEAR, |&index| palette[usize::from(index)])
        })
    })
}

fn failed(error: DecodingError) -> Error {
    match error {
        DecodingError::OutOfMemory => out_of_memory(),
        error => damaged(Kind::Gif, error),
    }
}
