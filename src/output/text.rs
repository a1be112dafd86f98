//! Plain text for people.

use std::fmt::Display;
use std::io::{self, Write};

use terminal_size::{Width, terminal_size_of};

/// How many rows a ranking shows, unless `--top` says otherwise.
pub const TOP: usize = 10;

pub fn or_dash(value: Option<impl Display>) -> String {
    value.map_or("-".to_owned(), |value| value.to_string())
}

pub fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Whether a character acts on the terminal, breaks a line, or reorders the text around it.
pub fn is_command(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{206f}' | '\u{feff}' | '\u{fff9}'..='\u{fffb}')
}

/// Text from a file, or its name, must stay text.
pub fn escape(text: &str) -> String {
    let escape =
        |c: char| if is_command(c) { c.escape_default().to_string() } else { c.to_string() };
    text.chars().map(escape).collect()
}

/// The characters that fit in a line of the answer.
pub fn width() -> usize {
    let terminal = terminal_size_of(io::stdout()).map(|(Width(width), _)| width.into());
    terminal.or_else(|| std::env::var("COLUMNS").ok()?.parse().ok()).unwrap_or(100).max(20)
}

/// Writes `label` and the items, in as many lines as they need.
pub fn wrap(out: &mut dyn Write, label: &str, items: &[impl Display]) -> io::Result<()> {
    let (width, mut line) = (width(), label.to_owned());
    for item in items {
        let item = format!(" {item}");
        if line.len() + item.len() > width {
            writeln!(out, "{line}")?;
            line = " ".repeat(label.len());
        }
        line += &item;
    }
    writeln!(out, "{line}")
}

/// Writes columns flush right, each row followed by its own free text.
pub fn table<const N: usize>(
    out: &mut dyn Write,
    titles: [&str; N],
    rows: impl Iterator<Item = ([String; N], String)> + Clone,
) -> io::Result<()> {
    table_with_text(out, (titles, ""), rows)
}

/// As `table`, with only the `top` first rows, and a count of the rest.
pub fn top_of_table<const N: usize>(
    out: &mut dyn Write,
    titles: [&str; N],
    rows: impl ExactSizeIterator<Item = ([String; N], String)> + Clone,
    top: usize,
) -> io::Result<()> {
    let more = rows.len().saturating_sub(top);
    table(out, titles, rows.take(top))?;
    if more > 0 {
        writeln!(out, "and {more} more (see --top)")?;
    }
    Ok(())
}

/// As `table`, with a title for the free text too.
pub fn table_with_text<const N: usize>(
    out: &mut dyn Write,
    (titles, last_title): ([&str; N], &str),
    rows: impl Iterator<Item = ([String; N], String)> + Clone,
) -> io::Result<()> {
    // One overlong name from a file must not widen every row.
    const WIDEST: usize = 60;
    let rows = [(titles.map(str::to_owned), last_title.to_owned())].into_iter().chain(rows);
    let widths = rows.clone().fold([0; N], |widths, (cells, _)| {
        std::array::from_fn(|column| widths[column].max(cells[column].chars().count().min(WIDEST)))
    });
    for (cells, free_text) in rows {
        let cells = cells.iter().zip(widths).map(|(cell, width)| format!("{cell:>width$}  "));
        writeln!(out, "{}", (cells.collect::<String>() + &free_text).trim_end())?;
    }
    Ok(())
}
