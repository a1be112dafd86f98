//! The starts or the goals that a file marks, and their names.

use std::collections::BTreeSet;

use super::lines::out_of_memory;
use super::rule::MarkerName;
use crate::model::{Error, NamedEnd, Pos};

#[derive(Clone, Debug, Default)]
pub(super) struct Markers {
    /// In reading order.
    pub cells: Vec<Pos>,
    /// One for each cell.
    names: Vec<MarkerName>,
    /// The objects of a level. Their cells are among the others too, without a name.
    pub objects: Vec<NamedEnd>,
}

impl Markers {
    pub fn push(&mut self, pos: Pos, name: MarkerName) -> Result<(), Error> {
        self.cells.try_reserve(1).and(self.names.try_reserve(1)).map_err(|_| out_of_memory())?;
        self.cells.push(pos);
        self.names.push(name);
        Ok(())
    }

    /// Those that the format marks by itself, each once.
    pub fn built_in_letters(&self) -> Vec<char> {
        let letters = self.names.iter().filter_map(|name| match name {
            MarkerName::BuiltIn(letter) => Some(char::from(*letter)),
            _ => None,
        });
        BTreeSet::from_iter(letters).into_iter().collect()
    }

    /// In the reading order of their first cells.
    pub fn named(&self, rule_symbols: &[String]) -> Vec<NamedEnd> {
        let single = |(&pos, &name): (&Pos, &MarkerName)| match name {
            MarkerName::OfObject => None,
            MarkerName::Unnamed | MarkerName::Counted(_) => Some(NamedEnd::new(None, [pos])),
            MarkerName::BuiltIn(symbol) => {
                Some(NamedEnd::new(Some(&char::from(symbol).to_string()), [pos]))
            }
            MarkerName::Rule(index) => {
                Some(NamedEnd::new(Some(&rule_symbols[index as usize]), [pos]))
            }
        };
        let singles = self.cells.iter().zip(&self.names).filter_map(single);
        let mut all: Vec<_> = singles.chain(self.objects.iter().cloned()).collect();
        all.sort_by_key(|end| end.cells().first().copied());
        all
    }
}
