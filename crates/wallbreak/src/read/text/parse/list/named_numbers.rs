//! Numbers beside a list, such as `bombs = 2` or `start = (2, 0)`. Only `k` and the size have a known meaning.

use std::collections::BTreeMap;

use crate::model::Error;
use crate::read::sheet::Sheet;
use crate::read::spelling::quote;

const SIZE_NAMES: [&str; 9] = ["n", "m", "r", "c", "h", "w", "size", "shape", "len"];
const SIZE_WORDS: [&str; 4] = ["row", "col", "height", "width"];

#[derive(Default)]
pub(super) struct NamedNumbers {
    /// The first line and name of each side that is given, and under `None` of anything else.
    firsts: BTreeMap<Option<usize>, (usize, String)>,
}

impl NamedNumbers {
    pub fn add(&mut self, name: &str, number: &str, is_length: bool, line: usize) {
        let lower = name.to_lowercase();
        let names_size = SIZE_NAMES.contains(&&*lower)
            || SIZE_WORDS.iter().any(|word| lower.contains(word))
                && !["start", "goal", "end", "from", "to_"].iter().any(|word| lower.contains(word));
        let side = number.parse().ok().filter(|_| is_length || names_size);
        // A map has two sides, so a third number is one too many already.
        if self.firsts.len() < 3 {
            self.firsts.entry(side).or_insert_with(|| (line, quote(name)));
        }
    }

    /// For a finished sheet.
    pub fn check(self, sheet: &mut Sheet) -> Result<(), Error> {
        let sides = [Some(sheet.rows()), sheet.cols()];
        let others =
            self.firsts.into_iter().filter(|(side, _)| side.is_none() || !sides.contains(side));
        let Some((line, name)) = others.map(|(_, first)| first).min() else { return Ok(()) };
        if !sheet.is_guessing() {
            sheet.skip(line, &format!("skipped {name}; only `k` has a meaning"));
            return Ok(());
        }
        let cause = format!(
            "{name} may be a budget or an end, but only `k` has a meaning beside a list; \
             call it `k`, or name the format to skip it"
        );
        Err(sheet.ambiguity(cause).on_line(line))
    }
}
