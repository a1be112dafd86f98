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

/// The name of a picture format that is not read. No text map begins in these ways.
pub(super) fn other_format(head: &[u8]) -> Option<&'static str> {
    const SIGNATURES: [(&str, usize, &[u8]); 25] = [
        ("WebP", 8, b"WEBPVP8"),
        ("TIFF", 0, b"II*\0"),
        ("TIFF", 0, b"MM\0*"),
        ("TIFF", 0, b"II+\0"),
        ("TIFF", 0, b"MM\0+"),
        ("AVIF", 4, b"ftypavi"),
        ("HEIC", 4, b"ftyphe"),
        ("HEIF", 4, b"ftypmif1"),
        ("HEIF", 4, b"ftypmsf1"),
        ("ICO", 0, b"\0\0\x01\0"),
        ("PSD", 0, b"8BPS\0"),
        ("QOI", 0, b"qoif\0"),
        ("JPEG XL", 0, b"\xff\x0a"),
        ("JPEG XL", 0, b"\0\0\0\x0cJXL "),
        ("JPEG 2000", 0, b"\0\0\0\x0cjP  "),
        ("JPEG 2000", 0, b"\xff\x4f\xff\x51"),
        ("DDS", 0, b"DDS |\0"),
        ("KTX", 0, b"\xabKTX "),
        ("OpenEXR", 0, b"v/1\x01"),
        ("XCF", 0, b"gimp xcf "),
        ("Aseprite's format", 3, b"\0\xe0\xa5"),
        ("XPM", 0, b"/* XPM */"),
        ("PAM", 0, b"P7\nWIDTH "),
        ("TGA", 1, b"\0\x02\0\0\0\0"),
        ("TGA", 1, b"\0\x0a\0\0\0\0"),
    ];
    let signed = SIGNATURES
        .into_iter()
        .find(|&(_, at, mark)| head.get(at..).is_some_and(|rest| rest.starts_with(mark)));
    signed.map(|(name, ..)| name).or_else(|| is_svg(head).then_some("SVG"))
}

/// Whether this is XML whose first element is `svg`.
fn is_svg(head: &[u8]) -> bool {
    let text = head.strip_prefix(b"\xef\xbb\xbf").unwrap_or(head).trim_ascii_start();
    text.strip_prefix(b"<").is_some_and(|tags| {
        let mut tags = tags.split(|&byte| byte == b'<');
        tags.find(|tag| !matches!(tag, [b'?' | b'!', ..]))
            .is_some_and(|tag| tag.starts_with(b"svg"))
    })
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
