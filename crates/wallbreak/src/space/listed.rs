//! The steps that are written out one by one: links, and those of a wide walker.

use super::{Direction, Move, Needless, Node, Space, Step, links, wide};
use crate::memory::{Memory, check_index};
use crate::model::{Pos, Result};

/// Where a node's steps begin in the list, and where they end.
pub(super) type Span = [u32; 2];

pub(super) const UNLISTED: Span = [u32::MAX; 2];

#[derive(Clone, Default)]
pub(super) struct Listed {
    /// For each node. Empty if the space has no such steps.
    pub spans: Vec<Span>,
    pub steps: Vec<Step>,
}

impl Listed {
    pub fn clear(&mut self) {
        self.spans.clear();
        self.steps.clear();
    }

    #[inline(always)]
    pub fn lacks(&self, node: Node) -> bool {
        self.spans.get(node as usize) == Some(&UNLISTED)
    }

    #[inline(always)]
    pub fn of(&self, node: Node) -> &[Step] {
        let span = self.spans.get(node as usize);
        span.and_then(|&[first, end]| self.steps.get(first as usize..end as usize))
            .unwrap_or_default()
    }

    /// Shows each step of a cell where the walker can stand. `node_of` also gets the other end of a link
    /// that cannot be taken, so that a wall there has a page, as the walls next door do.
    #[inline(always)]
    pub fn for_each_step(
        (space, direction): (Space, Direction),
        pos: Pos,
        memory: &mut Memory,
        mut node_of: impl FnMut(Pos, &mut Memory) -> Result<Node>,
        mut take: impl FnMut(Step, &mut Memory) -> Result<()>,
    ) -> Result<()> {
        let add = |Move { other, stride, toll }| {
            let node = node_of(other, memory)?;
            let Some((cost, breaks)) = toll else { return Ok(()) };
            take(Step { node, stride, cost, breaks, needless: Needless::default() }, memory)
        };
        if space.size > 1 {
            wide::moves(space, pos, direction).try_for_each(add)
        } else if space.grid.links.may_end_at(space.grid.locate(pos)) {
            links::moves(space, pos, direction).try_for_each(add)
        } else {
            Ok(())
        }
    }

    /// Gives a node the steps from `first` to the end of the list.
    pub fn close(&mut self, node: Node, first: usize) -> Result<()> {
        check_index(self.steps.len())?;
        self.spans[node as usize] = [first as u32, self.steps.len() as u32];
        Ok(())
    }
}
