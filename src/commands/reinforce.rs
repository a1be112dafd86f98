//! `wallbreak reinforce`.

use wallbreak::{Answer, Query, Question};

use super::{Outcome, common};
use crate::args::ReinforceArgs;
use crate::input::with_flag;
use crate::output::text::{self, count};

pub fn run(args: &ReinforceArgs) -> anyhow::Result<Outcome> {
    let (problem, answer) = common::solve(&args.common, Question::Reinforce, |query| {
        with_flag(query, args.margin, Query::with_margin)
    })?;
    let Answer::Reinforcement(found) = &answer else { unreachable!("it has walls or a reason") };
    let budget = problem.query.budget();
    common::print(&answer, args.common.json, |out| match (found.reason(), found.walls()) {
        (Some(reason), _) => writeln!(out, "{reason}"),
        (None, []) => writeln!(out, "no wall is needed: no route fits a budget of {budget}"),
        (None, walls) => {
            let number = count(walls.len() as u64, "new wall");
            writeln!(out, "{number} will keep out a budget of {budget}")?;
            text::wrap(out, "build at", walls)
        }
    })
}
