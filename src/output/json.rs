//! The JSON forms of the library's types. They are written as they are walked, never built up.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use wallbreak::{Cost, Pos, Route};

pub fn write_line(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

#[derive(Serialize)]
pub struct Place {
    row: usize,
    col: usize,
}

impl From<Pos> for Place {
    fn from(Pos { row, col }: Pos) -> Self {
        Self { row, col }
    }
}

pub struct Places<'a>(pub &'a [Pos]);

impl Serialize for Places<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().copied().map(Place::from))
    }
}

/// A cost for programs: an integer when it is whole, else a float with all its digits.
#[derive(Clone, Copy)]
pub struct Number(pub Cost);

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.as_integer() {
            Some(whole) => serializer.serialize_u64(whole),
            None => serializer.serialize_f64(self.0.to_f64()),
        }
    }
}

#[derive(Serialize)]
pub struct RouteJson<'a> {
    found: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    reached: Option<bool>,
    cost: Number,
    steps: usize,
    cells: usize,
    breaks: u64,
    path: Places<'a>,
    broken: Places<'a>,
}

impl<'a> RouteJson<'a> {
    pub fn new(route: &'a Route, reached: Option<bool>) -> Self {
        Self {
            found: true,
            reached,
            cost: Number(route.cost()),
            steps: route.steps(),
            cells: route.cells().len(),
            breaks: route.breaks(),
            path: Places(route.cells()),
            broken: Places(route.broken_walls()),
        }
    }
}
