//! A file, given as a path or as bytes.

use std::error::Error as _;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::PathBuf;

use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use wallbreak::Error;

use crate::errors::{described, exception_after, unexpected};

pub enum Source {
    Bytes(PyBackedBytes),
    File(PathBuf),
}

impl Source {
    pub fn new(name: &str, value: &Bound<'_, PyAny>) -> PyResult<Self> {
        if let Ok(bytes) = value.extract() {
            return Ok(Self::Bytes(bytes));
        }
        let refuse = |_| unexpected(&format!("{name} must be a path or bytes"), value);
        value.extract().map(Self::File).map_err(refuse)
    }

    /// What to put before a message about the content.
    pub fn lead(&self) -> String {
        match self {
            Self::Bytes(_) => String::new(),
            Self::File(path) => format!("{}: ", path.display()),
        }
    }

    pub fn read<T: Send>(
        &self,
        py: Python<'_>,
        parse: impl FnOnce(&mut dyn BufRead) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        let parsed = py.detach(|| match self {
            Self::Bytes(bytes) => parse(&mut &bytes[..]),
            Self::File(path) => parse(&mut BufReader::new(File::open(path)?)),
        });
        parsed.map_err(|error| {
            let cause = error.source().and_then(|cause| cause.downcast_ref::<io::Error>());
            match (self, cause) {
                (Self::File(path), Some(cause)) if cause.raw_os_error().is_some() => {
                    described(os_error(cause, &error, path.clone()), &error)
                }
                _ => exception_after(&self.lead(), &error),
            }
        })
    }
}

/// As `open` raises it: a subclass such as `FileNotFoundError`, with `errno` and `filename`. The
/// text is the library's, which names the tileset or the level if that is what is missing.
fn os_error(cause: &io::Error, error: &Error, path: PathBuf) -> PyErr {
    let (code, text, path) = (cause.raw_os_error(), error.to_string(), path.into_os_string());
    let text = text.replace(&format!(" (os error {})", code.unwrap_or_default()), "");
    if cfg!(windows) {
        PyOSError::new_err((code, text, path, code))
    } else {
        PyOSError::new_err((code, text, path))
    }
}
