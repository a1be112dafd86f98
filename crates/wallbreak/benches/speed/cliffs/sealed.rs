//! A game's worst moment: the player shuts a door, and no monster has a route.

use fastrand::Rng;
use wallbreak::{Budget, Cell, Moves, Pos, Query, Solver};

use super::question::{Answer, Question};
use super::{MUD, places, with_cells};
use crate::support::maps::noise;
use crate::support::timing::{Table, time_in_turns};

const STARTS: usize = 20;

pub fn run(seed: u64) {
    let mut table = Table::new(
        "256x256, 20% walls, budget 0, the goal in a sealed 3x3 room, in microseconds",
        &["plain", "one mud", "octile"],
    );
    let mut rng = Rng::with_seed(seed);
    let walled = noise("", 256, 20, &mut rng).fill(126..131, 126..131, true);
    let outside = places(&walled.grid(), Cell::OPEN);
    let plain = walled.fill(127..130, 127..130, false).grid();
    let mut pick = || outside[rng.usize(..outside.len())];
    let muddy = with_cells(&plain, &[pick()], MUD);
    let four = [(); STARTS].map(|()| Query::new(pick(), Pos::xy(128, 128), Budget::at_most(0)));
    let octile = four.clone().map(|query| query.with_moves(Moves::Octile));
    let variants = [(&plain, &four), (&muddy, &four), (&plain, &octile)];

    for (name, question) in [("shortest", Question::Shortest), ("closest", Question::Closest)] {
        let mut solvers = variants.map(|_| Solver::new());
        let mut ask_all = |index: usize| -> [Answer; STARTS] {
            let (grid, queries) = variants[index];
            queries.each_ref().map(|query| question.ask(&mut solvers[index], grid, query))
        };
        let times: [f64; 3] = time_in_turns(&mut ask_all);
        for (index, (grid, queries)) in variants.into_iter().enumerate() {
            for (query, answer) in queries.iter().zip(ask_all(index)) {
                answer.check(grid, query);
            }
        }
        table.row(name, &times.map(|ms| ms * 1e3 / STARTS as f64));
    }
}
