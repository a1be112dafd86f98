//! What the legend says about colours and grey levels.

use std::cell::Cell;
use std::collections::BTreeMap;

use super::pixels::{Colour, Pixel, chroma, spell};
use crate::model::{Error, ErrorKind, Pos};
use crate::read::legend::{Legend, parse_colour};
use crate::read::rule::{Meaning, Rule};
use crate::read::sheet::Sheet;

pub(super) struct ColourRules {
    /// Each with whether it has matched.
    named: BTreeMap<Colour, (Rule, Cell<bool>)>,
    /// For each number up to white's.
    by_number: Vec<Option<Rule>>,
    has_matched_number: Cell<bool>,
    other: Option<Rule>,
    /// The colours of markers, but for greys, which the soft edges of walls would pass for.
    markers: Vec<Colour>,
}

impl ColourRules {
    pub fn new(legend: &Legend, white: u16) -> Self {
        let colours =
            || legend.named().filter_map(|(symbol, rule)| Some((parse_colour(symbol)?, rule)));
        let markers =
            colours().filter(|&(colour, rule)| chroma(colour) > 128 && rule.marker().is_some());
        Self {
            named: colours().map(|(colour, rule)| (colour, (rule, Cell::new(false)))).collect(),
            by_number: (0..=white).map(|number| legend.rule_for_number(number.into())).collect(),
            has_matched_number: Cell::new(false),
            other: legend.other,
            markers: markers.map(|(colour, _)| colour).collect(),
        }
    }

    /// The meaning that a rule gives a pixel, if one does.
    #[inline]
    pub fn meaning(&self, pixel: Pixel, pos: Pos) -> Result<Option<Meaning>, Error> {
        let rule = if let Some((rule, has_matched)) = self.named.get(&pixel.colour) {
            has_matched.set(true);
            Some(rule)
        } else {
            let by_number = self.by_number[usize::from(pixel.number)].as_ref();
            by_number.inspect(|_| self.has_matched_number.set(true)).or(self.other.as_ref())
        };
        let meaning = rule.map(|rule| rule.meaning(Some(pixel.number.into()))).transpose();
        meaning.map_err(|error| error.after(&format!("pixel {pos}: ")))
    }

    /// With the marker's colour that lossy compression may have turned into its own; else the same.
    pub fn nearest_marker(&self, pixel: Pixel) -> Pixel {
        let is_near =
            |marker: &Colour| (0..3).all(|at| marker[at].abs_diff(pixel.colour[at]) <= 40);
        let near = self.markers.iter().copied().find(is_near);
        let colour = near.filter(|_| !self.named.contains_key(&pixel.colour));
        Pixel { colour: colour.unwrap_or(pixel.colour), ..pixel }
    }

    /// Tells the sheet which rules have matched, once every pixel has been asked about.
    pub fn report(&self, sheet: &Sheet) -> Result<(), Error> {
        for (&colour, _) in self.named.iter().filter(|(_, (_, has_matched))| has_matched.get()) {
            sheet.symbols.defined(&spell(colour));
        }
        let (legend, white) = (sheet.symbols.legend, self.by_number.len() - 1);
        match (1..=255).find_map(|level| legend.rule_for_number(level)) {
            Some(rule) if white != 255 && !self.has_matched_number.get() => {
                let symbol = legend.symbol_of(rule);
                let cause = format!(
                    "the rule for `{symbol}` matches no pixel; in this file, grey levels run from 0 to {white}"
                );
                Err(Error::new(ErrorKind::InvalidLegend, cause).about(symbol))
            }
            _ => Ok(()),
        }
    }
}
