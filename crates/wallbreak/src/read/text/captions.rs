//! Text beside a map's rows, which a rule for `other` would turn into cells unnoticed.

use super::fields::Layout;
use super::prose;
use crate::model::{Error, WarningKind};
use crate::read::format::Format;
use crate::read::lines::Line;
use crate::read::sheet::Sheet;
use crate::read::spelling::{is_value, quote, whole_number};

/// Looks for a caption, a line of numbers or a code fence among the rows of a drawing.
pub(super) fn check_drawing(rows: &[Line], sheet: &mut Sheet) -> Result<(), Error> {
    let (symbols, legend) = (&sheet.symbols, sheet.symbols.legend);
    let is_defined = |c: char| symbols.defined(c.encode_utf8(&mut [0; 4])).is_some();
    let has_digits = |row: &Line| row.bytes.iter().any(u8::is_ascii_digit);
    let is_caption = |&(index, row): &(usize, &Line)| {
        let text = row.text();
        let is_numbers = || {
            (index == 0 || index + 1 == rows.len())
                && has_digits(row)
                && !text.chars().any(|c| c != ' ' && is_defined(c))
                && rows.iter().filter(|row| has_digits(row)).count() <= 2
        };
        let is_fence = || {
            ["```", "\"\"\"", "'''"].contains(&text.trim()) && !text.trim().chars().any(is_defined)
        };
        let is_walled =
            text.trim_start().starts_with(['#', '.', '█']) && text.ends_with(['#', '.', '█']);
        !is_walled && (prose::is_title(&text, legend) || is_numbers() || is_fence())
    };
    let captions: Vec<_> = rows.iter().enumerate().filter(is_caption).collect();
    // Where no row is left, the map itself is drawn in letters.
    let Some(&(_, caption)) = captions.first().filter(|_| captions.len() < rows.len()) else {
        return Ok(());
    };
    let (text, width) = (caption.text(), |row: &Line| row.text().chars().count());
    let cause = format!("{} looks like a caption or a size", quote(&text));
    let caption_width = width(caption);
    if rows.iter().any(|row| width(row) != caption_width) {
        // A title that the named format has turned into a row has had its warning.
        let is_known = sheet.warnings.iter().any(|warning| warning.line() == Some(caption.number));
        return if is_known { Ok(()) } else { sheet.doubt(&cause, caption.number) };
    }
    if captions.len() <= 2 && legend.other.is_some() {
        sheet.warn(WarningKind::Doubtful, caption.number, &format!("{cause}; it is read as cells"));
    }
    Ok(())
}

/// Looks for marks around each of the first rows: brackets, a drawing's quotes, or a table's bars.
pub(super) fn check_frame(head: &[Line], sheet: &mut Sheet) -> Result<(), Error> {
    let own: &[&[u8; 2]] = if sheet.format == Format::Ascii { &[b"\"\"", b"''"] } else { &[b"||"] };
    let is_framed = |row: &Line| {
        let row = row.bytes.strip_suffix(b",").unwrap_or(&row.bytes).trim_ascii();
        let &[first, .., last] = row else { return false };
        [b"[]", b"{}", b"()"].iter().chain(own).any(|pair| **pair == [first, last])
            && !sheet.symbols.legend.defines(&char::from(first).to_string())
    };
    match head.first() {
        Some(first) if sheet.symbols.legend.other.is_some() && head.iter().all(is_framed) => {
            sheet.doubt("every row stands in quotes, brackets or bars", first.number)
        }
        _ => Ok(()),
    }
}

/// Whether a row of a matrix holds a word that nothing defines.
pub(super) fn has_words(row: &Line, layout: Layout, sheet: &Sheet) -> bool {
    let is_word = |text: &str| {
        text.contains(char::is_alphabetic)
            && !is_value(text)
            && sheet.symbols.defined(text).is_none()
    };
    row.bytes.iter().any(|byte| *byte >= b'A')
        && layout.split(&row.text()).any(|field| is_word(field.text))
}

/// Whether the first row of a finished matrix gives the size of the rest, and has no other meaning.
pub(super) fn is_size(first: &Line, layout: Layout, sheet: &Sheet) -> bool {
    let (Some(cols @ 2..=3), text) = (sheet.cols(), first.text()) else { return false };
    let undefined =
        layout.split(&text).take(2).filter(|field| sheet.symbols.defined(field.text).is_none());
    let sides: Vec<_> = undefined.filter_map(|field| whole_number(field.text)).collect();
    let (rows, cols) = (sheet.rows() as i64 - 1, cols as i64);
    sides == [rows, cols] || sides == [cols, rows]
}
