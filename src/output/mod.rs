//! Answers go to stdout; errors, warnings and progress go to stderr.

pub mod json;

use std::io::{self, BufWriter, Write};

use anstyle::{AnsiColor, Style};
use anyhow::Context;
use serde::Serialize;

/// Prints an answer through a buffer.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> anyhow::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out).and_then(|()| out.flush()).context("cannot write the answer")
}

pub fn print_json(answer: &impl Serialize) -> anyhow::Result<()> {
    print(|out| json::write_line(out, answer))
}

pub fn warn(message: &str) {
    tell("warning", AnsiColor::Yellow.on_default(), message);
}

pub fn report_error(error: &anyhow::Error) {
    tell("error", AnsiColor::Red.on_default(), &format!("{error:#}"));
}

fn tell(label: &str, style: Style, message: &str) {
    // A file's name could otherwise carry commands to the terminal.
    let escape =
        |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.to_string() };
    let message: String = message.chars().map(escape).collect();
    let style = style.bold();
    // With stderr gone there is nobody left to tell.
    _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}");
}
