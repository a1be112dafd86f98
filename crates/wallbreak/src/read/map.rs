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

    /// What the reader skipped. Each prints as a sentence to show to the user.
    pub fn warnings(&self) -> &[Warning] {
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
            _ => self.implied(End::Start, &goals)?,
        };
        if goals.is_empty() && !matches!(question, Question::Distances | Question::Zones) {
            goals = self.implied(End::Goal, &starts)?;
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
    ///
    /// They are the markers, else the top-left and bottom-right cells. A maze with walls in those
    /// corners is crossed between the two gaps in its border, in reading order.
    pub fn default_ends(&self) -> Ends {
        let starts = self.implied(End::Start, &self.goals.cells).unwrap_or_default();
        let goals = self.implied(End::Goal, &starts).unwrap_or_default();
        let (chose_start, chose_goal) = (starts != self.starts.cells, goals != self.goals.cells);
        Ends { starts, goals, chose_start, chose_goal }
    }

    /// The marked starts or goals, or else the one that the map implies, given the other ends.
    fn implied(&self, end: End, other_end: &[Pos]) -> Result<Vec<Pos>, Error> {
        let marked = if end == End::Start { &self.starts.cells } else { &self.goals.cells };
        if marked.is_empty() {
            Ok(vec![self.unmarked_end(end, other_end)?])
        } else {
            Ok(marked.clone())
        }
    }

    fn unmarked_end(&self, end: End, other_end: &[Pos]) -> Result<Pos, Error> {
        // A corner must not stand in for an end whose name is misspelt.
        let missing = [WarningKind::MissingStart, WarningKind::MissingGoal][end as usize];
        if let Some(warning) = self.warnings.iter().find(|warning| warning.kind() == missing) {
            return Err(Error::of_warning(ErrorKind::MissingEndpoint, warning));
        }
        let corners = [Pos::default(), Pos::row_col(self.grid.rows() - 1, self.grid.cols() - 1)];
        let is_open = |pos| self.grid.get(pos).is_some_and(Cell::is_open);
        if !matches!(self.format, Format::Ascii | Format::Picture)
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
