//! The `matrix` format in brackets: JSON, Python, a numpy printout, or a puzzle page's example.
//!
//! ```text
//! Input: grid = [[0,1,0],[0,0,0]], k = 1        [[0. 1. 0.]         ["010",
//! Output: 3                                      [0. 0. 0.]]         "000"]
//! ```

use super::contest::{is_count, parse_budget};
use super::fields::{Field, Layout};
use crate::model::{Error, ErrorKind};
use crate::read::legend::Legend;
use crate::read::lines::{Line, Lines};
use crate::read::sheet::Sheet;
use crate::read::spelling::{is_value, quote};

/// Whether a list opens in one of the first lines, with only words in front of it.
pub(super) fn begins(head: &[Line], legend: &Legend) -> bool {
    let opens_a_list = |line: &Line| {
        let Some(bracket) = memchr::memchr(b'[', &line.bytes) else { return false };
        let (before, after) = (&line.bytes[..bracket], &line.bytes[bracket + 1..]);
        let is_start = |byte: &u8| byte.is_ascii_alphanumeric() || b"[\"'-".contains(byte);
        before.trim_ascii().last().is_none_or(|byte| b"=:(!".contains(byte))
            && after.trim_ascii_start().first().is_none_or(is_start)
    };
    !legend.defines("[") && head.iter().any(opens_a_list)
}

pub(super) fn read(lines: &mut Lines, sheet: &mut Sheet) -> Result<(), Error> {
    lines.allow_a_line_a_cell();
    let (mut line, mut parser) = (Line::default(), Parser::default());
    while lines.read(&mut line)? {
        for (token, field) in tokens(&line.text()) {
            parser.take(token, field, line.number, sheet).map_err(|error| match error.line() {
                Some(_) => error,
                None => error.at(line.number, field.column()),
            })?;
        }
    }
    if parser.depth > 0 {
        return Err(invalid("the input ends inside the list: a `]` is missing").at(lines.end(), 1));
    }
    if parser.bare_rows && sheet.rows() == 1 {
        sheet
            .doubt("this list is flat, and does not say how wide the map is", parser.first_line)?;
    }
    Ok(())
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Token {
    Open,
    Close,
    Comma,
    /// `=` or `:`.
    Sign,
    /// Any other bracket, or `;`.
    #[default]
    Mark,
    Word,
    Quoted,
}

fn tokens(line: &str) -> impl Iterator<Item = (Token, Field<'_>)> {
    let ends_a_word = |byte: u8| {
        matches!(
            byte,
            b' ' | b'\t' | b'[' | b']' | b',' | b'=' | b':' | b'(' | b')' | b'{' | b'}' | b';'
        )
    };
    let mut rest = line;
    std::iter::from_fn(move || {
        rest = rest.trim_ascii_start();
        let (token, len) = match *rest.as_bytes().first()? {
            b'[' => (Token::Open, 1),
            b']' => (Token::Close, 1),
            b',' => (Token::Comma, 1),
            b'=' | b':' => (Token::Sign, 1),
            byte if ends_a_word(byte) => (Token::Mark, 1),
            byte => match matches!(byte, b'"' | b'\'').then(|| rest[1..].find(byte as char)) {
                Some(Some(len)) => (Token::Quoted, len + 2),
                _ => (Token::Word, rest.bytes().position(ends_a_word).unwrap_or(rest.len())),
            },
        };
        let quote = usize::from(token == Token::Quoted);
        let before = &line[..line.len() - rest.len() + quote];
        let text = &rest[quote..len - quote];
        rest = &rest[len..];
        Some((token, Field { text, before }))
    })
}

#[derive(Default)]
struct Parser {
    depth: usize,
    first_line: usize,
    /// The rows stand side by side, with no list around them.
    bare_rows: bool,
    /// The map is complete, so another list is an error.
    closed: bool,
    /// Behind `Output`, a puzzle page only explains.
    in_answer: bool,
    has_warned: bool,
    previous: Token,
    /// The last word outside the list, which may name the next value.
    name: String,
}

impl Parser {
    fn take(
        &mut self,
        token: Token,
        field: Field,
        line: usize,
        sheet: &mut Sheet,
    ) -> Result<(), Error> {
        let previous = std::mem::replace(&mut self.previous, token);
        match (token, self.depth) {
            _ if self.in_answer && field.text == "Input" => return Err(invalid("a second map")),
            _ if self.in_answer => {}
            (Token::Open, 0) if self.closed => {
                return Err(invalid("a second list; the map must be the only one"));
            }
            (Token::Open, 0) => (self.depth, self.first_line, self.name) = (1, line, String::new()),
            (Token::Open, 1) if !self.bare_rows => self.depth = 2,
            (Token::Open, _) => return Err(invalid("a list inside a row")),
            (Token::Close, 0) => return Err(invalid("this `]` closes nothing")),
            (Token::Close, _) => {
                if self.depth == 2 || self.bare_rows {
                    sheet.end_row()?;
                }
                self.depth -= 1;
                self.closed = self.depth == 0 && !self.bare_rows;
            }
            (Token::Word | Token::Quoted, 0) => {
                self.take_outside(field.text, previous, line, sheet)?
            }
            (_, 0) => {}
            (Token::Comma, _) if matches!(previous, Token::Comma | Token::Open) => {
                return Err(invalid("nothing stands in front of this comma"));
            }
            (Token::Comma, _) => {}
            (Token::Word | Token::Quoted, 2) => sheet.push_field(field, line)?,
            (Token::Word | Token::Quoted, _) => self.take_at_top(token, field, line, sheet)?,
            _ => return Err(invalid(format!("{} does not belong in a list", quote(field.text)))),
        }
        Ok(())
    }

    /// A value directly inside the outer brackets: a row in quotes, or a cell of a bare row.
    fn take_at_top(
        &mut self,
        token: Token,
        field: Field,
        line: usize,
        sheet: &mut Sheet,
    ) -> Result<(), Error> {
        let is_row =
            field.text.chars().nth(1).is_some() && sheet.symbols.defined(field.text).is_none();
        if token == Token::Quoted && is_row && !self.bare_rows {
            for Field { text, before } in Layout::Joined.split(field.text) {
                let meaning = sheet.symbols.meaning(text);
                let column = || field.column() + before.chars().count();
                sheet.push(meaning.map_err(|error| error.at(line, column()))?)?;
            }
            return sheet.end_row();
        }
        // First, so that numpy's `...` gets its own message.
        sheet.push_field(field, line)?;
        if sheet.rows() > 0 && !self.bare_rows {
            return Err(invalid(format!("{} stands outside any row", quote(field.text))));
        }
        self.bare_rows = true;
        Ok(())
    }

    fn take_outside(
        &mut self,
        word: &str,
        previous: Token,
        line: usize,
        sheet: &mut Sheet,
    ) -> Result<(), Error> {
        let (has_rows, number) = (sheet.rows() > 0, word.strip_suffix(".0").unwrap_or(word));
        let is_budget = match previous {
            Token::Sign => self.name.eq_ignore_ascii_case("k"),
            // LeetCode's test cases give k alone, behind the list.
            _ => has_rows && self.name.is_empty() && is_value(word),
        };
        if is_budget && !is_count(number) {
            return Err(invalid(format!("a budget is a whole number, not {}", quote(word))));
        } else if is_budget {
            if sheet.budget.replace(parse_budget(number)).is_some() {
                return Err(invalid("a second budget, or a row without its brackets"));
            }
        } else if !is_value(word) {
            self.in_answer = has_rows && word == "Output";
            self.closed |= has_rows;
            word.clone_into(&mut self.name);
        } else if self.name.is_empty() {
            return Err(invalid(format!("{} stands outside the list", quote(word))));
        } else if previous == Token::Sign && !self.has_warned {
            self.has_warned = true;
            sheet.warn(line, &format!("ignored {}; only `k` has a meaning", quote(&self.name)));
        }
        Ok(())
    }
}

fn invalid(cause: impl Into<String>) -> Error {
    Error::new(ErrorKind::InvalidMap, cause)
}
