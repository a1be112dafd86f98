//! Step three: says why a text failed, or what is doubtful about its map. No cell changes here.

mod rows;

use std::collections::{BTreeMap, BTreeSet};

use super::header::{is_count, is_movingai};
use super::{drawn, form::Form};
use crate::model::{Diagnosis, Error, ErrorKind};
use crate::read::{Legend, Map, invalid, lines::Line, maze, sheet::Sheet};
use crate::read::{signature::no_map, symbols::is_drawn};

/// What is kept of an input, which can be read only once.
pub(super) struct Evidence {
    /// The beginnings of the first lines.
    head: Vec<Line>,
    pub form: Option<Form>,
    pub rows: rows::Notes,
}

impl Evidence {
    pub fn of(head: &[Line]) -> Self {
        let head = head.iter().map(|line| line.beginning(4096)).collect();
        Self { head, form: None, rows: rows::Notes::default() }
    }

    pub fn explain(&self, error: Error, sheet: &Sheet) -> Error {
        use ErrorKind::{Ambiguous, InvalidMap, UnknownSymbol};
        // Around rows in brackets or below a header, words are to be expected.
        let is_announced = is_movingai(&self.head)
            || matches!(self.form, Some(Form::List(opening)) if opening.holds_rows);
        // A first line such as `#` or `...` may have passed for a row.
        let has_begun = sheet.rows() > usize::from(error.kind() == UnknownSymbol);
        if !matches!(error.kind(), UnknownSymbol | InvalidMap | Ambiguous) {
            error
        } else if holds_several_cases(&self.head) {
            let cause = "this counts test cases, and a file holds one map; \
                         remove the count, and give each map a file of its own";
            invalid(cause).on_line(self.head[0].number)
        } else if drawn::begins(&self.head) {
            let lead = "this looks like a drawn maze; read character by character: ";
            error.after(lead).diagnosed(Diagnosis::DrawnMaze)
        } else if !is_announced && !has_begun && is_writing(&self.head, sheet.symbols.legend) {
            no_map("it reads like prose or code")
        } else {
            error
        }
    }

    /// Finishes the map, unless it may be meant otherwise.
    pub fn review(self, mut sheet: Sheet) -> Result<Map, Error> {
        let legend = sheet.symbols.legend;
        let mut maze_doubt = None;
        match self.form {
            Some(Form::Table(table)) if sheet.is_guessing() => {
                self.rows.review_table(table, &sheet)?
            }
            Some(Form::MovingAi) => sheet.clues.water = self.rows.water,
            // A map that fits its header is never taken for anything else.
            Some(Form::Drawing(form)) if sheet.is_guessing() && form.header.is_none() => {
                if legend.other.is_some() && is_writing(&self.head, legend) {
                    let cause =
                        "this reads like prose or code; name the format to read it as cells";
                    return Err(sheet.ambiguity(cause).diagnosed(Diagnosis::NotAMap));
                }
                // A level draws its floor, and a maze leaves it blank.
                let may_be_maze = form.padded.is_some() || drawn::begins(&self.head);
                maze_doubt = may_be_maze.then(|| maze::doubt(&sheet));
            }
            _ => {}
        }
        let map = sheet.finish()?;
        maze_doubt.filter(|_| maze::is_drawn(&map)).map_or(Ok(map), Err)
    }
}

/// A count, and below it a header with a row that fits it.
fn holds_several_cases(head: &[Line]) -> bool {
    let [count, header, row, ..] = head else { return false };
    let (header, row) = (header.text(), row.text());
    let sizes = Vec::from_iter(header.split_whitespace());
    let widths = [row.trim().chars().count(), row.split_whitespace().count()];
    is_count(count.text().trim())
        && (2..=3).contains(&sizes.len())
        && sizes.iter().all(|size| is_count(size))
        && sizes[..2]
            .iter()
            .any(|size| size.parse().is_ok_and(|side| side > 1 && widths.contains(&side)))
}

/// Whether the lines are prose or code: many different letters, in lines of no common width.
fn is_writing(head: &[Line], legend: &Legend) -> bool {
    const SAMPLE: usize = 512;
    let is_numbers = |line: &Line| line.bytes.iter().all(|byte| matches!(byte, b'0'..=b'9' | b' '));
    if head.first().is_none_or(is_numbers) {
        return false;
    }
    let is_json_object = head[0].bytes.starts_with(b"{\"") && head[0].bytes.contains(&b':');
    let lines: Vec<_> = head.iter().map(Line::text).collect();
    let marks =
        || lines.iter().flat_map(|line| line.chars()).filter(|c| !c.is_whitespace()).take(SAMPLE);
    let letters = || marks().filter(|&c| c.is_alphabetic() && !is_drawn(c, legend));
    let mostly_agree = |width: fn(&str) -> usize| {
        let mut counts = BTreeMap::new();
        lines.iter().for_each(|line| *counts.entry(width(line)).or_insert(0) += 1);
        counts.iter().any(|(&width, &count)| width > 1 && count > 1 && 3 * count >= 2 * lines.len())
    };
    let is_table = || {
        !lines.iter().any(|line| line.contains([':', '=', '{']))
            && (mostly_agree(|line| line.split([',', ';', '\t']).count())
                || mostly_agree(|line| line.split_whitespace().count()))
    };
    is_json_object
        || 3 * letters().count() >= marks().count()
            && letters().collect::<BTreeSet<_>>().len() >= 5
            && lines.iter().any(|line| line.contains([' ', ':', '=', '<']))
            && !is_table()
            && !mostly_agree(|line| line.chars().count())
}
