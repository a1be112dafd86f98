use std::fmt;

use super::{Error, ErrorKind};

/// Something that a reader skipped, and that cannot change an answer.
///
/// It prints as one line that names the place, where there is one, and the cause. It names no flag
/// or control, so a program may add its own advice by the [kind](Self::kind).
///
/// ```
/// use wallbreak::{Map, WarningKind};
///
/// let map: Map = "My first level\n010\n000".parse()?;
/// let warning = &map.warnings()[0];
/// assert_eq!((warning.kind(), warning.line()), (WarningKind::Skipped, Some(1)));
/// # Ok::<(), wallbreak::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    kind: WarningKind,
    cause: String,
    line: Option<usize>,
    symbol: Option<String>,
    choices: Vec<String>,
    /// What was skipped may have been meant as cells.
    may_lose_row: bool,
}

/// The kinds of [`Warning`] that a program may want to tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WarningKind {
    /// A part of the input is left out, such as a title or an object outside the map.
    Skipped,
    /// A rule matches nothing. See [`Warning::symbol`] and [`Warning::choices`].
    UnusedRule,
    /// The format has no use for an option that was given.
    UnusedOption,
}

impl Warning {
    pub(crate) fn new(kind: WarningKind, cause: impl Into<String>) -> Self {
        Self {
            kind,
            cause: cause.into(),
            line: None,
            symbol: None,
            choices: Vec::new(),
            may_lose_row: false,
        }
    }

    pub(crate) fn skipped_row(line: usize, cause: &str) -> Self {
        Self { may_lose_row: true, ..Self::new(WarningKind::Skipped, cause).on_line(line) }
    }

    /// The error that takes the place of a skipped row's warning, where that cannot be shown.
    pub(crate) fn as_lost_row(&self) -> Option<Error> {
        let line = self.line.filter(|_| self.may_lose_row)?;
        let cause = format!("a `Grid` cannot warn, so parse this as a `Map`: {}", self.cause);
        Some(Error::new(ErrorKind::Ambiguous, cause).at(line, 1))
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    pub(crate) fn about(self, symbol: impl Into<String>, choices: Vec<String>) -> Self {
        Self { symbol: Some(symbol.into()), choices, ..self }
    }

    /// What kind of thing was skipped.
    pub fn kind(&self) -> WarningKind {
        self.kind
    }

    /// The line of the input, from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The symbol that it is about, as a rule would name it. Escape it before showing it.
    pub fn symbol(&self) -> Option<&str> {
        self.symbol.as_deref()
    }

    /// The names in the file that are close to the [symbol](Self::symbol). They are the file's own
    /// text, so escape them before showing them.
    pub fn choices(&self) -> &[String] {
        &self.choices
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.cause)
    }
}
