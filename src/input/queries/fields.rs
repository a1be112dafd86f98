//! Numbers in fields, and fields in messages.

use anyhow::anyhow;

pub fn whole(what: &str, text: &str) -> anyhow::Result<usize> {
    // Spreadsheets write 3 as 3.0, but 3.000 may be three thousand.
    let digits = text.strip_suffix(".0").or(text.strip_suffix(".00")).unwrap_or(text);
    // numpy's savetxt writes it as 3.000000000000000000e+00.
    let with_exponent = || {
        let number: f64 = text.parse().ok().filter(|_| text.contains(['e', 'E']))?;
        (number.fract() == 0.0 && (0.0..1e11).contains(&number)).then_some(number as usize)
    };
    digits
        .parse()
        .ok()
        .or_else(with_exponent)
        .ok_or_else(|| anyhow!("{what} must be a whole number from 0, not {}", quote(text)))
}

pub fn quote(text: &str) -> String {
    let shown: String = text.chars().take(24).flat_map(char::escape_debug).collect();
    format!("`{shown}{}`", if text.chars().nth(24).is_some() { "..." } else { "" })
}

pub fn at(line: usize) -> String {
    format!("line {line}")
}
