//! Numbers in fields, and fields in messages.

use anyhow::anyhow;

pub fn whole(what: &str, text: &str) -> anyhow::Result<usize> {
    // Spreadsheets write 3 as 3.0, but 3.000 may be three thousand.
    let digits = text.strip_suffix(".0").or(text.strip_suffix(".00")).unwrap_or(text);
    digits.parse().map_err(|_| anyhow!("{what} must be a whole number from 0, not {}", quote(text)))
}

pub fn quote(text: &str) -> String {
    let shown: String = text.chars().take(24).flat_map(char::escape_debug).collect();
    format!("`{shown}{}`", if text.chars().nth(24).is_some() { "..." } else { "" })
}

pub fn at(line: usize) -> String {
    format!("line {line}")
}
