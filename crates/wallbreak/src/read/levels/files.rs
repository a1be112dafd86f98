//! A level's own text, and the files that it names.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::model::{Diagnosis, Error, ErrorKind};
use crate::read::invalid;
use crate::read::lines::decode;
use crate::read::options::MapReader;
use crate::read::spelling::named;

/// The most bytes of a level: room for a tag a cell, and for all that is not cells.
pub(super) fn size_limit(max_cells: usize) -> u64 {
    (max_cells as u64 * 32 + (64 << 20)).min(2 << 30)
}

pub(super) fn read_text(input: impl Read, limit: u64) -> Result<String, Error> {
    let mut bytes = Vec::new();
    decode(input).take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(too_long(limit));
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
    options: &'a MapReader,
    bytes_left: u64,
    /// The path that each given file has been read as.
    matched_paths: HashMap<&'a str, String>,
    /// Every file that the map names, whether it was opened or not.
    pub named_files: Vec<PathBuf>,
}

/// A kind of file that a map may name.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub noun: &'static str,
    pub extensions: &'static [&'static str],
}

impl<'a> Folder<'a> {
    pub fn new(options: &'a MapReader, limit: u64) -> Self {
        Self { options, bytes_left: limit, matched_paths: HashMap::new(), named_files: Vec::new() }
    }

    /// Notes a file that is not opened, such as a picture.
    pub fn note(&mut self, name: impl AsRef<Path>) {
        self.named_files.push(self.options.folder.clone().unwrap_or_default().join(name));
    }

    /// Reads and parses a file. A map may name any file on the machine, so only its extension gets one
    /// opened, and no error quotes from it.
    pub fn parse<T>(
        &mut self,
        Part { noun, extensions }: Part,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.note(name);
        let blame = |error: Error| error.within(&format!("cannot read the {noun} {}", named(name)));
        let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
        if !extensions.iter().any(|known| known.eq_ignore_ascii_case(extension)) {
            return Err(blame(invalid(format!(
                "its name must end in .{}",
                extensions.join(" or .")
            ))));
        }
        let text = self.read(name).map_err(|error| match error.kind() {
            ErrorKind::Io => blame(error.diagnosed(Diagnosis::MissingFile)),
            _ => blame(error),
        })?;
        parse(&text).map_err(|error| {
            let fault = invalid(format!("it is damaged, or no {noun}"));
            blame(match error.line() {
                Some(line) => fault.on_line(line),
                None => fault,
            })
        })
    }

    fn read(&mut self, name: &str) -> Result<String, Error> {
        if let Some(content) = self.given(name)? {
            return self.read_counted(content, content.len() as u64);
        }
        // Windows would fetch a path that begins with two slashes from another computer.
        if name.contains("://") || matches!(name.as_bytes(), [b'/' | b'\\', b'/' | b'\\', ..]) {
            return Err(io::Error::other("files are never fetched from the network").into());
        }
        let unknown = || io::Error::other("it was not given with the map");
        let path = self.options.folder.as_ref().ok_or_else(unknown)?.join(name);
        // Asked before opening, which would wait for ever on a pipe.
        let metadata = fs::metadata(&path)?;
        if !metadata.is_file() {
            return Err(io::Error::other("it is not a regular file").into());
        }
        self.read_counted(File::open(path)?, metadata.len())
    }

    fn read_counted(&mut self, input: impl Read, len: u64) -> Result<String, Error> {
        let limit = self.bytes_left;
        self.bytes_left = limit.checked_sub(len).ok_or_else(|| too_long(limit))?;
        read_text(input.take(len), limit)
    }

    fn given(&mut self, name: &str) -> Result<Option<&'a [u8]>, Error> {
        let (files, parts) = (&self.options.files, path_parts(name));
        let path = parts.join("/");
        let mut keys = [name, &path, parts.last().unwrap_or(&name)].into_iter();
        let Some((key, content)) = keys.find_map(|key| files.get_key_value(key)) else {
            return Ok(None);
        };
        // Files of one name in two folders must not both be taken for the one that was given.
        let first = self.matched_paths.entry(key).or_insert_with(|| path.clone());
        if *first != path {
            let (key, first) = (named(key), named(first));
            return Err(
                io::Error::other(format!("the given {key} already stands for {first}")).into()
            );
        }
        Ok(Some(content))
    }
}

/// The parts of a path, without `.` and without the folders that a `..` leaves again.
fn path_parts(path: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']).filter(|&part| part != ".") {
        if part != ".." || parts.pop_if(|last| *last != "..").is_none() {
            parts.push(part);
        }
    }
    parts
}
