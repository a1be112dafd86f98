//! Tells a line of words from a row of cells.

use crate::read::legend::Legend;
use crate::read::spelling::is_value;
use crate::read::symbols::is_drawn;

pub(super) fn is_title(line: &str, legend: &Legend) -> bool {
    is_comment(line, legend) || is_prose(line, legend)
}

/// `; 12` heads a Sokoban level.
pub(super) fn is_comment(line: &str, legend: &Legend) -> bool {
    let comment = |mark: &str| line.starts_with(mark) && !legend.defines(&mark[..1]);
    comment("; ") && line.matches(';').count() == 1 || comment("// ")
}

fn is_prose(line: &str, legend: &Legend) -> bool {
    const LONGEST: usize = 1000;
    let is_word = |word: &str| {
        let is_foreign = |c: char| !is_drawn(c, legend);
        // `LLLL` is lava.
        let varies = word.chars().any(|c| !word.starts_with(c));
        varies && word.contains(is_foreign) && !is_value(word) && !legend.defines(word)
    };
    let marks = || line.trim_end_matches([',', ';']).chars().filter(|c| !c.is_whitespace());
    line.len() <= LONGEST
        && 3 * marks().filter(|c| c.is_alphabetic()).count() >= marks().count()
        && line.split(|c: char| !c.is_alphabetic()).any(|word| word.len() >= 3 && is_word(word))
}
