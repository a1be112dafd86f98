//! The k-hurdle problem: the fewest walls to build, so that every route takes more than k breaks.
//!
//! Its dual is a flow from one end to the other that earns k + 1 for each unit, and pays for the
//! arcs of the network. The primal-dual method finds the best such flow:
//!
//! ```text
//! while a path costs less than k + 1:
//!     send units along the cheapest paths, until there is none of that cost
//!     raise each vertex's potential to its distance, or to that of the sinks if that is less
//! build on each cell whose way out has a higher potential than its way in
//! ```
//!
//! Potentials rise from 0 to k + 1 along every route, and only at walls, old or new. So the walls
//! suffice. Their number equals the flow's earnings, which proves that no fewer do.

mod network;

use network::{Network, Vertex, way_in, way_out};

use super::{Context, Event, Heap, Request};
use crate::memory::Memory;
use crate::model::{Pos, Result};
use crate::space::Direction;

const UNSEEN: u32 = u32::MAX;
/// The work of following the arcs of one vertex.
const VERTEX_WORK: usize = 2;

pub(crate) struct Hurdles {
    network: Network,
    sources: Vec<Vertex>,
    /// Sorted.
    sinks: Vec<Vertex>,
    /// What a unit of flow earns.
    reward: u64,
    potentials: Vec<u64>,
    /// The potential of every sink, which is the cost of the cheapest paths. No vertex's is higher.
    path_cost: u64,
    seen: Seen,
}

/// The vertices that the current search has come to.
struct Seen {
    in_order: Vec<Vertex>,
    /// For each vertex, its arcs from the sources.
    depths: Vec<u32>,
}

impl Hurdles {
    /// No start may be a goal, and `may_build` must refuse both.
    pub fn new(
        request: &Request,
        may_build: impl Fn(Pos) -> bool,
        memory: &mut Memory,
    ) -> Result<Self> {
        // From the smaller end, one search finds many paths.
        let has_fewer_goals = request.goals.len() < request.starts.len();
        let direction = if has_fewer_goals { Direction::Backward } else { Direction::Forward };
        let network = Network::new(request, direction, may_build, memory)?;
        let (sources, sinks) = request.ends(direction);
        let mut sinks =
            memory.collect(request.usable(sinks).map(|pos| way_out(network.node(pos))))?;
        sinks.sort_unstable();
        Ok(Self {
            sources: memory
                .collect(request.usable(sources).map(|pos| way_in(network.node(pos))))?,
            sinks,
            reward: request.budget.min(request.space().most_breaks()) + 1,
            potentials: memory.filled(network.vertices(), 0)?,
            path_cost: 0,
            seen: Seen {
                in_order: memory.with_capacity(network.vertices())?,
                depths: memory.filled(network.vertices(), UNSEEN)?,
            },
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
        let potential = |vertex: Vertex| self.potentials[vertex as usize];
        let nodes = self
            .network
            .buildable()
            .filter(|&node| potential(way_out(node)) > potential(way_in(node)));
        let mut walls = context.memory.collect(nodes.map(|node| self.network.pos(node)))?;
        debug_assert_eq!(walls.len() as u64, earnings);
        walls.sort_unstable();
        Ok(walls)
    }

    /// Dijkstra's search by reduced costs, as far as the nearest sink.
    fn raise_potentials(&mut self, context: &mut Context) -> Result<()> {
        self.seen.begin_at(&self.sources);
        let most = self.reward - self.path_cost;
        let mut heap = Heap::default();
        let mut distance = 0;
        let mut distances = Vec::new();
        loop {
            // Most arcs cost nothing, so `seen` is the queue of the vertices at the current distance.
            let Some(&vertex) = self.seen.in_order.get(distances.len()) else {
                let Some((further, vertex)) = heap.pop_if(|&(further, _)| further < most) else {
                    distance = most;
                    break;
                };
                distance = further;
                self.seen.add(vertex, 0);
                continue;
            };
            if self.sinks.binary_search(&vertex).is_ok() {
                break;
            }
            context.memory.push_passing(&mut distances, distance)?;
            self.network.for_each_arc_from(vertex, |next, cost| {
                match reduced_cost(&self.potentials, vertex, next, cost) {
                    0 => self.seen.add(next, 0),
                    cost => heap.push((distance + cost, next), &mut context.memory)?,
                }
                Ok(())
            })?;
            context.poll(VERTEX_WORK)?;
        }
        self.path_cost += distance;
        self.potentials.iter_mut().for_each(|potential| *potential += distance);
        for (&vertex, nearer) in self.seen.in_order.iter().zip(&distances) {
            self.potentials[vertex as usize] -= distance - nearer;
        }
        heap.free(&mut context.memory);
        context.memory.discard(distances);
        context.poll(self.potentials.len() / 8)
    }

    /// Searches breadth first along the arcs of the cheapest paths. Then it sends units to each sink
    /// along paths whose depths rise, until none is left. It returns how many it sent.
    fn send_blocking_flow(&mut self, context: &mut Context) -> Result<u64> {
        self.seen.begin_at(&self.sources);
        let mut done = 0;
        while let Some(&vertex) = self.seen.in_order.get(done) {
            let depth = self.seen.depths[vertex as usize];
            self.network.for_each_arc_from(vertex, |next, cost| {
                if reduced_cost(&self.potentials, vertex, next, cost) == 0 {
                    self.seen.add(next, depth + 1);
                }
                Ok(())
            })?;
            done += 1;
            context.poll(VERTEX_WORK)?;
        }
        let mut units = 0;
        let mut path = Vec::new();
        for sink in 0..self.sinks.len() {
            while self.trace_back(self.sinks[sink], &mut path, context)? {
                for arc in path.windows(2) {
                    self.network.send(arc[1], arc[0], &mut context.memory)?;
                }
                units += 1;
            }
        }
        context.memory.discard(path);
        Ok(units)
    }

    /// Fills `path` with the vertices from `sink` back to a source, depth first. It forgets each
    /// vertex that leads to no source, so that no later path tries it.
    fn trace_back(
        &mut self,
        sink: Vertex,
        path: &mut Vec<Vertex>,
        context: &mut Context,
    ) -> Result<bool> {
        path.clear();
        context.memory.push_passing(path, sink)?;
        while let Some(&vertex) = path.last() {
            let depth = match self.seen.depths[vertex as usize] {
                0 => return Ok(true),
                UNSEEN => break,
                depth => depth,
            };
            let leads_here = |from: Vertex, cost: i64| {
                self.seen.depths[from as usize] == depth - 1
                    && reduced_cost(&self.potentials, from, vertex, cost) == 0
            };
            match self.network.find_arc_to(vertex, leads_here) {
                Some(from) => context.memory.push_passing(path, from)?,
                None => {
                    self.seen.depths[vertex as usize] = UNSEEN;
                    path.pop();
                }
            }
            context.poll(VERTEX_WORK)?;
        }
        Ok(false)
    }
}

/// By how much an arc is dearer than the potentials at its ends say.
#[inline(always)]
fn reduced_cost(potentials: &[u64], from: Vertex, to: Vertex, cost: i64) -> u64 {
    potentials[from as usize].wrapping_add_signed(cost) - potentials[to as usize]
}

impl Seen {
    fn begin_at(&mut self, sources: &[Vertex]) {
        self.in_order.drain(..).for_each(|vertex| self.depths[vertex as usize] = UNSEEN);
        sources.iter().for_each(|&source| self.add(source, 0));
    }

    #[inline(always)]
    fn add(&mut self, vertex: Vertex, depth: u32) {
        if self.depths[vertex as usize] == UNSEEN {
            self.depths[vertex as usize] = depth;
            self.in_order.push(vertex);
        }
    }
}
