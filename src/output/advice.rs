//! The flags that help, which the library's sentences never name.

use wallbreak::{Error, ErrorKind, WarningKind};

pub fn after_error(error: &Error) -> String {
    match (error.diagnosis(), error.symbol()) {
        (Some(diagnosis), _) => after_warning(diagnosis).to_owned(),
        (None, Some(symbol)) if error.kind() == ErrorKind::UnknownSymbol => {
            format!(
                "; a rule such as `{}=open` would define it (pass it with --cell)",
                shown(symbol)
            )
        }
        _ => after_kind(error.kind()).to_owned(),
    }
}

/// A symbol is the file's own text, of any length.
fn shown(symbol: &str) -> String {
    const LONGEST: usize = 24;
    let escape =
        |c: char| if c.is_ascii_graphic() { c.to_string() } else { c.escape_debug().to_string() };
    if symbol.chars().nth(LONGEST).is_some() {
        "SYMBOL".to_owned()
    } else {
        symbol.chars().map(escape).collect()
    }
}

fn after_kind(kind: ErrorKind) -> &'static str {
    match kind {
        ErrorKind::Ambiguous => " (see --format)",
        ErrorKind::MissingEndpoint => "; give --from and --to",
        ErrorKind::MissingLayer => " (pass one with --layer)",
        ErrorKind::MissingLevel => " (pass one with --level)",
        ErrorKind::MemoryLimit => " (see --max-memory)",
        ErrorKind::TooManyThreads => " (see --threads)",
        _ => "",
    }
}

pub fn after_warning(kind: WarningKind) -> &'static str {
    match kind {
        WarningKind::DrawnMaze => " (--maze reads a maze room by room)",
        WarningKind::MissingStart => " (see `wallbreak inspect`, or give --from)",
        WarningKind::MissingGoal => " (see `wallbreak inspect`, or give --to)",
        WarningKind::Threshold => " (see --threshold)",
        _ => "",
    }
}
