//! What the loop for whole costs writes down, for each kind of answer.

use super::frontier::Label;
use super::fronts::FrontsBuilder;
use super::history::{Entry, History, Link};
use super::marks::{BREAK, FLAGS};
use crate::engine::memory::Memory;
use crate::model::Error;

/// What becomes of a label that is kept.
pub(super) trait Sink {
    /// The label has got beside its cell. `power` is what it has left once that is paid for.
    #[inline(always)]
    fn reach(&mut self, _: Label, _clock: u64, _power: u32, _: &mut Memory) -> Result<(), Error> {
        Ok(())
    }

    /// The link for its children.
    #[inline(always)]
    fn link(&mut self, _: Entry, _: &mut Memory) -> Result<Link, Error> {
        Ok(Link::default())
    }

    /// What one child stores, if anything.
    #[inline(always)]
    fn child_link(_: Link, _step: usize) -> Option<Link> {
        None
    }
}

impl Sink for () {}

impl Sink for &mut History {
    #[inline(always)]
    fn link(&mut self, entry: Entry, memory: &mut Memory) -> Result<Link, Error> {
        self.add(entry, memory)
    }

    #[inline(always)]
    fn child_link(link: Link, _: usize) -> Option<Link> {
        Some(link)
    }
}

/// A backward search has not paid for a label's own cell, so its clock is one ahead of the cost.
pub(super) struct CostSink<'a> {
    pub costs: &'a mut [u32],
    pub is_backward: bool,
}

impl Sink for CostSink<'_> {
    #[inline(always)]
    fn reach(&mut self, label: Label, clock: u64, _: u32, _: &mut Memory) -> Result<(), Error> {
        let cost = &mut self.costs[label.cell as usize];
        *cost = (*cost).min(clock as u32 - u32::from(self.is_backward));
        Ok(())
    }
}

pub(super) struct FrontSink<'a> {
    pub fronts: &'a mut FrontsBuilder<u32>,
    pub is_backward: bool,
    pub top: u32,
}

impl Sink for FrontSink<'_> {
    #[inline(always)]
    fn reach(
        &mut self,
        label: Label,
        clock: u64,
        power: u32,
        memory: &mut Memory,
    ) -> Result<(), Error> {
        let breaks =
            (self.top - if self.is_backward { label.power & !FLAGS } else { power }) / BREAK;
        self.fronts.add(
            label.cell,
            (clock as u32 - u32::from(self.is_backward), breaks.into()),
            label.link,
            memory,
        )
    }

    #[inline(always)]
    fn child_link(_: Link, step: usize) -> Option<Link> {
        Some(Link::by_step(step))
    }
}
