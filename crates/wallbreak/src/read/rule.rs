//! The right side of a legend's rule: `KIND[,strength=N][,cost=N]`, and any features.

use super::features::Features;
use super::spelling::quote;
use crate::model::{Cell, Error, ErrorKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Meaning {
    pub cell: Cell,
    pub marker: Option<Marker>,
    pub name: MarkerName,
    /// The order of its rule, if that has features; else 0.
    pub features: u32,
}

/// Where the name of a marked cell comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MarkerName {
    Unnamed,
    /// One of the format's own symbols.
    BuiltIn(u8),
    /// The symbol of the legend's rule with this index.
    Rule(u32),
    /// In a census, every cell has a name: the number by which its symbol is counted.
    Counted(u32),
    /// The cell is part of an object, which has the name.
    #[cfg_attr(not(any(feature = "tiled", feature = "ldtk")), allow(dead_code))]
    OfObject,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Marker {
    Start,
    Goal,
}

impl Marker {
    pub const BOTH: [Self; 2] = [Self::Start, Self::Goal];

    pub fn noun(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Goal => "goal",
        }
    }
}

impl Meaning {
    pub const OPEN: Self =
        Self { cell: Cell::OPEN, marker: None, name: MarkerName::Unnamed, features: 0 };
    pub const WALL: Self = Self { cell: Cell::WALL, ..Self::OPEN };
    pub const SOLID: Self = Self { cell: Cell::SOLID, ..Self::OPEN };
    pub const START: Self = Self { marker: Some(Marker::Start), ..Self::OPEN };
    pub const GOAL: Self = Self { marker: Some(Marker::Goal), ..Self::OPEN };

    pub fn named(self, name: MarkerName) -> Self {
        Self { name, ..self }
    }
}

/// A meaning that may still need the cell's own number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rule {
    /// Its place in the legend. Of two rules that fit a cell, the later one holds.
    pub order: usize,
    fixed: Meaning,
    strength_is_value: bool,
    cost_is_value: bool,
}

impl From<Meaning> for Rule {
    fn from(fixed: Meaning) -> Self {
        Self { order: 0, fixed, strength_is_value: false, cost_is_value: false }
    }
}

impl Rule {
    pub fn parse(text: &str, order: usize) -> Result<(Self, Features), String> {
        let mut features = Features::default();
        let mut parts = text.split(',').map(str::trim);
        let mut fixed = match parts.next().unwrap_or_default() {
            "open" => Meaning::OPEN,
            "wall" => Meaning::WALL,
            "solid" => Meaning::SOLID,
            "start" => Meaning::START,
            "goal" => Meaning::GOAL,
            "link" => {
                features.link = Some(0);
                Meaning::OPEN
            }
            kind => {
                return Err(format!(
                    "{} is not open, wall, solid, start, goal or link",
                    quote(kind)
                ));
            }
        };
        if fixed.marker.is_some() {
            fixed.name = MarkerName::Rule(order as u32 - 1);
        }
        let (mut strength, mut cost) = (None, None);
        for part in parts {
            let (name, value) = part.split_once('=').unwrap_or((part, ""));
            let name = name.trim();
            if features.parse(name, value.trim())? {
                continue;
            }
            let slot = match name {
                "strength" if fixed.cell.is_wall() => &mut strength,
                "strength" => return Err("only a wall has a strength".to_owned()),
                "cost" if fixed.cell.is_solid() => {
                    return Err("a solid cell has no cost".to_owned());
                }
                "cost" => &mut cost,
                _ => {
                    return Err(format!(
                        "{} is not strength=N, cost=N, extra=N, no-build, no-entry, no-exit, fence, gives, needs or uses",
                        quote(part)
                    ));
                }
            };
            let number = value.trim().parse().ok().filter(|&number: &u16| number > 0);
            if number.is_none() && value.trim() != "value" {
                return Err(format!("a {name} runs from 1 to 65535, not {}", quote(value)));
            }
            if slot.replace(number).is_some() {
                return Err(format!("{name} is given twice"));
            }
        }
        fixed.cell = strength
            .flatten()
            .map_or(fixed.cell, Cell::wall)
            .with_cost(cost.flatten().unwrap_or(1));
        let (strength_is_value, cost_is_value) = (strength == Some(None), cost == Some(None));
        if !features.items.is_empty()
            && (!fixed.cell.is_open() || fixed.marker == Some(Marker::Start))
        {
            return Err("only an open cell or a goal has items".to_owned());
        }
        if features != Features::default() {
            fixed.features = order as u32;
        }
        Ok((Self { order, fixed, strength_is_value, cost_is_value }, features))
    }

    pub fn marker(self) -> Option<Marker> {
        self.fixed.marker
    }

    pub fn takes_cost_from_value(self) -> bool {
        self.cost_is_value
    }

    /// The meaning for a cell whose own number is `value`. The error has no place yet.
    #[inline]
    pub fn meaning(self, value: Option<i64>) -> Result<Meaning, Error> {
        if !self.strength_is_value && !self.cost_is_value {
            return Ok(self.fixed);
        }
        let number = value.and_then(|value| u16::try_from(value).ok()).filter(|&number| number > 0);
        let Some(number) = number else { return Err(self.unfit(value)) };
        let cost = if self.cost_is_value { number } else { self.fixed.cell.cost().unwrap_or(1) };
        let cell = if self.strength_is_value { Cell::wall(number) } else { self.fixed.cell };
        Ok(Meaning { cell: cell.with_cost(cost), ..self.fixed })
    }

    #[cold]
    fn unfit(self, value: Option<i64>) -> Error {
        let name = if self.strength_is_value { "strength" } else { "cost" };
        let found = value.map_or("no whole number".to_owned(), |value| value.to_string());
        let cause =
            format!("`{name}=value` needs a number from 1 to 65535, but this cell is {found}");
        Error::new(ErrorKind::InvalidMap, cause)
    }
}
