//! Tells the picture formats by their first bytes.

use crate::read::HEAD;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Png,
    Jpeg,
    Gif,
    Bmp,
    /// Also its siblings PBM and PPM.
    Pgm,
}

impl Kind {
    pub fn of(head: &[u8]) -> Option<Self> {
        match head {
            [0x89, b'P', b'N', b'G', ..] => Some(Self::Png),
            [0xff, 0xd8, 0xff, ..] => Some(Self::Jpeg),
            [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some(Self::Gif),
            // A text map may begin with these letters too, so the header must follow.
            [b'B', b'M', ..] if head.get(15..18) == Some(&[0; 3]) => Some(Self::Bmp),
            [b'P', b'1' | b'4', b'\r' | b'\n', rest @ ..]
            | [b'P', b'4', b' ' | b'\t', rest @ ..] => has_numbers(rest, 2).then_some(Self::Pgm),
            [b'P', b'1', b' ' | b'\t', rest @ ..] => {
                is_plain_bitmap(rest, head.len() < HEAD).then_some(Self::Pgm)
            }
            [b'P', b'2' | b'3' | b'5' | b'6', b'\r' | b'\n' | b' ' | b'\t', rest @ ..] => {
                has_numbers(rest, 3).then_some(Self::Pgm)
            }
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Png => "PNG",
            Self::Jpeg => "JPEG",
            Self::Gif => "GIF",
            Self::Bmp => "BMP",
            Self::Pgm => "PGM",
        }
    }
}

/// Whether a Netpbm header follows: `count` numbers above 0.
fn has_numbers(header: &[u8], count: usize) -> bool {
    let is_size =
        |word: &&[u8]| word.iter().all(u8::is_ascii_digit) && word.iter().any(|&byte| byte != b'0');
    words(header).take(count).filter(is_size).count() == count
}

/// A table may begin with a player `P1` and two numbers, so the bits must agree with those.
fn is_plain_bitmap(rest: &[u8], is_whole: bool) -> bool {
    let size = |word| str::from_utf8(word).ok()?.parse::<u32>().ok().map(u64::from);
    let pixels: Option<u64> = words(rest).take(2).map(size).product();
    let bits = || words(rest).skip(2).flatten();
    let found = Some(bits().count() as u64);
    has_numbers(rest, 2)
        && bits().all(|bit| b"01".contains(bit))
        && if is_whole { found == pixels } else { found <= pixels }
}

/// The words of Netpbm text, without its `#` comments.
fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|byte| b"\r\n".contains(byte))
        .filter_map(|line| line.split(|&byte| byte == b'#').next())
        .flat_map(|line| line.split(u8::is_ascii_whitespace))
        .filter(|word| !word.is_empty())
}
