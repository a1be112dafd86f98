//! Answers go to stdout; errors, warnings and progress go to stderr.

pub mod advice;
pub mod image_file;
pub mod progress;
pub mod text;
mod whole_file;

use std::io::{self, BufWriter, Write};

use anstyle::{AnsiColor, Style};
use anyhow::Context;
use serde::Serialize;

/// Prints an answer through a buffer.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> anyhow::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out).and_then(|()| out.flush()).context("cannot write the answer")
}

/// Prints an answer that has colours. They are dropped unless a terminal wants them.
pub fn print_styled(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> anyhow::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, anstream::stdout().lock());
    write(&mut out).and_then(|()| out.flush()).context("cannot write the answer")
}

/// Keeps the kind of an I/O error, by which a closed pipe is known.
pub fn csv_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

pub fn print_json(answer: &impl Serialize) -> anyhow::Result<()> {
    print(|out| write_json_line(out, answer))
}

pub fn write_json_line(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, TextStaysText))?;
    writeln!(out)
}

/// JSON itself escapes only the first 32 characters.
struct TextStaysText;

impl serde_json::ser::Formatter for TextStaysText {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        mut rest: &str,
    ) -> io::Result<()> {
        while let Some((at, command)) = rest.char_indices().find(|&(_, c)| text::is_command(c)) {
            write!(out, "{}\\u{:04x}", &rest[..at], u32::from(command))?;
            rest = &rest[at + command.len_utf8()..];
        }
        out.write_all(rest.as_bytes())
    }
}

pub fn warn(message: &str) {
    tell("warning", AnsiColor::Yellow.on_default(), message);
}

pub fn report_error(error: &anyhow::Error) {
    let hint = error.downcast_ref().map(advice::after_error).unwrap_or_default();
    // The library's message already holds that of its source.
    let last = error.chain().position(|cause| cause.is::<wallbreak::Error>());
    let causes = error.chain().take(last.map_or(usize::MAX, |last| last + 1));
    let message = causes.map(ToString::to_string).collect::<Vec<_>>().join(": ");
    tell("error", AnsiColor::Red.on_default(), &format!("{message}{hint}"));
}

fn tell(label: &str, style: Style, message: &str) {
    let message = text::escape(message);
    let style = style.bold();
    // With stderr gone there is nobody left to tell.
    _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}");
}
