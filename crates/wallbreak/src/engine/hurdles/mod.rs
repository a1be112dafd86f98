//! The k-hurdle problem: the fewest walls to build, so that every route takes more than k breaks.
//!
//! Its dual is a flow from one end to the other that earns k + 1 for each unit, and pays for the
//! arcs of the network. The primal-dual method finds the best such flow:
//!
//! ```text
//! while a path costs less than k + 1:
//!     send units along the cheapest paths, until there is none of that cost
//!     raise each node's potential to its distance, or to that of the sinks if that is less
//! build on each cell whose way out has a higher potential than its way in
//! ```
//!
//! Potentials rise from 0 to k + 1 along every route, and only at walls, old or new. So the walls
//! suffice. Their number equals the flow's earnings, which proves that no fewer do.

mod network;

use network::{Network, Node};

use super::{Context, Event, Heap, Memory, Request};
use crate::model::{Pos, Result};

const UNSEEN: u32 = u32::MAX;

pub(crate) struct Hurdles {
    network: Network,
    sources: Vec<Node>,
    /// Sorted.
    sinks: Vec<Node>,
    /// What a unit of flow earns.
    reward: u64,
    potentials: Vec<u64>,
    /// The potential of every sink, which is the cost of the cheapest paths. No node's is higher.
    path_cost: u64,
    /// For each node, its steps from the sources along arcs of the cheapest paths.
    depths: Vec<u32>,
    /// The nodes that the current search has come to.
    seen: Vec<Node>,
}

impl Hurdles {
    /// No start may be a goal, and `may_build` must refuse both.
    pub fn new(
        request: &Request,
        may_build: impl Fn(Pos) -> bool,
        memory: &mut Memory,
    ) -> Result<Self> {
        let network = Network::new(request, may_build, memory)?;
        // The network is the same both ways. From the smaller end, one search finds many paths.
        let Request { starts, goals, .. } = *request;
        let ends = if goals.len() < starts.len() { [goals, starts] } else { [starts, goals] };
        Ok(Self {
            sources: memory.collect(request.usable(ends[0]).map(|pos| network.way_in(pos)))?,
            sinks: memory.collect(request.usable(ends[1]).map(|pos| network.way_in(pos) + 1))?,
            reward: request.budget.min(request.grid.most_breaks()) + 1,
            potentials: memory.filled(network.nodes(), 0)?,
            path_cost: 0,
            depths: memory.filled(network.nodes(), UNSEEN)?,
            seen: memory.with_capacity(network.nodes())?,
            network,
        })
    }

    /// The fewest breaks of a route once every cell that may be is built on, if the budget has them.
    pub fn breaks_with_every_wall(&mut self, context: &mut Context) -> Result<Option<u64>> {
        self.network.free_units = 0;
        self.raise_potentials(context)?;
        self.network.free_units = 1;
        self.potentials.fill(0);
        Ok(Some(std::mem::take(&mut self.path_cost)).filter(|&breaks| breaks < self.reward))
    }

    /// The walls in reading order. Some must be enough, or the flow would have no end.
    pub fn fewest_walls(mut self, context: &mut Context) -> Result<Vec<Pos>> {
        context.note(Event::Hurdles);
        let mut earnings = 0;
        while self.path_cost < self.reward {
            match self.send_blocking_flow(context)? {
                0 => self.raise_potentials(context)?,
                units => earnings += units * (self.reward - self.path_cost),
            }
        }
        let rises =
            |node: Node| self.potentials[node as usize + 1] > self.potentials[node as usize];
        let walls = self.network.buildable().filter(|&(_, way_in)| rises(way_in));
        let walls = context.memory.collect(walls.map(|(pos, _)| pos))?;
        debug_assert_eq!(walls.len() as u64, earnings);
        Ok(walls)
    }

    /// Where an arc leads, and by how much it is dearer than the potentials at its ends say.
    #[inline(always)]
    fn reduced_cost(&self, node: Node, arc: usize) -> Option<(Node, u64)> {
        let cost = self.network.cost(node, arc)?;
        let (next, _) = self.network.across(node, arc);
        let reached = self.potentials[node as usize].wrapping_add_signed(cost);
        Some((next, reached - self.potentials[next as usize]))
    }

    /// Dijkstra's search by reduced costs, as far as the nearest sink.
    fn raise_potentials(&mut self, context: &mut Context) -> Result<()> {
        self.begin_search();
        let most = self.reward - self.path_cost;
        let mut heap = Heap::default();
        let mut distance = 0;
        let mut distances = Vec::new();
        loop {
            // Most arcs cost nothing, so `seen` is the queue of the nodes at the current distance.
            let Some(&node) = self.seen.get(distances.len()) else {
                let Some((further, node)) = heap.pop_if(|&(further, _)| further < most) else {
                    distance = most;
                    break;
                };
                distance = further;
                self.see(node, 0);
                continue;
            };
            if self.sinks.binary_search(&node).is_ok() {
                break;
            }
            context.memory.push_passing(&mut distances, distance)?;
            for arc in 0..self.network.degree() {
                match self.reduced_cost(node, arc) {
                    Some((next, 0)) => self.see(next, 0),
                    Some((next, cost)) => {
                        heap.push((distance + cost, next), &mut context.memory)?
                    }
                    None => {}
                }
            }
            context.poll(2)?;
        }
        self.path_cost += distance;
        self.potentials.iter_mut().for_each(|potential| *potential += distance);
        for (&node, nearer) in self.seen.iter().zip(&distances) {
            self.potentials[node as usize] -= distance - nearer;
        }
        heap.free(&mut context.memory);
        context.memory.discard(distances);
        context.poll(self.potentials.len() / 8)
    }

    /// Searches breadth first along the arcs of the cheapest paths. Then it sends units to each sink
    /// along paths whose depths rise, until none is left. It returns how many it sent.
    fn send_blocking_flow(&mut self, context: &mut Context) -> Result<u64> {
        self.begin_search();
        let mut done = 0;
        while let Some(&node) = self.seen.get(done) {
            for arc in 0..self.network.degree() {
                if let Some((next, 0)) = self.reduced_cost(node, arc) {
                    self.see(next, self.depths[node as usize] + 1);
                }
            }
            done += 1;
            context.poll(2)?;
        }
        let mut units = 0;
        let mut path = Vec::new();
        for sink in 0..self.sinks.len() {
            while self.trace_back(self.sinks[sink], &mut path, context)? {
                path.drain(..).for_each(|(node, arc)| self.network.send(node, arc));
                units += 1;
            }
        }
        context.memory.discard(path);
        Ok(units)
    }

    /// Finds the arcs of a path from a source to `sink`, depth first and backward. It forgets each
    /// node that leads to no source, so that no later path tries it.
    fn trace_back(
        &mut self,
        sink: Node,
        path: &mut Vec<(Node, usize)>,
        context: &mut Context,
    ) -> Result<bool> {
        loop {
            let node = path.last().map_or(sink, |&(node, _)| node);
            let depth = match self.depths[node as usize] {
                0 => return Ok(true),
                UNSEEN => return Ok(false),
                depth => depth,
            };
            let mut arcs_in = (0..self.network.degree()).map(|arc| self.network.across(node, arc));
            let earlier = arcs_in.find(|&(from, arc)| {
                self.depths[from as usize] == depth - 1
                    && self.reduced_cost(from, arc).is_some_and(|(_, cost)| cost == 0)
            });
            match earlier {
                Some(arc) => context.memory.push_passing(path, arc)?,
                None => {
                    self.depths[node as usize] = UNSEEN;
                    path.pop();
                }
            }
            context.poll(2)?;
        }
    }

    fn begin_search(&mut self) {
        self.seen.drain(..).for_each(|node| self.depths[node as usize] = UNSEEN);
        self.seen.extend(&self.sources);
        self.sources.iter().for_each(|&node| self.depths[node as usize] = 0);
    }

    #[inline(always)]
    fn see(&mut self, node: Node, depth: u32) {
        if self.depths[node as usize] == UNSEEN {
            self.depths[node as usize] = depth;
            self.seen.push(node);
        }
    }
}
