//! What wallbreak is measured against.

use wallbreak::{Corners, Moves, Pos, Query};

use super::maps::WallMap;

// Whole numbers whose ratio is within 10^-11 of the root of 2.
pub const ONE: u64 = 470_832;
pub const ROOT: u64 = 665_857;

pub const STRAIGHT: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
pub const DIAGONAL: [(i32, i32); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

/// The textbook answer: breadth-first search over (cell, breaks). Like a solver, it keeps its
/// buffers from one query to the next.
#[derive(Default)]
pub struct PlainBfs {
    visited: Vec<bool>,
    queue: Vec<u32>,
}

impl PlainBfs {
    /// The steps to the first goal. Without one, it searches all that it can reach.
    pub fn steps(&mut self, map: &WallMap, query: &Query) -> Option<u64> {
        match query.budget().limit().unwrap() as u32 {
            // The original problem's budget is a constant, which saves a division.
            1 => self.search(map, query, 2),
            budget => self.search(map, query, budget + 1),
        }
    }

    #[inline(always)]
    fn search(&mut self, map: &WallMap, query: &Query, layers: u32) -> Option<u64> {
        let (rows, cols) = (map.rows as u32, map.cols as u32);
        let cell_of = |pos: Pos| pos.row as u32 * cols + pos.col as u32;
        let goal = query.goals().first().map_or(u32::MAX, |&goal| cell_of(goal));
        let states = map.walls.len() * layers as usize;
        self.visited.clear();
        self.visited.resize(states, false);
        self.queue.resize(states.max(self.queue.len()), 0);
        let (visited, queue, walls) = (&mut self.visited[..], &mut self.queue[..], &map.walls[..]);
        queue[0] = cell_of(query.starts()[0]) * layers;
        visited[queue[0] as usize] = true;
        let (mut head, mut tail, mut steps) = (0, 1, 0);
        while head < tail {
            let layer_end = tail;
            while head < layer_end {
                let (cell, breaks) = (queue[head] / layers, queue[head] % layers);
                head += 1;
                if cell == goal {
                    return Some(steps);
                }
                let (row, col) = (cell / cols, cell % cols);
                for (down, right) in STRAIGHT {
                    let (row, col) =
                        (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
                    if row >= rows || col >= cols {
                        continue;
                    }
                    let next = row * cols + col;
                    let breaks = breaks + u32::from(walls[next as usize]);
                    let state = next * layers + breaks;
                    if breaks < layers && !visited[state as usize] {
                        visited[state as usize] = true;
                        queue[tail] = state;
                        tail += 1;
                    }
                }
            }
            steps += 1;
        }
        None
    }
}

/// The cost of the `pathfinding` crate's A* over (row, column, breaks), with the exact distance on
/// empty ground as its estimate. Diagonals need both corners open, or ignore them.
pub fn astar(map: &WallMap, query: &Query) -> Option<f64> {
    match (query.moves(), query.corners()) {
        (Moves::Four, _) => astar_with::<false, false>(map, query),
        (Moves::Octile, Corners::BothOpen) => astar_with::<true, true>(map, query),
        (Moves::Octile, Corners::Ignore) => astar_with::<true, false>(map, query),
        _ => panic!("the peer lacks the rules of {query:?}"),
    }
}

fn astar_with<const OCTILE: bool, const CORNERS: bool>(
    map: &WallMap,
    query: &Query,
) -> Option<f64> {
    let budget = query.budget().limit().unwrap() as u32;
    let place = |pos: Pos| (pos.row as u32, pos.col as u32);
    let (start, goal) = (place(query.starts()[0]), place(query.goals()[0]));
    let wall = |row: u32, col: u32| map.wall(row as usize, col as usize);
    let successors = |&(row, col, breaks): &(u32, u32, u32)| {
        let diagonals = if OCTILE { &DIAGONAL[..] } else { &[] };
        STRAIGHT.iter().chain(diagonals).filter_map(move |&(down, right)| {
            let next = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            let diagonal = OCTILE && down != 0 && right != 0;
            if next.0 as usize >= map.rows
                || next.1 as usize >= map.cols
                || CORNERS && diagonal && (wall(row, next.1) || wall(next.0, col))
            {
                return None;
            }
            let breaks = breaks + u32::from(wall(next.0, next.1));
            (breaks <= budget)
                .then_some(((next.0, next.1, breaks), if diagonal { ROOT } else { ONE }))
        })
    };
    let estimate = |&(row, col, _): &(u32, u32, u32)| {
        let (rows, cols) = (u64::from(row.abs_diff(goal.0)), u64::from(col.abs_diff(goal.1)));
        (rows + cols) * ONE - if OCTILE { rows.min(cols) * (2 * ONE - ROOT) } else { 0 }
    };
    let at_goal = |&(row, col, _): &(u32, u32, u32)| (row, col) == goal;
    let found = pathfinding::prelude::astar(&(start.0, start.1, 0), successors, estimate, at_goal);
    found.map(|(_, cost)| cost as f64 / ONE as f64)
}
