//! The size above a map's rows.

use super::fields::{Field, Layout};
use crate::model::{Budget, Error, ErrorKind, Grid, size};
use crate::read::sheet::{Sheet, empty};
use crate::read::{invalid, lines::Line, lines::Lines, spelling::quote};

/// A size that the rows must match.
#[derive(Clone, Copy)]
pub(super) struct Header {
    pub rows: usize,
    pub cols: usize,
    /// Bare numbers do not say which is which, and some contests give the width first.
    may_be_swapped: bool,
}

impl Header {
    pub fn exact(rows: usize, cols: usize, line: usize, sheet: &Sheet) -> Result<Self, Error> {
        Grid::check_size(rows, cols, sheet.reader.max_cells).map_err(|error| error.at(line, 1))?;
        Ok(Self { rows, cols, may_be_swapped: false })
    }

    /// Reads `N M`, `N M K`, or `N` for a square.
    pub fn read(lines: &mut Lines, sheet: &mut Sheet) -> Result<Self, Error> {
        let line = lines.take()?.ok_or_else(empty)?;
        let text = line.text();
        let fault = |found: &str, column| {
            let expected = "expected a header of rows, columns and perhaps a budget, such as `6 4`";
            invalid(format!("{expected}, but found {found}")).at(line.number, column)
        };
        let fields: Vec<Field> = Layout::Spaced.split(&text).take(4).collect();
        if let Some(field) = fields.iter().find(|field| !is_count(field.text)).or(fields.get(3)) {
            return Err(fault(&quote(field.text), field.column()));
        }
        let ([rows, cols, ..] | [rows @ cols]) = fields[..] else {
            return Err(fault("nothing", 1));
        };
        sheet.budget = fields.get(2).map(|budget| parse_budget(budget.text));
        let (rows, cols) = (parse_side(rows, line.number)?, parse_side(cols, line.number)?);
        Ok(Self { may_be_swapped: true, ..Self::exact(rows, cols, line.number, sheet)? })
    }

    /// Compares the finished sheet with the header. The input ended before line `end`.
    pub fn check(&self, sheet: &Sheet, end: usize) -> Result<(), Error> {
        let Some(cols) = sheet.cols() else {
            return Err(self.mismatch("the input ends after the header").at(end, 1));
        };
        let found = size(sheet.rows(), cols);
        if self.rows_for(cols) != Some(sheet.rows()) {
            return Err(self.mismatch(&format!("the input ends after {found}")).at(end, 1));
        }
        Ok(())
    }

    pub fn rows_for(&self, cols: usize) -> Option<usize> {
        let swapped = (self.may_be_swapped && cols == self.rows).then_some(self.cols);
        (cols == self.cols).then_some(self.rows).or(swapped)
    }

    pub fn mismatch(&self, found: &str) -> Error {
        invalid(format!("the header says {}, but {found}", size(self.rows, self.cols)))
    }
}

/// `type octile`, or any other type above a height or a width.
pub(super) fn is_movingai(head: &[Line]) -> bool {
    fn value<'a>(line: Option<&'a Line>, key: &str) -> Option<&'a [u8]> {
        let rest = line?.bytes.trim_ascii_start().strip_prefix(key.as_bytes())?;
        rest.first()?.is_ascii_whitespace().then(|| rest.trim_ascii())
    }
    let has_size = ["height", "width"].iter().any(|key| value(head.get(1), key).is_some());
    value(head.first(), "type").is_some_and(|name| name == b"octile" || has_size)
}

pub(super) fn parse_side(field: Field, line: usize) -> Result<usize, Error> {
    let (kind, cause) = match field.text.parse() {
        Ok(side) if side <= Grid::MAX_SIDE => return Ok(side),
        _ if is_count(field.text) => (
            ErrorKind::SizeLimit,
            format!("passes the limit of {} cells to a side", Grid::MAX_SIDE),
        ),
        _ => (ErrorKind::InvalidMap, "is not a whole number".to_owned()),
    };
    Err(Error::new(kind, format!("{} {cause}", quote(field.text))).at(line, field.column()))
}

/// `count` is all digits. If there are too many, no route can spend as much.
pub(super) fn parse_budget(count: &str) -> Budget {
    count.parse().map_or(Budget::UNLIMITED, Budget::at_most)
}

pub(super) fn is_count(text: &str) -> bool {
    let digits = text.strip_prefix('+').unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}
