//! Counts a map's symbols while it is read, for [`MapReader::inspect`](crate::MapReader::inspect).

use std::collections::BTreeMap;

use super::contents::SymbolCount;
use crate::model::{Error, ErrorKind};

const MOST_SYMBOLS: usize = 1 << 16;
/// A picture with more colours lists ranges of grey levels in their place.
const MOST_COLOURS: usize = 256;
const LEVELS_A_RANGE: usize = 16;

#[derive(Clone, Debug, Default)]
pub(super) struct Census {
    /// The place of each symbol in `counts`.
    places: BTreeMap<String, u32>,
    counts: Vec<u64>,
    colours: BTreeMap<[u8; 3], u64>,
    levels: [u64; 256 / LEVELS_A_RANGE],
}

impl Census {
    /// The number by which a symbol is [counted](Self::count), once it has proved to be a cell.
    pub fn enter(&mut self, symbol: &str) -> Result<u32, Error> {
        if let Some(&place) = self.places.get(symbol) {
            return Ok(place);
        }
        if self.counts.len() == MOST_SYMBOLS {
            let cause = format!("the map passes the limit of {MOST_SYMBOLS} symbols to list");
            return Err(Error::new(ErrorKind::SizeLimit, cause));
        }
        self.places.insert(symbol.to_owned(), self.counts.len() as u32);
        self.counts.push(0);
        Ok(self.counts.len() as u32 - 1)
    }

    pub fn count(&mut self, place: u32) {
        self.counts[place as usize] += 1;
    }

    #[cfg(feature = "pictures")]
    pub fn count_pixel(&mut self, colour: [u8; 3], level: u8) {
        self.levels[usize::from(level) / LEVELS_A_RANGE] += 1;
        if self.colours.len() <= MOST_COLOURS {
            *self.colours.entry(colour).or_default() += 1;
        }
    }

    /// The most frequent first.
    pub fn into_symbols(self) -> Vec<SymbolCount> {
        let counts =
            self.places.into_iter().map(|(symbol, place)| (symbol, self.counts[place as usize]));
        let mut all: Vec<_> = counts.collect();
        if self.colours.len() <= MOST_COLOURS {
            let spell = |[r, g, b]: [u8; 3]| format!("#{r:02x}{g:02x}{b:02x}");
            all.extend(self.colours.into_iter().map(|(colour, count)| (spell(colour), count)));
        } else {
            let spell = |first| format!("{first}..{}", first + LEVELS_A_RANGE - 1);
            all.extend((0..).step_by(LEVELS_A_RANGE).map(spell).zip(self.levels));
        }
        all.retain(|&(_, count)| count > 0);
        all.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        all.into_iter().map(|(symbol, count)| SymbolCount { symbol, count }).collect()
    }
}
