//! `wallbreak shortcuts`.

use std::io::{self, Write};

use wallbreak::{Answer, Picture, Question, Shortcuts, Solver};

use crate::args::ShortcutsArgs;
use crate::input::Problem;
use crate::output::{self, image_file::Target, text};

const TOP: usize = 10;

pub fn run(args: &ShortcutsArgs) -> anyhow::Result<()> {
    let target = Target::check(args.image.as_deref(), &args.problem)?;
    let problem = Problem::load(&args.problem, Question::Shortcuts)?;
    let mut shortcuts = problem.ask(Solver::shortcuts)?;
    let top = args.top.unwrap_or(TOP);
    if let Some(target) = target {
        target.save(|| Picture::shortcuts(&problem.grid, &problem.query, &shortcuts, top))?;
    }
    if !args.json {
        return output::print(|out| write_table(out, &shortcuts, top, problem.query.max_cost()));
    }
    shortcuts.truncate(args.top.unwrap_or(usize::MAX));
    output::print_json(&Answer::Shortcuts(shortcuts))
}

fn write_table(
    out: &mut dyn Write,
    shortcuts: &Shortcuts,
    top: usize,
    max_cost: Option<f64>,
) -> io::Result<()> {
    let all = shortcuts.iter().len();
    let within =
        max_cost.map(|limit| format!(" within the cost limit of {limit}")).unwrap_or_default();
    match shortcuts.baseline() {
        Some(cost) => writeln!(out, "without a break: cost {cost}")?,
        None => writeln!(out, "without a break: no route{within}")?,
    }
    if all == 0 {
        return writeln!(out, "no single wall is a shortcut{within}");
    }
    let rows = shortcuts.iter().take(top).map(|shortcut| {
        let saves = shortcut.saves().map_or("-".to_owned(), |saves| saves.to_string());
        ([shortcut.wall().to_string(), shortcut.cost().to_string(), saves], String::new())
    });
    text::table(out, ["wall", "cost", "saves"], rows)?;
    if all > top {
        writeln!(out, "and {} more (see --top)", all - top)?;
    }
    Ok(())
}
