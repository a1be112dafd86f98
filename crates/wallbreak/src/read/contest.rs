//! The `contest` format: `N M` or `N M K`, then N rows of M digits, joined or spaced.

use super::fields::{Layout, quote};
use super::lines::{Line, Lines};
use super::sheet::{Sheet, empty};
use crate::model::{Budget, Error, ErrorKind, Grid, count, size};

pub(super) fn read(lines: &mut Lines, sheet: &mut Sheet) -> Result<(), Error> {
    let mut line = lines.take()?.ok_or_else(empty)?;
    let header_line = line.number;
    let (first, second) = read_header(&line, sheet)?;
    let legend = sheet.symbols.legend;
    let layout = |row: &str| {
        let row = row.trim_ascii();
        if row.contains([' ', '\t']) || legend.defines(row) {
            Layout::Spaced
        } else {
            Layout::Joined
        }
    };
    let mismatch = |found: String, line: usize, column: usize| {
        let cause = format!("the header says {}, but {found}", size(first, second));
        Error::new(ErrorKind::InvalidMap, cause).at(line, column)
    };

    let mut rows = first;
    while lines.read(&mut line)? {
        if sheet.rows() == rows {
            let found = format!("more follows {}", size(rows, sheet.cols().unwrap_or(0)));
            return Err(mismatch(found, line.number, 1));
        }
        sheet.add_line(&line, layout)?;
        if sheet.rows() == 1 && sheet.cols() != Some(second) {
            let cols = sheet.cols().unwrap_or(0);
            if cols != first {
                let found = format!("this row has {}", count(cols, "cell"));
                return Err(mismatch(found, line.number, cols.min(second) + 1));
            }
            rows = second;
        }
    }
    if sheet.rows() < rows {
        let found = sheet.cols().map_or("the header".to_owned(), |cols| size(sheet.rows(), cols));
        return Err(mismatch(format!("the input ends after {found}"), lines.end(), 1));
    }
    if rows != first {
        let size = size(second, first);
        sheet
            .warnings
            .push(format!("line {header_line}: the header gives the width first; read as {size}"));
    }
    Ok(())
}

fn read_header(line: &Line, sheet: &mut Sheet) -> Result<(usize, usize), Error> {
    let text = line.text();
    let bad = |kind, cause: String, column| Error::new(kind, cause).at(line.number, column);
    let expected = "expected a header of rows, columns and perhaps a budget, such as `6 4`";
    let mut numbers = Vec::new();
    for field in Layout::Spaced.split(&text) {
        let (found, column) = (quote(field.text), field.column());
        if numbers.len() == 3 || !is_count(field.text) {
            return Err(bad(
                ErrorKind::InvalidMap,
                format!("{expected}, but found {found}"),
                column,
            ));
        }
        numbers.push(match field.text.parse::<u64>() {
            Ok(number) if numbers.len() == 2 || number <= Grid::MAX_SIDE as u64 => number,
            // No route can spend so much.
            Err(_) if numbers.len() == 2 => u64::MAX,
            _ => {
                let cause =
                    format!("{found} passes the limit of {} cells to a side", Grid::MAX_SIDE);
                return Err(bad(ErrorKind::SizeLimit, cause, column));
            }
        });
    }
    let [rows, cols, ..] = numbers[..] else {
        let cause = format!("{expected}, but found one number");
        return Err(bad(ErrorKind::InvalidMap, cause, text.chars().count() + 1));
    };
    let (rows, cols) = (rows as usize, cols as usize);
    Grid::check_size(rows, cols, sheet.reader.max_cells)
        .map_err(|error| error.at(line.number, 1))?;
    sheet.budget = numbers.get(2).copied().map(Budget::at_most);
    Ok((rows, cols))
}

pub(super) fn is_count(text: &str) -> bool {
    let digits = text.strip_prefix('+').unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}
