//! Damage that the decoders pass over as a viewer would, and that would change a map.

use std::borrow::Cow;

use super::signature::Kind;

const CUT_SHORT: &str = "the file ends before the picture does";

/// The bytes to decode, or what is wrong with them.
pub(super) fn check(file: &[u8], kind: Kind) -> Result<Cow<'_, [u8]>, &'static str> {
    match kind {
        Kind::Jpeg => up_to_jpeg_end(file).map(Cow::from).ok_or(CUT_SHORT),
        Kind::Png => check_png_chunks(file).map(|()| file.into()),
        Kind::Pgm => Ok(with_one_blank_before_raw_pixels(file)),
        Kind::Gif | Kind::Bmp => Ok(file.into()),
    }
}

/// Without its end marker, the rest of a JPEG would be painted grey. A thumbnail has such a marker
/// too, and phones add films after it.
fn up_to_jpeg_end(file: &[u8]) -> Option<&[u8]> {
    let mut next = 0;
    for at in memchr::memchr_iter(0xff, file) {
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

/// An optional chunk with a wrong checksum would be skipped, and transparency is such a chunk.
fn check_png_chunks(file: &[u8]) -> Result<(), &'static str> {
    const SIGNATURE_BYTES: usize = 8;
    let mut rest = file.get(SIGNATURE_BYTES..).ok_or(CUT_SHORT)?;
    let mut take = |len: usize| rest.split_off(..len).ok_or(CUT_SHORT);
    let number = |bytes: &[u8]| u32::from_be_bytes(std::array::from_fn(|at| bytes[at]));
    loop {
        let len = number(take(4)?) as usize;
        let name_and_data = take(len.saturating_add(4))?;
        if crc32fast::hash(name_and_data) != number(take(4)?) {
            return Err("a checksum is wrong");
        }
        if name_and_data.starts_with(b"IEND") {
            return Ok(());
        }
    }
}

/// A header that was written in Windows' text mode ends in two bytes, of which the second would
/// become the first pixel.
fn with_one_blank_before_raw_pixels(file: &[u8]) -> Cow<'_, [u8]> {
    let header = image::codecs::pnm::PnmDecoder::new(file).map(|decoder| decoder.into_inner().0);
    let (header, pixels) = file.split_at(file.len() - header.map_or(0, <[u8]>::len));
    let has_windows_lines = memchr::memmem::find(header, b"\r\n").is_some();
    match pixels.strip_prefix(b"\n") {
        Some(pixels)
            if header.ends_with(b"\r") && (has_windows_lines || !header.contains(&b'\n')) =>
        {
            [header, pixels].concat().into()
        }
        _ => file.into(),
    }
}
