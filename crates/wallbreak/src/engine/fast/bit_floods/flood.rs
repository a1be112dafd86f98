//! Floods all that no break reaches, then all that one break does, and so on.

use crate::engine::fast::bearings::{Bearing, Bearings};
use crate::engine::fast::tile_stack::TileStack;
use crate::engine::targets::Targets;
use crate::engine::{Context, Contour, Event, Heap, Request};
use crate::memory::Memory;
use crate::model::{Corners, Grid, Moves, Result};
use crate::space::Direction;
use crate::storage::{LEFT_EDGE, Patch, RIGHT_EDGE, Tile};

#[derive(Default)]
pub(super) struct Flood {
    marks: Vec<Marks>,
    /// The tiles that have waiting cells.
    waiting: TileStack,
    /// The tiles that have seen cells, so that cleaning up costs no more than the flood did.
    touched: Vec<u32>,
    /// The tiles with walls that one more break enters, and other walls with the breaks that do.
    wall_tiles: Vec<u32>,
    strong_walls: Heap<(u64, Patch)>,
    breaks: u64,
    targets: Targets,
    is_backward: bool,
    contours: Vec<Contour>,
    keep_contours: bool,
}

/// Three sets of the cells of one tile. It is an array so that a table of them can begin as fresh zeros.
type Marks = [u64; 3];
const WAITING: usize = 0;
/// The flood has been beside these.
const SEEN: usize = 1;
const ENTERED: usize = 2;

pub(super) enum Outcome {
    Paused,
    Exhausted,
    Arrived,
    /// It entered an open cell that the other flood had entered.
    Met,
}

impl Flood {
    pub const BYTES_A_TILE: usize = size_of::<Marks>() + size_of::<u32>();

    pub fn begin(
        &mut self,
        request: &Request,
        direction: Direction,
        keep_contours: bool,
        context: &mut Context,
    ) -> Result<()> {
        context.note(Event::Reach);
        while let Some(tile) = self.waiting.pop() {
            self.marks[tile] = Marks::default();
        }
        self.touched.drain(..).for_each(|tile| self.marks[tile as usize] = Marks::default());
        self.wall_tiles.clear();
        self.strong_walls.clear();
        self.contours.clear();
        self.breaks = 0;
        self.keep_contours = keep_contours;
        self.is_backward = direction == Direction::Backward;

        let grid = request.grid;
        let memory = &mut context.memory;
        let (sources, targets) = request.ends(direction);
        memory.lend(&mut self.marks, grid.tiles().len())?;
        self.waiting.fit(grid, memory)?;
        self.targets.reset(grid, request.usable(targets), memory)?;
        for source in request.usable(sources).map(|pos| grid.locate(pos)) {
            if !self.is_backward {
                // A wall that waits although it is seen counts as paid for.
                self.see(source, memory)?;
            }
            self.enqueue(source);
        }
        Ok(())
    }

    pub fn breaks(&self) -> u64 {
        self.breaks
    }

    pub fn contours(&self) -> &[Contour] {
        &self.contours[..self.contours.partition_point(|contour| contour.breaks < self.breaks)]
    }

    /// The same with the last contour, which is complete only once the flood is exhausted.
    pub fn all_contours(&self) -> &[Contour] {
        &self.contours
    }

    pub fn entered(&self, memory: &mut Memory) -> Result<Vec<Patch>> {
        let mut patches = memory.with_capacity(self.touched.len())?;
        let patch =
            |&tile| Patch { tile: tile as usize, cells: self.marks[tile as usize][ENTERED] };
        patches.extend(self.touched.iter().map(patch).filter(|patch| patch.cells != 0));
        Ok(patches)
    }

    /// Floods up to `tiles` tiles. It looks out for the `other` flood until its breaks change.
    pub fn advance(
        &mut self,
        request: &Request,
        tiles: usize,
        other: Option<&Self>,
        context: &mut Context,
    ) -> Result<Outcome> {
        // Under the other corner rules, four moves reach whatever eight do.
        if request.moves != Moves::Four && request.corners == Corners::Ignore {
            context.note(Event::ReachDiagonally);
            self.flood_tiles::<true>(request, tiles, other, context)
        } else {
            self.flood_tiles::<false>(request, tiles, other, context)
        }
    }

    fn flood_tiles<const DIAGONAL: bool>(
        &mut self,
        request: &Request,
        tiles: usize,
        mut other: Option<&Self>,
        context: &mut Context,
    ) -> Result<Outcome> {
        let grid = request.grid;
        let bearings = Bearings::to(grid, self.targets.bounds.first);
        for _ in 0..tiles {
            let Some(tile) = self.waiting.pop() else {
                if !self.break_walls(grid) {
                    return Ok(Outcome::Exhausted);
                }
                other = None;
                continue;
            };
            let Tile { open, wall } = grid.tiles()[tile];
            let [waiting, seen, _] = self.marks[tile];
            let had_walls = self.next_walls(grid, tile) & !waiting != 0;
            let mut cells = 0;
            let mut around = waiting & (open | seen);
            let enterable = around | open & !seen;
            while around & enterable != cells {
                cells = around & enterable;
                around = dilate::<DIAGONAL>(cells);
            }
            let newly_seen = Patch { tile, cells: (waiting | around) & (open | wall) & !seen };
            self.marks[tile][WAITING] = 0;
            self.marks[tile][ENTERED] |= cells;
            self.see(newly_seen, &mut context.memory)?;

            let entered = Patch { tile, cells };
            if self.targets.meet(if self.is_backward { newly_seen } else { entered }) {
                return Ok(Outcome::Arrived);
            }
            if other.is_some_and(|other| other.marks[tile][ENTERED] & cells & open != 0) {
                return Ok(Outcome::Met);
            }
            if self.breaks < request.budget {
                if !had_walls && self.next_walls(grid, tile) != 0 {
                    context.memory.push(&mut self.wall_tiles, tile as u32)?;
                }
                let cells = newly_seen.cells & wall & may_be_strong(grid, tile);
                if cells != 0 {
                    self.postpone(request, Patch { tile, cells }, context)?;
                }
            }
            self.spill::<DIAGONAL>(grid, entered, bearings.from(tile));
        }
        Ok(Outcome::Paused)
    }

    #[inline(always)]
    fn see(&mut self, patch: Patch, memory: &mut Memory) -> Result<()> {
        let seen = &mut self.marks[patch.tile][SEEN];
        if *seen == 0 {
            memory.push(&mut self.touched, patch.tile as u32)?;
        }
        *seen |= patch.cells;
        if self.keep_contours && patch.cells != 0 {
            memory.push(&mut self.contours, Contour { patch, breaks: self.breaks })?;
        }
        Ok(())
    }

    /// The ordinary walls of a tile that the flood has been beside, and has not entered.
    #[inline(always)]
    fn next_walls(&self, grid: &Grid, tile: usize) -> u64 {
        self.marks[tile][SEEN] & !self.marks[tile][ENTERED] & !may_be_strong(grid, tile)
    }

    /// Keeps special walls for when the flood has the breaks to enter them.
    #[inline(never)]
    fn postpone(&mut self, request: &Request, walls: Patch, context: &mut Context) -> Result<()> {
        context.note(Event::ReachStrongWall);
        for (cells, _, strength) in request.grid.runs(walls) {
            let breaks = self.breaks + u64::from(strength);
            if breaks <= request.budget {
                self.strong_walls.push((breaks, Patch { cells, ..walls }), &mut context.memory)?;
            }
        }
        Ok(())
    }

    /// Spends the fewest more breaks that enter a wall; false if none does.
    fn break_walls(&mut self, grid: &Grid) -> bool {
        self.breaks = match self.strong_walls.peek() {
            _ if !self.wall_tiles.is_empty() => self.breaks + 1,
            Some(&(breaks, _)) => breaks,
            None => return false,
        };
        while let Some(tile) = self.wall_tiles.pop().map(|tile| tile as usize) {
            self.enqueue(Patch { tile, cells: self.next_walls(grid, tile) });
        }
        while let Some((_, walls)) = self.strong_walls.pop_if(|walls| walls.0 == self.breaks) {
            self.enqueue(walls);
        }
        true
    }

    /// Steps into the tiles around. The last in is the first out, so the one towards the target
    /// comes last.
    #[inline(always)]
    fn spill<const DIAGONAL: bool>(&mut self, grid: &Grid, from: Patch, bearing: Bearing) {
        let Patch { tile, cells } = from;
        let stride = grid.stride();
        let (left, right) = ((cells & LEFT_EDGE) << 7, (cells & RIGHT_EDGE) >> 7);
        let widen = |cells| if DIAGONAL { dilate_sideways(cells) } else { cells };
        let heighten = |cells| if DIAGONAL { dilate_vertically(cells) } else { cells };
        let mut offer = |(tile, cells): (usize, u64)| {
            let Tile { open, wall } = grid.tiles()[tile];
            self.enqueue(Patch { tile, cells: cells & (open | wall) & !self.marks[tile][SEEN] });
        };
        if DIAGONAL {
            for (beside, cells) in [(tile - 1, left), (tile + 1, right)] {
                offer((beside - stride, cells << 56));
                offer((beside + stride, cells >> 56));
            }
        }
        let order =
            |[back, ahead]: [_; 2], way: isize| if way < 0 { [ahead, back] } else { [back, ahead] };
        let vertical = [(tile - stride, widen(cells << 56)), (tile + stride, widen(cells >> 56))];
        let vertical = order(vertical, bearing.down);
        let sideways =
            order([(tile - 1, heighten(left)), (tile + 1, heighten(right))], bearing.right);
        let (short, long) =
            if bearing.is_mostly_vertical() { (sideways, vertical) } else { (vertical, sideways) };
        offer(long[0]);
        offer(short[0]);
        offer(short[1]);
        offer(long[1]);
    }

    #[inline(always)]
    fn enqueue(&mut self, Patch { tile, cells }: Patch) {
        let before = self.marks[tile][WAITING];
        self.marks[tile][WAITING] = before | cells;
        self.waiting.push_if((before == 0) & (cells != 0), tile);
    }
}

#[inline(always)]
fn may_be_strong(grid: &Grid, tile: usize) -> u64 {
    if grid.has_strengths() { grid.special()[tile] } else { 0 }
}

/// The cells, and their neighbours within the tile.
#[inline(always)]
fn dilate<const DIAGONAL: bool>(cells: u64) -> u64 {
    let wide = dilate_sideways(cells);
    wide | dilate_vertically(if DIAGONAL { wide } else { cells })
}

#[inline(always)]
fn dilate_sideways(cells: u64) -> u64 {
    cells | (cells & !LEFT_EDGE) >> 1 | (cells & !RIGHT_EDGE) << 1
}

#[inline(always)]
fn dilate_vertically(cells: u64) -> u64 {
    cells | cells >> 8 | cells << 8
}
