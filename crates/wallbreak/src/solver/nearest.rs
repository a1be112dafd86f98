//! The cells of an area that are nearest to any goal, over empty ground.

use crate::engine::{Context, Key, Request};
use crate::memory::Memory;
use crate::model::{Pos, Result};
use crate::space::Space;
use crate::storage::{Patch, Rect};

/// A part with this many goals or fewer is not split.
const LEAF: usize = 8;
/// The work of measuring from each cell of a patch.
const PATCH_WORK: usize = 1024;

/// In reading order.
pub(super) fn cells(request: &Request, area: &[Patch], context: &mut Context) -> Result<Vec<Pos>> {
    let grid = request.grid;
    let goals = GoalTree::new(request, &mut context.memory)?;
    // One cell of each patch gives a bound, by which most patches are skipped whole.
    let samples = area.iter().filter_map(|patch| patch.positions(grid).next());
    let mut least =
        samples.fold(<u64 as Key>::MAX, |least, pos| goals.distance(Rect::at(pos), least));
    let mut nearest = Vec::new();
    for patch in area {
        let corner = grid.corner_of(patch.tile);
        if goals.distance(Rect { first: corner, last: corner.offset(7, 7) }, least + 1) > least {
            continue;
        }
        context.poll(PATCH_WORK)?;
        for pos in patch.positions(grid) {
            let distance = goals.distance(Rect::at(pos), least + 1);
            if distance < least {
                least = distance;
                nearest.clear();
            }
            if distance == least {
                context.memory.push_passing(&mut nearest, pos)?;
            }
        }
    }
    nearest.sort_unstable();
    Ok(nearest)
}

/// A k-d tree. Part 1 is all the goals, and the halves of part `i` are `2i` and `2i + 1`.
struct GoalTree<'a> {
    goals: Vec<Pos>,
    bounds: Vec<Rect>,
    space: Space<'a>,
}

impl<'a> GoalTree<'a> {
    fn new(request: &Request<'a>, memory: &mut Memory) -> Result<Self> {
        let mut goals = memory.with_capacity(request.goals.len())?;
        goals.extend_from_slice(request.goals);
        let parts = 2 * goals.len().div_ceil(LEAF).next_power_of_two();
        let mut bounds = memory.filled(parts, Rect::default())?;
        split(&mut goals, 1, &mut bounds);
        Ok(Self { goals, bounds, space: request.space() })
    }

    /// The key of the distance to the nearest goal, or `most` if that is less.
    fn distance(&self, from: Rect, most: u64) -> u64 {
        self.search(from, most, 1, &self.goals)
    }

    fn search(&self, from: Rect, most: u64, part: usize, goals: &[Pos]) -> u64 {
        let to = |bounds: Rect| u64::of(self.space.distance(from, bounds));
        if to(self.bounds[part]) >= most {
            return most;
        } else if goals.len() <= LEAF {
            return goals.iter().fold(most, |least, &goal| least.min(to(Rect::at(goal))));
        }
        let (low, high) = goals.split_at(goals.len() / 2);
        let mut halves = [(2 * part, low), (2 * part + 1, high)];
        halves.sort_by_key(|&(part, _)| to(self.bounds[part]));
        halves.into_iter().fold(most, |least, (part, goals)| self.search(from, least, part, goals))
    }
}

fn split(goals: &mut [Pos], part: usize, bounds: &mut [Rect]) {
    let around = Rect::around(goals.iter().copied()).unwrap_or_default();
    bounds[part] = around;
    if goals.len() > LEAF {
        let middle = goals.len() / 2;
        let is_tall = around.rows() > around.cols();
        goals.select_nth_unstable_by_key(middle, |goal| if is_tall { goal.row } else { goal.col });
        let (low, high) = goals.split_at_mut(middle);
        split(low, 2 * part, bounds);
        split(high, 2 * part + 1, bounds);
    }
}
