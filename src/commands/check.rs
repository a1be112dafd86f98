//! `wallbreak check`.

use std::collections::BTreeMap;
use std::io::{self, Write};

use wallbreak::{Answer, Budget, Check, Deed, Query, Question};

use super::{Outcome, common};
use crate::args::CheckArgs;
use crate::input::with_flag;
use crate::output::text;

pub fn run(args: &CheckArgs) -> anyhow::Result<Outcome> {
    let (problem, answer) = common::solve(&args.common, Question::Check, |query| {
        let query = with_flag(query, args.each_start.then_some(true), Query::with_each_start);
        args.at_least.iter().fold(query, |query, (name, breaks)| query.with_at_least(name, *breaks))
    })?;
    let Answer::Check(check) = &answer else { unreachable!("a check always has a verdict") };
    common::print(&answer, args.common.json, |out| write_table(out, check, problem.query.budget()))
}

fn write_table(out: &mut dyn Write, check: &Check, budget: Budget) -> io::Result<()> {
    let mut namesakes = BTreeMap::new();
    check.goals().iter().for_each(|goal| *namesakes.entry(goal.name()).or_insert(0) += 1);
    // The name never begins a line, where a CI runner could take it for a command.
    let rows = check.goals().iter().map(|goal| {
        let details = goal
            .details()
            .filter(|_| namesakes[&goal.name()] > 1)
            .map(|details| format!(" ({details})"));
        let name = text::escape(&(text::or_dash(goal.name()) + &details.unwrap_or_default()));
        let mut result =
            goal.reason().map_or("ok".to_owned(), |reason| format!("FAILED, {reason}"));
        if let Some(order @ [_, ..]) = goal.order() {
            result +=
                &format!(": {}", Vec::from_iter(order.iter().map(Deed::to_string)).join(", "));
        }
        ([goal.at().to_string(), name, text::or_dash(goal.breaks_needed())], result)
    });
    text::table_with_text(out, (["at", "goal", "breaks"], "result"), rows)?;
    let passed = check.goals().iter().filter(|goal| goal.is_ok()).count();
    let failed = check.goals().len() - passed;
    writeln!(out, "{passed} passed and {failed} failed, with a budget of {budget}")
}
