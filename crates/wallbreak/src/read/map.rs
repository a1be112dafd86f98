use std::path::PathBuf;

use super::contents::SymbolCount;
use super::ends::Clues;
use super::format::Format;
use super::markers::Markers;
use super::rule::Marker;
use super::settings::Settings;
use crate::model::{Budget, Error, Grid, NamedEnd, Pos, Query, Question, Warning};

/// What a map's file holds: the grid, its markers and its budget.
#[derive(Clone, Debug)]
pub struct Map {
    pub(super) grid: Grid,
    pub(super) format: Format,
    pub(super) starts: Markers,
    pub(super) goals: Markers,
    pub(super) clues: Clues,
    pub(super) rule_symbols: Vec<String>,
    /// Empty, unless the reader took a census.
    pub(super) symbol_counts: Vec<SymbolCount>,
    pub(super) budget: Option<Budget>,
    pub(super) settings: Settings,
    pub(super) named_files: Vec<PathBuf>,
    pub(super) warnings: Vec<Warning>,
}

impl Map {
    /// The cells.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cells, to edit.
    pub fn grid_mut(&mut self) -> &mut Grid {
        &mut self.grid
    }

    /// The cells, to keep.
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

    /// How the file itself says to move and to ask. [`query`](Self::query) follows them.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Lets a program put its user's choices in their place. The size decides where a corner's goal is.
    pub fn settings_mut(&mut self) -> &mut Settings {
        &mut self.settings
    }

    /// The files that a level names, such as tilesets and their pictures, from the reader's folder.
    /// A program that writes files should not replace them.
    pub fn named_files(&self) -> &[PathBuf] {
        &self.named_files
    }

    /// What the reader skipped. Each prints as a sentence to show to the user.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The query for `question`, with what the map implies in place of empty `starts` or `goals`
    /// and a missing `budget`, and with its [settings](Self::settings). An end that the question does not
    /// need is only ever a marker. For a check, marked goals keep their names.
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
        let starts = match starts {
            [] if question.needs_start() => self.implied(Marker::Start, &goals)?,
            // They can still tell which gap of a maze is the goal.
            [] => self.starts.cells.clone(),
            given => given.to_vec(),
        };
        self.clues.check_starts(&starts)?;
        if goals.is_empty() && question.needs_goal() {
            goals = self.implied(Marker::Goal, &starts)?;
        }
        let budget = budget.unwrap_or(self.default_budget(question));
        let query = Query::towards(goals, budget).with_more_starts(starts);
        let query = self.settings.applied(query, question);
        Ok(if is_named { query.with_named_goals(self.named_goals()) } else { query })
    }

    /// The budget that the file was saved with for this question, else the
    /// [question's own](Question::default_budget), else the map's, else 1.
    pub fn default_budget(&self, question: Question) -> Budget {
        let saved = self.settings.budget_for(question);
        saved.or(question.default_budget()).or(self.budget).unwrap_or(Budget::DEFAULT)
    }
}
