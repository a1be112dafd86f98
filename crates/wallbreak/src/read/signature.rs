//! Tells the family of a file from its first bytes.

use std::io::Read;

use infer::MatcherType;

use super::format::Format;
use super::lines::decode;
use super::spelling::named;
use super::{levels, picture};
use crate::model::{Diagnosis, Error, ErrorKind};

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
    if let Some(why) = describe_relative(start) {
        Err(no_map(&why))
    } else if start.contains(&0) || is_binary || begins("PK\x03\x04") {
        Err(no_map(&describe_binary(head)))
    } else if !DOCUMENTS.into_iter().any(begins) {
        Ok(())
    } else if memchr::memmem::find(start, b"<svg").is_some() {
        Err(no_map(&other_picture("SVG")))
    } else {
        Err(no_map("it is a document of another kind"))
    }
}

/// Files that people have beside their maps, and may take for one.
fn describe_relative(start: &[u8]) -> Option<String> {
    let holds = |text: &str| memchr::memmem::find(start, text.as_bytes()).is_some();
    if start.starts_with(b"\x93NUMPY") {
        let advice = "save it with `numpy.savetxt`, or give `numpy.load` of it to `Grid` in Python";
        return Some(format!("it is a numpy array in a `.npy` file; {advice}"));
    }
    if start.starts_with(b"{")
        && (holds("\"maps\"") && holds("\"fileName\"") || holds("\"regexp\""))
    {
        return Some("it is a Tiled world; open one of the maps that it lists".to_owned());
    }
    if !holds("resolution:") {
        return None;
    }
    let text = String::from_utf8_lossy(start);
    let picture = text.split(['\n', '\r']).find_map(|line| line.strip_prefix("image:"))?;
    let picture = named(picture.trim().trim_matches(['"', '\'']));
    Some(format!("it is the YAML file of a ROS map; open its picture, {picture}"))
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
        .diagnosed(Diagnosis::NotAMap)
}
