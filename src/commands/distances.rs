//! `wallbreak distances`.

use serde::Serialize;
use wallbreak::{Pos, Solver};

use crate::args::DistancesArgs;
use crate::input::{Needs, Problem};
use crate::output;
use crate::output::json::{List, Number};
use crate::output::picture::{self, Target};

#[derive(Serialize)]
struct Json<T> {
    distances: T,
}

pub fn run(args: &DistancesArgs) -> anyhow::Result<()> {
    let target = Target::check(args.image.as_deref(), &args.question)?;
    let needs = if args.to_goal { Needs::GoalOnly } else { Needs::StartOnly };
    let problem = Problem::load(&args.question, needs)?;
    let question = if args.to_goal { Solver::distances_to_goal } else { Solver::distances };
    let distances = &problem.ask(question)?;
    if let Some(target) = target {
        let draw = if args.to_goal { picture::distances_to_goal } else { picture::distances };
        target.save(|| draw(&problem, distances))?;
    }
    let rows = (0..distances.rows()).map(|row| {
        (0..distances.cols()).map(move |col| distances.get(Pos::row_col(row, col)).map(Number))
    });
    if args.json {
        return output::print_json(&Json { distances: List(rows.map(List)) });
    }
    output::print(|out| {
        let mut csv = csv::WriterBuilder::new().has_headers(false).from_writer(out);
        rows.map(List).try_for_each(|row| csv.serialize(row)).map_err(output::csv_error)?;
        csv.flush()
    })
}
