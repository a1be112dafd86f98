//! A format's default symbols with a legend laid over them.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};

use super::census::Census;
use super::format::Format;
use super::legend::Legend;
use super::rule::{MarkerName, Meaning, Rule};
use super::spelling::{canonical, is_name, quote, whole_number};
use crate::model::{Diagnosis, Error, ErrorKind};

/// Of the words that only `other` fits, so many are kept to compare with rules that match nothing.
const MOST_UNRULED_NAMES: usize = 1 << 16;

pub(super) struct Symbols<'a> {
    format: Format,
    pub legend: &'a Legend,
    pub census: Option<RefCell<Census>>,
    /// Ready answers for the symbols of one byte, which nearly all are.
    by_byte: [Option<Meaning>; 128],
    /// For each byte, `0` if it is plain open ground wherever it stands, `1` if a plain wall.
    pub digits: [u8; 256],
    /// The rules for names that have matched nothing yet, by order.
    unmatched: RefCell<BTreeMap<usize, &'a str>>,
    /// The names on the map that have no rule of their own.
    unruled: RefCell<BTreeSet<String>>,
    /// Those of `0` and `1` whose default the rules cast doubt on, and the first that a cell has had.
    doubted_digits: Vec<u8>,
    doubted_digit_seen: Cell<Option<u8>>,
}

impl<'a> Symbols<'a> {
    pub fn new(format: Format, legend: &'a Legend) -> Self {
        let names = legend.named().filter(|(symbol, _)| is_name(symbol));
        let mut symbols = Self {
            format,
            legend,
            census: None,
            by_byte: [None; 128],
            digits: [b'?'; 256],
            unmatched: RefCell::new(names.map(|(symbol, rule)| (rule.order, symbol)).collect()),
            unruled: RefCell::default(),
            doubted_digits: doubted_digits(format, legend),
            doubted_digit_seen: Cell::new(None),
        };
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
        if let Some(&digit) = self.doubted_digits.iter().find(|digit| cells.contains(digit)) {
            self.doubted_digit_seen.set(self.doubted_digit_seen.get().or(Some(digit)));
        }
    }

    /// Notes that the map has this name, and that no rule gives it.
    pub fn see_unruled(&self, name: &str) {
        let mut unruled = self.unruled.borrow_mut();
        if unruled.len() < MOST_UNRULED_NAMES && !unruled.contains(name) {
            unruled.insert(name.to_owned());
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
        if let Some(id) = number.and_then(unflipped) {
            return self.look_up(&id.to_string());
        }
        if number.is_none() && is_name(symbol) {
            self.see_unruled(symbol);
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
        match self.unmatched.borrow().values().find(|symbol| looks_like_several(symbol)) {
            Some(suspect) => Error::unknown_symbol(name, format!("{cause}; {}", mistyped(suspect)))
                .diagnosed(Diagnosis::UnusedRule),
            None => Error::unknown_symbol(name, cause),
        }
    }

    /// The names whose rules have matched nothing.
    pub fn idle_rules(&self) -> Vec<&'a str> {
        self.unmatched.borrow().values().copied().collect()
    }

    pub fn take_unruled_names(&self) -> Vec<String> {
        self.unruled.take().into_iter().collect()
    }

    pub fn check_digits(&self) -> Result<(), Error> {
        let Some(digit) = self.doubted_digit_seen.get().map(char::from) else { return Ok(()) };
        let default = if digit == '0' { "open" } else { "a wall" };
        let cause = format!(
            "`{digit}` is {default} by default, but beside these rules it may be a tile id or a cost; \
             say what it is, with a rule such as `{digit}=open` or `{digit}=wall`"
        );
        Err(Error::new(ErrorKind::Ambiguous, cause).about(digit))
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

/// The digits whose defaults are in doubt: the numbers are costs, or rules give a digit's meaning to
/// another number and the opposite to the rest. Editors that write -1 for no tile count tiles from 0.
fn doubted_digits(format: Format, legend: &Legend) -> Vec<u8> {
    let is_plain = |rule: Rule, meaning: Meaning| rule.meaning(None).is_ok_and(|m| m == meaning);
    let is_number = |symbol: &str| symbol.split("..").next().and_then(whole_number).is_some();
    let number_is = |meaning: Meaning| {
        legend.rules().any(|(symbol, rule)| is_number(symbol) && is_plain(rule, meaning))
    };
    let rest = legend.other.and_then(|rule| rule.meaning(Some(1)).ok());
    let is_rest_open = rest.map(|meaning| meaning.cell.is_open());
    let are_tile_ids = [
        is_rest_open == Some(false) && number_is(Meaning::OPEN)
            || legend.rule_for_number(-1).is_some_and(|rule| is_plain(rule, Meaning::OPEN)),
        is_rest_open == Some(true) && (number_is(Meaning::WALL) || number_is(Meaning::SOLID)),
    ];
    let are_costs = [
        legend.rules().any(|(_, rule)| rule.takes_cost_from_value()),
        legend.other.is_some_and(Rule::takes_cost_from_value),
    ];
    let is_doubted = |digit: usize| match format {
        Format::Matrix => are_tile_ids[digit] || are_costs[digit],
        Format::Contest => are_costs[digit],
        _ => false,
    };
    let unruled = (0..2).filter(|&digit| legend.rule_for_number(digit.into()).is_none());
    unruled.filter(|&digit: &u8| is_doubted(digit.into())).map(|digit| b'0' + digit).collect()
}

pub(super) fn mistyped(symbol: &str) -> String {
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
