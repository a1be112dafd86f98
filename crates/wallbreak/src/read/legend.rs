use std::collections::BTreeMap;
use std::io::BufRead;
use std::str::FromStr;

use super::features::Features;
use super::lines::{Lines, ODD_SPACES};
use super::rule::{Marker, Rule};
use super::spelling::{canonical, quote, whole_number};
use crate::model::{Error, ErrorKind};

/// What the symbols of a map mean, beyond or instead of its format's defaults.
///
/// A rule is `SYMBOL=KIND[,strength=N][,cost=N]`. KIND is `open`, `wall`, `solid`, `start`,
/// `goal` or `link`. A link takes `extra=N`, and any rule `no-build`, or `no-entry`, `no-exit` or `fence` with
/// sides such as `up+left`. An open cell or a goal takes [items](crate::Items).
///
/// SYMBOL is a character, a matrix value, a range of whole numbers such as `1..20`, a colour
/// `#rrggbb`, a name from a level editor, the word `space`, the word `empty` for a spreadsheet's
/// empty cells, or the word `other` for whatever nothing else defines. N may be the word `value`,
/// for the cell's own number. A later rule overrides an earlier one.
///
/// ```
/// use wallbreak::{Cell, Legend, MapReader, Pos};
///
/// let legend: Legend = "2=open,cost=3\n7=wall,strength=2".parse()?;
/// let map = MapReader::new().with_legend(legend).read("1 3\n027".as_bytes())?;
/// assert_eq!(map.grid().get(Pos::xy(2, 0)), Some(Cell::wall(2)));
/// # Ok::<(), wallbreak::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend {
    symbols: BTreeMap<String, Rule>,
    /// First number to last number and rule. No two overlap.
    ranges: BTreeMap<i64, (i64, Rule)>,
    pub(super) other: Option<Rule>,
    /// The symbol of each rule, in order.
    pub(super) rule_symbols: Vec<String>,
    /// By the order of their rules.
    pub(super) features: BTreeMap<u32, Features>,
}

impl Legend {
    /// The words that the right side of a rule can begin with.
    pub const KINDS: &[&str] = &["open", "wall", "solid", "start", "goal", "link"];

    /// A legend with no rules.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads a legend file: one rule a line. Blank lines, and comments that begin with `#` and a
    /// space, are skipped.
    ///
    /// # Errors
    /// If the input cannot be read, or a rule is malformed.
    pub fn read(mut input: impl BufRead) -> Result<Self, Error> {
        let (mut legend, mut lines) = (Self::new(), Lines::new(&mut input, 0, true));
        while let Some(line) = lines.take()? {
            let rule = with_plain_spaces(&line.text());
            let is_comment = rule.trim_start().strip_prefix('#').is_some_and(|rest| {
                rest.is_empty() || rest.starts_with([' ', '\t']) && !is_kind_alone(rest)
            });
            if !is_comment && !rule.trim_ascii().is_empty() {
                legend.add_rule(&rule).map_err(|error| error.on_line(line.number))?;
            }
        }
        Ok(legend)
    }

    /// Adds one rule, such as `~=open,cost=3`.
    ///
    /// # Errors
    /// If the rule is malformed. The legend is unchanged then.
    pub fn add_rule(&mut self, rule: &str) -> Result<(), Error> {
        let rule = &with_plain_spaces(rule);
        let bad = |cause: String| {
            Error::new(ErrorKind::InvalidLegend, format!("in the rule {}: {cause}", quote(rule)))
        };
        let (symbol, meaning) = split_rule(rule)
            .ok_or_else(|| bad("expected SYMBOL=KIND, such as `~=open,cost=3`".to_owned()))?;
        let (rule, features) = Rule::parse(meaning, self.rule_symbols.len() + 1).map_err(bad)?;
        let symbol = symbol.trim_ascii();
        match (symbol, parse_range(symbol)) {
            // A map may also have the range's very text as a symbol.
            (_, Some((first, last))) => {
                self.add_range(first, last, rule);
                self.add_symbol(symbol, rule);
            }
            ("other", _) => self.other = Some(rule),
            ("" | "space", _) => self.add_symbol(" ", rule),
            // A map may also spell the word out.
            ("empty", _) => ["", "empty"].iter().for_each(|symbol| self.add_symbol(symbol, rule)),
            _ if symbol.contains(char::REPLACEMENT_CHARACTER) => {
                return Err(bad("the symbol is not UTF-8; save the legend as UTF-8".to_owned()));
            }
            _ if parse_colour(symbol).is_some() => {
                self.add_symbol(&symbol.to_ascii_lowercase(), rule)
            }
            _ => self.add_symbol(symbol, rule),
        }
        self.features.insert(rule.order as u32, features);
        self.rule_symbols.push(symbol.to_owned());
        Ok(())
    }

    fn add_symbol(&mut self, symbol: &str, rule: Rule) {
        let symbol = canonical(symbol);
        if let Some(number) = whole_number(&symbol) {
            self.add_range(number, number, rule);
        }
        self.symbols.insert(symbol.into_owned(), rule);
    }

    /// Cuts `first..=last` out of the earlier ranges, and puts the rule there.
    fn add_range(&mut self, first: i64, last: i64, rule: Rule) {
        while let Some((&start, &(end, earlier))) =
            self.ranges.range(..=last).next_back().filter(|(_, (end, _))| *end >= first)
        {
            self.ranges.remove(&start);
            if start < first {
                self.ranges.insert(start, (first - 1, earlier));
            }
            if end > last {
                self.ranges.insert(last + 1, (end, earlier));
            }
        }
        self.ranges.insert(first, (last, rule));
    }

    /// The rule that gives this symbol, by name or in a range. `other` is left aside.
    pub(super) fn rule_for_symbol(&self, symbol: &str) -> Option<Rule> {
        let symbol = canonical(symbol);
        match whole_number(&symbol) {
            Some(number) => self.rule_for_number(number),
            None => self.symbols.get(&*symbol).copied(),
        }
    }

    /// The rule that gives this number, alone or in a range. `other` is left aside.
    pub(super) fn rule_for_number(&self, number: i64) -> Option<Rule> {
        let (_, &(last, rule)) = self.ranges.range(..=number).next_back()?;
        (number <= last).then_some(rule)
    }

    /// The symbols that rules give one by one, and not in a range.
    pub(super) fn named(&self) -> impl Iterator<Item = (&str, Rule)> {
        self.symbols
            .iter()
            .filter(|(symbol, _)| parse_range(symbol).is_none())
            .map(|(symbol, &rule)| (symbol.as_str(), self.rule_for_symbol(symbol).unwrap_or(rule)))
    }

    /// Whether the symbol is one of [`named`](Self::named).
    pub(super) fn names(&self, symbol: &str) -> bool {
        !self.symbols.is_empty() && self.symbols.contains_key(&*canonical(symbol))
    }

    /// The rules that no later one has replaced, each with its symbol as it was written.
    pub(super) fn rules(&self) -> impl Iterator<Item = (&str, Rule)> {
        let rules = self.symbols.values().chain(self.ranges.values().map(|(_, rule)| rule));
        let by_order: BTreeMap<_, _> =
            rules.chain(&self.other).map(|rule| (rule.order, *rule)).collect();
        by_order.into_values().map(|rule| (self.symbol_of(rule), rule))
    }

    pub(super) fn symbols_for(&self, marker: Marker) -> impl Iterator<Item = &str> {
        self.rules()
            .filter(move |(_, rule)| rule.marker() == Some(marker))
            .map(|(symbol, _)| symbol)
    }

    pub(super) fn symbol_of(&self, rule: Rule) -> &str {
        &self.rule_symbols[rule.order - 1]
    }

    pub(super) fn defines(&self, symbol: &str) -> bool {
        !self.rule_symbols.is_empty() && self.rule_for_symbol(symbol).is_some()
    }

    pub(super) fn defines_char(&self, char: char) -> bool {
        self.defines(char.encode_utf8(&mut [0; 4]))
    }
}

impl FromStr for Legend {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text.as_bytes())
    }
}

/// No-break and thin spaces become plain ones, but for one that is itself the rule's symbol.
fn with_plain_spaces(rule: &str) -> String {
    let symbol = split_rule(rule).map(|(symbol, _)| symbol.trim_ascii());
    let spaces = ODD_SPACES.into_iter().filter(|&space| Some(space) != symbol);
    spaces.fold(rule.to_owned(), |rule, space| rule.replace(space, " "))
}

/// Tells the spaced rule `# = wall` from a comment such as `# === walls ===`.
fn is_kind_alone(rest: &str) -> bool {
    rest.trim_start().strip_prefix('=').is_some_and(|kind| !kind.starts_with('='))
}

/// The symbol may itself be `=`, so the search for the sign starts behind its first character.
fn split_rule(rule: &str) -> Option<(&str, &str)> {
    let trimmed = rule.trim_ascii_start();
    let rule = match trimmed.strip_prefix('=') {
        Some(rest) if !rest.trim_ascii_start().starts_with('=') => rule,
        _ => trimmed,
    };
    let (sign, _) = rule.char_indices().skip(1).find(|&(_, c)| c == '=')?;
    Some((&rule[..sign], &rule[sign + 1..]))
}

/// `1..20` as its two ends. A range runs upwards.
fn parse_range(symbol: &str) -> Option<(i64, i64)> {
    let (first, last) = symbol.split_once("..")?;
    let (first, last) = (first.trim_ascii().parse().ok()?, last.trim_ascii().parse().ok()?);
    (first <= last).then_some((first, last))
}

/// `#rrggbb` as its three bytes.
pub(super) fn parse_colour(symbol: &str) -> Option<[u8; 3]> {
    let hex = symbol.strip_prefix('#')?;
    let is_colour = hex.len() == 6 && hex.bytes().all(|byte| byte.is_ascii_hexdigit());
    let [_, colour @ ..] = u32::from_str_radix(hex, 16).ok().filter(|_| is_colour)?.to_be_bytes();
    Some(colour)
}
