//! What the loop with keys knows of each cell. The search waits on memory more than on anything
//! else, so each kind of job stores as little as it can.

use super::exits::{self, Plane};
use super::pages::{Page, Pages};
use crate::engine::job::{Job, Keep, Want};
use crate::engine::memory::Memory;
use crate::model::Error;
use crate::storage::{BLOCK_CELLS, Key};

/// Each cell has one label and no count of breaks: its least cost so far.
pub(super) const ONE_KEY: u8 = 0;
/// On ordinary ground few dominated labels are queued, so the breaks to beat are enough.
pub(super) const SMALL: u8 = 1;
pub(super) const RECORDS: u8 = 2;

/// A forward search with narrow keys and no fronts, which gets leaner copies of the loop.
#[inline(always)]
pub(super) fn is_usual<K: Key>(job: &Job) -> bool {
    !job.is_backward() && !job.want.has_fronts() && size_of::<K>() <= 8
}

pub(super) fn store_for<K: Key>(job: &Job) -> u8 {
    let (grid, budget) = (job.request.grid, job.request.budget);
    let is_ordinary = !grid.has_costs() && !grid.has_strengths();
    match job.keep {
        Keep::CostOnly => ONE_KEY,
        Keep::Undominated if budget == 0 => ONE_KEY,
        Keep::Undominated if is_ordinary && is_usual::<K>(job) && budget < u16::MAX.into() => SMALL,
        _ => RECORDS,
    }
}

#[derive(Default)]
pub(super) struct Store<K: Key> {
    pub spots: Vec<Spot>,
    /// Also the answer, where costs are wanted.
    pub costs: Vec<K>,
    pub records: Vec<Record<K>>,
    pub cell_costs: Vec<u16>,
}

/// A cell's allowed steps onto open cells, and onto walls.
#[derive(Clone, Copy, Default)]
#[repr(C, align(4))]
pub(super) struct Spot {
    pub open: u8,
    pub walls: u8,
    /// In a small store, the breaks to beat, inverted. Else not 0 if a special cell is near.
    extra: u16,
}

impl Spot {
    #[inline(always)]
    pub fn to_beat(self) -> u64 {
        (!self.extra).into()
    }

    #[inline(always)]
    pub fn set_to_beat(&mut self, breaks: u64) {
        self.extra = !breaks as u16;
    }

    /// Whether the cell and all its neighbours cost 1.
    #[inline(always)]
    pub fn is_ordinary(self) -> bool {
        self.extra == 0
    }
}

#[derive(Clone, Copy)]
pub(super) struct Record<K: Key> {
    /// The last label queued, which keeps most dominated ones out of the queue.
    pub cost: K,
    pub spent: K::Breaks,
    /// A label is of use only if it has spent less than this.
    pub to_beat: K::Breaks,
}

impl<K: Key> Record<K> {
    #[inline(always)]
    pub fn admits(self, cost: K, spent: K::Breaks) -> bool {
        (spent < self.to_beat) & ((cost < self.cost) | (spent < self.spent))
    }
}

impl<K: Key> Store<K> {
    /// Page 0 is never written, and stays.
    pub fn clear(&mut self) {
        self.spots.truncate(BLOCK_CELLS);
        self.costs.truncate(BLOCK_CELLS);
        self.records.truncate(BLOCK_CELLS);
        self.cell_costs.truncate(BLOCK_CELLS);
    }

    pub fn load(&mut self, job: &Job, pages: &Pages, memory: &mut Memory) -> Result<(), Error> {
        let (grid, store) = (job.request.grid, store_for::<K>(job));
        pages.load(&mut self.spots, Spot::default(), grid, memory, |page, spots| {
            unpack(job, page, spots)
        })?;
        if store == ONE_KEY || job.want == Want::Costs {
            pages.load(&mut self.costs, K::MAX, grid, memory, |_, _| {})?;
        }
        if store == RECORDS {
            let most = K::breaks(u64::MAX);
            pages.load(
                &mut self.records,
                Record { cost: K::MAX, spent: most, to_beat: most },
                grid,
                memory,
                |_, _| {},
            )?;
        }
        if grid.has_costs() {
            pages.load(&mut self.cell_costs, 1, grid, memory, |page, costs| {
                let surplus = &grid.costs().values()[page.first_slot..][..BLOCK_CELLS];
                costs.iter_mut().zip(surplus).for_each(|(cost, surplus)| *cost += surplus);
            })?;
        }
        Ok(())
    }

    /// From now on, only a label that has spent less than `breaks` is of use at `cell`.
    pub fn set_to_beat(&mut self, job: &Job, cell: u32, breaks: u64) {
        match store_for::<K>(job) {
            SMALL => self.spots[cell as usize].set_to_beat(breaks),
            _ => self.records[cell as usize].to_beat = K::breaks(breaks),
        }
    }

    pub fn add_source(&mut self, job: &Job, cell: u32) {
        match store_for::<K>(job) {
            ONE_KEY => self.costs[cell as usize] = K::default(),
            RECORDS => {
                (self.records[cell as usize].cost, self.records[cell as usize].spent) =
                    Default::default()
            }
            _ => {}
        }
    }
}

fn unpack(job: &Job, page: &Page, spots: &mut [Spot; BLOCK_CELLS]) {
    let grid = job.request.grid;
    let [mut open, mut walls, mut special] = [[0; BLOCK_CELLS]; 3];
    Plane::of(grid, page, |tile| grid.tiles()[tile].open).steps(&mut open);
    if job.request.budget > 0 || job.keep != Keep::Undominated || job.is_backward() {
        Plane::of(grid, page, |tile| grid.tiles()[tile].wall).steps(&mut walls);
    }
    if grid.has_costs() {
        Plane::of(grid, page, |tile| grid.special()[tile]).steps(&mut special);
        let own = &grid.costs().values()[page.first_slot..][..BLOCK_CELLS];
        special
            .iter_mut()
            .zip(own)
            .for_each(|(special, &surplus)| *special |= u8::from(surplus > 0));
    }
    let mut allowed = open;
    exits::apply_rules(&job.request, &mut allowed);
    for (at, spot) in spots.iter_mut().enumerate() {
        *spot = Spot {
            open: open[at] & allowed[at],
            walls: walls[at] & allowed[at],
            extra: special[at].into(),
        };
    }
}
