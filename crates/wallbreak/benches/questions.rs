//! The time and the peak memory of each question on the twelve families.
//!
//! `cargo bench --bench questions -- [side=N] [seed=N]`
//!
//! Each run has a new solver, so set-up counts. Memory is the most that was allocated at once,
//! with a growing buffer's old and new copies both counted. The answers check one another.

mod support;

use support::Arguments;
use support::maps::WallMap;
use support::peers::PlainBfs;
use support::timing::{Table, time};
use wallbreak::{Budget, Cost, Error, Grid, Query, Solver};

const QUESTIONS: [&str; 9] = [
    "route",
    "fewest",
    "closest",
    "shortcuts",
    "distances",
    "k=100",
    "k=1000",
    "k=any",
    "trade-off",
];

fn main() {
    let maps = Arguments::parse(&[]).twelve();
    let mut times = Table::new(
        "Each question, in ms; the budget is 1 unless named",
        &[&["BFS"], &QUESTIONS[..]].concat(),
    );
    let mut results = Vec::new();
    for map in &maps {
        let (mut bfs, everywhere) =
            (PlainBfs::default(), Query::without_goal(Default::default(), Budget::at_most(1)));
        let (_, bfs_ms) = time(|| bfs.steps(map, &everywhere));
        let mut meter = Meter { map, grid: map.grid(), ms: vec![bfs_ms], megabytes: Vec::new() };
        meter.ask_everything(bfs.steps(map, &map.query(Budget::at_most(1))));
        times.row(&map.name, &meter.ms);
        results.push(meter);
    }
    let mut memory = Table::new("Peak memory, in MB", &QUESTIONS);
    results.iter().for_each(|meter| memory.row(&meter.map.name, &meter.megabytes));
    let mut ratios = Table::new(
        "Speed over one plain BFS of the whole map",
        &["x fewest", "x shortcuts", "x distances"],
    );
    results.iter().for_each(|Meter { map, ms, .. }| {
        ratios.row(&map.name, &[2, 4, 5].map(|at| ms[0] / ms[at]))
    });
    ratios.summarise();
}

struct Meter<'a> {
    map: &'a WallMap,
    grid: Grid,
    ms: Vec<f64>,
    megabytes: Vec<f64>,
}

impl Meter<'_> {
    /// `steps` is the plain answer at budget 1.
    fn ask_everything(&mut self, steps: Option<u64>) {
        let (one, any) = (Budget::at_most(1), Budget::UNLIMITED);
        let (cost, goal) =
            (steps.map(|steps| Cost::from(steps as u32)), self.map.query(one).goals()[0]);
        let route = self.ask(Solver::shortest, one);
        let fewest = self.ask(Solver::fewest_breaks, any).unwrap();
        let closest = self.ask(Solver::closest, one).unwrap();
        let shortcuts = self.ask(Solver::shortcuts, one);
        let distances = self.ask(Solver::distances, one);
        let budgets = [Budget::at_most(100), Budget::at_most(1000), any];
        let routes = budgets.map(|budget| self.ask(Solver::shortest, budget));
        let points = self.ask(Solver::tradeoff, any);

        let best_at =
            |budget| points.iter().rfind(|point| Budget::at_most(point.breaks()) <= budget);
        assert_eq!(route.map(|route| route.cost()), cost);
        assert_eq!(best_at(one).map(|point| point.cost()), cost);
        assert_eq!((fewest.breaks(), fewest.cost()), (points[0].breaks(), points[0].cost()));
        assert_eq!(closest.end() == goal, cost.is_some());
        assert_eq!(distances.get(closest.end()), Some(closest.cost()));
        assert_eq!(distances.get(goal), cost);
        assert_eq!(shortcuts.iter().next().map(|best| best.cost()).or(shortcuts.baseline()), cost);
        for (route, budget) in routes.into_iter().zip(budgets) {
            let expected = best_at(budget).map(|point| (point.breaks(), point.cost()));
            assert_eq!(route.map(|route| (route.breaks(), route.cost())), expected);
        }
    }

    fn ask<T>(
        &mut self,
        question: fn(&mut Solver, &Grid, &Query) -> Result<T, Error>,
        budget: Budget,
    ) -> T {
        let (query, mut peak) = (self.map.query(budget), 0);
        let (answer, ms) = time(|| {
            let mut answer = None;
            let ask = || answer = Some(question(&mut Solver::new(), &self.grid, &query).unwrap());
            peak = allocation_counter::measure(ask).bytes_max;
            answer.unwrap()
        });
        self.ms.push(ms);
        self.megabytes.push(peak as f64 / 1e6);
        answer
    }
}
