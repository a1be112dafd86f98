use std::sync::OnceLock;

use super::contents::SymbolCount;
use super::format::Format;
use super::gaps;
use super::markers::Markers;
use crate::model::{
    Budget, Cell, Error, ErrorKind, Grid, NamedEnd, Pos, Query, Question, Warning, WarningKind,
    count,
};

/// What a map's file holds: the grid, its markers and its budget.
#[derive(Clone, Debug)]
pub struct Map {
    pub(super) grid: Grid,
    pub(super) format: Format,
    pub(super) starts: Markers,
    pub(super) goals: Markers,
    pub(super) rule_symbols: Vec<String>,
    /// Empty, unless the reader took a census.
    pub(super) symbol_counts: Vec<SymbolCount>,
    pub(super) budget: Option<Budget>,
    pub(super) warnings: Vec<Warning>,
    pub(super) sentences: OnceLock<Vec<String>>,
}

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

impl Map {
    /// The cells.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cells, to keep or to edit.
    pub fn into_grid(self) -> Grid {
        self.grid
    }

    /// The format that it was read in.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The cells marked as a start, in reading order.
    pub fn start_markers(&self) -> &[Pos] {
        &self.starts.cells
    }

    /// The cells marked as a goal, in reading order.
    pub fn goal_markers(&self) -> &[Pos] {
        &self.goals.cells
    }

    /// The marked starts with their names, in reading order.
    pub fn named_starts(&self) -> Vec<NamedEnd> {
        self.starts.named(&self.rule_symbols)
    }

    /// The marked goals with their names, in reading order. An object that covers several cells is one.
    pub fn named_goals(&self) -> Vec<NamedEnd> {
        self.goals.named(&self.rule_symbols)
    }

    /// The K of a contest header, or the `k` beside a pasted list.
    pub fn budget(&self) -> Option<Budget> {
        self.budget
    }

    /// What the reader skipped or doubted, a sentence each. Show these to the user.
    pub fn warnings(&self) -> &[String] {
        self.sentences.get_or_init(|| self.warnings.iter().map(Warning::to_string).collect())
    }

    /// The same [warnings](Self::warnings), each with its kind and fields.
    pub fn typed_warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The query for `question`, with what the map implies in place of empty `starts` or `goals`
    /// and a missing `budget`. An end that the question does not need is only ever a marker. For
    /// a check, marked goals keep their names.
    ///
    /// # Errors
    /// If a position is off the grid, or the map implies no end where one is needed.
    pub fn query(
        &self,
        question: Question,
        starts: &[Pos],
        goals: &[Pos],
        budget: Option<Budget>,
    ) -> Result<Query, Error> {
        let is_named = question == Question::Check && goals.is_empty();
        let mut goals = if goals.is_empty() { &self.goals.cells } else { goals }.to_vec();
        starts.iter().chain(&goals).try_for_each(|&pos| self.grid.check(pos))?;
        let starts = match question {
            _ if !starts.is_empty() => starts.to_vec(),
            // They can still tell which gap of a maze is the goal.
            Question::DistancesToGoal => self.starts.cells.clone(),
            _ => self.default_starts(&goals)?,
        };
        if goals.is_empty() && !matches!(question, Question::Distances | Question::Zones) {
            goals = self.default_goals_for(&starts)?;
        }
        let budget = budget.unwrap_or(self.default_budget(question));
        let query = Query::towards(goals, budget).with_more_starts(starts);
        Ok(if is_named { query.with_named_goals(self.named_goals()) } else { query })
    }

    /// The [question's own](Question::default_budget) budget, else the map's, else 1.
    pub fn default_budget(&self, question: Question) -> Budget {
        question.default_budget().or(self.budget).unwrap_or(Budget::at_most(1))
    }

    /// The starts and goals for a user who gives none, and whether they were chosen and not marked.
    pub fn default_ends(&self) -> Ends {
        let starts = self.default_starts(&self.goals.cells).unwrap_or_default();
        let goals = self.default_goals_for(&starts).unwrap_or_default();
        let (chose_start, chose_goal) = (starts != self.starts.cells, goals != self.goals.cells);
        Ends { starts, goals, chose_start, chose_goal }
    }

    /// The start that the map implies: its marker, else the top-left cell.
    ///
    /// An `ascii` or picture maze with walls in its corners is entered through the border instead, if
    /// that has exactly two gaps: by the one that holds none of `goals`, or by the first in reading
    /// order if `goals` is empty.
    ///
    /// # Errors
    /// If that leaves none, or several.
    pub fn default_start(&self, goals: &[Pos]) -> Result<Pos, Error> {
        match self.starts.cells[..] {
            [] => self.unmarked_end(End::Start, goals),
            [start] => Ok(start),
            [first, second, ..] => {
                let cause = format!("the map marks more than one start: {first} and {second}");
                Err(Error::new(ErrorKind::MissingEndpoint, cause))
            }
        }
    }

    /// The starts that the map implies: all its markers, else [`default_start`](Self::default_start).
    ///
    /// # Errors
    /// If that leaves none.
    pub fn default_starts(&self, goals: &[Pos]) -> Result<Vec<Pos>, Error> {
        if self.starts.cells.is_empty() {
            return Ok(vec![self.unmarked_end(End::Start, goals)?]);
        }
        Ok(self.starts.cells.clone())
    }

    /// The goals that the map implies: its markers, else the bottom-right cell.
    ///
    /// An `ascii` or picture maze with walls in its corners is left through the border instead, if
    /// that has exactly two gaps and `start` is in the other.
    ///
    /// # Errors
    /// If that leaves none.
    pub fn default_goals(&self, start: Pos) -> Result<Vec<Pos>, Error> {
        self.default_goals_for(&[start])
    }

    /// As [`default_goals`](Self::default_goals), for any number of starts. A maze is left by the
    /// gap that holds none of them, or by the last in reading order if `starts` is empty.
    ///
    /// # Errors
    /// If that leaves none.
    pub fn default_goals_for(&self, starts: &[Pos]) -> Result<Vec<Pos>, Error> {
        if self.goals.cells.is_empty() {
            return Ok(vec![self.unmarked_end(End::Goal, starts)?]);
        }
        Ok(self.goals.cells.clone())
    }

    fn unmarked_end(&self, end: End, other_end: &[Pos]) -> Result<Pos, Error> {
        // A corner must not stand in for an end whose name is misspelt.
        let missing = [WarningKind::MissingStart, WarningKind::MissingGoal][end as usize];
        if let Some(warning) = self.warnings.iter().find(|warning| warning.kind() == missing) {
            return Err(Error::of_warning(ErrorKind::MissingEndpoint, warning));
        }
        let corners = [Pos::default(), Pos::row_col(self.grid.rows() - 1, self.grid.cols() - 1)];
        let is_open = |pos| self.grid.get(pos).is_some_and(Cell::is_open);
        if !matches!(self.format, Format::Ascii | Format::Png | Format::Picture)
            || corners.into_iter().any(is_open)
        {
            return Ok(corners[end as usize]);
        }
        let gaps = gaps::find(&self.grid);
        let free = gaps.iter().filter(|gap| !gap.iter().any(|pos| other_end.contains(pos)));
        let middles = free.map(|gap| gap[gap.len() / 2]);
        let chosen = if end == End::Start { middles.clone().min() } else { middles.clone().max() };
        let why = match (gaps.len(), middles.count(), chosen) {
            (2, free, Some(chosen)) if free == 1 || other_end.is_empty() => return Ok(chosen),
            (2, ..) => "either gap in its border could be meant".to_owned(),
            (gaps, ..) => format!("its border has {}, not two", count(gaps, "gap")),
        };
        let end = if end == End::Start { "start" } else { "goal" };
        let cause = format!("the map marks no {end}, its corners are walls, and {why}");
        Err(Error::new(ErrorKind::MissingEndpoint, cause))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum End {
    Start,
    Goal,
}
