//! A maze drawn in characters: whatever is not a space, `.`, an arrow or a marker is wall.

use std::collections::btree_map::{BTreeMap, Entry};

use crate::model::{Error, Grid};
use crate::read::lines::{Line, Lines};
use crate::read::maze::{self, Dots, Drawing};
use crate::read::{invalid, rule::Meaning, sheet::Sheet};

/// Box characters with a stroke that goes down, and with one that goes right.
const DOWN: &str = "│┌┐├┤┬┼╷╭╮┃┏┓┣┫┳╋╻║╔╗╠╣╦╬";
const RIGHT: &str = "─┌└├┬┴┼╶╭╰━┏┗┣┳┻╋╺═╔╚╠╦╩╬";

type Rows = Vec<Vec<char>>;

pub(super) fn read(lines: &mut Lines, sheet: &mut Sheet) -> Result<(), Error> {
    let mut rows = take_rows(lines, sheet)?;
    if rows.is_empty() {
        return Ok(());
    }
    if is_underlined(&rows) && !sheet.symbols.legend.defines_char('_') {
        rows = split_underlines(&rows);
    }
    rows = part_posts(rows);
    let has_strokes = rows.iter().flatten().any(|&char| char == '|' || is_box(char));
    let mut meanings = BTreeMap::new();
    for &char in rows.iter().flatten().chain(&[' ']) {
        if let Entry::Vacant(entry) = meanings.entry(char) {
            entry.insert(meaning(char, has_strokes, sheet)?);
        }
    }
    let dot = |row: usize, col: usize| meanings[rows[row].get(col).unwrap_or(&' ')];
    let is_ink = |row, col| !dot(row, col).cell.is_open();
    let dots = if has_strokes { Dots::Strokes } else { Dots::Characters };
    maze::read(&Drawing::new(rows.len(), width(&rows), dots, is_ink)?, dot, sheet)
}

/// Whether the first lines of a file are drawn in `+--+`, `|_|` or box characters.
pub(super) fn begins(head: &[Line]) -> bool {
    let lines: Vec<String> = head.iter().map(|l| l.text().chars().take(1000).collect()).collect();
    let is_across = |c: char| matches!(c, '-' | '_') || RIGHT.contains(c);
    let is_down = |c: char| c == '|' || DOWN.contains(c);
    let is_outer_wall = |line: &String| {
        let is_stroke = |c: char| is_across(c) || "+o*.: ".contains(c) || is_box(c);
        let strays = line.chars().filter(|&c| !is_stroke(c)).count();
        strays <= 1 && line.chars().filter(|&c| is_across(c)).count() >= 2
    };
    let is_side = |line: &String| line.trim().starts_with(is_down) || line.ends_with(is_down);
    lines.iter().position(is_outer_wall).is_some_and(|top| lines[top + 1..].iter().any(is_side))
}

fn meaning(char: char, has_strokes: bool, sheet: &Sheet) -> Result<Meaning, Error> {
    let (symbol, legend) = (char.to_string(), sheet.symbols.legend);
    let rule = match sheet.symbols.defined(&symbol) {
        Some(rule) if legend.defines(&symbol) || rule != Meaning::SOLID.into() => rule,
        _ if char.is_whitespace() => Meaning::OPEN.into(),
        _ if legend.other.is_none() && is_arrow(char, has_strokes) => Meaning::OPEN.into(),
        _ => legend.other.unwrap_or(Meaning::WALL.into()),
    };
    rule.meaning(char.to_digit(10).map(i64::from))
}

fn take_rows(lines: &mut Lines, sheet: &mut Sheet) -> Result<Rows, Error> {
    let (mut rows, mut cols, mut last) = (Rows::new(), 0, None);
    while let Some(line) = lines.take()? {
        let row = Vec::from_iter(line.text().chars());
        if let Some(col) = row.iter().position(|&c| c.is_control() || c == '\u{fffd}') {
            let cause = match row[col] {
                '\t' => "a tab may stand for any number of cells; replace it by spaces",
                _ => "this is not a maze drawn in UTF-8 text",
            };
            return Err(invalid(cause).at(line.number, col + 1));
        }
        if is_caption(&row, sheet) {
            sheet.skip(line.number, "skipped a caption");
            continue;
        }
        // A row of rooms that is open from side to side is a blank line.
        let blanks = last.replace(line.number).map_or(0, |last| line.number - last - 1);
        cols = cols.max(row.len());
        Grid::check_size(rows.len() + blanks + 1, cols, sheet.reader.max_cells)
            .map_err(|error| error.at(line.number, 1))?;
        rows.resize(rows.len() + blanks, Vec::new());
        rows.push(row);
    }
    Ok(rows)
}

/// A comment, or a line with a word in it and no walls at its ends. Its capitals are no markers.
fn is_caption(row: &[char], sheet: &Sheet) -> bool {
    if row.starts_with(&[';', ' ']) || row.starts_with(&['/', '/', ' ']) {
        return true;
    }
    let is_letter = |c: &char| c.is_alphabetic() && !sheet.symbols.legend.defines_char(*c);
    let is_word = |word: &[char]| {
        word[0] != word[1] && word[1] != word[2] && word[0] != word[2] && word.iter().all(is_letter)
    };
    let marks = || row.iter().filter(|c| !c.is_whitespace());
    row.windows(3).any(is_word)
        && 2 * marks().filter(|c| c.is_alphanumeric()).count() > marks().count()
        && !marks().next().is_some_and(|&c| c == '|' || is_box(c))
}

/// Arrows show the way in, out or through. `<>^v` may be walls, unless those are drawn in strokes.
fn is_arrow(char: char, has_strokes: bool) -> bool {
    matches!(char, '←'..='⇿' | '➔' | '➘'..='➾' | '⟰'..='⟿' | '⬀'..='⬍')
        || has_strokes && "<>^vV▲▶►▼◀◄".contains(char)
}

fn is_box(char: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&char)
}

fn width(rows: &Rows) -> usize {
    rows.iter().map(Vec::len).max().unwrap_or(0)
}

/// Whether rooms carry their own floors, as in `|_ _|`.
fn is_underlined(rows: &Rows) -> bool {
    let has = |char: char| rows.iter().any(|row| row.contains(&char));
    has('_') && has('|') && !has('-') && !has('+')
}

/// Makes two rows of each line: the rooms, and the floors under them.
fn split_underlines(rows: &Rows) -> Rows {
    let mut is_post = vec![true; width(rows)];
    for row in rows {
        row.iter().zip(&mut is_post).for_each(|(&char, is_post)| *is_post &= char != '_');
    }
    let at = |row: usize, col: usize| rows.get(row).and_then(|row| row.get(col)).copied();
    let floor = |row: usize, col: usize| {
        let joins = [at(row, col.wrapping_sub(1)), at(row, col + 1)].contains(&Some('_'));
        let is_wall = matches!(at(row, col), Some('_' | '|')) || at(row + 1, col) == Some('|');
        if is_wall || joins && is_post[col] { '_' } else { ' ' }
    };
    let mut halves = Rows::new();
    for (row, line) in rows.iter().enumerate() {
        halves.push(Vec::from_iter(line.iter().map(|&char| if char == '_' { ' ' } else { char })));
        halves.push(Vec::from_iter((0..is_post.len()).map(|col| floor(row, col))));
    }
    halves
}

/// Compact box drawings put post beside post, with the rooms between the characters. This gives
/// those rooms rows and columns of their own.
fn part_posts(mut rows: Rows) -> Rows {
    let is_post = |char: &char| is_box(*char) && !"─━═│┃║".contains(*char);
    let stroke =
        |strokes: &str, char: char, drawn| if strokes.contains(char) { drawn } else { ' ' };
    let touch_across = rows.iter().any(|row| row.windows(2).any(|pair| pair.iter().all(is_post)));
    let touch_down = rows.windows(2).any(|pair| pair.iter().all(|row| row.iter().any(is_post)));
    if touch_across && touch_down {
        for row in &mut rows {
            *row = Vec::from_iter(row.iter().flat_map(|&char| [char, stroke(RIGHT, char, '─')]));
        }
    }
    if !touch_down {
        return rows;
    }
    let mut parted = Rows::new();
    for row in rows {
        let below = Vec::from_iter(row.iter().map(|&char| stroke(DOWN, char, '│')));
        parted.push(row);
        parted.push(below);
    }
    parted
}
