//! Fronts together with the steps between their nodes, from which routes are read.

use super::Way;
use crate::engine::{Fronts, Request};
use crate::memory::Memory;
use crate::model::{Grid, Pos, Result, Route};
use crate::space::{Direction, Graph, Node, walls_under_wide_route};

/// It shows the grid as it was when it was searched.
#[derive(Clone)]
pub(crate) struct Routes {
    pub fronts: Fronts,
    /// The steps as a walker takes them, whichever way the search ran.
    pub graph: Graph,
    /// Backward, labels are routes from their cell. Forward, they are routes to it.
    searched: Direction,
    /// The initial costs of sources, in reading order.
    initial: Vec<(Pos, u32)>,
    /// The size of a wide walker, and a copy of the grid. Its steps do not tell which walls they break.
    wide: Option<(usize, Grid)>,
}

impl Routes {
    pub fn new(
        fronts: Fronts,
        request: &Request,
        searched: Direction,
        memory: &mut Memory,
    ) -> Result<Self> {
        let graph = Graph::over(request.space(), Direction::Forward, &fronts.index, memory)?;
        let initial = memory.collect(request.initial.iter().copied())?;
        let copy = (request.size > 1).then(|| memory.copy_grid(request.grid)).transpose()?;
        Ok(Self { fronts, graph, searched, initial, wide: copy.map(|grid| (request.size, grid)) })
    }

    /// A cell that the search did not come near has a node without labels.
    #[inline]
    pub fn node(&self, pos: Pos) -> Node {
        self.fronts.index.slot(pos) as Node
    }

    /// As [`Fronts::best`]. Where a source's initial cost ties with a way through it, the way ends there.
    #[inline]
    pub fn best(&self, node: Node, budget: u64) -> Option<Way> {
        let way = self.fronts.best(node, budget)?;
        if self.initial.is_empty() {
            return Some(way);
        }
        let source = self.initial.binary_search_by_key(&self.graph.pos(node), |&(pos, _)| pos);
        let is_tied = source.is_ok_and(|source| way.cost == self.initial[source].1.into());
        Some(Way { parent: way.parent.filter(|_| !is_tied), ..way })
    }

    /// The parent of a label at `node`, as its node and its label; `None` at a source.
    pub fn parent(&self, node: Node, way: Way) -> Option<(Node, Way)> {
        let parent = way.parent?;
        let (from, to) = match self.searched {
            Direction::Forward => (parent, node),
            Direction::Backward => (node, parent),
        };
        let step = self.graph.steps(from).find(|step| step.node == to)?;
        Some((parent, self.best(parent, way.breaks - u64::from(step.breaks))?))
    }

    pub fn route(&self, pos: Pos, budget: u64) -> Option<Route> {
        let mut node = self.node(pos);
        let mut way = self.best(node, budget)?;
        let mut route = Route {
            cost: way.cost,
            breaks: way.breaks,
            cells: vec![pos],
            broken_walls: Vec::new(),
        };
        while let Some((parent, parents_way)) = self.parent(node, way) {
            route.cells.push(self.graph.pos(parent));
            if parents_way.breaks < way.breaks {
                let entered = if self.searched == Direction::Forward { node } else { parent };
                route.broken_walls.push(self.graph.pos(entered));
            }
            node = parent;
            way = parents_way;
        }
        if self.searched == Direction::Forward {
            route.cells.reverse();
            route.broken_walls.reverse();
        }
        if let Some((size, grid)) = &self.wide {
            route.broken_walls = walls_under_wide_route(grid, &route.cells, *size).collect();
        }
        Some(route)
    }
}
