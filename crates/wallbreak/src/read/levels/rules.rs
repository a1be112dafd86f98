//! A legend's rules, as they apply to tiles and to objects. Of two that fit, the later holds.

use std::collections::{BTreeSet, HashMap};

use super::shape::Shape;
use super::syntax::named;
use crate::model::{Error, Warning, WarningKind};
use crate::read::legend::Legend;
use crate::read::rule::{Meaning, Rule};
use crate::read::sheet::Sheet;
use crate::read::spelling::{canonical, whole_number};
use crate::read::symbols::looks_like_several;

/// An object that a rule names.
pub(super) struct Stamp {
    pub symbol: String,
    pub rule: Rule,
    pub shape: Shape,
}

/// The rules for names rather than numbers, and which of them the file has answered to.
pub(super) struct NamedRules<'a> {
    /// Whether each has matched.
    rules: HashMap<&'a str, (Rule, bool)>,
}

impl<'a> NamedRules<'a> {
    pub fn new(legend: &'a Legend) -> Self {
        let is_name = |symbol: &str| !symbol.trim().is_empty() && whole_number(symbol).is_none();
        let named = legend.named().filter(|(symbol, _)| is_name(symbol));
        Self { rules: named.map(|(symbol, rule)| (symbol, (rule, false))).collect() }
    }

    #[cfg(feature = "tiled")]
    pub fn is_empty(&self) -> bool {
        self.rules.is_empty()
    }

    /// The rule for a name that the file has.
    pub fn notice(&mut self, name: &str) -> Option<Rule> {
        let (rule, matched) = self.rules.get_mut(&*canonical(name.trim_ascii()))?;
        *matched = true;
        Some(*rule)
    }

    /// The object with these names, if a rule gives one of them.
    pub fn stamp<const N: usize>(
        &mut self,
        names: [&str; N],
        shape: impl FnOnce() -> Shape,
    ) -> Option<Stamp> {
        let ruled = names.into_iter().filter_map(|name| Some((name, self.notice(name)?)));
        let (name, rule) = ruled.max_by_key(|(_, rule)| rule.order)?;
        Some(Stamp { symbol: name.to_owned(), rule, shape: shape() })
    }

    /// Leaves out what looks like a mistyped range, which has a warning of its own.
    pub fn unmatched(&self) -> BTreeSet<&'a str> {
        let unmatched = self.rules.iter().filter(|(_, (_, matched))| !matched);
        unmatched.map(|(&symbol, _)| symbol).filter(|symbol| !looks_like_several(symbol)).collect()
    }

    pub fn warn_of_unmatched(&self, things: &str, sheet: &mut Sheet) {
        for (symbol, _) in self.rules.iter().filter(|(_, (_, matched))| *matched) {
            // Clears a name such as `1-2` of looking like a range.
            sheet.symbols.defined(symbol);
        }
        for symbol in self.unmatched() {
            let cause = format!("the rule for {} matches no {things}", named(symbol));
            sheet
                .warnings
                .push(Warning::new(WarningKind::UnusedRule, cause).about(symbol, Vec::new()));
        }
    }
}

/// What each value of a layer means.
pub(super) struct ValueRules<'a> {
    legend: &'a Legend,
    by_name: &'a [HashMap<u32, Rule>],
    /// Recent answers, each in the slot that its value picks.
    recent: Vec<Option<((usize, u32), Meaning)>>,
}

impl<'a> ValueRules<'a> {
    const SLOTS: usize = 1024;

    pub fn new(legend: &'a Legend, by_name: &'a [HashMap<u32, Rule>]) -> Self {
        Self { legend, by_name, recent: vec![None; Self::SLOTS] }
    }

    /// `names` is the index of the layer's rules by name.
    pub fn meaning(&mut self, names: usize, value: u32) -> Result<Meaning, Error> {
        let slot = &mut self.recent[(value as usize).wrapping_add(names * 61) % Self::SLOTS];
        if let Some((_, meaning)) = slot.filter(|(key, _)| *key == (names, value)) {
            return Ok(meaning);
        }
        let by_name = self.by_name[names].get(&value).copied();
        let rules = self.legend.rule_for_number(value.into()).into_iter().chain(by_name);
        let meaning = match rules.max_by_key(|rule| rule.order) {
            Some(rule) => rule,
            None if value == 0 => Meaning::OPEN.into(),
            None => self.legend.other.unwrap_or(Meaning::WALL.into()),
        }
        .meaning(Some(value.into()))?;
        *slot = Some(((names, value), meaning));
        Ok(meaning)
    }
}
