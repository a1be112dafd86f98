//! Step three: says why a text failed, or what is doubtful about its map. No cell changes here.

mod rows;

use std::collections::{BTreeMap, BTreeSet};

use super::{drawn, form::Form, header::is_movingai};
use crate::model::{Error, ErrorKind, WarningKind};
use crate::read::{Format, Legend, Map, lines::Line, maze, sheet::Sheet};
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
        } else if drawn::begins(&self.head) {
            let lead = "this looks like a drawn maze; read character by character: ";
            error.after(lead).diagnosed(WarningKind::DrawnMaze)
        } else if !is_announced && !has_begun && is_writing(&self.head, sheet.symbols.legend) {
            no_map("it reads like prose or code")
        } else {
            error
        }
    }

    /// Finishes the map, with a warning for each doubt.
    pub fn review(self, mut sheet: Sheet) -> Result<Map, Error> {
        /// Looking for a maze in a larger map would take longer than reading and searching it.
        const LARGEST_CHECKED: usize = 1 << 18;
        let legend = sheet.symbols.legend;
        match self.form {
            Some(Form::Table(table)) => self.rows.review_table(table, &mut sheet),
            Some(Form::MovingAi) => self.rows.review_water(&mut sheet),
            Some(Form::Drawing(_))
                if legend.other.is_some()
                    && sheet.warnings.is_empty()
                    && is_writing(&self.head, legend) =>
            {
                let cause =
                    "this reads like prose or code, and not like a map; it is read as cells";
                sheet.warn(WarningKind::NotAMap, 1, cause);
            }
            _ => {}
        }
        let mut map = sheet.finish()?;
        let is_small = map.grid.rows() * map.grid.cols() <= LARGEST_CHECKED;
        let may_be_drawn = map.format != Format::Contest && drawn::begins(&self.head);
        if map.format == Format::Ascii && is_small || may_be_drawn {
            map.warnings.extend(maze::advice(&map.grid));
        }
        Ok(map)
    }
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
