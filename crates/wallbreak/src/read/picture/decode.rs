//! A picture's file as pixels, by the `image` crate.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{ImageDecoder, ImageFormat, ImageReader, Limits};

use super::damage;
use super::pixels::Pixel;
use super::signature::Kind;
use crate::model::{Error, Grid};
use crate::read::invalid;
use crate::read::lines::out_of_memory;

/// No format packs more into a byte. Deflate comes nearest, with 1,032 bytes of eight pixels each.
const MOST_PIXELS_A_BYTE: usize = 8 * 1032;
/// What a decoder may take for itself, beside a copy of the pixels.
const DECODER_BYTES: u64 = 64 << 20;

/// A whole picture, turned as a viewer would show it.
pub(super) struct Raster {
    pub rows: usize,
    pub cols: usize,
    /// The highest grey level of the file.
    pub white: u16,
    /// In the file's order. A sample of two bytes has the machine's byte order.
    samples: Vec<u8>,
    bytes_a_pixel: usize,
    has_wide_samples: bool,
    swaps_axes: bool,
    /// Whether the rows, and the columns, are stored in reverse.
    reverses: [bool; 2],
}

impl Raster {
    pub fn decode(file: &[u8], kind: Kind, max_cells: usize) -> Result<Self, Error> {
        let damaged = |error| damaged(kind, error);
        let file = damage::check(file, kind).map_err(|cause| self::damaged(kind, cause))?;
        let mut reader = ImageReader::with_format(Cursor::new(&*file), image_format(kind));
        reader.limits(limits(DECODER_BYTES));
        let mut decoder = reader.into_decoder().map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        let (rows, cols) = (height as usize, width as usize);
        Grid::check_size(rows, cols, max_cells)?;
        if rows * cols > file.len().saturating_mul(MOST_PIXELS_A_BYTE) {
            return Err(self::damaged(kind, "the file is too short for the size in its header"));
        }
        decoder.set_limits(limits(DECODER_BYTES + decoder.total_bytes())).map_err(damaged)?;
        let (swaps_axes, reverses) = axes(decoder.orientation().map_err(damaged)?);
        let colour = decoder.color_type();
        let len = usize::try_from(decoder.total_bytes()).map_err(|_| out_of_memory())?;
        let mut samples = bytemuck::try_zeroed_vec(len).map_err(|()| out_of_memory())?;
        decoder.read_image(&mut samples).map_err(damaged)?;
        let (rows, cols) = if swaps_axes { (cols, rows) } else { (rows, cols) };
        let bytes_a_pixel = colour.bytes_per_pixel().into();
        let has_wide_samples = colour.bytes_per_pixel() > colour.channel_count();
        let white = netpbm_white(&file).unwrap_or(if has_wide_samples { u16::MAX } else { 255 });
        Ok(Self {
            rows,
            cols,
            white,
            samples,
            bytes_a_pixel,
            has_wide_samples,
            swaps_axes,
            reverses,
        })
    }

    #[inline]
    pub fn pixel(&self, row: usize, col: usize) -> Pixel {
        let bytes = self.bytes_of(row, col);
        let channels = if self.has_wide_samples {
            channels(bytes.as_chunks().0, |&pair| u16::from_ne_bytes(pair))
        } else {
            channels(bytes, |&sample| u16::from_ne_bytes([sample; 2]))
        };
        Pixel::new(channels, self.white)
    }

    #[inline]
    fn bytes_of(&self, row: usize, col: usize) -> &[u8] {
        let row = if self.reverses[0] { self.rows - 1 - row } else { row };
        let col = if self.reverses[1] { self.cols - 1 - col } else { col };
        let index = if self.swaps_axes { col * self.rows + row } else { row * self.cols + col };
        &self.samples[index * self.bytes_a_pixel..][..self.bytes_a_pixel]
    }
}

#[inline]
fn channels<T>(samples: &[T], value: impl Fn(&T) -> u16) -> [u16; 4] {
    match samples {
        [red, green, blue, alpha] => [red, green, blue, alpha].map(value),
        [red, green, blue] => [value(red), value(green), value(blue), u16::MAX],
        [grey, alpha] => [grey, grey, grey, alpha].map(value),
        _ => [value(&samples[0]), value(&samples[0]), value(&samples[0]), u16::MAX],
    }
}

/// Such a file has a scale of its own, which the decoder stretches. A bitmap's levels are 0 and 255.
fn netpbm_white(file: &[u8]) -> Option<u16> {
    let white = image::codecs::pnm::PnmDecoder::new(file).ok()?.header().maximal_sample();
    u16::try_from(white).ok().filter(|&white| white > 1)
}

fn image_format(kind: Kind) -> ImageFormat {
    match kind {
        Kind::Png => ImageFormat::Png,
        Kind::Jpeg => ImageFormat::Jpeg,
        Kind::Gif => ImageFormat::Gif,
        Kind::Bmp => ImageFormat::Bmp,
        Kind::Pgm => ImageFormat::Pnm,
    }
}

fn limits(bytes: u64) -> Limits {
    let mut limits = Limits::no_limits();
    limits.max_alloc = Some(bytes);
    limits
}

/// Whether the shown rows are the stored columns, and whether the shown rows and columns run backward.
/// Turning the pixels themselves would take a second buffer.
fn axes(orientation: Orientation) -> (bool, [bool; 2]) {
    match orientation {
        Orientation::NoTransforms => (false, [false, false]),
        Orientation::FlipHorizontal => (false, [false, true]),
        Orientation::FlipVertical => (false, [true, false]),
        Orientation::Rotate180 => (false, [true, true]),
        Orientation::Rotate90FlipH => (true, [false, false]),
        Orientation::Rotate90 => (true, [false, true]),
        Orientation::Rotate270 => (true, [true, false]),
        Orientation::Rotate270FlipH => (true, [true, true]),
    }
}

fn damaged(kind: Kind, cause: impl ToString) -> Error {
    let cause: String = cause.to_string().trim().chars().take(200).collect();
    invalid(format!("cannot read the {}: {}", kind.name(), cause.escape_debug()))
}
