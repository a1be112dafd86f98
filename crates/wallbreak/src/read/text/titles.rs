//! Lines of prose above a map. One is skipped only if it cannot be a row, and never silently.

use super::fields::Layout;
use super::{detect, matrix, movingai};
use crate::model::Error;
use crate::read::format::Format;
use crate::read::legend::Legend;
use crate::read::lines::{Line, Lines};
use crate::read::sheet::Sheet;
use crate::read::spelling::{is_value, quote};
use crate::read::symbols::is_drawn;

/// How many of the first lines look like titles. If all do, they are more likely rows of letters.
pub(super) fn count(head: &[Line], legend: &Legend) -> usize {
    let ends_the_titles =
        |&index: &usize| movingai::begins(&head[index..]) || !is_title(&head[index].text(), legend);
    (0..head.len()).find(ends_the_titles).unwrap_or(0)
}

pub(super) fn is_title(line: &str, legend: &Legend) -> bool {
    is_comment(line, legend) || is_prose(line, legend)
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
        sheet.warn(title.number, &format!("skipped the title {}", quote(&text)));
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

/// `; 12` heads a Sokoban level.
fn is_comment(line: &str, legend: &Legend) -> bool {
    let comment = |mark: &str| line.starts_with(mark) && !legend.defines(&mark[..1]);
    comment("; ") && line.matches(';').count() == 1 || comment("// ")
}

fn is_prose(line: &str, legend: &Legend) -> bool {
    const LONGEST: usize = 1000;
    let is_word = |word: &str| {
        let is_foreign = |c: char| !is_drawn(c, legend);
        // `LLLL` is lava.
        let varies = word.chars().any(|c| !word.starts_with(c));
        varies && word.contains(is_foreign) && !is_value(word) && !legend.defines(word)
    };
    let marks = || line.trim_end_matches([',', ';']).chars().filter(|c| !c.is_whitespace());
    line.len() <= LONGEST
        && 3 * marks().filter(|c| c.is_alphabetic()).count() >= marks().count()
        && line.split(|c: char| !c.is_alphabetic()).any(|word| word.len() >= 3 && is_word(word))
}
