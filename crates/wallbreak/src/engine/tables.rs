//! What a search without targets writes down: each cell's least cost, or all its labels.

use super::history::Origin;
use super::memory::check_index;
use super::pages::Pages;
use super::terrain::{for_each_wall, unpack_steps};
use super::{Job, Memory, Want};
use crate::model::{Moves, Result};
use crate::storage::{CostTable, FRONT_CHUNK, FrontHead, FrontLabel, FrontLists, Fronts, Key};

/// The answer of a search without targets, as its job wanted it.
pub(crate) enum Table {
    Costs(CostTable),
    Fronts(Fronts),
}

impl Table {
    pub fn into_costs(self) -> CostTable {
        let Self::Costs(table) = self else { unreachable!("the job wanted costs") };
        table
    }

    pub fn into_fronts(self) -> Fronts {
        let Self::Fronts(fronts) = self else { unreachable!("the job wanted fronts") };
        fronts
    }
}

#[derive(Default)]
pub(super) struct Tables<K: Key> {
    pub costs: Vec<K>,
    pub fronts: FrontLists<K>,
}

impl<K: Key> Tables<K> {
    pub fn clear(&mut self, memory: &mut Memory) {
        self.costs.clear();
        self.fronts.heads.clear();
        self.fronts.last_chunk.clear();
        self.fronts.full_chunks.drain(..).for_each(|chunk| memory.free_scratch(chunk));
    }

    pub fn load(&mut self, job: &Job, pages: &Pages, memory: &mut Memory) -> Result<()> {
        if matches!(job.want, Want::Costs | Want::PriceTable) {
            pages.load(&mut self.costs, K::MAX, memory, |_, _| {})?;
        } else if job.keeps_fronts() {
            let empty = FrontHead { label: 0, breaks: K::breaks(u64::MAX) };
            pages.load(&mut self.fronts.heads, empty, memory, |_, _| {})?;
        }
        Ok(())
    }

    /// Notes a label that came to its cell by `step`. A cell's labels must come in order of cost.
    /// One with no fewer breaks than the last is dropped.
    #[inline(always)]
    pub fn add(
        &mut self,
        want: Want,
        cell: u32,
        step: Origin,
        (cost, breaks): (K, u64),
        memory: &mut Memory,
    ) -> Result<()> {
        match want {
            Want::Costs | Want::PriceTable => {
                self.costs[cell as usize] = self.costs[cell as usize].min(cost)
            }
            Want::Fronts if K::breaks(breaks) < self.fronts.heads[cell as usize].breaks => {
                self.add_to_front(cell, step, (cost, breaks), memory)?;
            }
            _ => {}
        }
        Ok(())
    }

    #[inline(always)]
    pub fn add_to_front(
        &mut self,
        cell: u32,
        step: Origin,
        (cost, breaks): (K, u64),
        memory: &mut Memory,
    ) -> Result<()> {
        let FrontLists { heads, full_chunks, last_chunk } = &mut self.fronts;
        if last_chunk.len() == FRONT_CHUNK {
            check_index((full_chunks.len() + 2) * FRONT_CHUNK)?;
            memory.push(full_chunks, std::mem::take(last_chunk))?;
            memory.reserve(last_chunk, FRONT_CHUNK)?;
        }
        let head = &mut heads[cell as usize];
        let breaks_and_step = K::breaks(8 * breaks + u64::from(step % 8));
        memory.push(last_chunk, FrontLabel { cost, earlier: head.label, breaks_and_step })?;
        let label = (full_chunks.len() * FRONT_CHUNK + last_chunk.len()) as u32;
        *head = FrontHead { label, breaks: K::breaks(breaks) };
        Ok(())
    }

    pub fn take(&mut self, job: &Job, pages: &Pages, memory: &mut Memory) -> Result<Table> {
        let index = pages.index(memory)?;
        if matches!(job.want, Want::Costs | Want::PriceTable) {
            let keys = K::any_keys(memory.hand_over(&mut self.costs));
            return Ok(Table::Costs(CostTable { index, keys }));
        }
        let mut strengths = Vec::new();
        pages.load(&mut strengths, 0, memory, |page, strengths| {
            for_each_wall(job.request.grid, page, |place, strength| strengths[place] = strength);
        })?;
        // Only a field's steps need these two, and a field is searched backward.
        let mut surplus = Vec::new();
        let mut steps = Vec::new();
        if job.is_backward() && job.request.grid.has_costs() {
            pages.load(&mut surplus, 0, memory, |page, surplus| {
                let values = &job.request.grid.costs().values()[page.first_slot..];
                surplus.iter_mut().zip(values).for_each(|(surplus, &value)| *surplus = value);
            })?;
        }
        if job.is_backward() && job.request.moves != Moves::Four {
            pages.load(&mut steps, 0, memory, |page, steps| {
                unpack_steps(job, page, |tile| tile.open | tile.wall, steps);
            })?;
        }
        let FrontLists { heads, full_chunks, last_chunk } = &mut self.fronts;
        full_chunks.iter_mut().for_each(|chunk| *chunk = memory.hand_over(chunk));
        let heads = memory.hand_over(heads);
        let last_chunk = memory.hand_over(last_chunk);
        let lists = FrontLists { heads, full_chunks: memory.hand_over(full_chunks), last_chunk };
        Ok(Table::Fronts(Fronts {
            is_backward: job.is_backward(),
            index,
            lists: K::any_fronts(lists),
            initial: memory.collect(job.request.initial.iter().copied())?,
            strengths: memory.hand_over(&mut strengths),
            surplus: memory.hand_over(&mut surplus),
            steps: memory.hand_over(&mut steps),
        }))
    }
}
