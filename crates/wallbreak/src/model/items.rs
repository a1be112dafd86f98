//! Keys, doors and bombs as values, and as the text of a rule or a flag.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use super::{Error, ErrorKind, Pos, position};

/// The item that adds to the budget.
pub(crate) const BREAKS: &str = "breaks";

/// What one thing on the map gives, needs and uses. With needs or uses it is a door.
///
/// As text it is that of a rule, such as `gives=red,gives=breaks:3` or `needs=star:3,uses=coin:5`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Items {
    pub(crate) gives: BTreeMap<String, u32>,
    pub(crate) needs: BTreeMap<String, u32>,
    pub(crate) uses: BTreeMap<String, u32>,
}

impl Items {
    /// Adds `item`, such as `red` or `coin:5`, under the verb `gives`, `needs` or `uses`.
    ///
    /// # Errors
    /// For another verb, an item that is there already, or a name with more than letters, digits, `_`, `-`
    /// and `.`.
    pub fn add(&mut self, verb: &str, item: &str) -> Result<(), Error> {
        let refuse = |cause: &str| {
            let shown: String = format!("{verb}={item}").chars().take(60).collect();
            Err(Error::new(ErrorKind::InvalidGrid, format!("`{}`: {cause}", shown.escape_debug())))
        };
        let (name, count) = item.split_once(':').unwrap_or((item, "1"));
        let list = match verb {
            "gives" => &mut self.gives,
            "needs" | "uses" if name == BREAKS => return refuse("only a wall takes breaks"),
            "needs" => &mut self.needs,
            "uses" => &mut self.uses,
            _ => return refuse("expected gives=, needs= or uses="),
        };
        if name.is_empty() || !name.chars().all(|c| c.is_alphanumeric() || "_-.".contains(c)) {
            return refuse("an item's name is made of letters, digits, `_`, `-` and `.`");
        }
        let Ok(count @ 1..) = count.parse() else {
            return refuse("a number of items runs from 1 to 4294967295");
        };
        if list.contains_key(name) {
            return refuse("that item is given twice");
        }
        list.insert(name.to_owned(), count);
        Ok(())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.gives.is_empty() && !self.is_door()
    }

    /// Whether it needs or uses anything.
    pub fn is_door(&self) -> bool {
        !(self.needs.is_empty() && self.uses.is_empty())
    }
}

impl FromStr for Items {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut items = Self::default();
        for part in text.split_terminator(',') {
            let (verb, item) = part.split_once('=').unwrap_or((part, ""));
            items.add(verb.trim(), item.trim())?;
        }
        Ok(items)
    }
}

impl fmt::Display for Items {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for (verb, list) in [("gives", &self.gives), ("needs", &self.needs), ("uses", &self.uses)] {
            for (name, &count) in list {
                write!(f, "{separator}{verb}={}", with_count(name, count))?;
                separator = ",";
            }
        }
        Ok(())
    }
}

pub(crate) fn with_count(name: &str, count: u32) -> String {
    if count == 1 { name.to_owned() } else { format!("{name}:{count}") }
}

/// One thing with items, however many cells it covers.
///
/// As text it is its cells and then its items: `1,2:1,3,needs=red`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placement {
    /// Where it lies.
    pub cells: Vec<Pos>,
    /// What it gives, needs and uses.
    pub items: Items,
}

impl FromStr for Placement {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let refuse = || {
            Error::new(
                ErrorKind::InvalidGrid,
                "expected ROW,COL[:ROW,COL]... and then ,gives= ,needs= or ,uses=",
            )
        };
        let (cells, items) = text.split_at(text.find(char::is_alphabetic).ok_or_else(refuse)?);
        let cells: Option<_> = cells.trim_end_matches(',').split(':').map(position).collect();
        Ok(Self { cells: cells.ok_or_else(refuse)?, items: items.parse()? })
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = Vec::from_iter(self.cells.iter().map(Pos::to_string));
        write!(f, "{},{}", cells.join(":"), self.items)
    }
}
