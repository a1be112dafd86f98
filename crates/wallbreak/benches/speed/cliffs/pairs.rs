//! Pairs of nearly equal questions on large maps. Each run has a new solver, so set-up counts.

use fastrand::Rng;
use wallbreak::{Budget, Cell, Grid, Moves, Pos, Query, Solver};

use super::question::Question::{self, *};
use super::{MUD, STRONG_WALL, with_cells};
use crate::allocator::peak_megabytes;
use crate::support::maps::{self, WallMap, noise};
use crate::support::timing::{Table, time_in_turns};

const ANY: u64 = u64::MAX;

/// Runs the pairs whose name holds `word`. `side` must be 32 or more.
pub fn run(side: usize, seed: u64, word: &str) {
    let table = Table::new(
        "A usual question and a slightly changed one",
        &["usual, ms", "changed, ms", "x usual", "usual, MB", "changed, MB"],
    );
    let (mut pairs, mut rng) = (Pairs { table, word }, Rng::with_seed(seed));
    let twelve = maps::twelve(side, seed);
    let family = |name: &str| twelve.iter().find(|map| map.name == name).unwrap().grid();
    let muddy = |grid: &Grid| with_cells(grid, &[Pos::row_col(0, 2)], MUD);

    let sealed = family("sealed");
    for (name, question) in [("no route", Shortest), ("why not", BreaksNeeded)] {
        let usual = Case::across(question, &sealed, 10);
        pairs.compare(&format!("{name}, mud"), &usual, &usual.on(&muddy(&sealed)));
        pairs.compare(&format!("{name}, 2 goals"), &usual, &usual.with_goals_beside(1));
        pairs.compare(&format!("{name}, octile"), &usual, &usual.octile());
    }

    let (dense, maze) = (family("noise38"), family("maze"));
    let usual = Case::across(Shortest, &dense, 10);
    pairs.compare("noise38, mud", &usual, &usual.on(&muddy(&dense)));
    pairs.compare("noise38, 3 goals", &usual, &usual.with_goals_beside(2));
    let usual = Case::across(Shortest, &maze, 10);
    pairs.compare("maze, mud", &usual, &usual.on(&muddy(&maze)));

    let [any, large] = [ANY, 100_000].map(|budget| Case::across(Distances, &maze, budget));
    pairs.compare("large budget", &any, &large);
    pairs.compare("large, octile", &any.octile(), &large.octile());

    let mut rock = Grid::filled(3 * side, 3 * side, Cell::WALL).unwrap();
    rock.set(Pos::row_col(0, 1), STRONG_WALL).unwrap();
    let dig = |budget| Case::across(Cost, &rock, budget);
    pairs.compare("rock, budget 15", &dig(14), &dig(15));
    pairs.compare("rock, budget 100", &dig(14), &dig(100));

    let ground = noise("", 2 * side, 20, &mut rng);
    let buried = [29, 30].map(|depth| bury_goal(&ground, depth));
    let [shallow, deep] = buried.each_ref().map(|grid| Case::across(FewestBreaks, grid, ANY));
    pairs.compare("fewest breaks, 30", &shallow, &deep);

    let (ore, query) = goals_behind_wall(2 * side, &mut rng);
    let usual = Case { question: Distances, grid: &ore, query };
    pairs.compare("goals, closest", &usual, &Case { question: Closest, ..usual.clone() });
    let query = usual.query.clone().with_budget(Budget::UNLIMITED);
    pairs.compare("goals, route", &usual, &Case { question: Shortest, grid: &ore, query });

    let snake = family("snake-across");
    let [cost, route, totals] =
        [Cost, Shortest, Totals].map(|question| Case::across(question, &snake, 100));
    pairs.compare("route history", &cost, &route);
    pairs.compare("totals history", &cost, &totals);
    pairs.table.summarise_slowdowns();
}

/// Walls in the far corner, so that a route to it takes `depth` breaks.
fn bury_goal(ground: &WallMap, depth: usize) -> Grid {
    let corner = ground.rows - depth..ground.rows;
    ground.clone().fill(corner.clone(), corner, true).grid()
}

/// Open ground cut by a thick wall, behind which a tenth of the cells are goals.
fn goals_behind_wall(side: usize, rng: &mut Rng) -> (Grid, Query) {
    let wall = side / 2..side / 2 + 10;
    let grid = WallMap::new("", side, side, |row, _| wall.contains(&row)).grid();
    let behind = (wall.end..side).flat_map(|row| (0..side).map(move |col| Pos { row, col }));
    let goals = behind.filter(|_| rng.u32(..10) == 0);
    (grid, Query::without_goal(Pos::default(), Budget::at_most(1)).with_more_goals(goals))
}

#[derive(Clone)]
struct Case<'a> {
    question: Question,
    grid: &'a Grid,
    query: Query,
}

impl<'a> Case<'a> {
    /// From corner to corner.
    fn across(question: Question, grid: &'a Grid, budget: u64) -> Self {
        let goal = Pos::row_col(grid.rows() - 1, grid.cols() - 1);
        Self { question, grid, query: Query::new(Pos::default(), goal, Budget::at_most(budget)) }
    }

    fn on(&self, grid: &'a Grid) -> Self {
        Self { grid, ..self.clone() }
    }

    fn octile(&self) -> Self {
        Self { query: self.query.clone().with_moves(Moves::Octile), ..*self }
    }

    fn with_goals_beside(&self, count: usize) -> Self {
        let goal = self.query.goals()[0];
        let beside = (1..=count).map(|left| Pos::row_col(goal.row, goal.col - left));
        Self { query: self.query.clone().with_more_goals(beside), ..*self }
    }
}

struct Pairs<'a> {
    table: Table,
    word: &'a str,
}

impl Pairs<'_> {
    fn compare(&mut self, name: &str, usual: &Case, changed: &Case) {
        if !name.contains(self.word) {
            return;
        }
        let cases = [usual, changed];
        let ask = |case: &Case| case.question.ask(&mut Solver::new(), case.grid, &case.query);
        let [usual_ms, changed_ms] = time_in_turns(|index| ask(cases[index]));
        let [usual_mb, changed_mb] = cases.map(|case| {
            let (answer, megabytes) = peak_megabytes(|| ask(case));
            answer.check(case.grid, &case.query);
            megabytes
        });
        self.table.row(name, &[usual_ms, changed_ms, changed_ms / usual_ms, usual_mb, changed_mb]);
    }
}
