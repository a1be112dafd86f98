//! Gives each symbol one spelling, for look-ups and for messages.

use std::borrow::Cow;

/// `1.0`, `1.`, `1.000e+00` and `true` are all `1`. Any other symbol is itself.
pub(super) fn canonical(symbol: &str) -> Cow<'_, str> {
    if symbol.eq_ignore_ascii_case("true") {
        return "1".into();
    }
    if symbol.eq_ignore_ascii_case("false") {
        return "0".into();
    }
    // Without a point or a sign it stays as written: 01 is more likely two cells than a 1.
    let whole = |value: &f64| value.fract() == 0.0 && value.abs() < 1e15;
    let number = match symbol.split_once(',') {
        // A decimal comma, unless it could mark thousands.
        Some((units, "0" | "00")) => units.parse().ok(),
        _ => symbol.contains(['.', '+']).then(|| symbol.parse().ok()).flatten(),
    };
    match number.filter(whole) {
        Some(value) => (value as i64).to_string().into(),
        None => symbol.into(),
    }
}

/// Whether the symbol is a number or a truth value.
pub(super) fn is_value(symbol: &str) -> bool {
    let symbol = canonical(symbol);
    symbol.contains(|c: char| c.is_ascii_digit()) && symbol.parse::<f64>().is_ok()
}

/// Text from a file, made safe and short enough for a message.
pub(super) fn quote(text: &str) -> String {
    format!("`{}`", printable(text, 24))
}

/// A name from a file, made safe for a message, and whole unless it is absurdly long.
pub(super) fn named(name: &str) -> String {
    format!("`{}`", printable(name, 80))
}

pub(super) fn printable(text: &str, longest: usize) -> String {
    let escape = |c: char| match c {
        '"' | '\'' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    let mut shown = String::new();
    for char in text.chars() {
        if shown.chars().count() >= longest {
            return shown + "...";
        }
        shown += &escape(char);
    }
    shown
}

/// Whether a symbol is a word, and not a character or a number.
pub(super) fn is_name(symbol: &str) -> bool {
    symbol.chars().nth(1).is_some() && !is_value(symbol) && symbol != "empty"
}

/// The number that a canonical symbol spells. `01` spells none, as it is more likely two cells.
pub(super) fn whole_number(symbol: &str) -> Option<i64> {
    let is_padded = symbol.len() > 1 && symbol.trim_start_matches('-').starts_with('0');
    symbol.parse().ok().filter(|_| !is_padded)
}
