//! Holds the rules against the finished map, in every format. A rule that found nothing, or a default
//! that no rule confirms, is an error where it could change an answer.

use super::rule::{Marker, Meaning, Rule};
use super::sheet::Sheet;
use super::slips::{Spelling, close_names};
use super::spelling::{is_name, named};
use super::symbols::{looks_like_several, mistyped};
use crate::model::{Diagnosis, Error, ErrorKind, Warning, WarningKind};

/// A suggestion goes through every name of the file, so only the first few warnings get one.
const MOST_SUGGESTED: usize = 5;

pub(super) fn rules(sheet: &mut Sheet) -> Result<(), Error> {
    let idle = sheet.symbols.idle_rules();
    let unruled = sheet.symbols.take_unruled_names();
    if let Some(symbol) = idle.iter().find(|symbol| looks_like_several(symbol)) {
        let error = Error::new(ErrorKind::InvalidLegend, mistyped(symbol));
        return Err(error.about(*symbol).diagnosed(Diagnosis::UnusedRule));
    }
    for marker in Marker::BOTH {
        check_ends_are_found(marker, &unruled, sheet)?;
        check_built_in_letters(marker, sheet)?;
    }
    check_slips(&idle, &unruled, sheet)?;
    sheet.symbols.check_digits()?;
    for (index, symbol) in idle.into_iter().filter(|symbol| is_name(symbol)).enumerate() {
        let close = if index < MOST_SUGGESTED { close_names(symbol, &unruled) } else { Vec::new() };
        let cause = matches_nothing(symbol, &close);
        sheet.warnings.push(Warning::new(WarningKind::UnusedRule, cause).about(symbol, close));
    }
    Ok(())
}

/// No corner may stand in for an end that a rule names.
fn check_ends_are_found(marker: Marker, unruled: &[String], sheet: &Sheet) -> Result<(), Error> {
    if sheet.has_own_ends(marker) || !sheet.markers(marker).cells.is_empty() {
        return Ok(());
    }
    let symbols = sheet.symbols.legend.symbols_for(marker).take(MOST_SUGGESTED);
    let suggested = symbols.map(|symbol| (symbol, close_names(symbol, unruled)));
    let Some((symbol, close)) = suggested.min_by_key(|(_, close)| close.is_empty()) else {
        return Ok(());
    };
    let cause = format!("the map has no {}: {}", marker.noun(), matches_nothing(symbol, &close));
    let diagnosis = match marker {
        Marker::Start => Diagnosis::MissingStart,
        Marker::Goal => Diagnosis::MissingGoal,
    };
    let error = Error::new(ErrorKind::MissingEndpoint, cause);
    Err(error.about(symbol).with_choices(close).diagnosed(diagnosis))
}

/// In many games `B` is a box and `G` a goblin.
fn check_built_in_letters(marker: Marker, sheet: &Sheet) -> Result<(), Error> {
    let (legend, noun) = (sheet.symbols.legend, marker.noun());
    let has_own_ends = sheet.has_own_ends(marker);
    let ruled = legend.other.zip(legend.symbols_for(marker).next());
    let (letter, cause) = match (&sheet.markers(marker).built_in_letters()[..], ruled) {
        ([first, second, ..], _) if !has_own_ends => {
            (*first, format!("`{first}` and `{second}` are each a {noun} by default"))
        }
        ([letter, ..], Some((other, symbol))) if !has_own_ends || !is_plain_ground(other) => {
            let cause = format!("`{letter}` is a {noun} by default, whatever `other` says");
            (*letter, format!("{cause}, but the rules name {} as the {noun}", named(symbol)))
        }
        _ => return Ok(()),
    };
    let cause = format!(
        "{cause}; say what `{letter}` is, with a rule such as `{letter}={noun}` or `{letter}=open`"
    );
    Err(Error::new(ErrorKind::Ambiguous, cause).about(letter))
}

fn is_plain_ground(rule: Rule) -> bool {
    rule.meaning(None).is_ok_and(|meaning| meaning == Meaning::OPEN)
}

fn check_slips(idle: &[&str], unruled: &[String], sheet: &Sheet) -> Result<(), Error> {
    let matters = |symbol: &&&str| {
        let marker = sheet.symbols.legend.rule_for_symbol(symbol).and_then(|rule| rule.marker());
        is_name(symbol) && !marker.is_some_and(|marker| sheet.has_own_ends(marker))
    };
    let rules = Vec::from_iter(idle.iter().filter(matters).map(|symbol| Spelling::new(symbol)));
    for name in unruled.iter().take_while(|_| !rules.is_empty()).map(|name| Spelling::new(name)) {
        if let Some(rule) = rules.iter().find(|rule| rule.is_slip_for(&name)) {
            let close = vec![name.name.to_owned()];
            let error = Error::new(ErrorKind::InvalidLegend, matches_nothing(rule.name, &close));
            return Err(error
                .about(rule.name)
                .with_choices(close)
                .diagnosed(Diagnosis::UnusedRule));
        }
    }
    Ok(())
}

fn matches_nothing(symbol: &str, close: &[String]) -> String {
    let cause = format!("the rule for {} matches nothing", named(symbol));
    if close.is_empty() {
        return cause;
    }
    let listed = Vec::from_iter(close.iter().map(|name| named(name)));
    format!("{cause}; did you mean {}?", listed.join(" or "))
}
