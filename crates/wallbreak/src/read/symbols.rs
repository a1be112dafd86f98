//! A format's default symbols with a legend laid over them.

use super::Format;
use super::fields::{Field, canonical, quote};
use super::legend::{Legend, Meaning};
use crate::model::{Error, ErrorKind};

pub(super) struct Symbols<'a> {
    format: Format,
    pub legend: &'a Legend,
    /// Ready answers for the symbols of one byte, which nearly all are.
    by_byte: [Option<Meaning>; 128],
    /// For each byte, `0` if it is plain open ground wherever it stands, `1` if a plain wall.
    pub digits: [u8; 256],
}

impl<'a> Symbols<'a> {
    pub fn new(format: Format, legend: &'a Legend) -> Self {
        let mut symbols = Self { format, legend, by_byte: [None; 128], digits: [b'?'; 256] };
        symbols.by_byte = std::array::from_fn(|byte| {
            symbols.defined(char::from(byte as u8).encode_utf8(&mut [0; 4]))
        });
        for byte in 0..128_u8 {
            // Quotes and white space may surround cells, except for a drawing's spaces.
            let may_surround = b"\"'".contains(&byte) || byte.is_ascii_whitespace();
            let is_cell = !may_surround || (format, byte) == (Format::Ascii, b' ');
            match symbols.by_byte[usize::from(byte)].filter(|_| is_cell) {
                Some(Meaning::OPEN) => symbols.digits[usize::from(byte)] = b'0',
                Some(Meaning::WALL) => symbols.digits[usize::from(byte)] = b'1',
                _ => {}
            }
        }
        symbols
    }

    /// Whether 0 is open and 1 a wall, so that rows can be packed without a look-up.
    pub fn has_plain_digits(&self) -> bool {
        self.digits[usize::from(b'0')..][..2] == *b"01"
    }

    /// The meaning that a rule or a default gives by name, leaving `other` aside.
    pub fn defined(&self, symbol: &str) -> Option<Meaning> {
        defined(self.format, self.legend, symbol)
    }

    #[inline]
    pub fn meaning(&self, field: Field, line: usize) -> Result<Meaning, Error> {
        match field.text.as_bytes() {
            &[byte] => self.by_byte[usize::from(byte)],
            _ => self.defined(field.text),
        }
        .map_or_else(|| self.undefined(field.text).map_err(|e| e.at(line, field.column())), Ok)
    }

    fn undefined(&self, symbol: &str) -> Result<Meaning, Error> {
        let invalid = |cause| Err(Error::new(ErrorKind::InvalidMap, cause));
        // `other` must not turn damage into cells.
        if symbol.is_empty() {
            invalid("this cell is empty")
        } else if symbol.contains(char::REPLACEMENT_CHARACTER) {
            invalid("this is not UTF-8 or UTF-16 text; save the map as UTF-8")
        } else if symbol == "\t" {
            invalid("a tab may stand for any number of cells; replace it by spaces")
        } else if symbol == "..." {
            invalid("`...` shows that cells were left out of this printout; print it in full")
        } else if symbol.len() > 1 && symbol.contains([' ', '\t', ',', ';', '"']) {
            let cause = format!("{} is not one cell; are separators mixed?", quote(symbol));
            Err(Error::new(ErrorKind::InvalidMap, cause))
        } else {
            self.legend.other.ok_or_else(|| {
                let name = if symbol == " " { "space".into() } else { canonical(symbol) };
                let (symbol, rule) = (quote(symbol), quote(&format!("{name}=open")));
                let cause =
                    format!("unknown symbol {symbol}; a rule such as {rule} would define it");
                Error::new(ErrorKind::UnknownSymbol, cause)
            })
        }
    }
}

/// Whether a drawing would know this character.
pub(super) fn is_drawn(char: char, legend: &Legend) -> bool {
    defined(Format::Ascii, legend, char.encode_utf8(&mut [0; 4])).is_some()
}

fn defined(format: Format, legend: &Legend, symbol: &str) -> Option<Meaning> {
    let symbol = canonical(symbol);
    legend.symbols.get(&*symbol).copied().or_else(|| default(format, &symbol))
}

fn default(format: Format, symbol: &str) -> Option<Meaning> {
    Some(match (format, symbol) {
        (Format::Contest | Format::Matrix, "0") => Meaning::OPEN,
        (Format::Contest | Format::Matrix, "1") => Meaning::WALL,
        (Format::Ascii, "." | " ") => Meaning::OPEN,
        (Format::Ascii, "#" | "█") => Meaning::WALL,
        (Format::Ascii, "X") => Meaning::SOLID,
        (Format::Ascii, "S" | "A" | "@") => Meaning::START,
        (Format::Ascii, "E" | "G" | "B") => Meaning::GOAL,
        (Format::MovingAi, "." | "G" | "S") => Meaning::OPEN,
        (Format::MovingAi, "@" | "O" | "T" | "W") => Meaning::WALL,
        _ => return None,
    })
}
