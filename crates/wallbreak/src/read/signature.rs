//! Tells the family of a file from its first bytes.

use std::io::Read;

use infer::MatcherType;

use super::format::Format;
use super::lines::decode;
use super::{levels, picture};
use crate::model::{Error, ErrorKind, WarningKind};

/// The formats that share a reader.
pub(super) enum Family {
    Picture,
    Level(Format),
    /// Text has no signature; its own reader tells its formats apart.
    Text,
}

/// A format that was `named` goes before the signature.
pub(super) fn family(head: &[u8], named: Option<Format>) -> Result<Family, Error> {
    let signed =
        || picture::begins(head).then_some(Format::Picture).or_else(|| levels::format_of(head));
    match named.or_else(signed) {
        Some(Format::Picture) => Ok(Family::Picture),
        Some(format @ (Format::Tiled | Format::Ldtk)) => Ok(Family::Level(format)),
        _ => refuse_foreign(head).map(|()| Family::Text),
    }
}

/// Files that are no map must be called that, and not be taken for rows of odd symbols.
pub(super) fn refuse_foreign(head: &[u8]) -> Result<(), Error> {
    const DOCUMENTS: [&str; 6] = ["<?xml", "<!doctype", "<html", "<svg", "%pdf-", "{\\rtf"];
    let mut start = Vec::new();
    decode(head).take(1024).read_to_end(&mut start)?;
    let start = start.trim_ascii_start();
    let begins = |mark: &str| {
        start.get(..mark.len()).is_some_and(|start| start.eq_ignore_ascii_case(mark.as_bytes()))
    };
    let is_control = |byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    let is_binary = start.iter().any(is_control)
        && str::from_utf8(start).is_err_and(|error| error.error_len().is_some());
    if start.contains(&0) || is_binary || begins("PK\x03\x04") {
        Err(no_map(&describe_binary(head)))
    } else if !DOCUMENTS.into_iter().any(begins) {
        Ok(())
    } else if memchr::memmem::find(start, b"<svg").is_some() {
        Err(no_map(&other_picture("SVG")))
    } else {
        Err(no_map("it is a document of another kind"))
    }
}

fn describe_binary(head: &[u8]) -> String {
    match infer::get(head).map(|kind| (kind.matcher_type(), kind.extension().to_uppercase())) {
        Some((MatcherType::Image, name)) => other_picture(&name),
        Some((_, name)) => format!("it is a {name} file; save a spreadsheet as CSV"),
        None => format!(
            "it is not UTF-8 text, nor a picture in {}; UTF-16 needs its byte-order mark",
            picture::FORMATS
        ),
    }
}

fn other_picture(name: &str) -> String {
    format!("it is a picture in {name}; save it as {}", picture::FORMATS)
}

pub(super) fn no_map(why: &str) -> Error {
    Error::new(ErrorKind::InvalidMap, format!("this is not a map: {why}"))
        .diagnosed(WarningKind::NotAMap)
}
