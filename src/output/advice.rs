//! The flags that help, which the library's sentences never name.

use wallbreak::{Diagnosis, Error, ErrorKind};

pub fn after_error(error: &Error) -> String {
    let mut flags = Vec::from_iter(error.diagnosis().and_then(for_diagnosis).map(str::to_owned));
    match (error.kind(), error.symbol()) {
        (ErrorKind::Ambiguous, symbol) => {
            flags.extend(error.choices().iter().map(|format| format!("--format {format}")));
            flags.extend(symbol.map(|_| "--cell".to_owned()));
        }
        _ if error.diagnosis().is_some() => {}
        (ErrorKind::UnknownSymbol, Some(symbol)) => {
            let kinds = "open, wall, solid, start or goal";
            return format!(
                "; define it with --cell `{}=KIND`, where KIND is {kinds}",
                shown(symbol)
            );
        }
        (kind, _) => return after_kind(kind).to_owned(),
    }
    if flags.is_empty() { String::new() } else { format!(" (see {})", flags.join(" or ")) }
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
        ErrorKind::MissingEndpoint => "; give --from and --to",
        ErrorKind::MissingLayer => " (pass one with --layer)",
        ErrorKind::MissingLevel => " (pass one with --level)",
        ErrorKind::MemoryLimit => " (see --max-memory)",
        ErrorKind::TooManyThreads => " (see --threads)",
        _ => "",
    }
}

fn for_diagnosis(diagnosis: Diagnosis) -> Option<&'static str> {
    match diagnosis {
        Diagnosis::DrawnMaze => Some("--maze"),
        Diagnosis::MissingStart => Some("`wallbreak inspect`, or give --from"),
        Diagnosis::MissingGoal => Some("`wallbreak inspect`, or give --to"),
        Diagnosis::Threshold => Some("--threshold"),
        _ => None,
    }
}
