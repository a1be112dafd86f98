//! A game loop: monsters hunt a player through mud, walls and a door. One search a turn steers them
//! all, however many bombs each has left.
//!
//!     cargo run --example chase

use wallbreak::{Budget, Cell, Error, Field, Grid, Legend, MapReader, Pos, Query, Solver};

const LEVEL: &str = "\
XXXXXXXXXXXXXXXXXXXXXXX
XS...#.....#.....#....X
X....#.~~~.#.....#.G..X
XS...#.~~~.#..#..#....X
X......~~~.#..#..####.X
XS...#.....X..#.......X
XXXXXXXXXXXXXXXXXXXXXXX";

const MUD: Cell = Cell::OPEN.with_cost(3);
/// Solid until it opens, so that no bomb helps.
const DOOR: Pos = Pos::row_col(5, 11);
const DOOR_OPENS: u32 = 4;

struct Monster {
    name: char,
    pos: Pos,
    bombs: u64,
    /// Turns until it has waded out of the mud.
    delay: u16,
}

fn main() -> Result<(), Error> {
    let mut legend = Legend::new();
    legend.add_rule("~=open,cost=3")?;
    let map = MapReader::new().with_legend(legend).read(LEVEL.as_bytes())?;
    let player = map.goal_markers()[0];
    let kinds = [('A', 3), ('B', 1), ('C', 0)].into_iter().zip(map.start_markers());
    let mut monsters: Vec<_> =
        kinds.map(|((name, bombs), &pos)| Monster { name, pos, bombs, delay: 0 }).collect();
    let (mut grid, mut solver) = (map.into_grid(), Solver::new());
    show(&grid, &monsters, player);

    for turn in 1..=100 {
        if turn == DOOR_OPENS {
            grid.set(DOOR, Cell::OPEN)?;
            println!("turn {turn}: the door at {DOOR} opens");
        }
        // A field answers for every budget up to its own, so it takes the largest.
        let Some(most_bombs) = monsters.iter().map(|monster| monster.bombs).max() else { break };
        let field = solver.field(&grid, &Query::towards([player], Budget::at_most(most_bombs)))?;
        for monster in &mut monsters {
            if let Some(wall) = monster.advance(&field, &mut grid)? {
                println!(
                    "turn {turn}: {} breaks {wall}; bombs left: {}",
                    monster.name, monster.bombs
                );
            }
        }
        for monster in monsters.extract_if(.., |monster| monster.pos == player) {
            println!("turn {turn}: {} reaches the player", monster.name);
        }
        if turn % 10 == 0 {
            show(&grid, &monsters, player);
        }
    }
    Ok(())
}

impl Monster {
    /// Plays one turn, and returns the wall that it broke.
    fn advance(&mut self, field: &Field, grid: &mut Grid) -> Result<Option<Pos>, Error> {
        if self.delay > 0 {
            self.delay -= 1;
            return Ok(None);
        }
        // With too few bombs for any route, it waits.
        let Some(next) = field.next_step(self.pos, self.bombs) else { return Ok(None) };
        // Ask the grid, since another monster may have broken this wall after the search.
        let cell = grid.get(next).unwrap_or(Cell::OPEN);
        (self.pos, self.delay) = (next, cell.cost().unwrap_or(1) - 1);
        let Some(strength) = cell.strength() else { return Ok(None) };
        self.bombs -= u64::from(strength);
        grid.set(next, Cell::OPEN)?;
        Ok(Some(next))
    }
}

fn show(grid: &Grid, monsters: &[Monster], player: Pos) {
    let ground = |pos| match grid.get(pos) {
        _ if pos == player => 'P',
        Some(Cell::SOLID) if pos == DOOR => 'D',
        Some(Cell::OPEN) => '.',
        Some(MUD) => '~',
        Some(Cell::WALL) => '#',
        _ => 'X',
    };
    let symbol = |pos| {
        let monster = monsters.iter().find(|monster| monster.pos == pos);
        monster.map_or_else(|| ground(pos), |monster| monster.name)
    };
    for row in 0..grid.rows() {
        let line: String = (0..grid.cols()).map(|col| symbol(Pos { row, col })).collect();
        println!("{line}");
    }
}
