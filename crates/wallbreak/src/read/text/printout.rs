//! A matrix as R prints it.
//!
//! ```text
//!      [,1] [,2] [,3]
//! [1,]    0    1    0
//! ```

use super::fields::Layout;
use crate::model::{Error, ErrorKind, WarningKind};
use crate::read::lines::{Line, Lines};
use crate::read::sheet::Sheet;

/// How many lines stand above the first row, if this is such a printout.
pub(super) fn find(head: &[Line]) -> Option<usize> {
    head.iter().position(|line| {
        let cells = line.bytes.trim_ascii_start().strip_prefix(b"[1,] ");
        cells
            .and_then(|cells| cells.trim_ascii().first())
            .is_some_and(|byte| !b"[],#".contains(byte))
    })
}

pub(super) fn read(lines: &mut Lines, sheet: &mut Sheet, above: usize) -> Result<(), Error> {
    let mut line = Line::default();
    for _ in 0..above {
        lines.read(&mut line)?;
    }
    sheet.warn(
        WarningKind::Skipped,
        line.number.max(1),
        "skipped the row and column labels of R's printout",
    );
    while lines.read(&mut line)? {
        let text = line.text();
        let mut fields = Layout::Spaced.split(&text);
        if fields.next().is_none_or(|label| label.text != format!("[{},]", sheet.rows() + 1)) {
            let cause = "R has wrapped or cut its printout here; save the matrix with `write.csv`";
            return Err(Error::new(ErrorKind::InvalidMap, cause).at(line.number, 1));
        }
        sheet.add_row(fields, &line)?;
    }
    Ok(())
}
