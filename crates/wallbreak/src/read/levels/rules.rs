//! A legend's rules, as they apply to tiles and to objects. Of two that fit, the later holds.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use crate::model::Error;
use crate::read::contents::SymbolCount;
use crate::read::legend::Legend;
use crate::read::lines::ODD_SPACES;
use crate::read::rule::{Meaning, Rule};
use crate::read::spelling::{canonical, whole_number};
use crate::read::symbols::Symbols;

/// The symbols for a property or a field: `NAME:VALUE`, and `NAME` alone too if it is true.
pub(super) fn property_symbols(name: &str, value: &str) -> impl Iterator<Item = String> + use<> {
    (value == "true").then(|| name.to_owned()).into_iter().chain([format!("{name}:{value}")])
}

/// Stands for every object that refers to another, and so can be a link to it.
pub(super) const REFERENCE: &str = "reference";

fn is_name(symbol: &str) -> bool {
    !symbol.trim().is_empty() && whole_number(&canonical(symbol)).is_none()
}

/// The names that a file uses, and the rules that give them.
pub(super) struct Names<'a> {
    /// Whether each has matched.
    rules: BTreeMap<&'a str, (Rule, bool)>,
    /// How many cells and objects have each name.
    counts: BTreeMap<String, u64>,
    /// The same for each number.
    numbers: BTreeMap<u32, u64>,
}

impl<'a> Names<'a> {
    pub fn new(legend: &'a Legend) -> Self {
        let named = legend.named().filter(|(symbol, _)| is_name(symbol));
        let rules = named.map(|(symbol, rule)| (symbol, (rule, false))).collect();
        Self { rules, counts: BTreeMap::new(), numbers: BTreeMap::new() }
    }

    /// The names that rules give.
    #[cfg(feature = "tiled")]
    pub fn ruled(&self) -> impl Iterator<Item = &'a str> {
        self.rules.keys().copied()
    }

    /// Records `count` things with all these symbols, and gives the rule that holds for them.
    pub fn notice<'s>(
        &mut self,
        symbols: impl IntoIterator<Item = &'s str>,
        count: u64,
    ) -> Option<Rule> {
        let mut distinct = BTreeSet::new();
        let mut latest: Option<Rule> = None;
        for symbol in symbols.into_iter().map(str::trim_ascii).filter(|symbol| is_name(symbol)) {
            if !distinct.insert(symbol) {
                continue;
            }
            *self.counts.entry(symbol.to_owned()).or_default() += count;
            // A rule's no-break spaces have become plain ones.
            let plain = ODD_SPACES.iter().fold(Cow::from(symbol), |symbol, space| {
                if symbol.contains(space) { symbol.replace(space, " ").into() } else { symbol }
            });
            if let Some((rule, matched)) = self.rules.get_mut(&*plain) {
                *matched = true;
                latest = latest.filter(|latest| latest.order > rule.order).or(Some(*rule));
            }
        }
        latest
    }

    /// Records the values of layers that have so many `cells` in all. The rest are 0.
    pub fn notice_numbers(&mut self, tally: &BTreeMap<u32, u64>, cells: u64) {
        let zeros = cells.saturating_sub(tally.values().sum());
        for (&number, &count) in tally.iter().chain([(&0, &zeros)]) {
            *self.numbers.entry(number).or_default() += count;
        }
    }

    /// Says which rules have matched, and which names on the map have none.
    pub fn report(&self, symbols: &Symbols) {
        for (symbol, _) in self.rules.iter().filter(|(_, (_, matched))| *matched) {
            symbols.defined(symbol);
        }
        let unruled =
            self.in_file().filter(|&(name, count)| count > 0 && !self.rules.contains_key(name));
        unruled.for_each(|(name, _)| symbols.see_unruled(name));
    }

    #[cfg(feature = "ldtk")]
    pub fn unmatched(&self) -> impl Iterator<Item = &'a str> {
        self.rules.iter().filter(|(_, (_, matched))| !matched).map(|(&symbol, _)| symbol)
    }

    /// The names that a rule can give, each in its shortest form, with their counts.
    pub fn in_file(&self) -> impl Iterator<Item = (&str, u64)> {
        let is_listed = |name: &str| {
            let is_long_form =
                name.strip_suffix(":true").is_some_and(|n| self.counts.contains_key(n));
            !is_long_form && !name.contains(['=', '\n']) && !matches!(name, "other" | "space")
        };
        let names = self.counts.iter().map(|(name, &count)| (name.as_str(), count));
        names.filter(move |(name, _)| is_listed(name))
    }

    /// What occurs in the file: the numbers in their order, and then the names in theirs.
    pub fn census(&self) -> Vec<SymbolCount> {
        let numbers = self.numbers.iter().map(|(number, &count)| (number.to_string(), count));
        let all = numbers.chain(self.in_file().map(|(name, count)| (name.to_owned(), count)));
        let used = all.filter(|&(_, count)| count > 0);
        used.map(|(symbol, count)| SymbolCount { symbol, count }).collect()
    }
}

/// What one value means.
#[derive(Clone, Copy)]
pub(super) struct Verdict {
    pub meaning: Meaning,
    pub reason: Reason,
}

/// Why a value has its meaning.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reason {
    Named,
    Other,
    Default,
}

/// What each value of a layer means.
pub(super) struct ValueRules<'a> {
    legend: &'a Legend,
    by_name: &'a [BTreeMap<u32, Rule>],
    /// Recent answers, each in the slot that its value picks.
    recent: Vec<Option<((usize, u32), Verdict)>>,
}

impl<'a> ValueRules<'a> {
    const SLOTS: usize = 1024;

    pub fn new(legend: &'a Legend, by_name: &'a [BTreeMap<u32, Rule>]) -> Self {
        Self { legend, by_name, recent: vec![None; Self::SLOTS] }
    }

    /// `names` is the index of the layer's rules by name.
    pub fn verdict(&mut self, names: usize, value: u32) -> Result<Verdict, Error> {
        let slot = &mut self.recent[(value as usize).wrapping_add(names * 61) % Self::SLOTS];
        if let Some((_, verdict)) = slot.filter(|(key, _)| *key == (names, value)) {
            return Ok(verdict);
        }
        let by_name = self.by_name.get(names).and_then(|rules| rules.get(&value).copied());
        let rules = self.legend.rule_for_number(value.into()).into_iter().chain(by_name);
        let (rule, reason) = match (rules.max_by_key(|rule| rule.order), self.legend.other) {
            (Some(rule), _) => (rule, Reason::Named),
            _ if value == 0 => (Meaning::OPEN.into(), Reason::Default),
            (None, Some(other)) => (other, Reason::Other),
            (None, None) => (Meaning::WALL.into(), Reason::Default),
        };
        let verdict = Verdict { meaning: rule.meaning(Some(value.into()))?, reason };
        *slot = Some(((names, value), verdict));
        Ok(verdict)
    }

    /// The meaning of tiles that lie on each other, the topmost last. One that only `other` fits, such
    /// as moss, does not hide one that a rule names.
    pub fn of_stack(
        &mut self,
        tiles: impl DoubleEndedIterator<Item = (usize, u32)>,
    ) -> Result<Meaning, Error> {
        let mut of_other = None;
        for (names, value) in tiles.rev() {
            match self.verdict(names, value)? {
                Verdict { meaning, reason: Reason::Other } => _ = of_other.get_or_insert(meaning),
                Verdict { meaning, .. } => return Ok(meaning),
            }
        }
        of_other.map_or_else(|| Ok(self.verdict(0, 0)?.meaning), Ok)
    }
}
