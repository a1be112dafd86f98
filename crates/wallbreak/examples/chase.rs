//! A game loop: a monster with two bombs chases a player. One solver plans every turn, and a wall
//! that the monster breaks stays broken.
//!
//!     cargo run --example chase

use wallbreak::{Budget, Cell, Error, Grid, Map, Pos, Query, Solver};

const LEVEL: &str = "\
XXXXXXXXXXXXXXXXXXXXX
XS..#.......#.......X
X...#.#####.#.#####.X
X...#.#...#.#.#.G.#.X
X...#.#.#.#.#.#.#.#.X
X.......#.....#.....X
XXXXXXXXXXXXXXXXXXXXX";

struct Game {
    grid: Grid,
    monster: Pos,
    player: Pos,
    bombs: u64,
}

fn main() -> Result<(), Error> {
    let map: Map = LEVEL.parse()?;
    let (monster, player) = (map.start_markers()[0], map.goal_markers()[0]);
    let mut game = Game { grid: map.into_grid(), monster, player, bombs: 2 };
    let mut solver = Solver::new();
    for turn in 1..=100 {
        if let Some(wall) = game.move_monster(&mut solver)? {
            println!("turn {turn}: the monster breaks {wall}; bombs left: {}", game.bombs);
            game.show();
        }
        if game.monster == game.player {
            println!("turn {turn}: caught at {}", game.player);
            break;
        }
        if turn % 2 == 0 {
            game.move_player(&mut solver)?;
        }
    }
    game.show();
    Ok(())
}

impl Game {
    /// Takes one step, and returns the wall that it broke.
    fn move_monster(&mut self, solver: &mut Solver) -> Result<Option<Pos>, Error> {
        let query = Query::new(self.monster, self.player, Budget::at_most(self.bombs));
        // Even with the player out of reach, the monster comes as near as it can.
        let route = solver.closest(&self.grid, &query)?;
        let Some(&next) = route.as_ref().and_then(|route| route.cells().get(1)) else {
            return Ok(None);
        };
        self.monster = next;
        let Some(strength) = self.grid.get(next).and_then(Cell::strength) else { return Ok(None) };
        self.bombs -= u64::from(strength);
        self.grid.set(next, Cell::OPEN)?;
        Ok(Some(next))
    }

    /// Steps to the open neighbour that is farthest for the monster.
    fn move_player(&mut self, solver: &mut Solver) -> Result<(), Error> {
        let query = Query::without_goal(self.monster, Budget::at_most(self.bombs));
        let distances = solver.distances(&self.grid, &query)?;
        let Pos { row, col } = self.player;
        self.player = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
            .map(|(row, col)| Pos::row_col(row, col))
            .into_iter()
            .filter(|&pos| self.grid.get(pos).is_some_and(Cell::is_open))
            .max_by_key(|&pos| (distances.get(pos).is_none(), distances.get(pos)))
            .unwrap_or(self.player);
        Ok(())
    }

    fn show(&self) {
        let symbol = |pos| match self.grid.get(pos) {
            _ if pos == self.monster => 'M',
            _ if pos == self.player => 'P',
            Some(Cell::OPEN) => '.',
            Some(Cell::WALL) => '#',
            _ => 'X',
        };
        for row in 0..self.grid.rows() {
            let line: String = (0..self.grid.cols()).map(|col| symbol(Pos { row, col })).collect();
            println!("{line}");
        }
    }
}
