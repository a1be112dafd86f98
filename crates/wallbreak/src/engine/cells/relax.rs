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
use super::store::{ONE_KEY, RECORDS, SMALL, Spot, Store, is_usual, store_for};
use crate::engine::context::Context;
use crate::engine::job::{Job, Keep, Want};
use crate::model::Error;
use crate::storage::{BLOCK_SIDE, Key, STEPS, Scale, set_bits};

pub(super) struct Relax<'a, K: Key> {
    pub job: &'a Job<'a>,
    pub store: &'a mut Store<K>,
    pub fronts: &'a mut FrontsBuilder<K>,
    pub limits: Limits<K>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Limits<K> {
    /// Falls with each arrival.
    pub budget: u64,
    pub max_key: K,
    /// Past these, the integers are too narrow.
    pub widest_key: K,
    pub widest_breaks: u64,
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
        labels: &mut Labels<K>,
        labels_left: &mut usize,
        state: &mut State,
        context: &mut Context,
    ) -> Result<Stop<K>, Error> {
        let (job, store) = (self.job, store_for::<K>(self.job));
        // Each case gets a copy of the loop in which these choices are constants.
        let run = match (store, job.heuristic) {
            (SMALL, false) if size_of::<K>() <= 8 => Self::settle::<SMALL, false, true>,
            (SMALL, true) if size_of::<K>() <= 8 => Self::settle::<SMALL, true, true>,
            (ONE_KEY, false) if is_usual::<K>(job) => Self::settle::<ONE_KEY, false, true>,
            (ONE_KEY, false) => Self::settle::<ONE_KEY, false, false>,
            (ONE_KEY, true) => Self::settle::<ONE_KEY, true, false>,
            (_, false) => Self::settle::<RECORDS, false, false>,
            (_, true) => Self::settle::<RECORDS, true, false>,
        };
        run(self, labels, labels_left, state, context)
    }

    /// A `USUAL` search runs forward, keeps no fronts, and meets no strength above 1.
    #[inline(never)]
    fn settle<const STORE: u8, const HEURISTIC: bool, const USUAL: bool>(
        self,
        labels: &mut Labels<K>,
        labels_left: &mut usize,
        State { pages, targets, history, most_breaks, labels: settled }: &mut State,
        context: &mut Context,
    ) -> Result<Stop<K>, Error> {
        let Self {
            job,
            store,
            fronts,
            limits: Limits { budget, max_key, widest_key, widest_breaks },
        } = self;
        let (spots, costs, records) =
            (&mut store.spots[..], &mut store.costs[..], &mut store.records[..]);
        let (grid, scale, cell_costs) =
            (job.request.grid, Scale::<K>::new(job.request.moves), &store.cell_costs[..]);
        let (backward, cheapest) =
            (!USUAL && job.is_backward(), STORE == RECORDS && job.keep == Keep::Cheapest);
        let (has_costs, has_strengths) =
            (STORE != SMALL && grid.has_costs(), !USUAL && grid.has_strengths());
        let (has_targets, has_history) =
            (HEURISTIC || job.want.has_targets(), job.want.has_history());
        let (has_table, has_fronts) =
            (!HEURISTIC && job.want == Want::Costs, !USUAL && !HEURISTIC && job.want.has_fronts());
        let lengths: [K; 8] =
            std::array::from_fn(|step| if step < 4 { scale.straight } else { scale.diagonal });
        let (estimate, inner_offsets) =
            (scale.towards(targets.bounds), Pages::inner_neighbours::<8>(0));
        while *labels_left > 0 {
            *labels_left -= 1;
            let is_alive = |label: &Label<K>| match STORE {
                ONE_KEY => HEURISTIC || label.key == costs[label.cell as usize],
                SMALL => label.spent().into() < spots[label.cell as usize].to_beat(),
                _ => label.spent() < records[label.cell as usize].to_beat,
            };
            let is_filtered = STORE != ONE_KEY || !HEURISTIC && has_costs;
            let Some(label) = labels.pop(is_filtered.then_some(is_alive), context)? else {
                return Ok(Stop::Exhausted);
            };
            let (cell, mut breaks) =
                (label.cell as usize, if STORE == ONE_KEY { 0 } else { label.breaks.into() });
            if !is_alive(&label) || breaks > budget {
                continue;
            }
            let pos =
                if HEURISTIC || backward { pages.pos(label.cell) } else { Default::default() };
            let left = if HEURISTIC { estimate(pos) } else { K::default() };
            let cost = label.key - left;
            if STORE == ONE_KEY && HEURISTIC && cost != costs[cell]
                || cheapest && (records[cell].cost, records[cell].spent) != (cost, label.spent())
            {
                continue;
            }
            let is_inner = Pages::is_inner(label.cell);
            let edge_offsets;
            let offsets = if is_inner {
                &inner_offsets
            } else if let Some(neighbours) = pages.neighbours::<8>(label.cell) {
                edge_offsets =
                    std::array::from_fn(|step| neighbours[step].wrapping_sub(label.cell));
                &edge_offsets
            } else {
                labels.put_back(label, &mut context.memory)?;
                return Ok(Stop::Unlinked(label.cell));
            };

            let spot = spots[cell];
            if STORE != ONE_KEY {
                match STORE {
                    SMALL => spots[cell].set_to_beat(label.spent().into()),
                    _ => {
                        records[cell].to_beat = if cheapest { K::breaks(0) } else { label.spent() }
                    }
                }
                (*settled, *most_breaks) = (*settled + 1, breaks.max(*most_breaks));
                if has_table {
                    costs[cell] = costs[cell].min(cost);
                }
            }
            if label.key > widest_key || STORE == RECORDS && breaks > widest_breaks {
                return Ok(Stop::TooWide);
            }
            if has_fronts {
                fronts.add(label.cell, (cost, breaks), label.link, &mut context.memory)?;
            }
            if has_targets && left == K::default() && pages.is_target(label.cell, grid, targets) {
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
            if has_history {
                link = history.add(
                    Entry { cell: label.cell, breaks: breaks as u32, link },
                    &mut context.memory,
                )?;
            }

            // A walker may start on a wall for free, so a backward search needs no break to get there.
            let Spot { open, mut walls, .. } = spot;
            walls *= u8::from(STORE == ONE_KEY || breaks < budget || backward);
            let (mut steps, spent) = ((open | walls) & !label.needless, K::breaks(breaks));
            let weighted: [K; 8];
            let (lengths, needless) = if !has_costs || spot.is_ordinary() {
                (&lengths, exits::needless(open, walls))
            } else {
                // All eight are judged without a branch, since each would be unpredictable.
                let paid = if backward {
                    [cell_costs[cell]; 8]
                } else {
                    around(cell_costs, is_inner, cell, offsets)
                };
                weighted = std::array::from_fn(|step| lengths[step] * K::from(paid[step].into()));
                steps &= if STORE == ONE_KEY {
                    let known = around(costs, is_inner, cell, offsets);
                    steps_where(|step| cost + weighted[step] < known[step])
                } else {
                    let known = around(records, is_inner, cell, offsets);
                    steps_where(|step| known[step].admits(cost + weighted[step], spent))
                };
                (&weighted, 0)
            };
            for step in set_bits(steps.into()).map(|step| step % 8) {
                let (cell, cost) = (label.cell.wrapping_add(offsets[step]), cost + lengths[step]);
                let is_useful = match STORE {
                    ONE_KEY => cost < costs[cell as usize],
                    SMALL => breaks < spots[cell as usize].to_beat(),
                    _ => records[cell as usize].admits(cost, spent),
                };
                if !is_useful {
                    continue;
                }
                let key = if HEURISTIC {
                    cost + estimate(pos.offset(STEPS[step].0, STEPS[step].1))
                } else {
                    cost
                };
                let mut strength =
                    u16::from(walls >> step & u8::from(STORE != ONE_KEY && !backward));
                if STORE == RECORDS && has_strengths {
                    strength *= grid.strengths().get(pages.slot(cell));
                }
                let breaks = breaks + u64::from(strength);
                if key > max_key
                    || STORE == RECORDS
                        && (breaks > budget || cheapest && cost > records[cell as usize].cost)
                {
                    continue;
                }
                match STORE {
                    ONE_KEY => costs[cell as usize] = cost,
                    RECORDS => {
                        (records[cell as usize].cost, records[cell as usize].spent) = (cost, spent)
                    }
                    _ => {}
                }
                let (link, needless) = (
                    if has_fronts { Link::by_step(step) } else { link },
                    (needless >> (8 * step)) as u8,
                );
                // Most walls that are broken lead nowhere new.
                if STORE == SMALL && HEURISTIC && key != cost {
                    let Spot { open, walls, .. } = spots[cell as usize];
                    if (open | (walls * u8::from(breaks < budget))) & !needless == 0 {
                        continue;
                    }
                }
                let child =
                    Label { key, breaks: K::breaks(breaks), cell, link, strength, needless };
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
fn around<T: Copy>(values: &[T], is_inner: bool, cell: usize, offsets: &[u32; 8]) -> [T; 8] {
    if is_inner {
        let span = &values[cell - BLOCK_SIDE - 1..][..2 * BLOCK_SIDE + 3];
        let places = Pages::inner_neighbours::<8>(BLOCK_SIDE as u32 + 1);
        std::array::from_fn(|step| span[places[step] as usize])
    } else {
        std::array::from_fn(|step| values[(cell as u32).wrapping_add(offsets[step]) as usize])
    }
}

#[inline(always)]
fn steps_where(test: impl Fn(usize) -> bool) -> u8 {
    (0..8).rev().fold(0, |steps, step| 2 * steps + u8::from(test(step)))
}
