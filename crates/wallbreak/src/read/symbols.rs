//! A format's default symbols with a legend laid over them.

use std::borrow::Cow;
use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeMap;

use super::census::Census;
use super::format::Format;
use super::legend::Legend;
use super::rule::{MarkerName, Meaning, Rule};
use super::spelling::{canonical, quote, whole_number};
use crate::model::{Error, ErrorKind, Warning, WarningKind};

pub(super) struct Symbols<'a> {
    format: Format,
    pub legend: &'a Legend,
    pub census: Option<RefCell<Census>>,
    /// Ready answers for the symbols of one byte, which nearly all are.
    by_byte: [Option<Meaning>; 128],
    /// For each byte, `0` if it is plain open ground wherever it stands, `1` if a plain wall.
    pub digits: [u8; 256],
    /// The rules that look like a mistyped range or list and have matched nothing yet, by order.
    unmatched: RefCell<BTreeMap<usize, &'a str>>,
    /// The first tile id that came with flip bits, and the id without them.
    flipped: OnceCell<(i64, i64)>,
    /// `0` or `1`, if the legend suggests that it is a tile id, and whether a cell has had it.
    doubted: Option<(u8, Cell<bool>)>,
}

impl<'a> Symbols<'a> {
    pub fn new(format: Format, legend: &'a Legend) -> Self {
        let suspects = legend.named().filter(|(symbol, _)| looks_like_several(symbol));
        let unmatched = RefCell::new(suspects.map(|(symbol, rule)| (rule.order, symbol)).collect());
        let (by_byte, digits, flipped) = ([None; 128], [b'?'; 256], OnceCell::new());
        let doubted = doubted_digit(format, legend).map(|digit| (digit, Cell::new(false)));
        let mut symbols =
            Self { format, legend, census: None, by_byte, digits, unmatched, flipped, doubted };
        symbols.by_byte = std::array::from_fn(|byte| {
            let rule = symbols.defined(char::from(byte as u8).encode_utf8(&mut [0; 4]))?;
            rule.meaning(char::from(byte as u8).to_digit(10).map(i64::from)).ok()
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

    /// Sends every cell through a look-up, which names it for counting.
    pub fn begin_census(&mut self) {
        (self.by_byte, self.digits) = ([None; 128], [b'?'; 256]);
        self.census = Some(RefCell::default());
    }

    /// Whether 0 is open and 1 a wall, so that rows can be packed without a look-up.
    pub fn has_plain_digits(&self) -> bool {
        self.digits[usize::from(b'0')..][..2] == *b"01"
    }

    /// The rule or default that gives this symbol, leaving `other` aside. The rule counts as matched.
    pub fn defined(&self, symbol: &str) -> Option<Rule> {
        let rule = defined(self.format, self.legend, symbol)?;
        self.unmatched.borrow_mut().remove(&rule.order);
        Some(rule)
    }

    /// Whether the symbol is an open cell with no marker on it.
    pub fn is_ground(&self, symbol: &str) -> bool {
        self.meaning(symbol).is_ok_and(|meaning| meaning.cell.is_open() && meaning.marker.is_none())
    }

    /// What a cell of a text map means. The error has no place yet.
    #[inline]
    pub fn meaning(&self, symbol: &str) -> Result<Meaning, Error> {
        let ready = match symbol.as_bytes() {
            cell @ &[byte] => {
                self.see_cells(cell);
                self.by_byte[usize::from(byte)]
            }
            _ => None,
        };
        match (ready, &self.census) {
            (Some(meaning), _) => Ok(meaning),
            (None, None) => self.look_up(symbol),
            (None, Some(census)) => self.look_up_for(&mut census.borrow_mut(), symbol),
        }
    }

    fn look_up_for(&self, census: &mut Census, symbol: &str) -> Result<Meaning, Error> {
        let meaning = match self.look_up(symbol) {
            Err(error) if error.kind() == ErrorKind::UnknownSymbol => Meaning::OPEN,
            meaning => meaning?,
        };
        Ok(meaning.named(MarkerName::Counted(census.enter(&in_a_rule(symbol))?)))
    }

    /// Notes that the map has these cells, of a byte each.
    #[inline]
    pub fn see_cells(&self, cells: &[u8]) {
        if let Some((digit, is_seen)) = &self.doubted {
            is_seen.set(is_seen.get() || cells.contains(digit));
        }
    }

    fn look_up(&self, symbol: &str) -> Result<Meaning, Error> {
        let number = whole_number(&canonical(symbol));
        if let Some(digit @ 0..=1) = number {
            self.see_cells(&[b'0' + digit as u8]);
        }
        if let Some(rule) = self.defined(symbol) {
            return rule.meaning(number);
        }
        if let Some((number, id)) = number.and_then(|number| Some((number, unflipped(number)?))) {
            self.flipped.get_or_init(|| (number, id));
            return self.look_up(&id.to_string());
        }
        self.undefined(symbol)?.meaning(number)
    }

    fn undefined(&self, symbol: &str) -> Result<Rule, Error> {
        let invalid = |cause| Err(Error::new(ErrorKind::InvalidMap, cause));
        // `other` must not turn damage into cells.
        if symbol.is_empty() {
            Err(empty_cell())
        } else if symbol.contains([char::REPLACEMENT_CHARACTER, '\0']) {
            invalid(
                "this is not UTF-8 text, nor UTF-16 with a byte-order mark; save the map as UTF-8",
            )
        } else if symbol == "\t" {
            invalid("a tab may stand for any number of cells; replace it by spaces")
        } else if symbol == "..." {
            invalid("`...` shows that cells were left out of this printout; print it in full")
        } else if symbol.len() > 1 && symbol.contains([' ', '\t', ',', ';', '"']) {
            let cause = format!("{} is not one cell; are separators mixed?", quote(symbol));
            Err(Error::new(ErrorKind::InvalidMap, cause))
        } else if symbol.len() > 1 && symbol.contains(['[', ']', '{', '}', '(', ')', '|']) {
            let cause = format!("{} is not one cell; remove the brackets or bars", quote(symbol));
            Err(Error::new(ErrorKind::InvalidMap, cause))
        } else {
            self.legend.other.ok_or_else(|| self.unknown(symbol))
        }
    }

    fn unknown(&self, symbol: &str) -> Error {
        let name = in_a_rule(symbol);
        let cause = format!("unknown symbol {}", quote(symbol));
        match self.unmatched.borrow().values().next() {
            Some(suspect) => Error::unknown_symbol(name, format!("{cause}; {}", mistyped(suspect)))
                .diagnosed(WarningKind::UnusedRule),
            None => Error::unknown_symbol(name, cause),
        }
    }

    /// What the look-ups have cast doubt on, once the whole map is read.
    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings: Vec<_> = self
            .unmatched
            .borrow()
            .values()
            .map(|&rule| {
                Warning::new(WarningKind::UnusedRule, mistyped(rule)).about(rule, Vec::new())
            })
            .collect();
        warnings.extend(self.flipped.get().map(|(number, id)| {
            let cause =
                format!("tile ids are read without Tiled's flip bits, such as {number} as {id}");
            Warning::new(WarningKind::Doubtful, cause).about(number.to_string(), Vec::new())
        }));
        if let Some((digit, _)) = self.doubted.as_ref().filter(|(_, is_seen)| is_seen.get()) {
            let (digit, kind) = if *digit == b'0' { ("0", "open") } else { ("1", "a wall") };
            let cause = format!(
                "`{digit}` is {kind} by default, whatever `other` says; \
                 if it is a tile id like the rest, it needs a rule of its own"
            );
            warnings.push(Warning::new(WarningKind::Doubtful, cause).about(digit, Vec::new()));
        }
        warnings
    }
}

/// The symbol as a rule would name it.
fn in_a_rule(symbol: &str) -> Cow<'_, str> {
    match symbol {
        " " => "space".into(),
        "" => "empty".into(),
        _ => canonical(symbol),
    }
}

pub(super) fn empty_cell() -> Error {
    Error::unknown_symbol("empty", "this cell is empty")
}

/// The digit whose default is in doubt: rules give its meaning to another number, and the opposite
/// to the rest. Editors that write -1 for no tile count their tiles from 0.
fn doubted_digit(format: Format, legend: &Legend) -> Option<u8> {
    let cell = |rule: Rule| {
        let meaning = rule.meaning(None).ok()?;
        meaning.marker.is_none().then_some(meaning.cell)
    };
    let gives = |number, meaning: Meaning| {
        legend.rule_for_number(number).and_then(cell) == Some(meaning.cell)
    };
    let numbers =
        || legend.rule_symbols.iter().filter_map(|symbol| whole_number(symbol.split("..").next()?));
    let digit = match legend.other.and_then(cell).map(|other| other.is_open()) {
        Some(true) if numbers().any(|number| gives(number, Meaning::WALL)) => 1,
        Some(false) if numbers().any(|number| gives(number, Meaning::OPEN)) => 0,
        _ => return None,
    };
    (format == Format::Matrix && legend.rule_for_number(digit.into()).is_none())
        .then_some(b'0' + digit)
}

fn mistyped(symbol: &str) -> String {
    format!(
        "the rule for {} matches no cell; a range of numbers is written like `1..20`, \
         and a list needs a rule for each symbol",
        quote(symbol)
    )
}

/// Whether the symbol is numbers or single characters with marks between them: `1-20`, `5,6`, `a..z`.
pub(super) fn looks_like_several(symbol: &str) -> bool {
    const MARKS: [char; 17] =
        ['-', '–', ',', ';', ':', '.', '…', ' ', '|', '/', '~', '[', ']', '{', '}', '(', ')'];
    let parts = || symbol.split(MARKS).filter(|part| !part.is_empty() && *part != "to");
    let is_number = |part: &str| part.trim_start_matches(['<', '>']).parse::<u64>().is_ok();
    let is_open_ended = symbol.contains("..") || symbol.starts_with(['<', '>']) && symbol.len() > 1;
    symbol.parse::<f64>().is_err()
        && parts().count() > usize::from(!is_open_ended)
        && parts().all(|part| is_number(part) || part.chars().count() == 1)
}

/// Tiled keeps flips in the top four of an id's 32 bits, and exports that signed or unsigned.
fn unflipped(number: i64) -> Option<i64> {
    /// No tileset is this large, so more is another kind of number.
    const MOST_TILES: u32 = 1 << 20;
    let bits = u32::try_from(number).or(i32::try_from(number).map(i32::cast_unsigned)).ok()?;
    let id = bits & 0x0fff_ffff;
    (id != bits && id < MOST_TILES).then_some(id.into())
}

/// Whether a drawing would know this character.
pub(super) fn is_drawn(char: char, legend: &Legend) -> bool {
    defined(Format::Ascii, legend, char.encode_utf8(&mut [0; 4])).is_some()
}

fn defined(format: Format, legend: &Legend, symbol: &str) -> Option<Rule> {
    let exact = |symbol: &str| {
        legend
            .rule_for_symbol(symbol)
            .or_else(|| default(format, &canonical(symbol)).map(Rule::from))
    };
    // Some MovingAI maps write their letters in lower case.
    let ignores_case = format == Format::MovingAi && legend.other.is_none();
    exact(symbol).or_else(|| ignores_case.then(|| exact(&symbol.to_ascii_uppercase()))?)
}

pub(super) fn default(format: Format, symbol: &str) -> Option<Meaning> {
    let name = || MarkerName::BuiltIn(symbol.as_bytes()[0]);
    Some(match (format, symbol) {
        (Format::Contest | Format::Matrix, "0") => Meaning::OPEN,
        (Format::Contest | Format::Matrix, "1") => Meaning::WALL,
        (Format::Ascii, "." | " ") => Meaning::OPEN,
        (Format::Ascii, "#" | "█") => Meaning::WALL,
        (Format::Ascii, "X") => Meaning::SOLID,
        (Format::Ascii, "S" | "A" | "@") => Meaning::START.named(name()),
        (Format::Ascii, "E" | "G" | "B") => Meaning::GOAL.named(name()),
        (Format::MovingAi, "." | "G" | "S" | "E") => Meaning::OPEN,
        (Format::MovingAi, "@" | "O" | "T" | "W") => Meaning::WALL,
        _ => return None,
    })
}
