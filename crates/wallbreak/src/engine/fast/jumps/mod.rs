//! A* over jump points, for routes with diagonals and few breaks, to one open target.
//!
//! It follows Harabor and Grastien, "Improving Jump Point Search" (2014): lines are scanned a word
//! at a time, and the cells along a diagonal are not queued. With breaks left, a scan also stops where a
//! crossing begins, and the point at its other end is left in every direction.

mod crossings;
mod jump_map;
mod points;
mod scan;
mod successors;
mod tables;

use crossings::{CrossingMap, MOST_WALLS, Path};
use jump_map::JumpMap;
use points::{Point, Points};
use scan::Scanner;
use successors::ANY_STEP;
use tables::JumpTables;

use crate::engine::{Context, Effort, Event, Job, Key, Progress, Request, Search, key_at_most};
use crate::memory::Memory;
use crate::model::{Cost, Grid, Moves, Pos, Result, TradeoffPoint};
use crate::space::STEPS;

/// The work of one jump point.
const POINT_WORK: usize = 6;
/// A king's straight step. Its diagonal is one more, since the pruning needs that to be longer.
const KING_STEP: u64 = 1 << 32;

#[derive(Default)]
pub(crate) struct Jumps {
    points: Points,
    arrival: u32,
    effort: Effort,
}

impl Search for Jumps {
    fn begin(&mut self, job: &Job, context: &mut Context) -> Result<()> {
        context.note(Event::Jumps);
        if job.request.budget > 0 {
            context.note(Event::JumpsWithBudget);
        }
        let grid = job.request.grid;
        self.effort = Effort::default();
        context.memory.count_borrowed(Self::bytes(&job.request))?;
        self.points.reset();
        let mut scanner = self.scanner(job, context)?;
        // Without a break, a goal on a wall is out of reach.
        for source in job.sources().filter(|&source| !job.is_backward() || !grid.is_wall(source)) {
            let index = scanner.points.all.len() as u32;
            scanner.offer::<true>(
                (source.row as isize, source.col as isize),
                ANY_STEP,
                0,
                index,
            )?;
        }
        Ok(())
    }

    fn advance(&mut self, job: &Job, work: usize, context: &mut Context) -> Result<Progress> {
        if job.request.grid.has_costs() {
            context.note(Event::JumpsNearCosts);
        } else if job.request.budget == 0 {
            return self.run::<true>(job, work, context);
        }
        self.run::<false>(job, work, context)
    }

    fn effort(&self) -> Effort {
        Effort { area: self.effort.labels, batches: self.points.all.len(), ..self.effort }
    }

    fn trace(&self, _: &Job, memory: &mut Memory) -> Result<Vec<Pos>> {
        let all = &self.points.all;
        let pos = |point: Point| Pos::row_col(point.row as usize, point.col as usize);
        let parent =
            |&index: &u32| Some(all[index as usize].parent).filter(|&parent| parent != index);
        let legs = std::iter::successors(Some(self.arrival), parent).map(|index| {
            let to = all[index as usize];
            let from = all[all[index as usize].parent as usize];
            (to, (from.row - to.row) as isize, (from.col - to.col) as isize)
        });
        let len = |(to, down, right): (Point, isize, isize)| {
            (down.abs().max(right.abs()) as usize).max(to.path.steps().len()).max(1)
        };
        let mut cells = memory.with_capacity(legs.clone().map(len).sum())?;
        for leg @ (to, down, right) in legs {
            if to.path == Path::default() {
                // Read from its end, a jump is a straight line and then a diagonal.
                let len = len(leg) as isize;
                let along =
                    |whole: isize, at: isize| (at - (len - whole.abs())).max(0) * whole.signum();
                cells.extend((0..len).map(|at| pos(to).offset(along(down, at), along(right, at))));
            } else {
                to.path.steps().rfold(pos(to), |pos, step| {
                    cells.push(pos);
                    pos.offset(-STEPS[step].0, -STEPS[step].1)
                });
            }
        }
        Ok(cells)
    }
}

impl Jumps {
    pub const MOST_BREAKS: u64 = MOST_WALLS as u64;

    /// What the grid keeps for such a request.
    pub fn bytes(&Request { grid, budget, .. }: &Request) -> usize {
        JumpMap::bytes(grid)
            .saturating_add(CrossingMap::bytes(grid).saturating_mul(budget as usize))
    }

    /// How many walls have open cells on two opposite sides, and how many cells are open, in some tiles
    /// on the line between two cells. Every cell beside such a *thin* wall stops a scan.
    pub fn sample_thin_walls(grid: &Grid, from: Pos, to: Pos) -> (usize, usize) {
        const MOST_SAMPLES: usize = 16;
        let tiles_apart = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)) / 8;
        let samples = (tiles_apart + 1).min(MOST_SAMPLES);
        let mut thin_walls = 0;
        let mut open_cells = 0;
        for sample in 0..=samples {
            let between =
                |from: usize, to: usize| (from * (samples - sample) + to * sample) / samples;
            let tile = grid
                .locate(Pos::row_col(between(from.row, to.row), between(from.col, to.col)))
                .tile;
            let [[_, above, _], [left, open, right], [_, below, _]] =
                grid.around(tile, |tile| grid.tiles()[tile].open);
            thin_walls +=
                (grid.tiles()[tile].wall & (above & below | left & right)).count_ones() as usize;
            open_cells += open.count_ones() as usize;
        }
        (thin_walls, open_cells)
    }

    #[inline(always)]
    fn scanner<'a>(&'a mut self, job: &Job<'a>, context: &'a mut Context) -> Result<Scanner<'a>> {
        let grid = job.request.grid;
        let corners = job.request.corners;
        let map = grid.search_tables::<JumpTables>().jump_map(grid, corners)?;
        let (diagonal, straight) = match job.request.moves {
            Moves::Octile => u64::ROOT_TWO,
            _ => (KING_STEP + 1, KING_STEP),
        };
        let Pos { row, col } = job.targets().next().unwrap_or_default();
        let target = (row as isize, col as isize);
        let target_bits = std::array::from_fn(|step| map.planes[step].bit(target.0, target.1));
        let points = &mut self.points;
        let memory = &mut context.memory;
        let is_backward = job.is_backward();
        Ok(Scanner {
            grid,
            planes: map.planes,
            bytes: &map.bytes,
            points,
            memory,
            corners,
            is_backward,
            straight,
            diagonal,
            target,
            target_bits,
            breaks: 0,
            crossings: None,
            work: 0,
            scanned: 0,
            has_costs: grid.has_costs(),
        })
    }

    #[inline(never)]
    fn run<const PLAIN: bool>(
        &mut self,
        job: &Job,
        work: usize,
        context: &mut Context,
    ) -> Result<Progress> {
        let is_octile = job.request.moves == Moves::Octile;
        let narrow_cost = context.thresholds.narrow_cost;
        let key_of = |limit: f64| match is_octile {
            true => key_at_most(limit),
            false => (limit as u64).saturating_mul(KING_STEP) | (KING_STEP - 1),
        };
        let max_key = key_of(job.request.max_cost);
        let widest_key = key_of(narrow_cost as f64);
        let tables = job.request.grid.search_tables::<JumpTables>();
        let mut scanner = self.scanner(job, context)?;
        while scanner.work < work {
            let Some((index, bound)) = scanner.points.pop().filter(|next| next.1 <= max_key) else {
                return Ok(Progress::Exhausted);
            };
            let point @ Point { row, col, cost, .. } = scanner.points.all[index as usize];
            if bound > widest_key {
                return Ok(Progress::Overflowed);
            } else if point.is_replaced {
                continue;
            } else if (row as isize, col as isize) == scanner.target {
                self.arrival = index;
                let cost = if is_octile {
                    cost.cost()
                } else {
                    Cost { whole: (cost / KING_STEP) as i64, roots: 0 }
                };
                return Ok(Progress::Arrived(TradeoffPoint { breaks: point.breaks.into(), cost }));
            }
            scanner.work += POINT_WORK;
            let Request { grid, budget, .. } = job.request;
            let spent = u64::from(point.breaks);
            if !PLAIN {
                scanner.breaks = point.breaks;
                scanner.crossings = None;
            }
            if !PLAIN && spent < budget {
                scanner.crossings = Some(tables.crossing_map(grid, (budget - spent) as usize)?);
                scanner.cross(index, point, budget)?;
            }
            scanner.expand::<PLAIN>(index, point)?;
        }
        let Scanner { work, scanned, .. } = scanner;
        self.effort.work += work;
        self.effort.labels += scanned;
        Ok(Progress::Paused)
    }
}
