//! The keys, doors and bombs of a grid.

use super::Grid;
use crate::model::{Error, ErrorKind, Items, Placement, Pos};

impl Grid {
    /// The most things with items.
    pub const MAX_PLACEMENTS: usize = 1 << 16;

    /// Puts one thing with `items` on all of `cells`. With no items, it removes every thing that touches
    /// them. Only [`Solver::check`](crate::Solver::check) takes a grid with items.
    ///
    /// # Errors
    /// If there are no cells, one is off the grid, or there are too many things. Nothing changes then.
    ///
    /// ```
    /// use wallbreak::{Budget, Grid, Pos, Query, Solver};
    ///
    /// let (mut grid, [key, start, door, goal]): (Grid, _) = ("....".parse()?, [0, 1, 2, 3].map(|x| Pos::xy(x, 0)));
    /// grid.place(&[key], "gives=red".parse()?)?;
    /// grid.place(&[door], "needs=red".parse()?)?;
    /// let check = Solver::new().check(&grid, &Query::new(start, goal, Budget::at_most(0)))?;
    /// let order = check.goals()[0].order().expect("it passes");
    /// assert_eq!([order[0].to_string(), order[1].to_string()], ["take red at 0,0", "open red at 0,2"]);
    /// # Ok::<(), wallbreak::Error>(())
    /// ```
    pub fn place(&mut self, cells: &[Pos], items: Items) -> Result<(), Error> {
        cells.iter().try_for_each(|&pos| self.check(pos))?;
        let mut cells = cells.to_vec();
        cells.sort_unstable();
        cells.dedup();
        if items.is_empty() {
            self.placements
                .retain(|thing| thing.cells.iter().all(|pos| cells.binary_search(pos).is_err()));
        } else if cells.is_empty() {
            return Err(Error::new(
                ErrorKind::InvalidGrid,
                format!("`{items}` has no cell to lie on"),
            ));
        } else if self.placements.len() == Self::MAX_PLACEMENTS {
            let cause = format!("the things with items pass the limit of {}", Self::MAX_PLACEMENTS);
            return Err(Error::new(ErrorKind::SizeLimit, cause));
        } else {
            self.placements.push(Placement { cells, items });
        }
        Ok(())
    }

    /// The things with items, in the order in which they were placed.
    pub fn placements(&self) -> &[Placement] {
        &self.placements
    }
}
