//! Tells the picture formats by their first bytes.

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
            [b'P', b'1' | b'4', b'\r' | b'\n', rest @ ..] | [b'P', b'4', b' ', rest @ ..] => {
                has_numbers(rest, 2).then_some(Self::Pgm)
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

/// Whether a Netpbm header follows: `count` numbers above 0, with any `#` comments.
fn has_numbers(header: &[u8], count: usize) -> bool {
    let lines = header.split(|byte| b"\r\n".contains(byte));
    let words = lines
        .filter_map(|line| line.split(|&byte| byte == b'#').next())
        .flat_map(|line| line.split(u8::is_ascii_whitespace))
        .filter(|word| !word.is_empty());
    let is_size =
        |word: &&[u8]| word.iter().all(u8::is_ascii_digit) && word.iter().any(|&byte| byte != b'0');
    words.take(count).filter(is_size).count() == count
}
