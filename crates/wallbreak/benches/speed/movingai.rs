//! The scenarios of the MovingAI benchmarks. Times are the mean of a query, with its route.

use wallbreak::{Budget, Corners, Moves, Pos, Query, Solver};

use crate::support::peers::{PlainBfs, astar};
use crate::support::timing::{Table, time};
use crate::support::trips::Set;

pub fn four_moves(sets: &[Set]) {
    let mut table =
        Table::new("MovingAI, four moves, budget 1, in ms", &["wallbreak", "plain BFS", "x BFS"]);
    let mut bfs = PlainBfs::default();
    for set in sets {
        let peer = |query: &Query| bfs.steps(&set.map, query).map(|steps| steps as f64);
        set.race(&mut table, (1, Moves::Four, Corners::BothOpen), peer);
    }
    table.summarise();
}

pub fn octile(sets: &[Set], budget: u64) {
    let title = format!("MovingAI, octile, budget {budget}, in ms");
    let mut table = Table::new(&title, &["wallbreak", "A*", "x A*"]);
    for set in sets {
        let peer = |query: &Query| astar(&set.map, query);
        set.race(&mut table, (budget, Moves::Octile, Corners::BothOpen), peer);
    }
    table.summarise();
}

type Rules = (u64, Moves, Corners);
type Costs = Vec<Option<f64>>;

impl Set {
    fn race(&self, table: &mut Table, rules: Rules, peer: impl FnMut(&Query) -> Option<f64>) {
        let queries = self.queries(rules);
        let ((ours, our_ms), (theirs, their_ms)) = (self.solve(&queries), answer(&queries, peer));
        check(&queries, &ours, theirs);
        table.row(&self.map.name, &[our_ms, their_ms, their_ms / our_ms]);
    }

    fn queries(&self, (budget, moves, corners): Rules) -> Vec<Query> {
        let query = |&(from, to): &(Pos, Pos)| {
            Query::new(from, to, Budget::at_most(budget)).with_moves(moves).with_corners(corners)
        };
        self.trips.iter().map(query).collect()
    }

    fn solve(&self, queries: &[Query]) -> (Costs, f64) {
        let mut solver = Solver::new();
        answer(queries, |query| Some(solver.shortest(&self.grid, query).unwrap()?.cost().to_f64()))
    }
}

/// The costs, and the mean time of a query.
fn answer(queries: &[Query], mut solve: impl FnMut(&Query) -> Option<f64>) -> (Costs, f64) {
    let (costs, ms) = time(|| queries.iter().map(&mut solve).collect());
    (costs, ms / queries.len() as f64)
}

fn check(queries: &[Query], ours: &Costs, theirs: impl IntoIterator<Item = Option<f64>>) {
    for ((ours, theirs), query) in ours.iter().zip(theirs).zip(queries) {
        let (ours, theirs) = (ours.unwrap_or(-1.0), theirs.unwrap_or(-1.0));
        assert!((ours - theirs).abs() <= 1e-9 * ours.abs(), "{ours}, {theirs}: {query:?}");
    }
}
