//! What the decoders share.

use super::signature::Kind;
use crate::model::{Error, ErrorKind, Grid};
use crate::read::lines::out_of_memory;

/// Red, green, blue and opacity.
pub(super) type Pixel = [u8; 4];
pub(super) type Colour = [u8; 3];
/// Takes the rows of a picture, from the top.
pub(super) type ShowRow<'a> = &'a mut dyn FnMut(&[Pixel]) -> Result<(), Error>;

/// Deflate packs at most 1,032 bytes into one.
pub(super) const DEFLATED_BITS_A_BYTE: u64 = 8 * 1032;
#[cfg(feature = "pictures")]
pub(super) const CUT_SHORT: &str = "the file ends before the picture does";

/// Hands the rows of a picture on. It is made after any large buffer.
pub(super) struct Rows<'a> {
    line: Vec<u8>,
    show: ShowRow<'a>,
}

impl<'a> Rows<'a> {
    pub fn new(cols: usize, show: ShowRow<'a>) -> Result<Self, Error> {
        let line = zeroed(4 * cols as u64)?;
        // The row is held again, as meanings and as cells.
        make_sure_of(48 * cols as u64)?;
        Ok(Self { line, show })
    }

    /// Shows the next row, given the pixel in each column.
    pub fn show(&mut self, pixel: impl Fn(usize) -> Pixel) -> Result<(), Error> {
        let line = self.line.as_chunks_mut().0;
        line.iter_mut().enumerate().for_each(|(col, slot)| *slot = pixel(col));
        (self.show)(line)
    }
}

pub(super) fn from_samples(samples: &[u8]) -> Pixel {
    match *samples {
        [grey, alpha] => [grey, grey, grey, alpha],
        [red, green, blue] => [red, green, blue, 255],
        [red, green, blue, alpha] => [red, green, blue, alpha],
        _ => [samples[0], samples[0], samples[0], 255],
    }
}

pub(super) fn over_white([colour @ .., alpha]: Pixel) -> Colour {
    if alpha == 255 {
        return colour;
    }
    colour.map(|value| 255 - ((u32::from(255 - value) * u32::from(alpha) + 127) / 255) as u8)
}

pub(super) fn grey_level(colour: Colour) -> u8 {
    let [red, green, blue] = colour.map(u32::from);
    ((299 * red + 587 * green + 114 * blue + 500) / 1000) as u8
}

/// How far a colour is from grey.
pub(super) fn chroma([red, green, blue]: Colour) -> u8 {
    red.max(green).max(blue) - red.min(green).min(blue)
}

pub(super) fn damaged(kind: Kind, cause: impl ToString) -> Error {
    let cause: String = cause.to_string().trim().chars().take(200).collect();
    let cause = format!("cannot read the {}: {}", kind.name(), cause.escape_debug());
    Error::new(ErrorKind::InvalidMap, cause)
}

/// Refuses a size past the limit, or more than the file could hold at its format's best compression.
pub(super) fn check_size(
    kind: Kind,
    file: &[u8],
    (rows, cols): (usize, usize),
    max_cells: usize,
) -> Result<(), Error> {
    Grid::check_size(rows, cols, max_cells)?;
    let pixels_a_byte = match kind {
        Kind::Png => DEFLATED_BITS_A_BYTE,
        Kind::Jpeg => 1024,
        Kind::Gif => 4096,
        Kind::Bmp => 256,
        Kind::Pgm => 8,
    };
    check_length(kind, file, (rows * cols) as u64, pixels_a_byte)
}

pub(super) fn check_length(
    kind: Kind,
    file: &[u8],
    units: u64,
    units_a_byte: u64,
) -> Result<(), Error> {
    if units > (file.len() as u64).saturating_mul(units_a_byte) {
        return Err(damaged(kind, "the file is too short for the size in its header"));
    }
    Ok(())
}

/// Asks for memory and gives it back, ahead of code that would abort without it. It adds enough
/// for a decoder's tables.
pub(super) fn make_sure_of(bytes: u64) -> Result<(), Error> {
    let mut room = Vec::<u8>::new();
    let bytes = usize::try_from(bytes + (1 << 20)).unwrap_or(usize::MAX);
    room.try_reserve_exact(bytes).map_err(|_| out_of_memory())?;
    std::hint::black_box(room);
    Ok(())
}

/// A buffer whose pages cost nothing until they are written.
pub(super) fn zeroed(len: u64) -> Result<Vec<u8>, Error> {
    let buffer = usize::try_from(len).ok().and_then(|len| bytemuck::try_zeroed_vec(len).ok());
    buffer.ok_or_else(out_of_memory)
}
