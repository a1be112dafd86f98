//! The links of a grid.

use std::collections::BTreeMap;

use super::Grid;
use crate::model::{Error, ErrorKind, Link, Pos};
use crate::storage::{Patch, Rect, surplus};

/// The extra cost of each step, under its two ends.
type Steps = BTreeMap<(Pos, Pos), u16>;

#[derive(Clone, Default)]
pub(crate) struct Links {
    /// Under where each begins and where it ends, and the other way round.
    pub leaving: Steps,
    pub arriving: Steps,
    /// The pairs of cells with a step in either direction.
    pairs: usize,
    pub total_extra: u64,
    /// For each tile, the cells that have ever been an end, and the rectangle around all of those.
    ends: Vec<u64>,
    pub bounds: Option<Rect>,
}

impl Links {
    pub fn is_empty(&self) -> bool {
        self.pairs == 0
    }

    #[inline(always)]
    pub fn may_end_at(&self, Patch { tile, cells }: Patch) -> bool {
        self.ends.get(tile).is_some_and(|ends| ends & cells != 0)
    }

    /// The other end and the extra cost of each of `steps` at `pos`.
    pub fn at(steps: &Steps, pos: Pos) -> impl Iterator<Item = (Pos, u16)> {
        let from_here =
            steps.range((pos, Pos::default())..).take_while(move |((at, _), _)| *at == pos);
        from_here.map(|(&(_, other), &extra)| (other, extra))
    }

    fn joins(&self, a: Pos, b: Pos) -> bool {
        self.leaving.contains_key(&(a, b)) || self.leaving.contains_key(&(b, a))
    }

    fn set(&mut self, from: Pos, to: Pos, extra: Option<u16>) {
        self.total_extra -= u64::from(self.leaving.remove(&(from, to)).unwrap_or(0));
        self.arriving.remove(&(to, from));
        if let Some(extra) = extra {
            self.leaving.insert((from, to), extra);
            self.arriving.insert((to, from), extra);
            self.total_extra += u64::from(extra);
        }
    }

    pub(super) fn remove(&mut self, a: Pos, b: Pos) {
        self.pairs -= usize::from(self.joins(a, b));
        self.set(a, b, None);
        self.set(b, a, None);
        if self.is_empty() {
            *self = Self::default();
        }
    }
}

impl Grid {
    /// The most pairs of cells that links can join.
    pub const MAX_LINKS: usize = 1 << 20;

    /// Adds a step from `from` to `to`, and unless it is `one_way`, back. Like any step it pays for the
    /// cell that it enters, and breaks it if it is a wall. It pays `extra` too. It replaces a link
    /// between the same cells in the same direction.
    ///
    /// # Errors
    /// If a cell is off the grid, the two are the same, or there are too many links. Nothing changes then.
    ///
    /// ```
    /// use wallbreak::{Budget, Grid, Pos, Query, Solver};
    ///
    /// let (mut grid, [a, b]): (Grid, _) = (".X.".parse()?, [0, 2].map(|x| Pos::xy(x, 0)));
    /// grid.link(a, b, 4, false)?;
    /// assert_eq!(Solver::new().shortest_cost(&grid, &Query::new(b, a, Budget::at_most(0)))?, Some(5.into()));
    /// # Ok::<(), wallbreak::Error>(())
    /// ```
    pub fn link(&mut self, from: Pos, to: Pos, extra: u16, one_way: bool) -> Result<(), Error> {
        self.check(from).and(self.check(to))?;
        if from == to {
            return Err(Error::new(
                ErrorKind::InvalidGrid,
                format!("a link cannot join {from} to itself"),
            ));
        }
        let pairs = self.links.pairs + usize::from(!self.links.joins(from, to));
        Self::check_link_count(pairs)?;
        surplus::allocate(&mut self.links.ends, self.tiles.len())?;
        for pos in [from, to] {
            let Patch { tile, cells } = self.locate(pos);
            self.links.ends[tile] |= cells;
            self.links.bounds =
                Some(self.links.bounds.unwrap_or(Rect::at(pos)).union(Rect::at(pos)));
        }
        self.links.pairs = pairs;
        self.links.set(from, to, Some(extra));
        if !one_way {
            self.links.set(to, from, Some(extra));
        }
        Ok(())
    }

    /// The links, in the reading order of their first cells. Two that mirror each other are one.
    pub fn links(&self) -> impl Iterator<Item = Link> + Clone {
        self.links.leaving.iter().filter_map(|(&(from, to), &extra)| {
            let one_way = self.links.leaving.get(&(to, from)) != Some(&extra);
            (one_way || from < to).then_some(Link { from, to, extra, one_way })
        })
    }

    /// Removes any link and any fence between two cells, in both directions.
    ///
    /// # Errors
    /// If a cell is off the grid.
    pub fn restore(&mut self, a: Pos, b: Pos) -> Result<(), Error> {
        self.check(a).and(self.check(b))?;
        self.links.remove(a, b);
        self.remove_fence(a, b);
        Ok(())
    }

    pub(crate) fn check_link_count(pairs: usize) -> Result<(), Error> {
        if pairs > Self::MAX_LINKS {
            let cause = format!("the links pass the limit of {}", Self::MAX_LINKS);
            return Err(Error::new(ErrorKind::SizeLimit, cause));
        }
        Ok(())
    }
}
