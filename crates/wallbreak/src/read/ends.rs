//! The start and the goal for a user who gives none.

use std::ops::Range;

use super::format::Format;
use super::gaps;
use super::map::Map;
use super::rule::Marker;
use crate::model::{Cell, Error, ErrorKind, Pos, count};

/// The ends that a map marks or implies. See [`Map::default_ends`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ends {
    /// The starts. There are none if the map implies none.
    pub starts: Vec<Pos>,
    /// The goals. There are none if the map implies none.
    pub goals: Vec<Pos>,
    /// Whether the map marks no start, so that a corner or a gap was chosen.
    pub chose_start: bool,
    /// The same for the goal.
    pub chose_goal: bool,
}

/// What the reader saw that speaks against some ends.
#[derive(Clone, Debug, Default)]
pub(super) struct Clues {
    pub rules_name_ends: bool,
    /// The colour of a dot in a picture that no rule names.
    pub dot: Option<String>,
    /// The runs of MovingAI's water that no rule names, as a row and its columns, in reading order.
    pub water: Vec<(usize, Range<usize>)>,
}

impl Clues {
    /// Water is a wall to a walker on land. But MovingAI lets one who begins in water stay in it.
    pub fn check_starts(&self, starts: &[Pos]) -> Result<(), Error> {
        let is_in_water = |pos: &&Pos| {
            let before =
                |(row, cols): &(usize, Range<usize>)| (*row, cols.end) <= (pos.row, pos.col);
            let run = self.water.get(self.water.partition_point(before));
            run.is_some_and(|(row, cols)| *row == pos.row && cols.contains(&pos.col))
        };
        let Some(start) = starts.iter().find(is_in_water) else { return Ok(()) };
        let cause = format!(
            "the start at {start} is in water, which MovingAI lets a walker cross only from other \
             water; say what it is, with a rule such as `W=open` or `W=wall`"
        );
        Err(Error::new(ErrorKind::Ambiguous, cause).about("W"))
    }
}

impl Map {
    /// The starts and goals for a user who gives none, and whether they were chosen and not marked.
    ///
    /// They are the markers, else the top-left and bottom-right cells. A maze with walls in those
    /// corners is crossed between the two gaps in its border, in reading order. Where there are none,
    /// [`query`](Self::query) says why.
    pub fn default_ends(&self) -> Ends {
        let starts = self.implied(Marker::Start, &self.goals.cells).ok();
        let starts =
            starts.filter(|starts| self.clues.check_starts(starts).is_ok()).unwrap_or_default();
        let goals = self.implied(Marker::Goal, &starts).unwrap_or_default();
        let chose_start = starts != self.starts.cells;
        let chose_goal = goals != self.goals.cells;
        Ends { starts, goals, chose_start, chose_goal }
    }

    /// The marked starts or goals, or else the one that the map implies, given the other ends.
    pub(super) fn implied(&self, end: Marker, other_end: &[Pos]) -> Result<Vec<Pos>, Error> {
        let marked = if end == Marker::Start { &self.starts.cells } else { &self.goals.cells };
        if !marked.is_empty() {
            return Ok(marked.clone());
        }
        self.unmarked_end(end, other_end).map(|pos| vec![pos]).map_err(|why| {
            Error::new(
                ErrorKind::MissingEndpoint,
                format!("the map marks no {}, {why}", end.noun()),
            )
        })
    }

    /// The error is the rest of a sentence.
    fn unmarked_end(&self, end: Marker, other_end: &[Pos]) -> Result<Pos, String> {
        let last = |cells: usize| cells.saturating_sub(self.settings.size.unwrap_or(1).max(1));
        let corners =
            [Pos::default(), Pos::row_col(last(self.grid.rows()), last(self.grid.cols()))];
        let corner = corners[end as usize];
        let is_open = |pos| self.grid.get(pos).is_some_and(Cell::is_open);
        match (self.format, &self.clues.dot) {
            (Format::Tiled | Format::Ldtk, _) if self.clues.rules_name_ends => {
                Err("and no corner stands in on a level whose rules name other ends".to_owned())
            }
            (Format::Tiled | Format::Ldtk, _) if !is_open(corner) => {
                Err(format!("and its corner {corner} is not open"))
            }
            (Format::Ascii | Format::Matrix | Format::Picture, _)
                if !corners.into_iter().any(is_open) =>
            {
                self.gap(end, other_end)
            }
            (_, Some(colour)) => Err(format!(
                "but has a coloured dot, which a rule such as `{colour}={}` would make one",
                end.noun()
            )),
            _ => Ok(corner),
        }
    }

    fn gap(&self, end: Marker, other_end: &[Pos]) -> Result<Pos, String> {
        let gaps = gaps::find(&self.grid);
        let free = gaps.iter().filter(|gap| !gap.iter().any(|pos| other_end.contains(pos)));
        let middles = free.map(|gap| gap[gap.len() / 2]);
        let chosen =
            if end == Marker::Start { middles.clone().min() } else { middles.clone().max() };
        let why = match (gaps.len(), middles.count(), chosen) {
            (2, free, Some(chosen)) if free == 1 || other_end.is_empty() => return Ok(chosen),
            (2, ..) => "either gap in its border could be meant".to_owned(),
            (gaps, ..) => format!("its border has {}, not two", count(gaps, "gap")),
        };
        Err(format!("its corners are walls, and {why}"))
    }
}
