//! Finds the bracket that opens a list, among those of the code around it.

use crate::read::text::tokens::{Token, begins_comment, tokens};
use crate::read::{Legend, lines::Line, spelling::is_value, text::form::Opening};

/// Looks in the first lines. Square brackets go first, as `(0,0)` beside them is likely a position.
pub(super) fn find(head: &[Line], legend: &Legend) -> Option<Opening> {
    /// Enough of a line for a declaration and the first cells.
    const SAMPLE: usize = 1024;
    let head: Vec<_> = head.iter().map(|line| line.beginning(SAMPLE)).collect();
    head.iter().find_map(|line| memchr::memchr3(b'[', b'{', b'(', &line.bytes))?;
    let texts: Vec<_> = head.iter().map(|line| (line.number, line.text())).collect();
    let placed = texts.iter().flat_map(|(line, text)| {
        let code = tokens(text).take_while(|(token, field)| !begins_comment(*token, field.text));
        code.map(move |(token, field)| ((token, field.text), (*line, field.before)))
    });
    let (all, places): (Vec<_>, Vec<_>) = placed.unzip();
    let is_cell = |word: &str| is_value(word) || legend.defines(word);
    let openings = all.iter().enumerate().filter_map(|(index, &(token, bracket))| {
        if token != Token::Open || legend.defines(bracket) {
            return None;
        }
        let ((line, before), next) = (places[index], &all[index + 1..all.len().min(index + 4)]);
        let (offset, before) = (before.len(), before.trim_ascii());
        let is_assigned = before.is_empty() || before.ends_with(['=', ':', '(', '!']);
        let ends_the_line = places.get(index + 1).is_none_or(|next| next.0 != line);
        let begins_a_cell = |c: char| c.is_ascii_alphanumeric() || "\"'-".contains(c);
        let is_row = |next: &[(Token, &str)]| match next {
            [(Token::Quoted, _), (Token::Comma | Token::Close, _), ..] => true,
            [(Token::Word, word), (Token::Comma | Token::Close, _), ..] => is_cell(word),
            _ => false,
        };
        let named_row = named_row(&all[index + 1..]).filter(|row| is_row(row));
        let rank = match (bracket, next) {
            ("[", _) if is_assigned && ends_the_line => 0,
            ("[", [(Token::Quoted, _) | (_, "["), ..]) if is_assigned => 0,
            ("[", [(Token::Word, word), ..]) if is_assigned && word.starts_with(begins_a_cell) => 0,
            ("[", [(_, "["), (_, word), ..]) if is_cell(word) => 0,
            (_, [(_, "{" | "("), row @ ..]) if is_row(row) => 1,
            ("{" | "(", [(Token::Quoted, _), (Token::Comma, _), ..]) => 2,
            ("{" | "(", [_, (Token::Comma, _), ..]) if before.is_empty() && is_row(next) => 2,
            // `listOf("#", ".")` alone would pass for a list of two rows.
            _ if named_row?[0].0 == Token::Quoted => 1,
            _ => 3,
        };
        let first_item = named_row.unwrap_or(next).iter().find(|(token, _)| *token != Token::Open);
        let holds_strings = first_item.is_some_and(|(token, _)| *token == Token::Quoted);
        let names_rows = named_row.is_some();
        let holds_rows =
            names_rows || matches!(next, [(Token::Open, _), _, (Token::Comma | Token::Word, _)]);
        let bracket = bracket.chars().next()?;
        Some((rank, Opening { line, offset, bracket, holds_rows, holds_strings, names_rows }))
    });
    openings.min_by_key(|&(rank, _)| rank).map(|(_, opening)| opening)
}

/// The inside of `listOf(0, 1)` or `new int[] {0, 1}`, unless something unlike it follows.
fn named_row<'a>(tokens: &'a [(Token, &'a str)]) -> Option<&'a [(Token, &'a str)]> {
    let is_type =
        |(token, text): &&(Token, &str)| *token == Token::Word || ["[", "]"].contains(text);
    let (name, rest) = tokens.split_at(tokens.iter().take(6).take_while(is_type).count());
    let ([_, ..], [(_, "(" | "{"), row @ ..]) = (name, rest) else { return None };
    let end = row.iter().position(|(token, _)| *token == Token::Close);
    end.is_none_or(|end| row.get(end + 2) == name.first()).then_some(row)
}
