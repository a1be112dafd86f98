//! The map as a graph of places. A *room* is all the open cells that steps join in both directions. Each
//! wall, and each cell of a door, is a place of its own.

use super::things::Things;
use super::{simplify, spend};
use crate::engine::{Context, Request};
use crate::memory::Memory;
use crate::model::{Pos, Result};
use crate::space::{Direction, Graph, Node, Space};

pub(super) type PlaceId = u32;

/// Leads to a place for each start. Nothing else leads to those, since a walker that returns to a start
/// enters it like any cell.
pub(super) const START: PlaceId = 0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Walls {
    Solid,
    Breakable,
    /// As they are for a walker with any number of breaks.
    Open,
}

#[derive(Clone, Default)]
pub(super) struct Place {
    /// One of its cells.
    pub at: Pos,
    pub strength: u64,
    pub door: Option<u32>,
    /// The things here that give something, each with one of its cells.
    pub gifts: Vec<(u32, Pos)>,
    pub is_goal: bool,
    /// Sorted.
    pub next: Vec<PlaceId>,
    pub previous: Vec<PlaceId>,
}

impl Place {
    pub fn is_room(&self) -> bool {
        self.strength == 0 && self.door.is_none()
    }

    /// Whether it is a wall that is worth breaking only to get past it.
    pub fn is_bare_wall(&self) -> bool {
        self.strength > 0 && self.door.is_none() && self.gifts.is_empty() && !self.is_goal
    }
}

pub(super) struct Level<'a> {
    pub things: &'a Things<'a>,
    pub places: Vec<Place>,
    /// For each goal, the places that it lies in.
    pub goals: Vec<Vec<PlaceId>>,
    cols: usize,
    /// For each cell in reading order; `START` where no walk can enter.
    place_of_cell: Vec<PlaceId>,
}

impl<'a> Level<'a> {
    pub fn new(
        request: Request,
        things: &'a Things,
        goals: &[&[Pos]],
        walls: Walls,
        context: &mut Context,
    ) -> Result<Self> {
        let grid = request.grid;
        let place_of_cell = context.memory.filled(grid.rows() * grid.cols(), START)?;
        let mut level = Self {
            things,
            places: Vec::new(),
            goals: Vec::new(),
            cols: grid.cols(),
            place_of_cell,
        };
        let scratch = context.memory.scratch_bytes();
        let steps = level.find_places(request, walls, context)?;
        context.memory.release_scratch_to(scratch);
        level.connect(steps, &mut context.memory)?;
        level.furnish(request, goals, &mut context.memory)?;
        simplify::walls(&mut level.places, context)?;
        Ok(level)
    }

    pub fn place(&self, id: PlaceId) -> &Place {
        &self.places[id as usize]
    }

    /// For each cell in reading order: whether its place passes a test.
    pub fn cells_where(
        &self,
        test: impl Fn(PlaceId) -> bool,
        memory: &mut Memory,
    ) -> Result<Vec<bool>> {
        let mut cells = memory.with_capacity(self.place_of_cell.len())?;
        cells.extend(self.place_of_cell.iter().map(|&id| id != START && test(id)));
        Ok(cells)
    }

    fn index(&self, pos: Pos) -> usize {
        pos.row * self.cols + pos.col
    }

    /// Floods one place after another. Returns the steps that leave them, each with the cell where it ends.
    fn find_places(
        &mut self,
        request: Request,
        walls: Walls,
        context: &mut Context,
    ) -> Result<Vec<(PlaceId, Pos)>> {
        // A diagonal that this drops has an open cell beside it, which is no door, and so a way round.
        let space = request.space().ignoring_costs();
        let space = if walls == Walls::Solid { space.without_breaks() } else { space };
        let strength = |pos| if walls == Walls::Open { 0 } else { request.grid.strength(pos) };
        let mut is_door = context.memory.filled(self.place_of_cell.len(), false)?;
        self.things.door_at.keys().for_each(|&pos| is_door[self.index(pos)] = true);
        let memory = &mut context.memory;
        let mut cells = Cells::new(space, memory)?;
        let (mut steps, mut flood) = (Vec::new(), Vec::new());

        let next = memory.collect(1..=request.starts.len() as PlaceId)?;
        memory.push_passing(&mut self.places, Place { next, ..Place::default() })?;
        for (id, &at) in (1..).zip(request.starts) {
            memory.push_passing(
                &mut self.places,
                Place { at, previous: vec![START], ..Place::default() },
            )?;
            if space.can_stand(at) {
                let node = cells.graph.add(space, at, memory)?;
                cells.find_next(node, memory)?;
                cells.next.iter().try_for_each(|&next| {
                    memory.push_passing(&mut steps, (id, cells.graph.pos(next)))
                })?;
            }
        }
        let mut taken = 0;
        while let Some(&(_, at)) = steps.get(taken) {
            taken += 1;
            let (index, memory) = (self.index(at), &mut context.memory);
            if self.place_of_cell[index] != START {
                continue;
            }
            let id = self.places.len() as PlaceId;
            let door = is_door[index].then(|| self.things.door_at[&at]);
            let place = Place { at, strength: strength(at).into(), door, ..Place::default() };
            let is_room = place.is_room();
            memory.push_passing(&mut self.places, place)?;
            self.place_of_cell[index] = id;
            let first = cells.graph.add(space, at, memory)?;
            memory.push_passing(&mut flood, first)?;
            while let Some(node) = flood.pop() {
                spend(context, 1)?;
                let memory = &mut context.memory;
                cells.find_next(node, memory)?;
                for &next in &cells.next {
                    let pos = cells.graph.pos(next);
                    let index = self.index(pos);
                    let known = self.place_of_cell[index];
                    if known == START
                        && is_room
                        && !is_door[index]
                        && strength(pos) == 0
                        && cells.has_way_back(node, next)
                    {
                        self.place_of_cell[index] = id;
                        memory.push_passing(&mut flood, next)?;
                    } else if known != id {
                        memory.push_passing(&mut steps, (id, pos))?;
                    }
                }
            }
        }
        context.memory.discard(is_door);
        Ok(steps)
    }

    fn connect(&mut self, steps: Vec<(PlaceId, Pos)>, memory: &mut Memory) -> Result<()> {
        let between = steps.iter().map(|&(from, to)| (from, self.place_of_cell[self.index(to)]));
        let mut pairs = memory.collect(between.filter(|(from, to)| from != to))?;
        pairs.sort_unstable();
        pairs.dedup();
        for &(from, to) in &pairs {
            memory.push_passing(&mut self.places[from as usize].next, to)?;
            memory.push_passing(&mut self.places[to as usize].previous, from)?;
        }
        memory.discard(steps);
        memory.discard(pairs);
        Ok(())
    }

    /// Puts the gifts and the goals in their places. What lies under a start is also in that start's
    /// place, unless it is locked in a door.
    fn furnish(&mut self, request: Request, goals: &[&[Pos]], memory: &mut Memory) -> Result<()> {
        let Self { places, place_of_cell, cols, .. } = self;
        let places_at = |pos: Pos, counts_start: bool| {
            let own = Some(place_of_cell[pos.row * *cols + pos.col]).filter(|&id| id != START);
            let start = request
                .starts
                .binary_search(&pos)
                .ok()
                .filter(|_| counts_start && request.space().can_stand(pos));
            own.into_iter().chain(start.map(|index| index as PlaceId + 1))
        };
        for (thing, placement) in (0..).zip(request.grid.placements()) {
            for &cell in placement.cells.iter().filter(|_| !placement.items.gives.is_empty()) {
                for id in places_at(cell, !placement.items.is_door()) {
                    memory.push_passing(&mut places[id as usize].gifts, (thing, cell))?;
                }
            }
        }
        for cells in goals {
            let mut ids = Vec::from_iter(cells.iter().flat_map(|&cell| places_at(cell, true)));
            ids.sort_unstable();
            ids.dedup();
            ids.iter().for_each(|&id| places[id as usize].is_goal = true);
            memory.push_passing(&mut self.goals, ids)?;
        }
        Ok(())
    }
}

/// The steps of the space, cell by cell.
struct Cells<'a> {
    space: Space<'a>,
    graph: Graph,
    next: Vec<Node>,
}

impl<'a> Cells<'a> {
    fn new(space: Space<'a>, memory: &mut Memory) -> Result<Self> {
        let mut graph = Graph::default();
        graph.reset(space, Direction::Forward, memory)?;
        Ok(Self { space, graph, next: Vec::new() })
    }

    /// Lists in `next` where the steps from a node lead.
    fn find_next(&mut self, node: Node, memory: &mut Memory) -> Result<()> {
        self.graph.prepare(self.space, node, memory)?;
        self.next.clear();
        self.next.extend(self.graph.steps(node).map(|step| step.node));
        if !self.space.has_only_two_way_steps() {
            for &next in &self.next {
                self.graph.prepare(self.space, next, memory)?;
            }
        }
        Ok(())
    }

    fn has_way_back(&self, node: Node, next: Node) -> bool {
        self.space.has_only_two_way_steps() || self.graph.steps(next).any(|step| step.node == node)
    }
}
