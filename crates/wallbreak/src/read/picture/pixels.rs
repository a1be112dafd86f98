//! Colours and grey levels.

pub(super) type Colour = [u8; 3];

/// The grey level below which a pixel is a wall, unless the reader has another.
pub(super) const DEFAULT_THRESHOLD: u8 = 128;

/// A pixel, laid over white.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Pixel {
    pub colour: Colour,
    /// Its grey level on the file's own scale, by which rules name it.
    pub number: u16,
    pub is_clear: bool,
}

impl Pixel {
    /// From red, green, blue and opacity, each up to 65535. In the file, white has the number `white`.
    #[inline]
    pub fn new([colour @ .., alpha]: [u16; 4], white: u16) -> Self {
        const FULL: u64 = u16::MAX as u64;
        let scaled = |value: u64, to: u64| (value * to + FULL / 2) / FULL;
        let [red, green, blue] =
            colour.map(|value| FULL - scaled(FULL - u64::from(value), alpha.into()));
        let colour = [red, green, blue].map(|value| scaled(value, 255) as u8);
        let number = match white {
            255 => grey_level(colour).into(),
            _ => scaled((299 * red + 587 * green + 114 * blue) / 1000, white.into()) as u16,
        };
        Self { colour, number, is_clear: alpha == 0 }
    }
}

/// Whether a colour is too far from grey to be a shade of black ink.
pub(super) fn is_vivid(colour: Colour) -> bool {
    chroma(colour) >= 96
}

pub(super) fn spell([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

pub(super) fn grey_level(colour: Colour) -> u8 {
    let [red, green, blue] = colour.map(u32::from);
    ((299 * red + 587 * green + 114 * blue + 500) / 1000) as u8
}

/// How far a colour is from grey.
pub(super) fn chroma([red, green, blue]: Colour) -> u8 {
    red.max(green).max(blue) - red.min(green).min(blue)
}
