//! The twelve families of benchmark maps. Routes run from corner to corner.

use std::ops::Range;

use fastrand::Rng;
use wallbreak::{Budget, Cell, Grid, Layers, Pos, Query};

/// A map as the peers read it: a byte a cell, true for a wall.
#[derive(Clone)]
pub struct WallMap {
    pub name: String,
    pub rows: usize,
    pub cols: usize,
    pub walls: Vec<bool>,
}

impl WallMap {
    pub fn new(
        name: &str,
        rows: usize,
        cols: usize,
        mut wall: impl FnMut(usize, usize) -> bool,
    ) -> Self {
        let walls = (0..rows * cols).map(|place| wall(place / cols, place % cols)).collect();
        Self { name: name.to_owned(), rows, cols, walls }
    }

    pub fn wall(&self, row: usize, col: usize) -> bool {
        self.walls[row * self.cols + col]
    }

    pub fn grid(&self) -> Grid {
        let cells = self.walls.iter().map(|&wall| if wall { Cell::WALL } else { Cell::OPEN });
        Grid::from_cells(self.rows, self.cols, cells).unwrap()
    }

    /// The map with `wall` for each wall and `ground` for each open cell.
    pub fn with_terrain(
        &self,
        rng: &mut Rng,
        wall: impl Fn(&mut Rng) -> Cell,
        ground: impl Fn(&mut Rng) -> Cell,
    ) -> Grid {
        let cells = self.walls.iter().map(|&is_wall| if is_wall { wall(rng) } else { ground(rng) });
        Grid::from_cells(self.rows, self.cols, cells).unwrap()
    }

    pub fn query(&self, budget: Budget) -> Query {
        Query::new(Pos::default(), Pos::row_col(self.rows - 1, self.cols - 1), budget)
    }

    pub fn contest_text(&self) -> Vec<u8> {
        let mut text = format!("{} {}\n", self.rows, self.cols).into_bytes();
        for row in self.walls.chunks(self.cols) {
            text.extend(row.iter().map(|&wall| b'0' + u8::from(wall)).chain([b'\n']));
        }
        text
    }

    pub fn fill(mut self, rows: Range<usize>, cols: Range<usize>, wall: bool) -> Self {
        for row in rows {
            self.walls[row * self.cols..][cols.clone()].fill(wall);
        }
        self
    }

    fn clear_corners(self, size: usize) -> Self {
        let far = self.rows - size..self.rows;
        self.fill(0..size, 0..size, false).fill(far.clone(), far, false)
    }
}

/// `side` must be 32 or more.
pub fn twelve(side: usize, seed: u64) -> Vec<WallMap> {
    let rng = &mut Rng::with_seed(seed);
    // Corridors lie on even rows and columns, and must reach the far corner.
    let odd = if side % 2 == 1 { side } else { side - 1 };
    let fence =
        |across: usize, along: usize| across % 2 == 1 && along != [odd - 1, 0][across / 2 % 2];
    let (far, corner, middle) = (side - 20..side, side - 1..side, side / 2..side / 2 + 12);

    let mut maps =
        Vec::from([0, 10, 20, 30, 38].map(|p| noise(&format!("noise{p:02}"), side, p, rng)));
    maps.extend([
        caves(side, rng),
        rooms(side, rng),
        noise("sealed", side, 20, rng).fill(far.clone(), far, true).fill(
            corner.clone(),
            corner,
            false,
        ),
        noise("divided", side, 20, rng).fill(middle, 0..side, true),
        maze(odd, rng),
        WallMap::new("snake-across", odd, odd, fence),
        WallMap::new("snake-down", odd, odd, |row, col| fence(col, row)),
    ]);
    maps
}

pub fn noise(name: &str, side: usize, percent: u32, rng: &mut Rng) -> WallMap {
    WallMap::new(name, side, side, |_, _| rng.u32(..100) < percent).clear_corners(6)
}

/// 20% walls, and mud on `mud_percent` of all cells.
pub fn muddy(side: usize, mud_percent: u32, rng: &mut Rng) -> Grid {
    let walls = noise("", side, 20, rng).walls;
    let costs: Vec<u16> =
        walls.iter().map(|_| if rng.u32(..100) < mud_percent { 3 } else { 1 }).collect();
    Grid::from_layers(side, side, Layers::new().with_walls(&walls).with_costs(&costs)).unwrap()
}

/// Noise smoothed four times by a majority vote in each 3x3 block.
pub fn caves(side: usize, rng: &mut Rng) -> WallMap {
    let smooth = |old: WallMap, _| {
        WallMap::new("caves", side, side, |row, col| {
            if [row, col].iter().any(|&at| at == 0 || at == side - 1) {
                return old.wall(row, col);
            }
            (0..9).filter(|n| old.wall(row + n / 3 - 1, col + n % 3 - 1)).count() >= 5
        })
    };
    (0..4).fold(noise("caves", side, 48, rng), smooth).clear_corners(side / 16)
}

/// Rooms of 15x15; 65% of their walls have a door.
pub fn rooms(side: usize, rng: &mut Rng) -> WallMap {
    let mut map = WallMap::new("rooms", side, side, |row, col| row % 16 == 15 || col % 16 == 15);
    for top in (0..side).step_by(16) {
        for left in (0..side).step_by(16) {
            for (row, col) in
                [(top + 15, left + rng.usize(..15)), (top + rng.usize(..15), left + 15)]
            {
                if rng.f64() < 0.65 && row < side && col < side {
                    map.walls[row * side + col] = false;
                }
            }
        }
    }
    map.clear_corners(2)
}

/// A perfect maze, carved depth first.
pub fn maze(side: usize, rng: &mut Rng) -> WallMap {
    let mut map = WallMap::new("maze", side, side, |row, col| (row, col) != (0, 0));
    let mut trail = vec![(0_usize, 0_usize)];
    while let Some(&(row, col)) = trail.last() {
        let mut ahead = vec![
            (row + 2, col),
            (row, col + 2),
            (row.wrapping_sub(2), col),
            (row, col.wrapping_sub(2)),
        ];
        ahead.retain(|&(row, col)| row < side && col < side && map.wall(row, col));
        match rng.choice(ahead) {
            Some(next) => {
                map.walls[next.0 * side + next.1] = false;
                map.walls[(row + next.0) / 2 * side + (col + next.1) / 2] = false;
                trail.push(next);
            }
            None => _ = trail.pop(),
        }
    }
    map
}
