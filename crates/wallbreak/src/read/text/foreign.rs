//! Files that are no map, which must be called that and not be taken for rows of odd symbols.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Read;

use crate::model::{Error, ErrorKind};
use crate::read::legend::Legend;
use crate::read::lines::{Line, decode};
use crate::read::symbols::is_drawn;

/// Refuses what its first bytes give away.
pub(in crate::read) fn refuse(head: &[u8]) -> Result<(), Error> {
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
    if begins("PK\x03\x04") {
        Err(no_map("it is a ZIP archive; save a spreadsheet as CSV"))
    } else if start.contains(&0) || is_binary {
        Err(no_map(
            "it is not UTF-8 text, nor a known kind of picture; UTF-16 needs its byte-order mark",
        ))
    } else if DOCUMENTS.into_iter().any(begins) {
        Err(no_map("it is a document of another kind"))
    } else {
        Ok(())
    }
}

/// Whether the lines are prose or code: many different letters, in lines of no common width.
/// This only chooses the words of an error, and never how a map is read.
pub(super) fn is_writing(head: &[Line], legend: &Legend) -> bool {
    const LONGEST: usize = 4096;
    const SAMPLE: usize = 512;
    if !head
        .first()
        .is_some_and(|line| line.bytes.iter().any(|byte| !byte.is_ascii_digit() && *byte != b' '))
    {
        return false;
    }
    let is_json_object = head[0].bytes.starts_with(b"{\"") && head[0].bytes.contains(&b':');
    let lines: Vec<_> = head
        .iter()
        .map(|line| String::from_utf8_lossy(&line.bytes[..line.bytes.len().min(LONGEST)]))
        .collect();
    let marks =
        || lines.iter().flat_map(|line| line.chars()).filter(|c| !c.is_whitespace()).take(SAMPLE);
    let letters = || marks().filter(|&c| c.is_alphabetic() && !is_drawn(c, legend));
    let mostly_agree = |width: fn(&str) -> usize| {
        let mut counts = BTreeMap::new();
        lines.iter().for_each(|line| *counts.entry(width(line)).or_insert(0) += 1);
        counts.iter().any(|(&width, &count)| width > 1 && count > 1 && 3 * count >= 2 * lines.len())
    };
    let is_table = || {
        !lines.iter().any(|line| line.contains([':', '=', '{']))
            && (mostly_agree(|line| line.split([',', ';', '\t']).count())
                || mostly_agree(|line| line.split_whitespace().count()))
    };
    is_json_object
        || 3 * letters().count() >= marks().count()
            && letters().collect::<BTreeSet<_>>().len() >= 5
            && lines.iter().any(|line| line.contains([' ', ':', '=', '<']))
            && !is_table()
            && !mostly_agree(|line| line.chars().count())
}

pub(super) fn no_map(why: &str) -> Error {
    Error::new(ErrorKind::InvalidMap, format!("this is not a map: {why}"))
}
