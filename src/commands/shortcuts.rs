//! `wallbreak shortcuts`.

use std::io::{self, Write};

use wallbreak::{Answer, Cell, Picture, Question, Shortcuts, Solver};

use crate::args::ShortcutsArgs;
use crate::input::Problem;
use crate::output::{self, image_file::Target, text};

pub fn run(args: &ShortcutsArgs) -> anyhow::Result<()> {
    let target = Target::check(&args.common)?;
    let problem = Problem::load(&args.common.problem, Question::Shortcuts)?;
    target.iter().try_for_each(|target| target.spare(&problem.named_files))?;
    let mut shortcuts = problem.ask(Solver::shortcuts)?;
    if let Some(least) = args.min_saves {
        shortcuts.retain_saving(least);
    }
    let top = args.top.unwrap_or(text::TOP);
    if let Some(target) = target {
        target.save(|| Picture::shortcuts(&problem.grid, &problem.query, &shortcuts, top))?;
    }
    if !args.common.json {
        return output::print(|out| write_table(out, &problem, &shortcuts, top, args.min_saves));
    }
    shortcuts.truncate(args.top.unwrap_or(usize::MAX));
    output::print_json(&Answer::Shortcuts(shortcuts))
}

fn write_table(
    out: &mut dyn Write,
    Problem { grid, query, .. }: &Problem,
    shortcuts: &Shortcuts,
    top: usize,
    min_saves: Option<f64>,
) -> io::Result<()> {
    let within = query.max_cost().map(|limit| format!(" within the cost limit of {limit}"));
    let within = within.unwrap_or_default();
    match shortcuts.baseline() {
        Some(cost) => writeln!(out, "without a break: cost {cost}")?,
        None => writeln!(out, "without a break: no route{within}")?,
    }
    if shortcuts.iter().len() == 0 {
        return match shortcuts.baseline().and(min_saves) {
            Some(least) => writeln!(out, "no single wall saves {least} or more"),
            None => writeln!(out, "no single wall is a shortcut{within}"),
        };
    }
    let rows = shortcuts.iter().map(|at| {
        let strength = grid.get(at.wall()).and_then(Cell::strength).filter(|&breaks| breaks > 1);
        let note = strength.map(|breaks| format!("takes {breaks} breaks")).unwrap_or_default();
        ([at.wall().to_string(), at.cost().to_string(), text::or_dash(at.saves())], note)
    });
    text::top_of_table(out, ["wall", "cost", "saves"], rows, top)
}
