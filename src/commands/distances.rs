//! `wallbreak distances`.

use wallbreak::{Answer, Picture, Pos, Question};

use crate::args::DistancesArgs;
use crate::input::Problem;
use crate::output::{self, image_file::Target};

pub fn run(args: &DistancesArgs) -> anyhow::Result<()> {
    let target = Target::check(args.image.as_deref(), &args.problem)?;
    let question = if args.to_goal { Question::DistancesToGoal } else { Question::Distances };
    let problem = Problem::load(&args.problem, question)?;
    let answer = problem.answer()?;
    let Answer::Distances(distances) = &answer else { unreachable!("distances always exist") };
    if let Some(target) = target {
        target.save(|| Picture::distances(&problem.grid, distances))?;
    }
    if args.json {
        return output::print_json(&answer);
    }
    output::print(|out| {
        let mut csv = csv::WriterBuilder::new().has_headers(false).from_writer(out);
        let mut costs = Vec::new();
        for row in 0..distances.rows() {
            costs.clear();
            costs.extend((0..distances.cols()).map(|col| distances.get(Pos { row, col })));
            csv.serialize(&costs).map_err(output::csv_error)?;
        }
        csv.flush()
    })
}
