//! Finds the bracket that opens a list, among those of the code around it.

use super::tokens::{Token, tokens};
use crate::read::legend::Legend;
use crate::read::lines::Line;
use crate::read::spelling::is_value;

/// Where a list begins.
#[derive(Clone, Copy, Default)]
pub(in crate::read::text) struct Opening {
    pub line: usize,
    /// In bytes from the start of the line.
    pub offset: usize,
    pub bracket: char,
    pub holds_rows: bool,
    pub holds_strings: bool,
}

/// Looks in the first lines. Square brackets go first, as `(0,0)` beside them is likely a position.
pub(in crate::read::text) fn find(head: &[Line], legend: &Legend) -> Option<Opening> {
    /// Enough of a line for a declaration and the first cells.
    const SAMPLE: usize = 1024;
    let samples =
        || head.iter().map(|line| (line.number, &line.bytes[..line.bytes.len().min(SAMPLE)]));
    if !samples().any(|(_, bytes)| memchr::memchr3(b'[', b'{', b'(', bytes).is_some()) {
        return None;
    }
    let texts: Vec<_> =
        samples().map(|(line, bytes)| (line, String::from_utf8_lossy(bytes))).collect();
    let all: Vec<_> = texts
        .iter()
        .flat_map(|(line, text)| tokens(text).map(move |token| (*line, token)))
        .collect();
    let is_cell = |word| is_value(word) || legend.defines(word);
    let openings = all.iter().enumerate().filter_map(|(index, &(line, (token, field)))| {
        if token != Token::Open || legend.defines(field.text) {
            return None;
        }
        let next: Vec<_> = all[index + 1..]
            .iter()
            .take(3)
            .map(|&(_, (token, field))| (token, field.text))
            .collect();
        let before = field.before.trim_ascii();
        let is_assigned = before.is_empty() || before.ends_with(['=', ':', '(', '!']);
        let ends_the_line = all.get(index + 1).is_none_or(|next| next.0 != line);
        let begins_a_cell = |c: char| c.is_ascii_alphanumeric() || "\"'-".contains(c);
        let is_row = |next: &[(Token, &str)]| match next {
            [(Token::Quoted, _), (Token::Comma | Token::Close, _), ..] => true,
            [(Token::Word, word), (Token::Comma | Token::Close, _), ..] => {
                is_value(word) || legend.defines(word)
            }
            _ => false,
        };
        let rank = match (field.text, &next[..]) {
            ("[", _) if is_assigned && ends_the_line => 0,
            ("[", [(Token::Quoted, _) | (_, "["), ..]) if is_assigned => 0,
            ("[", [(Token::Word, word), ..]) if is_assigned && word.starts_with(begins_a_cell) => 0,
            ("[", [(_, "["), (_, word), ..]) if is_cell(word) => 0,
            (_, [(_, "{" | "("), row @ ..]) if is_row(row) => 1,
            ("{" | "(", [(Token::Quoted, _), (Token::Comma, _), ..]) => 2,
            ("{" | "(", [_, (Token::Comma, _), ..]) if before.is_empty() && is_row(&next) => 2,
            _ => return None,
        };
        let first_item = next.iter().find(|(token, _)| *token != Token::Open);
        let holds_strings = first_item.is_some_and(|(token, _)| *token == Token::Quoted);
        let holds_rows = matches!(next[..], [(Token::Open, _), _, (Token::Comma | Token::Word, _)]);
        let bracket = field.text.chars().next()?;
        Some((
            rank,
            Opening { line, offset: field.before.len(), bracket, holds_rows, holds_strings },
        ))
    });
    openings.min_by_key(|&(rank, _)| rank).map(|(_, opening)| opening)
}
