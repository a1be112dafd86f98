//! Settles labels and relaxes their steps: the hot part of the loop with keys.
//!
//! Whatever was settled at a cell earlier was no dearer, so a label is kept only if it has fewer
//! breaks than all of those (bi-objective A*).

use super::exits;
use super::fronts::FrontsBuilder;
use super::history::{Entry, Link};
use super::labels::{Label, Labels};
use super::pages::Pages;
use super::state::State;
use crate::engine::context::Context;
use crate::engine::job::{Job, Keep, Want};
use crate::model::{BLOCK_SIDE, Error, Key, STEPS, Scale, set_bits};

#[derive(Clone, Copy)]
pub(super) struct Record<K: Key> {
    /// The last label queued, which keeps most dominated ones out of the queue.
    pub cost: K,
    pub spent: K::Breaks,
    /// A label is of use only if it has spent less than this.
    pub to_beat: K::Breaks,
}

impl<K: Key> Record<K> {
    #[inline(always)]
    fn admits(self, cost: K, spent: K::Breaks) -> bool {
        (spent < self.to_beat) & ((cost < self.cost) | (spent < self.spent))
    }
}

/// A byte each for a cell's allowed steps onto open cells, those onto walls, and all that end on
/// special cells.
#[derive(Clone, Copy, Default)]
pub(super) struct Steps(pub u32);

pub(super) struct Relax<'a, K: Key> {
    pub job: &'a Job<'a>,
    pub costs: &'a mut [K],
    pub fronts: &'a mut FrontsBuilder<K>,
    pub records: &'a mut [Record<K>],
    pub steps: &'a [Steps],
    pub cell_costs: &'a [u16],
    /// The budget, the most breaks that can be counted, the cost limit, and the widest key.
    pub limits: (u64, u64, K, K),
}

pub(super) enum Stop<K> {
    Paused,
    Exhausted,
    TooWide,
    Arrived(K, u64),
    Unlinked(u32),
}

impl<K: Key> Relax<'_, K> {
    pub fn run(
        self,
        is_one_key: bool,
        labels: &mut Labels<K>,
        labels_left: &mut usize,
        state: &mut State,
        context: &mut Context,
    ) -> Result<Stop<K>, Error> {
        let (job, grid) = (self.job, self.job.request.grid);
        let is_usual = size_of::<K>() < size_of::<u128>()
            && !job.is_backward()
            && !job.want.has_fronts()
            && job.keep != Keep::Cheapest
            && (is_one_key || !grid.has_strengths());
        // Each case gets a copy of the loop in which these choices are constants.
        let run = match (is_one_key, job.heuristic, is_usual) {
            (true, false, true) => Self::settle::<true, false, true>,
            (false, false, true) => Self::settle::<false, false, true>,
            (false, true, true) => Self::settle::<false, true, true>,
            (true, false, _) => Self::settle::<true, false, false>,
            (true, true, _) => Self::settle::<true, true, false>,
            (false, false, _) => Self::settle::<false, false, false>,
            (false, true, _) => Self::settle::<false, true, false>,
        };
        run(self, labels, labels_left, state, context)
    }

    #[inline(never)]
    fn settle<const ONE_KEY: bool, const HEURISTIC: bool, const USUAL: bool>(
        self,
        labels: &mut Labels<K>,
        labels_left: &mut usize,
        State { pages, targets, history, most_breaks, labels: settled }: &mut State,
        context: &mut Context,
    ) -> Result<Stop<K>, Error> {
        let Self { job, costs, fronts, records, cell_costs, .. } = self;
        let (budget, widest_breaks, max_key, widest_key) = self.limits;
        let (grid, scale) = (job.request.grid, Scale::<K>::new(job.request.moves));
        let (backward, cheapest) =
            (!USUAL && job.is_backward(), !USUAL && job.keep == Keep::Cheapest);
        let (has_costs, has_fronts) =
            (grid.has_costs(), !USUAL && !HEURISTIC && job.want.has_fronts());
        let lengths: [K; 8] =
            std::array::from_fn(|step| if step < 4 { scale.straight } else { scale.diagonal });
        let estimate = scale.towards(targets.bounds);
        while *labels_left > 0 {
            *labels_left -= 1;
            let Some(label) = labels.pop(context)? else { return Ok(Stop::Exhausted) };
            let (cell, mut breaks) =
                (label.cell as usize, if ONE_KEY { 0 } else { label.breaks.into() });
            let spent = K::breaks(breaks - u64::from(label.strength));
            if !ONE_KEY && (spent >= records[cell].to_beat || breaks > budget) {
                continue;
            }
            let pos =
                if HEURISTIC || backward { pages.pos(label.cell) } else { Default::default() };
            let left = if HEURISTIC { estimate(pos) } else { K::default() };
            let cost = label.key - left;
            if ONE_KEY && cost != costs[cell]
                || !ONE_KEY
                    && cheapest
                    && (records[cell].cost, records[cell].spent) != (cost, spent)
            {
                continue;
            }
            let is_inner = Pages::is_inner(label.cell);
            let neighbours = if is_inner {
                Pages::inner_neighbours::<8>(label.cell)
            } else if let Some(neighbours) = pages.neighbours(label.cell) {
                neighbours
            } else {
                labels.put_back(label, &mut context.memory)?;
                return Ok(Stop::Unlinked(label.cell));
            };
            if !ONE_KEY {
                records[cell].to_beat = if cheapest { K::breaks(0) } else { spent };
                (*settled, *most_breaks) = (*settled + 1, breaks.max(*most_breaks));
                if !HEURISTIC && job.want == Want::Costs {
                    costs[cell] = costs[cell].min(cost);
                }
            }
            if label.key > widest_key || breaks > widest_breaks {
                return Ok(Stop::TooWide);
            }
            if has_fronts {
                fronts.add(label.cell, (cost, breaks), label.link, &mut context.memory)?;
            }
            if left == K::default() && pages.is_target(label.cell, grid, targets) {
                history.arrival =
                    Entry { cell: label.cell, breaks: breaks as u32, link: label.link };
                return Ok(Stop::Arrived(cost, breaks));
            }
            if backward && job.keep != Keep::CostOnly {
                breaks += u64::from(grid.strength(pos));
                if breaks > budget {
                    continue;
                }
            }
            let mut link = label.link;
            if job.want.has_history() {
                link = history.add(
                    Entry { cell: label.cell, breaks: breaks as u32, link },
                    &mut context.memory,
                )?;
            }

            let [open, walls, special, _] = self.steps[cell].0.to_le_bytes();
            // A walker may start on a wall for free, so a backward search needs no break to get there.
            let may_break = ONE_KEY || breaks < budget || backward;
            let walls = walls * u8::from(may_break);
            let (mut steps, spent) = ((open | walls) & !label.needless, K::breaks(breaks));
            let mut needless = [0; 8];
            let mut after = lengths;
            if !has_costs || special == 0 && cell_costs[cell] == 1 {
                needless = exits::needless(open, walls);
            } else {
                let paid = if backward {
                    [cell_costs[cell]; 8]
                } else {
                    around(cell_costs, is_inner, cell, &neighbours)
                };
                after = std::array::from_fn(|step| lengths[step] * K::from(paid[step].into()));
                // All eight are judged without a branch, since each would be unpredictable.
                steps &= if ONE_KEY {
                    let known = around(costs, is_inner, cell, &neighbours);
                    steps_where(|step| cost + after[step] < known[step])
                } else {
                    let known = around(records, is_inner, cell, &neighbours);
                    steps_where(|step| known[step].admits(cost + after[step], spent))
                };
            }
            for step in set_bits(steps.into()).map(|step| step % 8) {
                let (cell, cost) = (neighbours[step], cost + after[step]);
                let link = if has_fronts { Link::by_step(step) } else { link };
                let mut child = Label {
                    key: cost,
                    breaks: spent,
                    cell,
                    link,
                    strength: 0,
                    needless: needless[step],
                };
                let is_useful = if ONE_KEY {
                    cost < costs[cell as usize]
                } else {
                    records[cell as usize].admits(cost, spent)
                };
                if !is_useful {
                    continue;
                }
                if HEURISTIC {
                    child.key = cost + estimate(pos.offset(STEPS[step].0, STEPS[step].1));
                }
                if child.key > max_key {
                    continue;
                }
                if ONE_KEY {
                    costs[cell as usize] = cost;
                } else {
                    child.strength = u16::from(walls >> step & u8::from(!backward));
                    if !USUAL && grid.has_strengths() {
                        child.strength *= grid.strengths().get(pages.slot(cell));
                    }
                    let (record, breaks) =
                        (&mut records[cell as usize], breaks + u64::from(child.strength));
                    if !USUAL && (breaks > budget || cheapest && cost > record.cost) {
                        continue;
                    }
                    (record.cost, record.spent, child.breaks) = (cost, spent, K::breaks(breaks));
                }
                if HEURISTIC {
                    labels.push(child, &label, context)?
                } else {
                    labels.push_later(child, context)?
                }
            }
        }
        Ok(Stop::Paused)
    }
}

/// The values of a cell's neighbours. Those of an inner cell need one bounds check, not eight.
#[inline(always)]
fn around<T: Copy>(values: &[T], is_inner: bool, cell: usize, neighbours: &[u32; 8]) -> [T; 8] {
    if is_inner {
        let span = &values[cell - BLOCK_SIDE - 1..][..2 * BLOCK_SIDE + 3];
        let places = Pages::inner_neighbours::<8>(BLOCK_SIDE as u32 + 1);
        std::array::from_fn(|step| span[places[step] as usize])
    } else {
        std::array::from_fn(|step| values[neighbours[step] as usize])
    }
}

#[inline(always)]
fn steps_where(test: impl Fn(usize) -> bool) -> u8 {
    (0..8).rev().fold(0, |steps, step| 2 * steps + u8::from(test(step)))
}
