//! Lines of prose above a map. One is skipped only if it cannot be a row, and never silently.

use super::fields::Layout;
use super::prose::{is_comment, is_title};
use super::{detect, matrix, movingai};
use crate::model::{Error, WarningKind};
use crate::read::format::Format;
use crate::read::legend::Legend;
use crate::read::lines::{Line, Lines};
use crate::read::sheet::Sheet;
use crate::read::spelling::quote;

/// How many of the first lines look like titles. If all do, they are more likely rows of letters.
pub(super) fn count(head: &[Line], legend: &Legend) -> usize {
    let ends_the_titles =
        |&index: &usize| movingai::begins(&head[index..]) || !is_title(&head[index].text(), legend);
    (0..head.len()).find(ends_the_titles).unwrap_or(0)
}

/// Skips up to `titles` lines, and returns the last one skipped.
pub(super) fn skip(
    lines: &mut Lines,
    titles: usize,
    sheet: &mut Sheet,
) -> Result<Option<Line>, Error> {
    let mut skipped = None;
    for left in (1..=titles).rev() {
        let head = lines.peek()?;
        let (title, text) = (&head[0], head[0].text());
        if !is_comment(&text, sheet.symbols.legend) && could_be_a_row(&text, &head[left..], sheet)?
        {
            if sheet.symbols.legend.other.is_some() || sheet.format == Format::Ascii {
                sheet.doubt(&format!("{} looks like a title", quote(&text)), title.number)?;
            }
            break;
        }
        sheet.warn(
            WarningKind::Skipped,
            title.number,
            &format!("skipped the title {}", quote(&text)),
        );
        skipped = lines.take()?;
    }
    Ok(skipped)
}

fn could_be_a_row(title: &str, rows: &[Line], sheet: &Sheet) -> Result<bool, Error> {
    let legend = sheet.symbols.legend;
    let layout = match sheet.format {
        Format::Matrix => matrix::layout(rows, legend),
        Format::Ascii if detect::has_size_header(rows, legend)? => return Ok(false),
        // Short rows may be padded, so any width will do.
        Format::Ascii if legend.other.is_some() => return Ok(true),
        Format::Ascii => Layout::Joined,
        _ => return Ok(false),
    };
    let has_cells = legend.other.is_some()
        || layout.split(title).any(|field| sheet.symbols.defined(field.text).is_some());
    Ok(has_cells && layout.split(title).count() == layout.split(&rows[0].text()).count())
}
