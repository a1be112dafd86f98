//! What the decoders share.

use super::signature::Kind;
use crate::model::{Error, ErrorKind};
use crate::read::lines::out_of_memory;

/// Red, green, blue and opacity.
pub(super) type Pixel = [u8; 4];
pub(super) type Colour = [u8; 3];
/// Takes the rows of a picture, from the top.
pub(super) type ShowRow<'a> = &'a mut dyn FnMut(&[Pixel]) -> Result<(), Error>;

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

/// Refuses a header that promises more than the file could hold at its format's best compression.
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

/// A buffer whose pages cost nothing until they are written.
pub(super) fn zeroed(len: u64) -> Result<Vec<u8>, Error> {
    let buffer = usize::try_from(len).ok().and_then(|len| bytemuck::try_zeroed_vec(len).ok());
    buffer.ok_or_else(out_of_memory)
}
