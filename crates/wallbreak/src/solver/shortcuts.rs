//! The worth of every single wall, from two tables of costs: as far as the wall, and on from it.
//!
//! The two halves cannot cross where it matters: cutting out the loop would give a cheaper route
//! without a break, and then the wall is no shortcut.

use super::shortest::Engine;
use crate::engine::{CostTable, Keys, Request};
use crate::memory::Memory;
use crate::model::{Cost, Grid, Pos, Result};
use crate::space::{Direction, Graph, LowerBound, Node, Step};
use crate::storage::Patch;

/// The walls that are worth breaking on their own.
#[derive(Clone, Debug)]
pub struct Shortcuts {
    pub(crate) baseline: Option<Cost>,
    pub(crate) cols: usize,
    pub(crate) list: ShortcutList,
}

/// Costs and places in reading order, sorted. A maze can have millions, so they are kept small.
#[derive(Clone, Debug)]
pub(crate) enum ShortcutList {
    /// Steps in the high half, the place in the low one.
    Steps(Vec<u64>),
    Costs(Vec<(Cost, u32)>),
}

impl Shortcuts {
    /// The cost of the best route without breaks; `None` if there is no such route.
    pub fn baseline(&self) -> Option<Cost> {
        self.baseline
    }

    /// The shortcuts by cost, then in reading order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Shortcut> + DoubleEndedIterator + Clone {
        let len = match &self.list {
            ShortcutList::Steps(list) => list.len(),
            ShortcutList::Costs(list) => list.len(),
        };
        (0..len).map(|index| {
            let (cost, place) = match &self.list {
                ShortcutList::Steps(list) => {
                    (((list[index] >> 32) as u32).into(), list[index] as u32)
                }
                ShortcutList::Costs(list) => list[index],
            };
            let wall = Pos::row_col(place as usize / self.cols, place as usize % self.cols);
            Shortcut { wall, cost, saves: self.baseline.map(|baseline| baseline.minus(cost)) }
        })
    }

    /// Keeps only those that save at least `least`. Without a baseline, each opens a route and stays.
    pub fn retain_saving(&mut self, least: impl Into<f64>) {
        let least = least.into();
        let saves_enough = |at: &Shortcut| at.saves.is_none_or(|saves| saves.to_f64() >= least);
        self.truncate(self.iter().take_while(saves_enough).count());
    }

    /// Keeps only the `top` best.
    pub fn truncate(&mut self, top: usize) {
        match &mut self.list {
            ShortcutList::Steps(list) => list.truncate(top),
            ShortcutList::Costs(list) => list.truncate(top),
        }
    }
}

impl PartialEq for Shortcuts {
    fn eq(&self, other: &Self) -> bool {
        self.baseline == other.baseline && self.iter().eq(other.iter())
    }
}

impl Eq for Shortcuts {}

/// One wall, and the best route that breaks it and nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shortcut {
    wall: Pos,
    cost: Cost,
    saves: Option<Cost>,
}

impl Shortcut {
    /// The wall to break.
    pub fn wall(self) -> Pos {
        self.wall
    }

    /// The cost of the whole route through it.
    pub fn cost(self) -> Cost {
        self.cost
    }

    /// How much less that is than the baseline; `None` if there is no baseline.
    pub fn saves(self) -> Option<Cost> {
        self.saves
    }
}

pub(super) fn find(engine: &mut Engine, request: Request) -> Result<Shortcuts> {
    let grid = request.grid;
    let unbroken = Request { budget: 0, ..request };
    let baseline = engine.best_arrival(unbroken)?.map(|arrival| arrival.cost);
    let shortcuts = |list| Shortcuts { baseline, cols: grid.cols(), list };
    let starts = request.bounds(request.starts).unwrap_or_default();
    let from_starts = LowerBound::new(request.space(), starts, Direction::Backward);
    if baseline == request.goals.iter().map(|&goal| from_starts.at(goal)).min() {
        // No route at all could cost less.
        return Ok(shortcuts(ShortcutList::Steps(Vec::new())));
    }
    // Neither half of a shortcut costs more than the baseline does.
    let max_cost =
        baseline.map_or(request.max_cost, |cost| cost.to_f64().ceil().min(request.max_cost));
    let outward = engine.costs(Request { max_cost, ..unbroken }, Direction::Forward)?;
    let onward = engine.costs(Request { max_cost, ..unbroken }, Direction::Backward)?;
    let may_break = |wall: Pos| {
        (request.budget > 0 && !grid.has_strengths()
            || u64::from(grid.strength(wall)) <= request.budget)
            && request.starts.binary_search(&wall).is_err()
    };
    let memory = &mut engine.context.memory;
    let place = |wall: Pos| wall.row * grid.cols() + wall.col;
    let graph = Graph::over(request.space(), Direction::Backward, &outward.index, memory)?;
    let steps_into = |wall: Pos| graph.steps(outward.index.slot(wall) as Node);
    if let (Keys::U32(there), Keys::U32(on)) = (&outward.keys, &onward.keys)
        && request.space().has_whole_costs()
    {
        // Costs that fit half a word need no more.
        let to_beat = baseline.map_or(u64::from(u32::MAX), |baseline| baseline.whole as u64);
        let to_beat = to_beat.min((request.max_cost as u64).saturating_add(1));
        let entry = |wall: Pos| {
            let rest = Some(on[onward.index.slot(wall)]).filter(|&rest| rest != u32::MAX)?;
            let by_step =
                |step: Step| u64::from(there[step.node as usize]) + step.paid().whole as u64;
            let cost = steps_into(wall).map(by_step).min()? + u64::from(rest);
            (cost < to_beat && may_break(wall)).then(|| cost << 32 | place(wall) as u64)
        };
        return sorted(grid, &onward, memory, entry).map(ShortcutList::Steps).map(shortcuts);
    }
    let entry = |wall: Pos| {
        let by_step = |step: Step| Some(outward.at(step.node as usize)?.plus(step.paid()));
        let cost = onward.get(wall)?.plus(steps_into(wall).filter_map(by_step).min()?);
        let saves =
            baseline.is_none_or(|baseline| cost < baseline) && cost.to_f64() <= request.max_cost;
        (saves && may_break(wall)).then(|| (cost, place(wall) as u32))
    };
    sorted(grid, &onward, memory, entry).map(ShortcutList::Costs).map(shortcuts)
}

/// The entries of the walls in the blocks that a table covers.
fn sorted<T: Ord>(
    grid: &Grid,
    table: &CostTable,
    memory: &mut Memory,
    entry: impl Fn(Pos) -> Option<T>,
) -> Result<Vec<T>> {
    let mut list = Vec::new();
    for (_, tile) in table.index.corners().flat_map(|corner| grid.tiles_of_block(corner)) {
        let walls = Patch { tile, cells: grid.tiles()[tile].wall }.positions(grid);
        walls.filter_map(&entry).try_for_each(|entry| memory.push_passing(&mut list, entry))?;
    }
    list.sort_unstable();
    Ok(list)
}
