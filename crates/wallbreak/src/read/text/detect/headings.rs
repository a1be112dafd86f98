//! A spreadsheet's header row and index column, which must never become cells.
//!
//! ```text
//!  ,0,1,2      a,b,c      0,1,2
//! 0,0,1,0      0,1,0      0,1,0
//! 1,0,0,0      0,0,0      0,0,0
//! both dropped  dropped   an error: 0,1,2 could be tile ids
//! ```

use std::collections::BTreeSet;

use crate::model::Error;
use crate::read::lines::Line;
use crate::read::sheet::Sheet;
use crate::read::spelling::{canonical, is_value};
use crate::read::text::fields::Layout;

/// What to leave out.
#[derive(Default)]
pub(super) struct Headings {
    pub header_row: bool,
    pub index_column: bool,
}

/// Looks at the first rows. `title` is a line that was skipped above them.
pub(super) fn find(
    head: &[Line],
    title: Option<&Line>,
    layout: Layout,
    sheet: &mut Sheet,
) -> Result<Headings, Error> {
    let texts: Vec<_> = head.iter().map(Line::text).collect();
    let fields = |text| layout.split(text).map(|field| field.text);
    let ([top, second, ..], Some(_)) = (&texts[..], layout.separator()) else {
        return Ok(Headings::default());
    };
    let top: Vec<&str> = fields(top).take(SAMPLE).collect();
    let left: Vec<&str> = texts.iter().map(|row| fields(row).next().unwrap_or("")).collect();
    let Some((&corner, rest_of_top)) = top.split_first() else { return Ok(Headings::default()) };

    let is_label =
        |text: &str| !text.is_empty() && !is_value(text) && sheet.symbols.defined(text).is_none();
    let has_plain_cells = !fields(second).skip(1).take(SAMPLE).any(is_label);
    let are_names = |texts: &[&str]| {
        let distinct: BTreeSet<_> = texts.iter().collect();
        has_plain_cells && texts.iter().all(|text| is_label(text)) && distinct.len() == texts.len()
    };
    let are_headings = |texts: &[&str]| counts_up(texts) || are_names(texts);
    let width = fields(second).take(SAMPLE).count();
    // Above so little, an empty corner is as likely the first of a sheet's empty cells.
    let is_too_small = if sheet.symbols.legend.defines("") {
        rest_of_top.len() < 3 && !(rest_of_top.len() == 2 && are_names(rest_of_top))
    } else {
        rest_of_top.len() == 1 && left.len() == 2 && rest_of_top != ["0"]
    };
    let is_corner = is_label(corner) || corner.is_empty() && !is_too_small;
    let names_both = is_index_name(corner)
        && is_corner
        && (top.len() == width && are_headings(rest_of_top) && are_headings(&left[1..]));
    let names_columns = are_names(&top)
        || is_corner
            && (top.len() > 3 && counts_up(rest_of_top)
                || top.len() > 2 && are_names(rest_of_top) && corner.is_empty());
    let title_names_columns = title.is_some_and(|title| {
        let names = layout.split(&title.text()).take(SAMPLE).count();
        names > 1 && width.abs_diff(names) <= 1
    });
    let index = &left[usize::from(names_columns)..];
    // Cells often begin 0, 1, so it takes a header or a third number to raise a doubt.
    let enough = if names_columns || title_names_columns { 2 } else { 3 };
    let has_index = index.len() >= enough && counts_up(index)
        || width > 1 && index.len() > 1 && are_names(index);
    let counts_columns = counts_up(&top) && (top.len() > 2 || top.len() + 1 == width);

    let line = head[0].number;
    if names_both {
        sheet.skip_row(line, "skipped the header row and the index column");
        return Ok(Headings { header_row: true, index_column: true });
    }
    let header_row = names_columns && sheet.symbols.legend.other.is_none();
    if header_row {
        sheet.skip_row(line, "skipped the header row");
    } else if names_columns || counts_columns {
        sheet.doubt("this looks like a spreadsheet's header row", line)?;
    }
    if has_index {
        let line = head[usize::from(names_columns)].number;
        sheet.doubt("the first column looks like a spreadsheet's index", line)?;
    }
    Ok(Headings { header_row, index_column: false })
}

/// Enough fields to judge by, however wide the map.
const SAMPLE: usize = 64;

/// 0, 1, 2 and on, or 1, 2, 3.
fn counts_up(texts: &[&str]) -> bool {
    let counts_from = |first: usize| {
        texts.iter().zip(first..).all(|(text, number)| canonical(text).parse() == Ok(number))
    };
    !texts.is_empty() && (counts_from(0) || counts_from(1))
}

fn is_index_name(corner: &str) -> bool {
    ["", "id", "index", "row", "unnamed: 0"].iter().any(|name| corner.eq_ignore_ascii_case(name))
}
