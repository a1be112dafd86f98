//! Text beside a map's rows. A title is skipped only if it cannot be a row, and never silently.

use super::format;
use crate::model::Error;
use crate::read::lines::{Line, Lines};
use crate::read::spelling::{is_value, quote};
use crate::read::text::{fields::Layout, header::is_movingai};
use crate::read::{Format, Legend, invalid, sheet::Sheet, symbols::is_drawn};

/// How many of the first lines look like titles. If all do, they are more likely rows of letters.
pub(super) fn count(head: &[Line], legend: &Legend) -> usize {
    let ends_the_titles =
        |&index: &usize| is_movingai(&head[index..]) || !is_title(&head[index].text(), legend);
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
        sheet.skip_row(title.number, &format!("skipped the title {}", quote(&text)));
        skipped = lines.take()?;
    }
    Ok(skipped)
}

fn could_be_a_row(title: &str, rows: &[Line], sheet: &Sheet) -> Result<bool, Error> {
    let legend = sheet.symbols.legend;
    let layout = match sheet.format {
        Format::Matrix => format::layout(rows, legend),
        Format::Ascii if format::has_size_header(rows, legend)? => return Ok(false),
        // Short rows may be padded, so any width will do.
        Format::Ascii if legend.other.is_some() => return Ok(true),
        Format::Ascii => Layout::Joined,
        _ => return Ok(false),
    };
    let has_cells = legend.other.is_some()
        || layout.split(title).any(|field| sheet.symbols.defined(field.text).is_some());
    Ok(has_cells && layout.split(title).count() == layout.split(&rows[0].text()).count())
}

fn is_title(line: &str, legend: &Legend) -> bool {
    is_comment(line, legend) || is_prose(line, legend)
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

/// Looks for a caption, a line of numbers or a code fence among the rows of a drawing.
pub(super) fn check_drawing(rows: &[Line], sheet: &mut Sheet) -> Result<(), Error> {
    let (symbols, legend) = (&sheet.symbols, sheet.symbols.legend);
    let is_defined = |c: char| symbols.defined(c.encode_utf8(&mut [0; 4])).is_some();
    let has_digits = |row: &Line| row.bytes.iter().any(u8::is_ascii_digit);
    let is_numbers =
        |row: &&Line| has_digits(row) && !row.text().chars().any(|c| c != ' ' && is_defined(c));
    let above = rows.iter().take_while(is_numbers).count();
    let below = rows[above..].iter().rev().take_while(is_numbers).count();
    let between = above..rows.len() - below;
    // Where many rows have digits, those are cells.
    let are_digits_rare = !rows[between.clone()].iter().any(has_digits)
        || rows.iter().filter(|row| has_digits(row)).count() <= 2;
    let is_caption = |&(index, row): &(usize, &Line)| {
        let text = row.text();
        let is_numbers = are_digits_rare && !between.contains(&index);
        let is_fence = || {
            ["```", "\"\"\"", "'''"].contains(&text.trim()) && !text.trim().chars().any(is_defined)
        };
        let is_walled =
            text.trim_start().starts_with(['#', '.', '█']) && text.ends_with(['#', '.', '█']);
        !is_walled && (is_title(&text, legend) || is_numbers || is_fence())
    };
    let captions: Vec<_> = rows.iter().enumerate().filter(is_caption).collect();
    // Where no row is left, the map itself is drawn in letters.
    let Some(&(_, caption)) = captions.first().filter(|_| captions.len() < rows.len()) else {
        return Ok(());
    };
    let width = |row: &Line| row.text().chars().count();
    let caption_width = width(caption);
    let stands_out = rows.iter().any(|row| width(row) != caption_width);
    // Without `other`, a caption that is as wide as the rows has unknown symbols.
    if stands_out || captions.len() <= 2 && legend.other.is_some() {
        let cause = format!("{} looks like a caption or a size", quote(&caption.text()));
        return sheet.doubt(&cause, caption.number);
    }
    Ok(())
}

/// Looks for numbers with `|` between them. A rule for that would make a cell of each bar.
pub(super) fn check_bars(head: &[Line], sheet: &Sheet) -> Result<(), Error> {
    let is_barred = |row: &&Line| {
        row.bytes.contains(&b'|') && {
            let text = row.text();
            let mut fields = text.trim().trim_matches('|').split('|');
            fields.clone().count() > 1 && fields.all(|field| is_value(field.trim()))
        }
    };
    match head.iter().find(is_barred) {
        Some(row)
            if !sheet.symbols.legend.defines("|") && sheet.reader.format != Some(Format::Ascii) =>
        {
            let cause = "this is a table with `|` as its separator; use commas, with numbers alone";
            Err(invalid(cause).on_line(row.number))
        }
        _ => Ok(()),
    }
}

/// Looks for marks around each of the first rows: brackets, a drawing's quotes, or a table's bars.
pub(super) fn check_frame(head: &[Line], sheet: &mut Sheet) -> Result<(), Error> {
    let own: &[&[u8; 2]] = if sheet.format == Format::Ascii { &[b"\"\"", b"''"] } else { &[b"||"] };
    let is_framed = |row: &Line| {
        let row = row.bytes.strip_suffix(b",").unwrap_or(&row.bytes).trim_ascii();
        let &[first, .., last] = row else { return false };
        [b"[]", b"{}", b"()"].iter().chain(own).any(|pair| **pair == [first, last])
            && !sheet.symbols.legend.defines_char(first.into())
    };
    match head.first() {
        Some(first) if sheet.symbols.legend.other.is_some() && head.iter().all(is_framed) => {
            sheet.doubt("every row stands in quotes, brackets or bars", first.number)
        }
        _ => Ok(()),
    }
}
