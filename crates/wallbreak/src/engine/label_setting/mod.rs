//! The label-setting search: Dijkstra's search, or A*, with several labels for each cell. It takes
//! any job but one with a price.
//!
//! ```text
//!   while the queue has labels:
//!       take the one with the lowest bound, and among those the fewest breaks (with prices, the most)
//!       if a label that was settled at its cell dominates it: drop it
//!       settle it; if its cell is a target, it has arrived
//!       for each step from the cell that the budget can pay for:
//!           queue a child, unless it is plainly dominated
//! ```

mod pruning;
mod queue;

use pruning::needless_steps;
use queue::{Label, Queue};

use super::history::{History, NO_PARENT, Origin};
use super::pages::{Pages, around};
use super::tables::{Table, Tables};
use super::terrain::{Terrain, Toll};
use super::{Context, Effort, Event, Heuristic, Job, Keep, Memory, Progress, Search};
use crate::model::{Pos, Result, TradeoffPoint};
use crate::storage::{Key, STEPS, Scale, key_at_most, set_bits, steps_where};

/// The work of settling one label, and of comparing it with one of its cell's front.
const LABEL_WORK: usize = 8;
const COMPARISON_WORK: usize = 2;

#[derive(Default)]
pub(crate) struct LabelSetting<K: Key> {
    pages: Pages,
    terrain: Terrain,
    /// For each cell: only a label with fewer breaks than this is of use there. Labels are settled
    /// in order of cost, so the breaks of the last one decide for all that follow.
    breaks_to_beat: Vec<K::Breaks>,
    /// On a grid with costs, the last label queued at each cell. It keeps out most dominated ones.
    last_queued: Vec<(K, K::Breaks)>,
    queue: Queue<K>,
    history: History,
    tables: Tables<K>,
    /// Falls with each arrival, so that the next has fewer breaks.
    budget: u64,
    max_bound: K,
    arrival: Label<K>,
    effort: Effort,
}

impl<K: Key> Search for LabelSetting<K> {
    fn begin(&mut self, job: &Job, context: &mut Context) -> Result<()> {
        context.note(if K::IS_WIDE { Event::LabelSettingWide } else { Event::LabelSetting });
        let grid = job.request.grid;
        let memory = &mut context.memory;
        self.pages.reset(job, memory)?;
        self.queue.reset(memory)?;
        self.terrain.clear();
        self.breaks_to_beat.clear();
        self.last_queued.clear();
        self.history.clear();
        self.tables.clear(memory);
        self.budget = if job.keep == Keep::Undominated { job.request.budget } else { u64::MAX };
        self.max_bound = key_at_most(job.request.max_cost);
        self.effort = Effort::default();
        for level in job.levels {
            for pos in level.patch.positions(grid) {
                let cell = self.pages.add(pos, grid, memory)?;
                self.load(job, memory)?;
                let own = if job.is_backward() { 0 } else { grid.strength(pos).into() };
                self.breaks_to_beat[cell as usize] =
                    above::<K>(self.budget.min(level.breaks + own));
            }
        }
        for (source, cost) in job.sources_with_costs() {
            let cell = self.pages.add(source, grid, memory)?;
            let key = K::from(cost) * Scale::<K>::new(job.request.moves).straight;
            let bound = key + self.estimate(job, source, 0);
            if bound <= self.max_bound {
                self.queue.push_source(Label::new(job, bound, 0, cell, NO_PARENT), memory)?;
            }
        }
        self.load(job, memory)
    }

    fn advance(&mut self, job: &Job, work: usize, context: &mut Context) -> Result<Progress> {
        self.history.thin_out(context, |visit| self.queue.for_each_origin(visit))?;
        let grid = job.request.grid;
        let Context { memory, thresholds, .. } = context;
        let widest_bound = key_at_most(thresholds.narrow_cost as f64);
        let is_uniform = job.is_uniform();
        let pause_at = self.effort.work.saturating_add(work);
        while self.effort.work < pause_at {
            let to_beat = &self.breaks_to_beat[..];
            let is_useful =
                |label: &Label<K>| label.breaks(job) < to_beat[label.cell as usize].into();
            let Some(label) = self.queue.pop(is_useful, memory)? else {
                return Ok(Progress::Exhausted);
            };
            let cell = label.cell;
            let breaks = label.breaks(job);
            if !is_useful(&label) || breaks > self.budget {
                continue;
            } else if !K::IS_WIDE
                && (label.bound > widest_bound || breaks > thresholds.narrow_breaks)
            {
                return Ok(Progress::Overflowed);
            }
            let pos = self.pages.pos(cell);
            let cost = label.bound - self.estimate(job, pos, breaks);
            if !self.settle(job, &label, cost, memory)? {
                continue;
            }
            if self.pages.is_target(cell, grid) {
                self.arrival = label;
                self.budget = breaks.saturating_sub(1);
                return Ok(Progress::Arrived(TradeoffPoint { breaks, cost: cost.cost() }));
            }
            if self.pages.link(cell, grid, memory)? {
                self.load(job, memory)?;
            }
            self.terrain.unpack(job, cell, &self.pages);
            self.expand(job, is_uniform, &label, (pos, cost), memory)?;
        }
        Ok(Progress::Paused)
    }

    fn effort(&self) -> Effort {
        Effort { area: self.pages.area(), ..self.effort }
    }

    fn trace(&self, _: &Job, memory: &mut Memory) -> Result<Vec<Pos>> {
        self.history.trace(self.arrival.cell, self.arrival.origin, &self.pages, memory)
    }

    fn take_table(&mut self, job: &Job, memory: &mut Memory) -> Result<Table> {
        self.tables.take(job, &self.pages, memory)
    }
}

impl<K: Key> LabelSetting<K> {
    /// Keeps a label for good; false if it turns out to be dominated.
    #[inline(always)]
    fn settle(
        &mut self,
        job: &Job,
        label: &Label<K>,
        cost: K,
        memory: &mut Memory,
    ) -> Result<bool> {
        let cell = label.cell;
        let breaks = label.breaks(job);
        let effort = &mut self.effort;
        effort.work = effort.work + LABEL_WORK;
        effort.labels = effort.labels + 1;
        effort.most_breaks = effort.most_breaks.max(breaks);
        if job.has_price_bounds() {
            // This heuristic depends on the breaks, so labels come to a cell in no order of cost.
            // Each must be compared with the cell's whole front.
            let mut front =
                self.tables.fronts.front(cell as usize).inspect(|_| effort.work += COMPARISON_WORK);
            if front.any(|settled| settled.cost <= cost && settled.breaks() <= breaks) {
                return Ok(false);
            }
            drop(front);
            self.tables.add_to_front(cell, 0, (cost, breaks), memory)?;
        } else {
            let to_beat = if job.keep == Keep::Undominated { breaks } else { 0 };
            self.breaks_to_beat[cell as usize] = K::breaks(to_beat);
            self.tables.add(job.want, cell, label.origin, (cost, breaks), memory)?;
        }
        Ok(true)
    }

    /// Queues the children of a label, which is at `pos` and has cost this much.
    #[inline(always)]
    fn expand(
        &mut self,
        job: &Job,
        is_uniform: bool,
        label: &Label<K>,
        (pos, cost): (Pos, K),
        memory: &mut Memory,
    ) -> Result<()> {
        let cell = label.cell;
        let breaks = label.breaks(job);
        let scale = Scale::<K>::new(job.request.moves);
        let in_history = self.history.add_for(job.want, cell, label.origin, memory)?;
        let offsets = self.pages.offsets(cell);
        let Terrain { open_steps, wall_steps, tolls } = &self.terrain;
        let after = |step: usize, toll: Toll| {
            (
                cost + scale.of_step(step) * K::from(toll.cost.into()),
                K::breaks(breaks + u64::from(toll.strength)),
            )
        };
        let may_break = breaks < self.budget || job.is_backward();
        let open = open_steps[cell as usize];
        let walls = if may_break { wall_steps[cell as usize] } else { 0 };
        let mut steps = (open | walls) & !label.needless;
        let has_costs = !is_uniform && job.request.grid.has_costs();
        if has_costs {
            // All steps are judged before any is taken, since a branch for each would be unpredictable.
            let tolls = self.terrain.tolls_of_steps(job, cell, offsets);
            let queued: [_; 8] = around(&self.last_queued, cell, offsets);
            steps &= steps_where::<8>(|step| {
                let (cost, breaks) = after(step, tolls[step]);
                (cost < queued[step].0) | (breaks < queued[step].1)
            });
        }
        let needless = if has_costs { [0; 8] } else { needless_steps(open, walls) };
        for step in set_bits(steps.into()).map(|step| step % 8) {
            let next = cell.wrapping_add(offsets[step]);
            let (down, right) = STEPS[step];
            let (cost, breaks) = after(
                step,
                match is_uniform {
                    true => Toll { cost: 1, strength: (walls >> step & 1).into() },
                    false => tolls[if job.is_backward() { cell } else { next } as usize],
                },
            );
            if breaks >= self.breaks_to_beat[next as usize] {
                continue;
            } else if has_costs {
                self.last_queued[next as usize] = (cost, breaks);
            }
            let bound = cost + self.estimate(job, pos.offset(down, right), breaks.into());
            if bound <= self.max_bound {
                let child = Label::new(
                    job,
                    bound,
                    breaks.into(),
                    next,
                    in_history.unwrap_or(step as Origin),
                );
                self.queue.push(Label { needless: needless[step], ..child }, label, memory)?;
            }
        }
        Ok(())
    }

    /// The heuristic: no way on from `pos`, after these breaks, costs less.
    #[inline(always)]
    fn estimate(&self, job: &Job, pos: Pos, breaks: u64) -> K {
        let over_open_ground =
            || Scale::new(job.request.moves).towards(self.pages.targets.bounds, pos);
        match job.heuristic {
            Heuristic::None => K::default(),
            Heuristic::OpenGround => over_open_ground(),
            Heuristic::Prices(tables) => {
                let bounds =
                    tables.iter().map(|table| table.lower_bound(pos, job.request.budget - breaks));
                bounds.map(|key| K::from_low_bits(key.into())).fold(over_open_ground(), K::max)
            }
        }
    }

    #[inline(never)]
    fn load(&mut self, job: &Job, memory: &mut Memory) -> Result<()> {
        let too_many = above::<K>(self.budget);
        self.pages.load(&mut self.breaks_to_beat, too_many, memory, |_, _| {})?;
        if job.request.grid.has_costs() {
            self.pages.load(&mut self.last_queued, (K::MAX, too_many), memory, |_, _| {})?;
        }
        self.terrain.load(job, &self.pages, memory)?;
        self.tables.load(job, &self.pages, memory)
    }
}

/// One more than `breaks`, or the most that the width can hold.
fn above<K: Key>(breaks: u64) -> K::Breaks {
    K::breaks(breaks.saturating_add(1).min(K::breaks(u64::MAX).into()))
}
