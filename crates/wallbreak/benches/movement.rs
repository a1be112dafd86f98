//! Hexagons, links, fences and a wide walker, against A* of the `pathfinding` crate. Answers are checked.
//!
//! `cargo bench --bench movement -- [peer] [short] [side=N] [seed=N]`

mod support;

use fastrand::Rng;
use support::maps::{self, WallMap};
use support::peers::STRAIGHT;
use support::timing::{Table, time_in_turns};
use support::{Arguments, trips};
use wallbreak::{Budget, Cell, Grid, Moves, Pos, Query, Solver};

const LINKS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Way {
    Hexagons,
    Links,
    Fences,
    Wide,
}

type Place = (i32, i32);

/// A map as the peer keeps it: a flag or a few bits for each cell.
struct Board<'a> {
    map: &'a WallMap,
    /// For each cell, a bit for each of the `STRAIGHT` steps.
    fenced: Vec<u8>,
    linked: Vec<Option<Place>>,
    link_ends: Vec<Place>,
}

fn main() {
    let args = Arguments::parse(&["peer", "short"]);
    let rng = &mut Rng::with_seed(args.setting("seed", 1) as u64);
    if args.wants("peer") {
        let side = args.setting("side", 512);
        let maps = [
            maps::noise("10% walls", side, 10, rng),
            maps::noise("30% walls", side, 30, rng),
            maps::caves(side, rng),
            maps::rooms(side, rng),
            maps::maze(side, rng),
        ];
        for way in [Way::Hexagons, Way::Links, Way::Fences, Way::Wide] {
            race(way, &maps, rng);
        }
    }
    if args.wants("short") {
        short_routes(rng);
    }
}

fn race(way: Way, maps: &[WallMap], rng: &mut Rng) {
    let mut table = Table::new(
        &format!("{way:?}: 20 routes, in ms"),
        &["wallbreak", "A*", "x A*", "x plain grid"],
    );
    let mut solver = Solver::new();
    for map in maps {
        let plain = map.grid();
        let (grid, board) = prepare(way, map, rng);
        for budget in [0, 2] {
            let Some(queries) = queries(way, &grid, Budget::at_most(budget), rng) else { continue };
            let simple = Vec::from_iter(
                queries.iter().map(|query| query.clone().with_moves(Moves::Four).with_size(1)),
            );
            let mut costs = |turn| {
                let mut ours =
                    |grid, query| solver.shortest(grid, query).unwrap()?.cost().as_integer();
                Vec::from_iter(queries.iter().zip(&simple).map(|(query, simple)| match turn {
                    0 => ours(&grid, query),
                    1 => board.astar(way, query),
                    _ => ours(&plain, simple),
                }))
            };
            assert_eq!(costs(0), costs(1));
            let [ours, peer, plain] = time_in_turns(costs);
            table.row(
                &format!("{}, budget {budget}", map.name),
                &[ours, peer, peer / ours, plain / ours],
            );
        }
    }
    table.summarise();
}

/// Twenty that have routes, each within an area of 1,000 cells or more. `None` if the map has no such
/// areas, as a maze has none for a wide walker.
fn queries(way: Way, grid: &Grid, budget: Budget, rng: &mut Rng) -> Option<Vec<Query>> {
    let (open, mut solver) = (trips::places(grid, Cell::OPEN), Solver::new());
    let attempts = (0..200).filter_map(|_| {
        let query = Query::without_goal(open[rng.usize(..open.len())], budget);
        let query = match way {
            Way::Hexagons => query.with_moves(Moves::HexOddR),
            Way::Wide => query.with_size(2),
            _ => query,
        };
        let area = Vec::from_iter(solver.zones(grid, &query).unwrap().reached());
        (area.len() >= 1000).then(|| query.with_more_goals([area[rng.usize(..area.len())].0]))
    });
    Some(Vec::from_iter(attempts.take(20))).filter(|queries| queries.len() == 20)
}

fn prepare<'a>(way: Way, map: &'a WallMap, rng: &mut Rng) -> (Grid, Board<'a>) {
    let (mut grid, cells) = (map.grid(), map.walls.len());
    let mut board =
        Board { map, fenced: vec![0; cells], linked: vec![None; cells], link_ends: Vec::new() };
    let at = |(row, col): Place| Pos::row_col(row as usize, col as usize);
    let place_of = |index: usize| ((index / map.cols) as i32, (index % map.cols) as i32);
    if way == Way::Links {
        let open = rng.choose_multiple((0..cells).filter(|&index| !map.walls[index]), 2 * LINKS);
        for &[a, b] in open.as_chunks().0 {
            grid.link(at(place_of(a)), at(place_of(b)), 0, false).unwrap();
            board.linked[a] = Some(place_of(b));
            board.linked[b] = Some(place_of(a));
            board.link_ends.extend([a, b].map(place_of));
        }
    }
    for from in (0..cells).map(place_of).filter(|_| way == Way::Fences) {
        for step in [1, 3] {
            let to = (from.0 + STRAIGHT[step].0, from.1 + STRAIGHT[step].1);
            if let Some((a, b)) =
                board.index(from).zip(board.index(to)).filter(|_| rng.u8(..20) == 0)
            {
                grid.fence(at(from), at(to), false).unwrap();
                board.fenced[a] |= 1 << step;
                board.fenced[b] |= 1 << (step ^ 1);
            }
        }
    }
    (grid, board)
}

impl Board<'_> {
    fn index(&self, (row, col): Place) -> Option<usize> {
        let (row, col) = (row as usize, col as usize);
        (row < self.map.rows && col < self.map.cols).then(|| row * self.map.cols + col)
    }

    fn wall(&self, place: Place) -> Option<u32> {
        self.index(place).map(|index| self.map.walls[index].into())
    }

    fn astar(&self, way: Way, query: &Query) -> Option<u64> {
        let [start, goal] =
            [query.starts()[0], query.goals()[0]].map(|pos| (pos.row as i32, pos.col as i32));
        let ends = (start, goal, query.budget().limit().unwrap() as u32);
        let manhattan = |a: Place, b: Place| a.0.abs_diff(b.0) + a.1.abs_diff(b.1);
        let straight =
            |(row, col): Place| STRAIGHT.map(|(down, right)| (row + down, col + right)).into_iter();
        let enter = |next| Some((next, self.wall(next)?));
        match way {
            Way::Hexagons => {
                let steps = |(row, col): Place| {
                    let aside = col + 2 * (row & 1) - 1;
                    straight((row, col))
                        .chain([(row - 1, aside), (row + 1, aside)])
                        .filter_map(enter)
                };
                let estimate = |(row, col): Place| {
                    let (q, r) = (col - row / 2 - (goal.1 - goal.0 / 2), row - goal.0);
                    (q.abs() + r.abs() + (q + r).abs()) as u32 / 2
                };
                astar(ends, steps, estimate)
            }
            Way::Links => {
                let steps = |place| {
                    straight(place).chain(self.linked[self.index(place).unwrap()]).filter_map(enter)
                };
                // A route with links walks to one, and from one.
                let to_link =
                    |place| self.link_ends.iter().map(|&end| manhattan(place, end)).min().unwrap();
                let from_link = to_link(goal);
                astar(ends, steps, |place| {
                    manhattan(place, goal).min(to_link(place) + 1 + from_link)
                })
            }
            Way::Fences => {
                let steps = |place| {
                    let fenced = self.fenced[self.index(place).unwrap()];
                    straight(place)
                        .enumerate()
                        .filter(move |(step, _)| fenced >> step & 1 == 0)
                        .filter_map(|(_, next)| enter(next))
                };
                astar(ends, steps, |place| manhattan(place, goal))
            }
            Way::Wide => {
                const FRONTS: [[Place; 2]; 4] =
                    [[(0, 0), (0, 1)], [(1, 0), (1, 1)], [(0, 0), (1, 0)], [(0, 1), (1, 1)]];
                let steps = |place| {
                    straight(place).zip(FRONTS).filter_map(|((row, col), front)| {
                        let [one, other] =
                            front.map(|(down, right)| self.wall((row + down, col + right)));
                        Some(((row, col), one? + other?))
                    })
                };
                astar(ends, steps, |place| manhattan(place, goal))
            }
        }
    }
}

/// Over (place, breaks). `steps` gives where each step leads, and what it spends.
fn astar<Steps: Iterator<Item = (Place, u32)>>(
    (start, goal, budget): (Place, Place, u32),
    steps: impl Fn(Place) -> Steps,
    estimate: impl Fn(Place) -> u32,
) -> Option<u64> {
    let successors = |&(place, breaks): &(Place, u32)| {
        steps(place)
            .filter(move |step| breaks + step.1 <= budget)
            .map(move |(next, spent)| ((next, breaks + spent), 1))
    };
    let found = pathfinding::prelude::astar(
        &(start, 0),
        successors,
        |state| estimate(state.0),
        |state| state.0 == goal,
    );
    found.map(|(_, cost)| cost.into())
}

/// Routes of 20 steps, each somewhere else. The links lie along the bottom of the map.
fn short_routes(rng: &mut Rng) {
    let [small, large] = [64, 4096].map(|side| {
        let mut grid = maps::noise("", side, 25, rng).grid();
        let trips = trips::short(&grid, 20, 1000, rng);
        for link in 0..LINKS {
            grid.link(Pos::xy(link, side - 1), Pos::xy(side - 1 - link, side - 1), 100, false)
                .unwrap();
        }
        (grid, trips)
    });
    let mut solver = Solver::new();
    let [small, large] = time_in_turns(|turn| {
        let (grid, trips) = [&small, &large][turn];
        for &(start, goal) in trips {
            let route =
                solver.shortest(grid, &Query::new(start, goal, Budget::at_most(2))).unwrap();
            assert_eq!(route.map(|route| route.steps()), Some(20));
        }
    });
    let mut table =
        Table::new("A route of 20 steps, in microseconds", &["64x64", "4096x4096", "ratio"]);
    table.row("with 20 links", &[small, large, large / small]);
}
