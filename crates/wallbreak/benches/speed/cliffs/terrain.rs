//! Routes on a plain map, and on the same with a little terrain or a second goal.

use fastrand::Rng;
use wallbreak::{Budget, Cell, Grid, Query, Solver};

use super::{MUD, STRONG_WALL, places, with_cells};
use crate::support::timing::{Table, time_in_turns};
use crate::support::trips::{self, Set};
use crate::support::{dijkstra, maps};

const FAMILIES: [&str; 6] = ["noise10", "noise20", "noise38", "caves", "rooms", "maze"];
/// One answer in this many is checked.
const SAMPLE: usize = 8;

/// Maps of several families, each with `count` trips between random open cells.
pub fn random_sets(count: usize, seed: u64) -> Vec<Set> {
    let mut rng = Rng::with_seed(!seed);
    let maps = maps::twelve(512, seed).into_iter().filter(|map| FAMILIES.contains(&&*map.name));
    maps.map(|map| trips::random(map, count, &mut rng)).collect()
}

pub fn run(title: &str, sets: &[Set], seed: u64) {
    let mut table = Table::new(
        &format!("{title}, four moves, budget 1: the time of a route over the plain map's"),
        &["plain, ms", "x one mud", "x one strong", "x two goals", "x 1% mud", "x 1% strong"],
    );
    let mut rng = Rng::with_seed(seed);
    for set in sets {
        let variants = variants(set, &mut rng);
        let mut solvers = variants.each_ref().map(|_| Solver::new());
        let mut row: [f64; 6] = time_in_turns(|index| {
            let (grid, queries) = &variants[index];
            queries.iter().filter_map(|query| solvers[index].shortest(grid, query).unwrap()).count()
        });
        for ((grid, queries), solver) in variants.iter().zip(&mut solvers) {
            for query in queries.iter().step_by(SAMPLE) {
                let route = solver.shortest(grid, query).unwrap();
                dijkstra::assert_agrees(route.as_ref(), dijkstra::shortest(grid, query));
            }
        }
        let plain_ms = row[0];
        row = row.map(|ms| ms / plain_ms);
        row[0] = plain_ms / set.trips.len() as f64;
        table.row(&set.map.name, &row);
    }
    table.summarise_slowdowns();
}

/// In the order of the columns. Mud lies on 1% of the open cells. Strong walls replace walls, as
/// many as 1% of all cells. A trip's second goal is that of the next trip.
fn variants(Set { grid, trips, .. }: &Set, rng: &mut Rng) -> [(Grid, Vec<Query>); 6] {
    let query = |&(start, goal)| Query::new(start, goal, Budget::at_most(1));
    let plain: Vec<_> = trips.iter().map(query).collect();
    let next_goals = trips.iter().cycle().skip(1).map(|&(_, goal)| [goal]);
    let two_goals =
        plain.iter().zip(next_goals).map(|(query, goal)| query.clone().with_more_goals(goal));
    let [mut open, mut walls] = [Cell::OPEN, Cell::WALL].map(|cell| places(grid, cell));
    rng.shuffle(&mut open);
    rng.shuffle(&mut walls);
    let mud = |count: usize| with_cells(grid, &open[..count.min(open.len())], MUD);
    let strong = |count: usize| with_cells(grid, &walls[..count.min(walls.len())], STRONG_WALL);
    [
        (grid.clone(), plain.clone()),
        (mud(1), plain.clone()),
        (strong(1), plain.clone()),
        (grid.clone(), two_goals.collect()),
        (mud(open.len() / 100), plain.clone()),
        (strong(grid.rows() * grid.cols() / 100), plain),
    ]
}
