//! The library's errors as Python's exceptions.

use pyo3::exceptions::{PyIndexError, PyMemoryError, PyOSError, PyValueError};
use pyo3::prelude::*;
use wallbreak::{Error, ErrorKind, WarningKind};

pub fn exception(error: Error) -> PyErr {
    exception_after("", &error)
}

/// `lead` names the place, such as a file.
pub fn exception_after(lead: &str, error: &Error) -> PyErr {
    let hint = match error.kind() {
        _ if error.diagnosis() == Some(WarningKind::DrawnMaze) => advice(WarningKind::DrawnMaze),
        ErrorKind::UnknownSymbol => &rule_advice(error),
        ErrorKind::Ambiguous => " (see format=)",
        ErrorKind::MissingLayer => " (pass one as layer=)",
        ErrorKind::MissingLevel => " (pass one as level=)",
        ErrorKind::MemoryLimit => " (see max_memory=)",
        ErrorKind::TooManyThreads => " (see threads=)",
        _ => "",
    };
    let message = format!("{lead}{error}{hint}");
    match error.kind() {
        ErrorKind::Io => PyOSError::new_err(message),
        ErrorKind::OffMap => PyIndexError::new_err(message),
        ErrorKind::MemoryLimit | ErrorKind::OutOfMemory | ErrorKind::TooManyThreads => {
            PyMemoryError::new_err(message)
        }
        _ => PyValueError::new_err(message),
    }
}

/// The keyword that helps, which the library's sentences never name.
pub fn advice(kind: WarningKind) -> &'static str {
    match kind {
        WarningKind::DrawnMaze => " (maze=True reads a maze room by room)",
        WarningKind::Threshold => " (see threshold=)",
        _ => "",
    }
}

fn rule_advice(error: &Error) -> String {
    // A symbol is the file's own text, of any length.
    match error.symbol().filter(|symbol| symbol.len() <= 24 && error.diagnosis().is_none()) {
        Some(symbol) => {
            format!(
                "; a rule such as `{}=open` would define it (pass it in cells=)",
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
    PyValueError::new_err(format!("{expected}, not {text}"))
}

/// An empty list with room for `len` items. A plain allocation that fails would end the interpreter.
pub fn room_for<T>(len: usize) -> PyResult<Vec<T>> {
    let mut list = Vec::new();
    list.try_reserve_exact(len).map_err(|_| PyMemoryError::new_err("the system refused memory"))?;
    Ok(list)
}
