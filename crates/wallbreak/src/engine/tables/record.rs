//! What a search without targets writes down: each cell's least cost, or all its labels.

use super::fronts::{FRONT_CHUNK, FrontHead, FrontLabel, FrontLists};
use crate::engine::history::ParentRef;
use crate::engine::{CostTable, Fronts, Job, Key, Want};
use crate::memory::{Memory, check_index};
use crate::model::Result;
use crate::space::Node;
use crate::space::pages::Pages;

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
pub(in crate::engine) struct Record<K: Key> {
    pub costs: Vec<K>,
    pub fronts: FrontLists<K>,
}

impl<K: Key> Record<K> {
    pub fn clear(&mut self, memory: &mut Memory) {
        self.costs.clear();
        self.fronts.heads.clear();
        self.fronts.last_chunk.clear();
        self.fronts.full_chunks.drain(..).for_each(|chunk| memory.free_scratch(chunk));
    }

    pub fn load(&mut self, job: &Job, pages: &Pages, memory: &mut Memory) -> Result<()> {
        if matches!(job.want, Want::Costs | Want::PriceTable) {
            pages.extend(&mut self.costs, K::MAX, memory)?;
        } else if job.keeps_fronts() {
            let empty = FrontHead { label: 0, breaks: K::breaks(u64::MAX) };
            pages.extend(&mut self.fronts.heads, empty, memory)?;
        }
        Ok(())
    }

    /// Notes a label, if the job wants a table. A node's labels must come in order of their keys.
    /// One with no fewer breaks than the last is dropped.
    #[inline(always)]
    pub fn add(
        &mut self,
        want: Want,
        node: Node,
        parent: ParentRef,
        (key, breaks): (K, u64),
        memory: &mut Memory,
    ) -> Result<()> {
        match want {
            Want::Costs | Want::PriceTable => {
                self.costs[node as usize] = self.costs[node as usize].min(key)
            }
            Want::Fronts if breaks < self.fronts.heads[node as usize].breaks.into() => {
                self.add_to_front(node, parent, (key, breaks), memory)?;
            }
            _ => {}
        }
        Ok(())
    }

    #[inline(always)]
    pub fn add_to_front(
        &mut self,
        node: Node,
        parent: ParentRef,
        (key, breaks): (K, u64),
        memory: &mut Memory,
    ) -> Result<()> {
        let fronts = &mut self.fronts;
        if fronts.last_chunk.len() == FRONT_CHUNK {
            check_index(fronts.len() + FRONT_CHUNK)?;
            memory.push(&mut fronts.full_chunks, std::mem::take(&mut fronts.last_chunk))?;
            memory.reserve(&mut fronts.last_chunk, FRONT_CHUNK)?;
        }
        let breaks = K::breaks(breaks);
        let earlier = fronts.heads[node as usize].label;
        memory.push(&mut fronts.last_chunk, FrontLabel { key, earlier, parent, breaks })?;
        fronts.heads[node as usize] = FrontHead { label: fronts.len() as u32, breaks };
        Ok(())
    }

    pub fn take(&mut self, job: &Job, pages: &Pages, memory: &mut Memory) -> Result<Table> {
        let index = pages.index(memory)?;
        if matches!(job.want, Want::Costs | Want::PriceTable) {
            let keys = K::any_keys(memory.hand_over(&mut self.costs));
            return Ok(Table::Costs(CostTable { index, keys }));
        }
        let FrontLists { heads, full_chunks, last_chunk } = &mut self.fronts;
        full_chunks.iter_mut().for_each(|chunk| *chunk = memory.hand_over(chunk));
        let lists = FrontLists {
            heads: memory.hand_over(heads),
            full_chunks: memory.hand_over(full_chunks),
            last_chunk: memory.hand_over(last_chunk),
        };
        Ok(Table::Fronts(Fronts { index, lists: K::any_fronts(lists) }))
    }
}
