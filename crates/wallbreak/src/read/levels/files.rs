//! A level's own text, and the files that it names.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use super::syntax::{invalid, named};
use crate::model::{Error, ErrorKind};

/// The most bytes of a level: room for a tag a cell, and for all that is not cells.
pub(super) fn size_limit(max_cells: usize) -> u64 {
    (max_cells as u64 * 32 + (64 << 20)).min(2 << 30)
}

pub(super) fn read_text(input: impl Read, limit: u64) -> Result<String, Error> {
    let mut bytes = Vec::new();
    input.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(too_long(limit));
    }
    if bytes.starts_with("\u{feff}".as_bytes()) {
        bytes.drain(..3);
    }
    String::from_utf8(bytes).map_err(|error| {
        let before = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = memchr::memchr_iter(b'\n', before).count() + 1;
        invalid("this is not UTF-8 text, which level editors write").on_line(line)
    })
}

fn too_long(limit: u64) -> Error {
    Error::new(ErrorKind::SizeLimit, format!("the file passes the limit of {limit} bytes"))
}

/// Opens the files that a map names. They share one size limit, since a map can name any number.
pub(super) struct Folder<'a> {
    path: Option<&'a Path>,
    bytes_left: u64,
}

impl<'a> Folder<'a> {
    pub fn new(path: Option<&'a Path>, limit: u64) -> Self {
        Self { path, bytes_left: limit }
    }

    /// Reads and parses a file. An error says which file, and `what` it was meant to be.
    pub fn parse<T>(
        &mut self,
        what: &str,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let parsed = self.read(name).and_then(|text| parse(&text));
        parsed.map_err(|error| error.within(&format!("cannot read the {what} {}", named(name))))
    }

    fn read(&mut self, name: &str) -> Result<String, Error> {
        // Windows would fetch a path that begins with two slashes from another computer.
        if name.contains("://") || matches!(name.as_bytes(), [b'/' | b'\\', b'/' | b'\\', ..]) {
            return Err(io::Error::other("files are never fetched from the network").into());
        }
        let folder = self.path.ok_or_else(|| io::Error::other("the map's folder is not known"))?;
        let path = folder.join(name);
        // Asked before opening, which would wait for ever on a pipe.
        let metadata = fs::metadata(&path)?;
        if !metadata.is_file() {
            return Err(io::Error::other("it is not a regular file").into());
        }
        let limit = self.bytes_left;
        self.bytes_left = limit.checked_sub(metadata.len()).ok_or_else(|| too_long(limit))?;
        read_text(File::open(path)?.take(metadata.len()), limit)
    }
}
