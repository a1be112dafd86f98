//! `wallbreak inspect`.

use std::io::{self, Write};

use wallbreak::Contents;

use crate::args::InspectArgs;
use crate::input;
use crate::output::{self, text};

pub fn run(args: &InspectArgs) -> anyhow::Result<()> {
    let contents =
        input::read_with(&args.map, &args.reading, |reader, input| reader.inspect(input))?;
    if args.json {
        output::print_json(&contents)
    } else {
        output::print(|out| describe(out, &contents))
    }
}

fn describe(out: &mut dyn Write, contents: &Contents) -> io::Result<()> {
    writeln!(out, "format: {}", contents.format.name())?;
    if let Some((rows, cols)) = contents.size {
        writeln!(
            out,
            "size: {} of {}",
            text::count(rows as u64, "row"),
            text::count(cols as u64, "cell")
        )?;
    }
    for (label, names) in [("levels", &contents.levels), ("layers", &contents.layers)] {
        if !names.is_empty() {
            writeln!(out, "{label}: {}", text::escape(&names.join(", ")))?;
        }
    }
    let rows = contents.symbols.iter().map(|it| ([it.count.to_string()], text::escape(&it.symbol)));
    text::table_with_text(out, (["count"], "symbol"), rows)
}
