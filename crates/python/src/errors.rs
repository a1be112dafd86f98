//! Errors as Python's built-in exceptions, with `kind`, `choices`, `symbol` and `diagnosis`.

use pyo3::exceptions::{PyIndexError, PyMemoryError, PyOSError, PyValueError};
use pyo3::prelude::*;
use wallbreak::{Diagnosis, Error, ErrorKind};

pub fn exception(error: Error) -> PyErr {
    exception_after("", &error)
}

/// `lead` names the place, such as a file.
pub fn exception_after(lead: &str, error: &Error) -> PyErr {
    let hint = match error.kind() {
        ErrorKind::Ambiguous => &settling_keywords(error),
        _ if error.diagnosis() == Some(Diagnosis::DrawnMaze) => " (see maze=True)",
        ErrorKind::UnknownSymbol => &rule_advice(error),
        ErrorKind::MissingLayer => " (pass one as layer=)",
        ErrorKind::MissingLevel => " (pass one as level=)",
        ErrorKind::MemoryLimit => " (see max_memory=)",
        ErrorKind::TooManyThreads => " (see threads=)",
        _ => "",
    };
    described(plain(error.kind(), format!("{lead}{error}{hint}")), error)
}

/// An error that the conversions find themselves.
pub fn failure(kind: ErrorKind, cause: impl Into<String>) -> PyErr {
    with_attributes(plain(kind, cause.into()), kind, None)
}

/// Gives an exception the attributes of the error behind it.
pub fn described(exception: PyErr, error: &Error) -> PyErr {
    with_attributes(exception, error.kind(), Some(error))
}

fn plain(kind: ErrorKind, message: String) -> PyErr {
    match kind {
        ErrorKind::Io => PyOSError::new_err(message),
        ErrorKind::OffMap => PyIndexError::new_err(message),
        ErrorKind::MemoryLimit | ErrorKind::OutOfMemory | ErrorKind::TooManyThreads => {
            PyMemoryError::new_err(message)
        }
        _ => PyValueError::new_err(message),
    }
}

fn with_attributes(exception: PyErr, kind: ErrorKind, error: Option<&Error>) -> PyErr {
    let done = Python::attach(|py| {
        let value = exception.value(py);
        value.setattr("kind", format!("{kind:?}"))?;
        value.setattr("choices", error.map(Error::choices).unwrap_or_default())?;
        value.setattr("symbol", error.and_then(Error::symbol))?;
        value.setattr("diagnosis", error.and_then(Error::diagnosis).map(|kind| format!("{kind:?}")))
    });
    done.err().unwrap_or(exception)
}

/// The library's sentences name no keyword.
fn settling_keywords(error: &Error) -> String {
    let mut keywords = match error.diagnosis() {
        Some(Diagnosis::DrawnMaze) => vec!["maze=True".to_owned()],
        Some(Diagnosis::Threshold) => vec!["threshold=".to_owned()],
        _ => Vec::new(),
    };
    keywords.extend(error.choices().iter().map(|format| format!("format={format:?}")));
    keywords.extend(error.symbol().map(|_| "cells=".to_owned()));
    format!(" (see {})", keywords.join(" or "))
}

fn rule_advice(error: &Error) -> String {
    // A symbol is the file's own text, of any length.
    match error.symbol().filter(|symbol| symbol.len() <= 24 && error.diagnosis().is_none()) {
        Some(symbol) => {
            format!(
                "; define it in cells= as `{}=KIND`, where KIND is open, wall, solid, start or goal",
                symbol.escape_debug()
            )
        }
        None => " (see cells=)".to_owned(),
    }
}

/// A `ValueError` that says what was expected, and shows the beginning of what came.
pub fn unexpected(expected: &str, value: &Bound<'_, PyAny>) -> PyErr {
    const SHOWN: usize = 60;
    let mut text = format!("{value:?}");
    if let Some((end, _)) = text.char_indices().nth(SHOWN) {
        text.replace_range(end.., "...");
    }
    failure(ErrorKind::InvalidQuery, format!("{expected}, not {text}"))
}

/// An empty list with room for `len` items. A plain allocation that fails would end the interpreter.
pub fn room_for<T>(len: usize) -> PyResult<Vec<T>> {
    let mut list = Vec::new();
    list.try_reserve_exact(len)
        .map_err(|_| failure(ErrorKind::OutOfMemory, "the system refused memory"))?;
    Ok(list)
}
