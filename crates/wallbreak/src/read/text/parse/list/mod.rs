//! A map in brackets: a literal of some language, a numpy printout, or a puzzle page's example.
//!
//! ```text
//! Input: grid = [[0,1,0],[0,0,0]], k = 1      [[0. 1. 0.]       ["S#.",      m = [0 1 0; 0 0 0]
//! int[][] maze = {{0,1,0},{0,0,0}};            [0. 0. 0.]]       "..G"]
//! ```

mod bare;
mod named_numbers;

use std::mem::take;

use bare::BareList;
use named_numbers::NamedNumbers;

use crate::model::Error;
use crate::read::lines::{Line, Lines};
use crate::read::spelling::{canonical, is_value, quote};
use crate::read::symbols::{default, is_drawn};
use crate::read::text::fields::{Field, Layout};
use crate::read::text::header::{is_count, parse_budget};
use crate::read::text::tokens::{Token, begins_comment, tokens};
use crate::read::{Format, invalid, rule::Meaning, sheet::Sheet, text::form::Opening};

pub(super) fn read(lines: &mut Lines, sheet: &mut Sheet, opening: Opening) -> Result<(), Error> {
    /// numpy wraps a long flat list at about this column, which must not pass for MATLAB's rows.
    const WRAPPED: std::ops::Range<usize> = 60..76;
    lines.allow_a_line_a_cell();
    let (mut line, mut parser) = (Line::default(), Parser { opening, ..Parser::default() });
    let mut may_be_wrapped = false;
    while lines.read(&mut line)? {
        let text = line.text();
        parser.in_comment = false;
        for (token, field) in tokens(&text) {
            if begins_comment(token, field.text) {
                match parser.closers.len() {
                    // It may still give `k`.
                    0 => parser.in_comment = true,
                    1 if !parser.bare_rows => break,
                    _ => {}
                }
            }
            let behind = &text.as_bytes()[field.before.len() + field.text.len()..];
            if parser.closers.len() != 1 || !names_a_row(token, field.text, behind, opening) {
                let place = |error: Error| match error.line() {
                    Some(_) => error,
                    None => error.at(line.number, field.column()),
                };
                parser.take(token, field, line.number, sheet).map_err(place)?;
            }
        }
        if parser.closers.len() == 1 && parser.previous == Token::Word {
            parser.first.end_part(line.number, sheet).map_err(|error| error.at(line.number, 1))?;
            may_be_wrapped |=
                line.number == opening.line && WRAPPED.contains(&text.len()) && !text.contains('=');
        }
    }
    if let Some(closer) = parser.closers.last() {
        let cause = format!("the input ends inside the list: a `{closer}` is missing");
        return Err(invalid(cause).at(lines.end(), 1));
    }
    if !parser.first.is_empty() && (may_be_wrapped || !parser.first.has_several_parts()) {
        sheet.doubt("this list is flat, and does not say how wide the map is", opening.line)?;
        parser.first.add_as_one_row(sheet)?;
    } else {
        parser.first.add_as_rows(sheet)?;
    }
    parser.numbers.check(sheet)
}

#[derive(Default)]
struct Parser {
    opening: Opening,
    /// The brackets that must still come, innermost last.
    closers: Vec<&'static str>,
    /// The rows stand side by side, with no list around them.
    bare_rows: bool,
    first: BareList,
    /// The map is complete, so another list is an error.
    closed: bool,
    /// Behind `Output`, a puzzle page only explains.
    in_answer: bool,
    in_comment: bool,
    previous: Token,
    /// The last word outside the list, which may name the next value.
    name: String,
    /// Whether `=` or `:` has followed that word.
    is_assigning: bool,
    numbers: NamedNumbers,
}

impl Parser {
    fn take(
        &mut self,
        token: Token,
        field: Field,
        line: usize,
        sheet: &mut Sheet,
    ) -> Result<(), Error> {
        let depth = self.closers.len();
        let token = if depth == 0 && self.is_surrounding_code(token, field, line) {
            Token::Mark
        } else {
            token
        };
        let previous = std::mem::replace(&mut self.previous, token);
        match (token, depth) {
            _ if self.in_answer && field.text == "Input" => return Err(invalid("a second map")),
            _ if self.in_answer => {}
            (Token::Open, _) => self.open(field.text, sheet)?,
            (Token::Close, _) => self.close(field.text, line, sheet)?,
            (Token::Word | Token::Quoted, 0) => self.take_outside(field, previous, line, sheet)?,
            (Token::Sign, 0) => self.is_assigning = true,
            (_, 0) => {}
            (Token::Comma, _) if matches!(previous, Token::Comma | Token::Open) => {
                return Err(invalid("nothing stands in front of this comma"));
            }
            (Token::Comma, _) => {}
            (Token::Semicolon, 1) if !self.first.is_empty() => {
                self.closed = true;
                self.first.end_part(line, sheet)?;
            }
            (Token::Semicolon, 1) if !self.bare_rows => {}
            // MATLAB's way to go on in the next line.
            (Token::Word, 1) if field.text == "..." && previous == Token::Semicolon => {}
            (Token::Quoted, 2) if is_drawn_row(field.text, sheet) => {
                push_string(field, line, sheet)?
            }
            (Token::Word | Token::Quoted, 2) => {
                let meaning = meaning(field.text, token, sheet)?;
                sheet.push(meaning)?;
            }
            (Token::Word | Token::Quoted, _) => self.take_at_top(token, field, line, sheet)?,
            _ => return Err(invalid(format!("{} does not belong in a list", quote(field.text)))),
        }
        Ok(())
    }

    /// Whether a bracket outside the list belongs to a type, a call or the like.
    fn is_surrounding_code(&self, token: Token, field: Field, line: usize) -> bool {
        let is_early = (line, field.before.len()) < (self.opening.line, self.opening.offset);
        match token {
            Token::Open => is_early || !field.text.starts_with(self.opening.bracket),
            Token::Close => is_early || field.text != "]" || self.opening.bracket != '[',
            _ => false,
        }
    }

    fn open(&mut self, bracket: &str, sheet: &mut Sheet) -> Result<(), Error> {
        match self.closers.len() {
            0 if self.closed => return Err(invalid("a second list; the map must be the only one")),
            0 => {
                self.name.clear();
                self.is_assigning = false;
                take(&mut self.first).add_as_one_row(sheet)?;
            }
            1 if !self.bare_rows => {}
            _ => return Err(invalid("a list inside a row")),
        }
        self.closers.push(match bracket {
            "[" => "]",
            "{" => "}",
            _ => ")",
        });
        Ok(())
    }

    fn close(&mut self, bracket: &str, line: usize, sheet: &mut Sheet) -> Result<(), Error> {
        match self.closers.pop() {
            None => return Err(invalid("this `]` closes nothing")),
            Some(closer) if closer != bracket => {
                return Err(invalid(format!("expected `{closer}`, but found `{bracket}`")));
            }
            Some(_) if !self.first.is_empty() => self.first.end_part(line, sheet)?,
            Some(_) if self.bare_rows || !self.closers.is_empty() => sheet.end_row()?,
            Some(_) => self.closed = true,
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
        let text = field.text;
        let is_one_cell = || {
            sheet.symbols.legend.names(text)
                || canonical(text) != text && sheet.symbols.defined(text).is_some()
        };
        if token == Token::Quoted
            && text.chars().nth(1).is_some()
            && !is_one_cell()
            && !self.bare_rows
        {
            push_string(field, line, sheet)?;
            return sheet.end_row();
        }
        // First, so that numpy's `...` gets its own message.
        let meaning = meaning(text, token, sheet)?;
        if sheet.rows() > 0 && !self.bare_rows {
            return Err(invalid(format!("{} stands outside any row", quote(text))));
        }
        self.bare_rows = true;
        if sheet.rows() == 0 { self.first.push(meaning, sheet) } else { sheet.push(meaning) }
    }

    fn take_outside(
        &mut self,
        Field { text: word, before }: Field,
        previous: Token,
        line: usize,
        sheet: &mut Sheet,
    ) -> Result<(), Error> {
        let (has_rows, number) =
            (sheet.rows() > 0 || !self.first.is_empty(), word.strip_suffix(".0").unwrap_or(word));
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
            self.is_assigning = false;
        } else if self.name.is_empty() {
            return Err(invalid(format!("{} stands outside the list", quote(word))));
        } else if self.is_assigning && !self.in_comment {
            // As in Go's `grid := [2][3]int`.
            let is_length = before.ends_with('[');
            self.numbers.add(&self.name, number, is_length, line);
        }
        Ok(())
    }
}

/// Whether a token is part of a row's type, as in `vec![`, `listOf(` and `new int[] {`.
fn names_a_row(token: Token, text: &str, behind: &[u8], opening: Opening) -> bool {
    let is_name = token == Token::Word && text.starts_with(char::is_alphabetic);
    let next_mark = || behind.iter().take(80).find(|byte| b",;(){}".contains(byte));
    is_name && matches!(behind, [b'[' | b'{' | b'(', ..])
        || opening.names_rows
            && (is_name || ["[", "]"].contains(&text))
            && matches!(next_mark(), Some(b'(' | b'{'))
}

/// A character in quotes may also be a symbol of `ascii`, and the map is a drawing then.
fn meaning(symbol: &str, token: Token, sheet: &mut Sheet) -> Result<Meaning, Error> {
    let drawn = if token == Token::Quoted { default(Format::Ascii, symbol) } else { None };
    let Some(drawn) = drawn.filter(|_| !sheet.symbols.legend.defines(symbol)) else {
        return sheet.symbols.meaning(symbol);
    };
    sheet.format = Format::Ascii;
    Ok(drawn)
}

/// Tells the row in `[["S#."], ["..G"]]` from the name of one cell.
fn is_drawn_row(text: &str, sheet: &Sheet) -> bool {
    text.len() > 1
        && text.contains(['#', '.'])
        && text.chars().all(|c| is_drawn(c, sheet.symbols.legend))
        && !is_value(text)
        && !sheet.symbols.legend.defines(text)
}

fn push_string(string: Field, line: usize, sheet: &mut Sheet) -> Result<(), Error> {
    for Field { text, before } in Layout::Joined.split(string.text) {
        let column = || string.column() + before.chars().count();
        let meaning = meaning(text, Token::Quoted, sheet);
        sheet.push(meaning.map_err(|error| error.at(line, column()))?)?;
    }
    Ok(())
}
