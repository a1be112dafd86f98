//! The flags that help, which the library's sentences never name.

use wallbreak::{Error, ErrorKind, WarningKind};

pub fn after_error(error: &Error) -> &'static str {
    if let Some(diagnosis) = error.diagnosis() {
        return after_warning(diagnosis);
    }
    match error.kind() {
        ErrorKind::UnknownSymbol => " (pass it with --cell)",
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
