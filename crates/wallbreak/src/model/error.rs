use std::panic::AssertUnwindSafe;
use std::{fmt, io};

use crate::storage::Refused;

/// A bad query, bad input, or a limit. "No route" is an answer, and never an `Error`.
///
/// It prints as one line that names the place, where there is one, and the cause.
///
/// ```
/// use wallbreak::{ErrorKind, Grid};
///
/// let error = "2 3\n000\n0x0".parse::<Grid>().unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::UnknownSymbol);
/// assert_eq!((error.line(), error.column()), (Some(3), Some(2)));
/// ```
#[derive(Debug)]
pub struct Error(Box<Details>);

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
struct Details {
    kind: ErrorKind,
    cause: String,
    line: Option<usize>,
    column: Option<usize>,
    choices: Vec<String>,
    symbol: Option<String>,
    diagnosis: Option<Diagnosis>,
    /// Never changed, so the error stays unwind-safe.
    source: Option<AssertUnwindSafe<io::Error>>,
}

/// The kinds of [`Error`] that a program may want to tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input could not be read. The error's `source` is the [`io::Error`].
    Io,
    /// The input is not a map in its format.
    InvalidMap,
    /// The map holds a symbol that nothing defines. See [`Error::symbol`].
    UnknownSymbol,
    /// The input can be read in two ways. A rule for the [symbol](Error::symbol) settles that, or
    /// naming one of the [formats](Error::choices).
    Ambiguous,
    /// A legend rule is malformed.
    InvalidLegend,
    /// A grid would have no cells, the wrong number of them, or a cost or strength of 0.
    InvalidGrid,
    /// A position lies outside the grid.
    OffMap,
    /// A start or a goal is needed, and none is given or implied.
    MissingEndpoint,
    /// The map is larger than the size limit.
    SizeLimit,
    /// The search needs more than the memory limit.
    MemoryLimit,
    /// The system refused memory, so a higher limit would not help.
    OutOfMemory,
    /// A value in a query makes no sense, such as a negative cost limit.
    InvalidQuery,
    /// The solver's interrupt ended the search.
    Interrupted,
    /// A layer must be chosen, or the chosen one is not there. See [`Error::choices`].
    MissingLayer,
    /// A level must be chosen, or the chosen one is not there. See [`Error::choices`].
    MissingLevel,
    /// The system cannot start as many threads as a batch asks for.
    TooManyThreads,
}

/// What a reader suspects to be behind an [`Error`], for a program that gives advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Diagnosis {
    /// The input looks like a drawn maze. See [`MapReader::with_maze`](crate::MapReader::with_maze).
    DrawnMaze,
    /// The input is no map at all, but prose, code, an archive or the like.
    NotAMap,
    /// The default threshold may not part a picture's walls from its ground.
    Threshold,
    /// A rule matches nothing, and seems to be mistyped.
    UnusedRule,
    /// A file that the map names, such as a tileset, could not be opened.
    MissingFile,
    /// Rules name starts, and the map has none.
    MissingStart,
    /// Rules name goals, and the map has none.
    MissingGoal,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, cause: impl Into<String>) -> Self {
        Self(Box::new(Details {
            kind,
            cause: cause.into(),
            line: None,
            column: None,
            choices: Vec::new(),
            symbol: None,
            diagnosis: None,
            source: None,
        }))
    }

    pub(crate) fn unknown_symbol(symbol: impl Into<String>, cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::UnknownSymbol, cause).about(symbol)
    }

    pub(crate) fn about(mut self, symbol: impl Into<String>) -> Self {
        self.0.symbol = Some(symbol.into());
        self
    }

    pub(crate) fn after(mut self, lead: &str) -> Self {
        self.0.cause = format!("{lead}{}", self.0.cause);
        self
    }

    pub(crate) fn diagnosed(mut self, diagnosis: Diagnosis) -> Self {
        self.0.diagnosis = Some(diagnosis);
        self
    }

    pub(crate) fn on_line(mut self, line: usize) -> Self {
        self.0.line = Some(line);
        self
    }

    pub(crate) fn at(mut self, line: usize, column: usize) -> Self {
        self.0.column = Some(column);
        self.on_line(line)
    }

    /// Puts the part of a file that is at fault before the message.
    #[cfg(any(feature = "tiled", feature = "ldtk"))]
    pub(crate) fn within(mut self, part: &str) -> Self {
        self.0.cause = format!("{part}: {self}");
        self.0.line = None;
        self.0.column = None;
        self
    }

    pub(crate) fn with_choices(mut self, choices: Vec<String>) -> Self {
        self.0.choices = choices;
        self
    }

    /// What kind of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The line of the input, from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// The character within that line, from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.column
    }

    /// The layers or levels to choose from, the formats that would settle an
    /// [ambiguity](ErrorKind::Ambiguous), or the names that a mistyped rule may mean. They may be the
    /// file's own text, so escape them before showing them.
    pub fn choices(&self) -> &[String] {
        &self.0.choices
    }

    /// The symbol that needs a rule, or whose rule is at fault, such as `~` or `space`.
    /// It is the file's own text, so escape it before showing it.
    pub fn symbol(&self) -> Option<&str> {
        self.0.symbol.as_deref()
    }

    /// What the reader suspects to be behind the failure, such as a drawn maze that was read
    /// character by character.
    pub fn diagnosis(&self) -> Option<Diagnosis> {
        self.0.diagnosis
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0.line, self.0.column) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            _ => {}
        }
        f.write_str(&self.0.cause)
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(&self.0.source.as_ref()?.0)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::OutOfMemory {
            return Refused.into();
        }
        let mut wrapped = Self::new(ErrorKind::Io, error.to_string());
        wrapped.0.source = Some(AssertUnwindSafe(error));
        wrapped
    }
}

impl From<Refused> for Error {
    fn from(_: Refused) -> Self {
        Self::new(ErrorKind::OutOfMemory, "the system refused the memory for the map")
    }
}
