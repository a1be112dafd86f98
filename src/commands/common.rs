//! The steps that the questions share: answering with a picture, and printing with an exit code.

use std::io::{self, Write};

use wallbreak::{Answer, Picture, Query, Question};

use super::Outcome;
use crate::args::CommonArgs;
use crate::input::Problem;
use crate::output::{self, image_file::Target};

/// Reads the map, answers, and saves any picture. `refine` adds the command's own flags to the query.
pub fn solve(
    args: &CommonArgs,
    question: Question,
    refine: impl FnOnce(Query) -> Query,
) -> anyhow::Result<(Problem, Answer)> {
    let target = Target::check(args)?;
    let mut problem = Problem::load(&args.problem, question)?;
    target.iter().try_for_each(|target| target.spare(&problem.named_files))?;
    problem.query = refine(problem.query);
    let answer = problem.answer()?;
    if let Some(target) = target {
        target.save(|| Picture::answer(&problem.grid, &problem.query, &answer))?;
    }
    Ok((problem, answer))
}

/// Prints the answer as JSON, or why there is no route, or else what `write_text` makes of it.
pub fn print(
    answer: &Answer,
    json: bool,
    write_text: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> anyhow::Result<Outcome> {
    let printed = match answer {
        _ if json => output::print_json(answer),
        Answer::NoRoute { why, .. } => output::print(|out| writeln!(out, "{why}")),
        Answer::Route(_) | Answer::Closest { .. } => output::print_styled(write_text),
        _ => output::print(write_text),
    };
    match printed {
        Err(error) if !output::is_closed_pipe(&error) => Err(error),
        // A reader that stops early changes nothing about the answer.
        _ => Ok(if is_negative(answer) { Outcome::Negative } else { Outcome::Answered }),
    }
}

fn is_negative(answer: &Answer) -> bool {
    match answer {
        Answer::NoRoute { .. } => true,
        Answer::Check(check) => !check.is_ok(),
        Answer::Reinforcement(reinforcement) => !reinforcement.is_found(),
        _ => false,
    }
}
