//! Cuts a line of code into brackets, words and signs.

use super::fields::Field;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Token {
    Open,
    Close,
    Comma,
    /// `=` or `:`.
    Sign,
    Semicolon,
    /// A bracket that is no part of the map.
    #[default]
    Mark,
    Word,
    Quoted,
}

pub(super) fn begins_comment(token: Token, text: &str) -> bool {
    token == Token::Word && ["//", "#", "--"].iter().any(|mark| text.starts_with(mark))
}

pub(super) fn tokens(line: &str) -> impl Iterator<Item = (Token, Field<'_>)> {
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
            b'[' | b'{' | b'(' => (Token::Open, 1),
            b']' | b'}' | b')' => (Token::Close, 1),
            b',' => (Token::Comma, 1),
            b'=' | b':' => (Token::Sign, 1),
            b';' => (Token::Semicolon, 1),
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
