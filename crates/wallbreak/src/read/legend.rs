use std::collections::BTreeMap;
use std::io::BufRead;
use std::str::FromStr;

use super::fields::{canonical, quote};
use super::lines::Lines;
use crate::model::{Cell, Error, ErrorKind};

/// What the symbols of a map mean, beyond or instead of its format's defaults.
///
/// A rule is `SYMBOL=KIND[,strength=N][,cost=N]`. KIND is `open`, `wall`, `solid`, `start` or
/// `goal`. SYMBOL is a character, a matrix value, a colour `#rrggbb`, the word `space`, or the
/// word `other` for whatever nothing else defines. A later rule overrides an earlier one.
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
    pub(super) symbols: BTreeMap<String, Meaning>,
    pub(super) other: Option<Meaning>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Meaning {
    pub cell: Cell,
    pub marker: Option<Marker>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Marker {
    Start,
    Goal,
}

impl Meaning {
    pub const OPEN: Self = Self { cell: Cell::OPEN, marker: None };
    pub const WALL: Self = Self { cell: Cell::WALL, marker: None };
    pub const SOLID: Self = Self { cell: Cell::SOLID, marker: None };
    pub const START: Self = Self { cell: Cell::OPEN, marker: Some(Marker::Start) };
    pub const GOAL: Self = Self { cell: Cell::OPEN, marker: Some(Marker::Goal) };
}

impl Legend {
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
        let (mut legend, mut lines) = (Self::new(), Lines::new(&mut input, 0));
        while let Some(line) = lines.take()? {
            let rule = line.text();
            let is_comment = rule.trim_start().strip_prefix('#').is_some_and(|rest| {
                rest.is_empty() || rest.starts_with([' ', '\t']) && !is_kind_alone(rest)
            });
            if !is_comment {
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
        let bad = |cause: String| {
            Error::new(ErrorKind::InvalidLegend, format!("in the rule {}: {cause}", quote(rule)))
        };
        let (symbol, meaning) = split_rule(rule)
            .ok_or_else(|| bad("expected SYMBOL=KIND, such as `~=open,cost=3`".to_owned()))?;
        let meaning = parse_meaning(meaning).map_err(bad)?;
        let symbol = match symbol.trim_ascii() {
            "other" => {
                self.other = Some(meaning);
                return Ok(());
            }
            "" | "space" => " ".to_owned(),
            broken if broken.contains(char::REPLACEMENT_CHARACTER) => {
                return Err(bad("the symbol is not UTF-8; save the legend as UTF-8".to_owned()));
            }
            colour if parse_colour(colour).is_some() => colour.to_ascii_lowercase(),
            symbol => canonical(symbol).into_owned(),
        };
        self.symbols.insert(symbol, meaning);
        Ok(())
    }

    pub(super) fn defines(&self, symbol: &str) -> bool {
        !self.symbols.is_empty() && self.symbols.contains_key(&*canonical(symbol))
    }
}

impl FromStr for Legend {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text.as_bytes())
    }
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

fn parse_meaning(text: &str) -> Result<Meaning, String> {
    let mut parts = text.split(',').map(str::trim);
    let mut meaning = match parts.next().unwrap_or_default() {
        "open" => Meaning::OPEN,
        "wall" => Meaning::WALL,
        "solid" => Meaning::SOLID,
        "start" => Meaning::START,
        "goal" => Meaning::GOAL,
        kind => return Err(format!("{} is not open, wall, solid, start or goal", quote(kind))),
    };
    let (mut strength, mut cost) = (None, None);
    for part in parts {
        let (name, value) = part.split_once('=').unwrap_or((part, ""));
        let name = name.trim();
        let slot = match name {
            "strength" if meaning.cell.is_wall() => &mut strength,
            "strength" => return Err("only a wall has a strength".to_owned()),
            "cost" if meaning.cell.is_solid() => return Err("a solid cell has no cost".to_owned()),
            "cost" => &mut cost,
            _ => return Err(format!("{} is not strength=N or cost=N", quote(part))),
        };
        let number = value.trim().parse().ok().filter(|&number: &u16| number > 0);
        let number =
            number.ok_or(format!("a {name} runs from 1 to 65535, not {}", quote(value)))?;
        if slot.replace(number).is_some() {
            return Err(format!("{name} is given twice"));
        }
    }
    meaning.cell = strength.map_or(meaning.cell, Cell::wall).with_cost(cost.unwrap_or(1));
    Ok(meaning)
}

/// `#rrggbb` as its three bytes.
pub(super) fn parse_colour(symbol: &str) -> Option<[u8; 3]> {
    let hex = symbol.strip_prefix('#')?;
    let is_colour = hex.len() == 6 && hex.bytes().all(|byte| byte.is_ascii_hexdigit());
    let [_, colour @ ..] = u32::from_str_radix(hex, 16).ok().filter(|_| is_colour)?.to_be_bytes();
    Some(colour)
}
