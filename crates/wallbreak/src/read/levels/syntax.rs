//! JSON and lists of numbers, and the errors that they give.

use serde::Deserialize;

use crate::model::{Error, count};
use crate::read::invalid;
use crate::read::lines::out_of_memory;
use crate::read::spelling::{named, printable};

/// What a parser says, which may quote any amount of the file.
pub(super) fn complaint(error: impl ToString) -> String {
    printable(&error.to_string(), 160)
}

pub(super) fn from_json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Error> {
    serde_json::from_str(text).map_err(|error| {
        let (line, column, message) = (error.line(), error.column(), error.to_string());
        let cause = message.trim_end_matches(&format!(" at line {line} column {column}"));
        invalid(format!("cannot read the JSON: {}", complaint(cause))).on_line(line.max(1))
    })
}

/// A string, a number or a truth value, as a rule would spell it.
#[cfg(feature = "ldtk")]
pub(super) fn json_scalar(json: &str) -> Option<String> {
    match json.as_bytes().first()? {
        b'"' => serde_json::from_str(json).ok(),
        b'{' | b'[' | b'n' => None,
        _ => Some(json.to_owned()),
    }
}

/// Exactly `cells` numbers, parted by commas.
pub(super) fn numbers(list: &str, cells: usize) -> Result<Vec<u32>, Error> {
    let list = list.trim_ascii().trim_end_matches(',');
    let commas = memchr::memchr_iter(b',', list.as_bytes()).count();
    check_count(commas + usize::from(!list.is_empty()), cells)?;
    let mut numbers = Vec::new();
    numbers.try_reserve_exact(cells).map_err(|_| out_of_memory())?;
    for (index, field) in list.split(',').map(str::trim_ascii).enumerate() {
        numbers.push(field.parse().map_err(|_| {
            let (place, field) = (index + 1, named(field));
            invalid(format!("value {place} is {field}, not a number from 0 to {}", u32::MAX))
        })?);
    }
    Ok(numbers)
}

/// As [`numbers`], from a JSON array.
pub(super) fn json_numbers(array: &str, cells: usize) -> Result<Vec<u32>, Error> {
    let list = array.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    numbers(list.ok_or_else(|| invalid("its cells are not a list"))?, cells)
}

pub(super) fn check_count(found: usize, cells: usize) -> Result<(), Error> {
    if found == cells {
        return Ok(());
    }
    Err(invalid(format!("it holds {}, but its size calls for {cells}", count(found, "cell"))))
}
