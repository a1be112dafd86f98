//! Sizes and counts, for messages.

/// A size in words, because "3x4" does not say which is which.
pub(crate) fn size(rows: usize, cols: usize) -> String {
    format!("{} and {}", count(rows, "row"), count(cols, "column"))
}

pub(crate) fn count<N: std::fmt::Display + PartialEq + From<u8>>(number: N, noun: &str) -> String {
    format!("{number} {noun}{}", if number == N::from(1) { "" } else { "s" })
}
