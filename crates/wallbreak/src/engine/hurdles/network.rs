//! The space as a network, and a flow on it.
//!
//! Each cell is two vertices, its way in and its way out, joined by an arc that costs the cell's breaks.
//! The steps between cells are arcs that cost nothing. No arc has a capacity. But a cell that may be
//! built on lets one unit through free, and each further one for 1.
//!
//! An arc that carries a unit can also be passed the other way. That takes the unit back, and refunds
//! its cost.

use crate::engine::Request;
use crate::memory::{Memory, check_index};
use crate::model::{Pos, Result};
use crate::space::{Direction, Graph, Node, Step};
use crate::storage::{BLOCK_SIDE, PageIndex};

/// Twice the node of a cell, plus 1 for its way out.
pub(super) type Vertex = u32;

pub(super) fn way_in(node: Node) -> Vertex {
    2 * node
}

pub(super) fn way_out(node: Node) -> Vertex {
    2 * node + 1
}

fn node_of(vertex: Vertex) -> Node {
    vertex / 2
}

fn is_way_out(vertex: Vertex) -> bool {
    vertex % 2 == 1
}

#[derive(Clone, Copy, PartialEq)]
enum Site {
    Buildable,
    /// A cell that stays as it is, with the breaks that it takes.
    Fixed(u16),
}

/// The units on one step, as an entry in the list of the node that it enters.
#[derive(Clone, Copy, Default)]
struct Inflow {
    from: Node,
    units: u32,
    /// The index of the list's next entry, or 0.
    next: u32,
}

pub(super) struct Network {
    index: PageIndex,
    /// The steps in the direction of the flow, and against it.
    along: Graph,
    against: Graph,
    /// For each node: what it is, the units through it, and the index of its first inflow or 0.
    sites: Vec<Site>,
    through: Vec<u32>,
    first_inflow: Vec<u32>,
    /// Few steps ever carry a unit. Entry 0 is not used.
    inflows: Vec<Inflow>,
    /// What a cell that may be built on lets through free. With 0, it is as if it were built on.
    pub free_units: u32,
}

impl Network {
    /// A backward network has every step reversed, for a flow from the goals to the starts.
    pub fn new(
        request: &Request,
        direction: Direction,
        may_build: impl Fn(Pos) -> bool,
        memory: &mut Memory,
    ) -> Result<Self> {
        let grid = request.grid;
        let space = request.space().ignoring_costs();
        let firsts = |len: usize| (0..len).step_by(BLOCK_SIDE);
        let corners = firsts(grid.rows())
            .flat_map(|row| firsts(grid.cols()).map(move |col| Pos { row, col }));
        let index = memory.page_index(corners)?;
        check_index(2 * index.slots())?;
        let mut sites = memory.filled(index.slots(), Site::Fixed(0))?;
        for row in 0..grid.rows() {
            for pos in (0..grid.cols()).map(|col| Pos { row, col }) {
                sites[index.slot(pos)] = match grid.strength(pos) {
                    0 if space.can_stand(pos) && may_build(pos) => Site::Buildable,
                    strength => Site::Fixed(strength),
                };
            }
        }
        for &start in request.starts {
            sites[index.slot(start)] = Site::Fixed(0);
        }
        Ok(Self {
            along: Graph::over(space, direction, &index, memory)?,
            against: Graph::over(space, direction.reversed(), &index, memory)?,
            sites,
            through: memory.filled(index.slots(), 0)?,
            first_inflow: memory.filled(index.slots(), 0)?,
            inflows: memory.filled(1, Inflow::default())?,
            free_units: 1,
            index,
        })
    }

    pub fn vertices(&self) -> usize {
        2 * self.sites.len()
    }

    pub fn node(&self, pos: Pos) -> Node {
        self.index.slot(pos) as Node
    }

    pub fn pos(&self, node: Node) -> Pos {
        self.along.pos(node)
    }

    /// The nodes that may be built on.
    pub fn buildable(&self) -> impl Iterator<Item = Node> + Clone {
        (0..self.sites.len() as Node).filter(|&node| self.sites[node as usize] == Site::Buildable)
    }

    /// Shows each vertex that one more unit can be sent to from this one, and what that costs.
    #[inline(always)]
    pub fn for_each_arc_from(
        &self,
        vertex: Vertex,
        mut visit: impl FnMut(Vertex, i64) -> Result<()>,
    ) -> Result<()> {
        let node = node_of(vertex);
        if is_way_out(vertex) {
            for step in self.along.steps(node) {
                visit(way_in(step.node), 0)?;
            }
            self.refund_through(node).map_or(Ok(()), |refund| visit(way_in(node), -refund))
        } else {
            for from in self.senders_to(node) {
                visit(way_out(from), 0)?;
            }
            visit(way_out(node), self.cost_through(node))
        }
    }

    /// A vertex from which one more unit can be sent to this one, if it and the cost pass a test.
    #[inline(always)]
    pub fn find_arc_to(
        &self,
        vertex: Vertex,
        test: impl Fn(Vertex, i64) -> bool,
    ) -> Option<Vertex> {
        let node = node_of(vertex);
        let passing = |from: Vertex, cost: i64| test(from, cost).then_some(from);
        if is_way_out(vertex) {
            let has_units = |step: &Step| self.senders_to(step.node).any(|from| from == node);
            let mut used_steps = self.along.steps(node).filter(has_units);
            passing(way_in(node), self.cost_through(node))
                .or_else(|| used_steps.find_map(|step| passing(way_in(step.node), 0)))
        } else {
            let by_step = self.against.steps(node).find_map(|step| passing(way_out(step.node), 0));
            by_step.or_else(|| passing(way_out(node), -self.refund_through(node)?))
        }
    }

    /// Sends one more unit along an arc.
    pub fn send(&mut self, from: Vertex, to: Vertex, memory: &mut Memory) -> Result<()> {
        let is_step = node_of(from) != node_of(to);
        match (is_step, is_way_out(from)) {
            (true, true) => *self.units_on(node_of(from), node_of(to), memory)? += 1,
            (true, false) => *self.units_on(node_of(to), node_of(from), memory)? -= 1,
            (false, true) => self.through[node_of(from) as usize] -= 1,
            (false, false) => self.through[node_of(from) as usize] += 1,
        }
        Ok(())
    }

    /// What one more unit through a cell costs.
    #[inline(always)]
    fn cost_through(&self, node: Node) -> i64 {
        self.cost_of_unit(node, self.through[node as usize] + 1)
    }

    /// What the last unit through it cost; `None` if there is none.
    #[inline(always)]
    fn refund_through(&self, node: Node) -> Option<i64> {
        let units = self.through[node as usize];
        (units > 0).then(|| self.cost_of_unit(node, units))
    }

    #[inline(always)]
    fn cost_of_unit(&self, node: Node, unit: u32) -> i64 {
        match self.sites[node as usize] {
            Site::Fixed(breaks) => i64::from(breaks),
            Site::Buildable => i64::from(unit > self.free_units),
        }
    }

    /// The nodes whose steps to this one carry units.
    #[inline(always)]
    fn senders_to(&self, node: Node) -> impl Iterator<Item = Node> {
        let inflows = self.inflow_indices(node).map(|index| self.inflows[index]);
        inflows.filter(|inflow| inflow.units > 0).map(|inflow| inflow.from)
    }

    #[inline(always)]
    fn inflow_indices(&self, node: Node) -> impl Iterator<Item = usize> {
        let entry = |index: u32| (index != 0).then_some(index as usize);
        std::iter::successors(entry(self.first_inflow[node as usize]), move |&index| {
            entry(self.inflows[index].next)
        })
    }

    fn units_on(&mut self, from: Node, to: Node, memory: &mut Memory) -> Result<&mut u32> {
        let known = self.inflow_indices(to).find(|&index| self.inflows[index].from == from);
        let index = known.unwrap_or(self.inflows.len());
        if known.is_none() {
            let next = std::mem::replace(&mut self.first_inflow[to as usize], index as u32);
            memory.push_passing(&mut self.inflows, Inflow { from, units: 0, next })?;
        }
        Ok(&mut self.inflows[index].units)
    }
}
