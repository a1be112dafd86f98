//! Colours and grey levels.

/// Red, green, blue and opacity.
pub(super) type Pixel = [u8; 4];
pub(super) type Colour = [u8; 3];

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
