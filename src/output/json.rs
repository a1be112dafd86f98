//! The JSON forms of the library's types. They are written as they are walked, never built up.

use std::fmt;
use std::io::{self, Write};

use serde::{Serialize, Serializer};
use wallbreak::{Cost, Pos};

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

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.as_integer() {
            Some(whole) => whole.fmt(f),
            None => self.0.to_f64().fmt(f),
        }
    }
}

/// The items of an iterator, as an array.
pub struct List<I>(pub I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for List<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}
