//! Says which rules found nothing in a level, and what they may have meant.

use super::rules::{Names, symbol_of};
use super::syntax::named;
use crate::model::{Warning, WarningKind};
use crate::read::legend::Legend;
use crate::read::rule::{Marker, Rule};
use crate::read::sheet::Sheet;

/// A suggestion goes through every name of the file, so only the first few rules get one.
const MOST_SUGGESTED: usize = 5;

/// `things` are what a name can stand for in this format.
pub(super) fn warn_of_idle_rules(names: &Names, things: &str, sheet: &mut Sheet) {
    // Clears a name such as `1-2` of looking like a range.
    names.matched().for_each(|symbol| _ = sheet.symbols.defined(symbol));
    let mut idle: Vec<_> = names.unmatched().collect();
    for (marker, kind, end, ends) in [
        (Marker::Start, WarningKind::MissingStart, "start", &sheet.starts),
        (Marker::Goal, WarningKind::MissingGoal, "goal", &sheet.goals),
    ] {
        // The likeliest slip is a name that is close to one in the file.
        let symbols = symbols_for(marker, sheet.symbols.legend).filter(|_| ends.cells.is_empty());
        if let Some(symbol) = symbols.min_by_key(|symbol| close_names(symbol, names).is_empty()) {
            let rule = named(symbol);
            let cause = format!("the map has no {end}: the rule for {rule} matches nothing on it");
            sheet.warnings.push(suggesting(kind, cause, symbol, names));
            idle.retain(|&other| other != symbol);
        }
    }
    for (index, symbol) in idle.into_iter().enumerate() {
        let cause = format!("the rule for {} matches no {things}", named(symbol));
        sheet.warnings.push(match index {
            ..MOST_SUGGESTED => suggesting(WarningKind::UnusedRule, cause, symbol, names),
            _ => Warning::new(WarningKind::UnusedRule, cause).about(symbol, Vec::new()),
        });
    }
}

fn symbols_for(marker: Marker, legend: &Legend) -> impl Iterator<Item = &str> {
    let rules = legend.rule_symbols.iter().filter_map(|symbol| legend.rule_for_symbol(symbol));
    let marks = move |rule: &Rule| {
        rule.meaning(Some(1)).is_ok_and(|meaning| meaning.marker == Some(marker))
    };
    rules.chain(legend.other).filter(marks).map(|rule| symbol_of(legend, rule))
}

fn suggesting(kind: WarningKind, mut cause: String, symbol: &str, names: &Names) -> Warning {
    let close = close_names(symbol, names);
    if !close.is_empty() {
        let listed: Vec<_> = close.iter().map(|name| named(name)).collect();
        cause += &format!("; did you mean {}?", listed.join(" or "));
    }
    Warning::new(kind, cause).about(symbol, close)
}

/// Up to three names, the closest first: those a few slips away, whatever their case, and
/// properties with the symbol as their name or value.
fn close_names(symbol: &str, names: &Names) -> Vec<String> {
    const LONGEST: usize = 200;
    let wanted = symbol.to_lowercase();
    let allowed = wanted.chars().count().div_ceil(4);
    let mut closest = Vec::new();
    for (name, _) in names.in_file().filter(|&(name, _)| name != symbol && name.len() <= LONGEST) {
        let lower = name.to_lowercase();
        let is_part = lower.split(':').any(|part| part == wanted);
        let slips = strsim::osa_distance(&wanted, &lower);
        if is_part || slips <= allowed && slips < wanted.chars().count() {
            closest.push((slips, name));
            closest.sort_unstable();
            closest.truncate(3);
        }
    }
    closest.into_iter().map(|(_, name)| name.to_owned()).collect()
}
