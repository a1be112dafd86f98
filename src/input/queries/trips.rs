//! Checked queries, packed. The shortest row of a file has 8 bytes, and takes 12 here, or 20 where
//! rows have their own budgets.

use anyhow::anyhow;
use wallbreak::{Budget, Grid, Pos};

pub struct Trip {
    pub line: usize,
    pub from: Pos,
    pub to: Pos,
    pub budget: Budget,
}

/// The limits on a map's cells and a file's bytes keep all three in range.
#[derive(Clone, Copy)]
struct Packed {
    line: u32,
    /// The start and the goal, counted in reading order.
    cells: [u32; 2],
}

pub struct Trips<'a> {
    grid: &'a Grid,
    packed: Vec<Packed>,
    /// These end with the last query that has its own.
    budgets: Vec<Budget>,
    default_budget: Budget,
}

impl<'a> Trips<'a> {
    pub fn new(grid: &'a Grid, default_budget: Budget) -> Self {
        Self { grid, packed: Vec::new(), budgets: Vec::new(), default_budget }
    }

    pub fn grid(&self) -> &'a Grid {
        self.grid
    }

    pub fn len(&self) -> usize {
        self.packed.len()
    }

    pub fn push(&mut self, line: usize, ends: [Pos; 2], own: Option<Budget>) -> anyhow::Result<()> {
        ends.iter().try_for_each(|&pos| self.grid.check(pos))?;
        let index = self.len();
        if let Some(budget) = own {
            make_room(&mut self.budgets, index + 1)?;
            self.budgets.resize(index, self.default_budget);
            self.budgets.push(budget);
        }
        let cells = ends.map(|pos| (pos.row * self.grid.cols() + pos.col) as u32);
        make_room(&mut self.packed, index + 1)?;
        self.packed.push(Packed { line: line as u32, cells });
        Ok(())
    }

    pub fn get(&self, index: usize) -> Trip {
        let (Packed { line, cells }, cols) = (self.packed[index], self.grid.cols());
        let [from, to] = cells.map(|cell| Pos::row_col(cell as usize / cols, cell as usize % cols));
        let budget = self.budgets.get(index).copied().unwrap_or(self.default_budget);
        Trip { line: line as usize, from, to, budget }
    }
}

/// Grows by a sixteenth, since doubling would reserve up to five times the file.
fn make_room<T>(list: &mut Vec<T>, len: usize) -> anyhow::Result<()> {
    /// Bytes left for later allocations, most of which abort if they fail.
    const SPARE: usize = 4 << 20;
    if len > list.capacity() {
        let capacity = len + len / 16 + 4096;
        list.try_reserve_exact(capacity + SPARE / size_of::<T>() - list.len())
            .map_err(|_| anyhow!("the system has no memory left for more queries"))?;
        list.shrink_to(capacity);
    }
    Ok(())
}
