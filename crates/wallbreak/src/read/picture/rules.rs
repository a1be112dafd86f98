//! What the legend says about colours and grey levels.

use std::collections::BTreeMap;

use super::pixels::{Colour, chroma, grey_level};
use crate::model::{Error, Pos};
use crate::read::legend::{Legend, parse_colour};
use crate::read::rule::{Meaning, Rule};

pub(super) struct ColourRules {
    named: BTreeMap<Colour, Rule>,
    by_level: [Option<Rule>; 256],
    /// The colours of markers, but for greys, which the soft edges of walls would pass for.
    markers: Vec<Colour>,
}

impl ColourRules {
    pub fn new(legend: &Legend) -> Self {
        let named: BTreeMap<_, _> = legend
            .named()
            .filter_map(|(symbol, rule)| Some((parse_colour(symbol)?, rule)))
            .collect();
        let by_level =
            std::array::from_fn(|level| legend.rule_for_number(level as i64).or(legend.other));
        let is_marker = |rule: &Rule| rule.meaning(Some(1)).is_ok_and(|m| m.marker.is_some());
        let markers =
            named.iter().filter(|&(&colour, rule)| chroma(colour) > 128 && is_marker(rule));
        Self { markers: markers.map(|(&colour, _)| colour).collect(), named, by_level }
    }

    /// The meaning that a rule gives a pixel, if one does.
    #[inline]
    pub fn meaning(&self, colour: Colour, pos: Pos) -> Result<Option<Meaning>, Error> {
        let level = grey_level(colour);
        let rule = self.named.get(&colour).or(self.by_level[usize::from(level)].as_ref());
        let meaning = rule.map(|rule| rule.meaning(Some(level.into()))).transpose();
        meaning.map_err(|error| error.after(&format!("pixel {pos}: ")))
    }

    /// The marker's colour that lossy compression may have turned into this one; else the same.
    pub fn nearest_marker(&self, colour: Colour) -> Colour {
        let is_near = |marker: &Colour| (0..3).all(|at| marker[at].abs_diff(colour[at]) <= 40);
        let near = self.markers.iter().copied().find(is_near);
        near.filter(|_| !self.named.contains_key(&colour)).unwrap_or(colour)
    }
}
