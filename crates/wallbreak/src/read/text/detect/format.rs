//! Tells a format, and how its cells are set apart, from the first lines.

use crate::model::{Error, ErrorKind};
use crate::read::spelling::{is_value, whole_number};
use crate::read::text::fields::{Layout, SEPARATORS, is_bare_separators};
use crate::read::text::header::{is_count, is_movingai};
use crate::read::{Format, Legend, lines::Line, symbols::is_drawn};

/// `head` begins behind any title.
pub(super) fn of(head: &[Line], legend: &Legend) -> Result<Format, Error> {
    Ok(if is_movingai(head) {
        Format::MovingAi
    } else if has_size_header(head, legend)? {
        let first_row = &head[1..head.len().min(2)];
        if is_drawing(first_row, legend) { Format::Ascii } else { Format::Contest }
    } else if separator(head, legend).is_none() && is_drawing(head, legend) {
        Format::Ascii
    } else {
        Format::Matrix
    })
}

/// Whether the first line is `N M`, `N M K` or `N`, and not a narrow row of spaced cells.
pub(super) fn has_size_header(head: &[Line], legend: &Legend) -> Result<bool, Error> {
    let Some(first) = head.first() else { return Ok(false) };
    if is_square_header(&first.text(), &head[1..], legend) {
        return Ok(true);
    }
    let (text, next) = (first.text(), head.get(1).map(Line::text));
    let words: Vec<&str> = text.split_ascii_whitespace().take(5).collect();
    let next_words = next.as_ref().map(|next| next.split_ascii_whitespace().take(5).count());
    if !(2..=3).contains(&words.len()) || !words.iter().all(|word| is_count(word)) {
        // Above joined digits this can only be a header with a fault, which the reader will name.
        let is_joined = |row: &str| row.len() > 1 && is_count(row);
        return Ok((2..=4).contains(&words.len()) && next.as_deref().is_some_and(is_joined));
    }
    // Printed data frames number their columns, above an index.
    if words.starts_with(&["0", "1"]) && next_words == Some(words.len() + 1) {
        return Ok(false);
    }
    let is_cell =
        |word: &&str| legend.other.is_some() || ["0", "1"].contains(word) || legend.defines(word);
    if !words.iter().all(is_cell) || next_words.is_some_and(|next| next != words.len()) {
        return Ok(true);
    }
    let fits_the_rows =
        words[..2].contains(&&*words.len().to_string()) && !words[..2].contains(&"0");
    match next_words {
        None if words == ["0", "0"] => Ok(true),
        Some(_) if !fits_the_rows => Ok(false),
        _ => {
            let cause = "this line could be a contest header or a row of a matrix";
            let formats = [Format::Contest, Format::Matrix].map(|format| format.name().to_owned());
            Err(Error::new(ErrorKind::Ambiguous, cause)
                .with_choices(formats.into())
                .at(first.number, 1))
        }
    }
}

/// Whether the line is `N` alone, and cannot be a row like those below it.
fn is_square_header(line: &str, rows: &[Line], legend: &Legend) -> bool {
    let line = line.trim_ascii();
    let (Some(side @ 2..), Some(row)) = (whole_number(line), rows.first()) else { return false };
    let layout = layout(rows, legend);
    let width = |row: &Line| layout.split(row.text().trim_ascii()).count();
    let own_width = Layout::of_digits(line, legend).split(line).count();
    let fits = |row: &Line| [width(row), row.text().chars().count()].contains(&(side as usize));
    let is_row_of_cells =
        width(row) == own_width && !(is_drawing(rows, legend) && rows.iter().any(fits));
    // A short row such as `10` is more likely a fault of the map than a wrong size.
    let is_binary = line.bytes().all(|digit| digit <= b'1');
    !is_row_of_cells && (fits(row) || !is_binary && line.len() < 3)
}

/// Whether the rows are drawn with characters, and not written in numbers or names.
fn is_drawing(rows: &[Line], legend: &Legend) -> bool {
    /// A sample is enough, however wide the map.
    const SAMPLE: usize = 256;
    let is_name = |word: &str| word.chars().nth(1).is_some() && legend.defines(word);
    let rows: Vec<_> = rows.iter().map(Line::text).collect();
    let words = || rows.iter().flat_map(|row| Layout::Spaced.split(row).take(SAMPLE));
    if words().all(|word| is_count(word.text) || is_value(word.text))
        || words().any(|word| is_name(word.text))
    {
        return false;
    }
    // Digits among walls, with no 0 for the ground, are things in a drawing.
    if rows.iter().any(|row| row.contains('#'))
        && !rows.iter().any(|row| row.contains('0'))
        && !legend.defines("1")
    {
        return true;
    }
    let (mut drawn, mut written) = (0, 0);
    for char in rows.iter().flat_map(|row| row.chars().filter(|&c| c != ' ').take(SAMPLE)) {
        drawn += usize::from(is_drawn(char, legend));
        written += usize::from(char.is_ascii_digit() || legend.defines_char(char));
    }
    drawn >= written
}

pub(super) fn layout(rows: &[Line], legend: &Legend) -> Layout {
    match (separator(rows, legend), rows.first()) {
        (Some(separator), _) if has_empty_cells(rows, legend) => Layout::Sparse(separator),
        (Some(separator), _) => Layout::Separated(separator),
        (None, Some(row)) => Layout::of_digits(&row.text(), legend),
        (None, None) => Layout::Joined,
    }
}

/// Whether the rule for `empty` means empty fields, and not that word in the map.
fn has_empty_cells(rows: &[Line], legend: &Legend) -> bool {
    legend.defines("") && !rows.iter().any(|row| row.text().contains("empty"))
}

/// What stands between the cells of the first row, other than spaces.
fn separator(rows: &[Line], legend: &Legend) -> Option<char> {
    let find =
        |row: &str| SEPARATORS.into_iter().find(|&c| row.contains(c) && !legend.defines_char(c));
    if has_empty_cells(rows, legend) {
        return find(&rows.first()?.text());
    }
    let mut rows =
        rows.iter().filter(|row| !is_bare_separators(&row.bytes, legend)).map(Line::text);
    // A tab in front is indentation, and a separator behind parts nothing.
    let inside = |row: &str| find(row.trim_start().trim_end_matches(SEPARATORS));
    let first = rows.next()?;
    // The first row may end in empty cells behind its first.
    inside(&first).or_else(|| find(&first).filter(|&c| rows.any(|row| inside(&row) == Some(c))))
}
