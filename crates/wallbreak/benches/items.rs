//! A check that follows items, over one `zones` of the same map without them. Each dungeon is built to have
//! a known verdict, and the benchmark checks that.
//!
//! `cargo bench --bench items -- [seed=N]`

mod support;

use fastrand::Rng;
use support::Arguments;
use support::timing::{Table, time_in_turns};
use wallbreak::{Budget, Cell, Grid, Pos, Query, Solver};

/// Rooms across and down. With its walls, a room is `PITCH` cells a side.
const ROOMS: usize = 20;
const PITCH: usize = 10;

/// Rooms that doorways join into a tree.
struct Dungeon {
    grid: Grid,
    /// For each room but the first: the room that leads to it, and the doorway between them.
    entrances: Vec<Option<(usize, Pos)>>,
    /// The rooms from the start to the goal.
    main_way: Vec<usize>,
    things: Vec<(Pos, String)>,
}

fn main() {
    let rng = &mut Rng::with_seed(Arguments::parse(&[]).setting("seed", 1) as u64);
    let letters = |count: u8| (b'a'..b'a' + count).map(|letter| char::from(letter).to_string());
    for kind in ["26 kept keys", "spent keys, cracks, bombs", "all walls break", "one bomb short"] {
        let mut table = Table::new(&format!("{kind}, in ms"), &["check", "zones", "x zones"]);
        for number in 1..=5 {
            let wall = if matches!(kind, "all walls break" | "one bomb short") {
                Cell::WALL
            } else {
                Cell::SOLID
            };
            let mut dungeon = Dungeon::new(wall, rng);
            let kept = |key| (format!("needs={key}"), format!("gives={key}"));
            let budget = match kind {
                "26 kept keys" => {
                    dungeon.lock(letters(26).map(kept).collect(), rng);
                    0
                }
                "all walls break" => {
                    dungeon.lock(letters(3).map(kept).collect(), rng);
                    // That takes both bombs, so that none is left to get round a door.
                    dungeon.wall_in(centre(ROOMS * ROOMS - 1), 2);
                    2
                }
                // Each key is in reach, so only trying every pair of walls shows that all three are not.
                "one bomb short" => {
                    for (key, room) in letters(3).zip(rng.choose_multiple(1..ROOMS * ROOMS - 1, 3))
                    {
                        dungeon.wall_in(centre(room), 1);
                        dungeon.things.push((centre(room), format!("gives={key}")));
                    }
                    dungeon
                        .things
                        .push((centre(ROOMS * ROOMS - 1), "needs=a,needs=b,needs=c".to_owned()));
                    2
                }
                _ => {
                    dungeon.spend_keys_and_bombs(rng);
                    2
                }
            };
            let [check, zones] = dungeon.time(budget, kind != "one bomb short");
            table.row(&format!("dungeon {number}"), &[check, zones, check / zones]);
        }
        table.summarise_slowdowns();
    }
}

fn centre(room: usize) -> Pos {
    Pos::row_col(room / ROOMS * PITCH + PITCH / 2, room % ROOMS * PITCH + PITCH / 2)
}

impl Dungeon {
    fn new(wall: Cell, rng: &mut Rng) -> Self {
        let side = ROOMS * PITCH;
        let cell = |at: usize| {
            if (at / side).is_multiple_of(PITCH) || at.is_multiple_of(PITCH) {
                wall
            } else {
                Cell::OPEN
            }
        };
        let mut grid = Grid::from_cells(side, side, (0..side * side).map(cell)).unwrap();
        let mut entrances = vec![None; ROOMS * ROOMS];
        let mut frontier = vec![0_usize];
        while !frontier.is_empty() {
            let index =
                if rng.u8(..4) == 0 { rng.usize(..frontier.len()) } else { frontier.len() - 1 };
            let room = frontier[index];
            let is_beside = |other: &usize| {
                (other / ROOMS).abs_diff(room / ROOMS) + (other % ROOMS).abs_diff(room % ROOMS) == 1
            };
            let unseen =
                (1..ROOMS * ROOMS).filter(is_beside).filter(|&other| entrances[other].is_none());
            let Some(next) = rng.choice(Vec::from_iter(unseen)) else {
                frontier.remove(index);
                continue;
            };
            let (a, b) = (centre(room), centre(next));
            let doorway = Pos::row_col(a.row.midpoint(b.row), a.col.midpoint(b.col));
            grid.set(doorway, Cell::OPEN).unwrap();
            entrances[next] = Some((room, doorway));
            frontier.push(next);
        }
        let mut dungeon = Self { grid, entrances, main_way: Vec::new(), things: Vec::new() };
        dungeon.main_way = dungeon.way_to(ROOMS * ROOMS - 1);
        dungeon
    }

    fn way_to(&self, room: usize) -> Vec<usize> {
        let mut way = Vec::from_iter(std::iter::successors(Some(room), |&room| {
            Some(self.entrances[room]?.0)
        }));
        way.reverse();
        way
    }

    fn doorway(&self, room: usize) -> Pos {
        self.entrances[room].unwrap().1
    }

    /// Puts obstacles evenly along the main way, and what gets past each in a room before it. An obstacle
    /// without items is a cracked wall. Returns the rooms that a walk then needs.
    fn lock(&mut self, obstacles: Vec<(String, String)>, rng: &mut Rng) -> Vec<usize> {
        let (count, mut needed) = (obstacles.len(), self.main_way.clone());
        for (number, (door, key)) in obstacles.into_iter().enumerate() {
            let behind = self.main_way[(number + 1) * (self.main_way.len() - 2) / count];
            let before = Vec::from_iter(
                (1..ROOMS * ROOMS).filter(|&room| !self.way_to(room).contains(&behind)),
            );
            let room = rng.choice(before).unwrap_or(0);
            match door.is_empty() {
                true => self.grid.set(self.doorway(behind), Cell::WALL).unwrap(),
                false => self.things.push((self.doorway(behind), door)),
            }
            if !key.is_empty() {
                self.things.push((centre(room), key));
                needed.extend(self.way_to(room));
            }
        }
        needed
    }

    /// Eight keys for ten doors, and three bombs for twelve cracked walls. The rest lead nowhere.
    fn spend_keys_and_bombs(&mut self, rng: &mut Rng) {
        let kinds = [("uses=key", "gives=key"); 8]
            .into_iter()
            .chain([("", "gives=breaks"); 3])
            .chain([("", ""); 2]);
        let mut obstacles =
            Vec::from_iter(kinds.map(|(door, key)| (door.to_owned(), key.to_owned())));
        rng.shuffle(&mut obstacles);
        let needed = self.lock(obstacles, rng);
        let is_side_room = |room: &usize| {
            !needed.contains(room) && needed.contains(&self.entrances[*room].unwrap().0)
        };
        for (number, room) in
            rng.choose_multiple((1..ROOMS * ROOMS).filter(is_side_room), 9).into_iter().enumerate()
        {
            match number {
                0 | 1 => self.things.push((self.doorway(room), "uses=key".to_owned())),
                _ => self.grid.set(self.doorway(room), Cell::WALL).unwrap(),
            }
        }
    }

    fn wall_in(&mut self, cell: Pos, thickness: usize) {
        for row in cell.row - thickness..=cell.row + thickness {
            for pos in (cell.col - thickness..=cell.col + thickness).map(|col| Pos { row, col }) {
                self.grid.set(pos, if pos == cell { Cell::OPEN } else { Cell::WALL }).unwrap();
            }
        }
    }

    fn time(&self, budget: u64, passes: bool) -> [f64; 2] {
        let mut furnished = self.grid.clone();
        for (cell, items) in &self.things {
            furnished.place(&[*cell], items.parse().unwrap()).unwrap();
        }
        let query = Query::new(centre(0), centre(ROOMS * ROOMS - 1), Budget::at_most(budget));
        let mut solver = Solver::new();
        time_in_turns(|turn| match turn {
            0 => assert_eq!(solver.check(&furnished, &query).unwrap().is_ok(), passes),
            _ => assert!(solver.zones(&self.grid, &query).unwrap().get(centre(0)).is_some()),
        })
    }
}
