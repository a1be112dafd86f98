//! The ways to move that do not go together.

use super::{STEPS, Space};
use crate::model::{Error, ErrorKind, Pos, Question, Result, size};
use crate::storage::Rect;

impl Space<'_> {
    #[inline]
    pub fn check(self, question: Question) -> Result<()> {
        if self.size == 1 && self.grid.fences.is_empty() && self.grid.placements().is_empty() {
            return Ok(());
        }
        let cause = self
            .fault_of_items(question)
            .or_else(|| self.fault_of_size(question))
            .or_else(|| self.fault_of_fences());
        cause.map_or(Ok(()), |cause| Err(Error::new(ErrorKind::InvalidQuery, cause)))
    }

    fn fault_of_items(self, question: Question) -> Option<String> {
        let first = self.grid.placements().first().filter(|_| question != Question::Check)?;
        Some(format!(
            "only `check` follows items, and this map has `{}` at {}",
            first.items, first.cells[0]
        ))
    }

    fn fault_of_size(self, question: Question) -> Option<String> {
        let (rows, cols) = (self.grid.rows(), self.grid.cols());
        let obstacle = match question {
            _ if self.size == 1 => return None,
            _ if self.size == 0 => {
                return Some("a walker's size is a whole number from 1, not 0".to_owned());
            }
            _ if self.size > rows.min(cols) => &format!("a map of {}", size(rows, cols)),
            _ if !self.grid.placements().is_empty() => "items",
            _ if !self.grid.links.is_empty() => "links",
            _ if !self.grid.fences.is_empty() => "fences",
            _ if self.hexagons().is_some() => "hexagons",
            Question::Shortcuts => "shortcuts",
            Question::Chokepoints => "chokepoints",
            Question::Reinforce => "reinforce",
            _ => return None,
        };
        Some(format!("a walker of size {} does not go with {obstacle}", self.size))
    }

    /// Whether cells that touch at a corner are neighbours depends on the moves.
    fn fault_of_fences(self) -> Option<String> {
        let has_no_step = |from: Pos, to: Pos| {
            self.diagonal_stride().is_none()
                && self.distance(Rect::at(from), Rect::at(to)).whole > 1
        };
        let is_misplaced = |(row, col)| {
            let from = Pos { row, col };
            STEPS.iter().enumerate().any(|(step, &(down, right))| {
                self.grid.fences.has_any_like(from, step)
                    && has_no_step(from, from.offset(down, right))
            })
        };
        if ![(1, 1), (1, 2), (2, 1), (2, 2)].into_iter().any(is_misplaced) {
            return None;
        }
        let fence =
            self.grid.fences().into_iter().find(|fence| has_no_step(fence.from, fence.to))?;
        let (from, to, moves) = (fence.from, fence.to, self.moves);
        Some(format!(
            "a fence stands between neighbours, which {from} and {to} are not with the moves `{moves}`"
        ))
    }
}
