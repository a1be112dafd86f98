//! The first line of a saved map, which says what its cells cannot. It is a command of the tool:
//!
//! ```text
//! // wallbreak corridor map.txt --from 0,1 --moves king --within 3
//! ```
//!
//! Saved maps outlive a release, so every flag that was ever written must stay readable.

use std::str::FromStr;

use super::invalid;
use super::map::Map;
use super::markers::Markers;
use super::rule::MarkerName;
use super::spelling::quote;
use crate::model::{
    Budget, Corners, Error, Fence, Link, Moves, NamedEnd, Placement, Pos, Query, Question, position,
};

const LEAD: &str = "// wallbreak ";

/// What a file says about moving and asking. Each is `None` where it says nothing.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    /// The tool's command that the map was saved for, such as `corridor`.
    pub command: Option<String>,
    /// The move set.
    pub moves: Option<Moves>,
    /// The corner rule.
    pub corners: Option<Corners>,
    /// The side of the walker.
    pub size: Option<usize>,
    /// Whether a check or chokepoints go by the worst start.
    pub each_start: Option<bool>,
    /// How wide a corridor is.
    pub within: Option<f64>,
    /// The margin of `reinforce`.
    pub margin: Option<usize>,
    /// For the command alone.
    budget: Option<Budget>,
    /// The starts and the goals, which replace those that the cells mark.
    pub(super) ends: [Vec<Pos>; 2],
    /// These move into the grid, once there is one.
    links: Vec<Link>,
    fences: Vec<Fence>,
    placements: Vec<Placement>,
}

impl Settings {
    /// `None` if the line is no command with flags, but some other comment.
    pub(super) fn parse(line: &str) -> Result<Option<Self>, Error> {
        let Some(command) = line.strip_prefix(LEAD) else { return Ok(None) };
        let mut words = command.split_whitespace().peekable();
        let is_flag = |word: &&str| word.starts_with("--") && word.len() > 2 || *word == "-k";
        let command = words.next_if(|word| !is_flag(word)).map(str::to_owned);
        let _file = words.next_if(|word| !is_flag(word));
        if !words.peek().is_some_and(is_flag) {
            return Ok(None);
        }
        let mut settings = Self { command, ..Self::default() };
        while let Some(flag) = words.next() {
            if flag == "--each-start" {
                settings.each_start = Some(true);
                continue;
            }
            let (flag, value) =
                flag.split_once('=').unwrap_or_else(|| (flag, words.next().unwrap_or("")));
            settings.set(flag, value).ok_or_else(|| {
                let words = quote(&format!("{flag} {value}"));
                invalid(format!(
                    "cannot follow {words} in the command that heads this map; remove it"
                ))
            })?;
        }
        Ok(Some(settings))
    }

    fn set(&mut self, flag: &str, value: &str) -> Option<()> {
        fn parsed<T: FromStr>(value: &str) -> Option<Option<T>> {
            value.parse().ok().map(Some)
        }
        match flag {
            "--from" => self.ends[0].push(position(value)?),
            "--to" => self.ends[1].push(position(value)?),
            "--moves" => self.moves = parsed(value)?,
            "--corners" => self.corners = parsed(value)?,
            "--within" if value == "any" => self.within = Some(f64::INFINITY),
            "--within" => self.within = Some(value.parse().ok().filter(|&extra| extra >= 0.0)?),
            "--size" => self.size = parsed(value)?,
            "--link" => self.links.push(value.parse().ok()?),
            "--fence" => self.fences.push(value.parse().ok()?),
            "--place" => self.placements.push(value.parse().ok()?),
            "--margin" => self.margin = parsed(value)?,
            "-k" | "--breaks" => self.budget = parsed(value)?,
            // Without its legend, such a map has unknown symbols.
            "--legend" => {}
            _ => return None,
        }
        Some(())
    }

    /// The flags that say what differs from the defaults, and that its command takes.
    pub(crate) fn flags(&self) -> Vec<String> {
        let is_for = |command| self.command.as_deref() == Some(command);
        let moves = self.moves.filter(|&moves| moves != Moves::default());
        let has_diagonals = matches!(moves, Some(Moves::Octile | Moves::King));
        let corners =
            self.corners.filter(|&corners| has_diagonals && corners != Corners::default());
        let within = self.within.filter(|&extra| extra != 0.0 && is_for("corridor"));
        let margin = self.margin.filter(|&margin| margin != 0 && is_for("reinforce"));
        let each_start =
            self.each_start.filter(|&each| each && (is_for("check") || is_for("chokepoints")));
        let flags = [
            moves.map(|moves| format!("--moves {moves}")),
            corners.map(|corners| format!("--corners {corners}")),
            self.size.filter(|&size| size != 1).map(|size| format!("--size {size}")),
            within.map(|extra| {
                if extra.is_finite() {
                    format!("--within {extra}")
                } else {
                    "--within any".to_owned()
                }
            }),
            margin.map(|margin| format!("--margin {margin}")),
            each_start.map(|_| "--each-start".to_owned()),
        ];
        flags.into_iter().flatten().collect()
    }

    /// The page saves a budget here only for the commands that look past the one in the header.
    pub(super) fn budget_for(&self, question: Question) -> Option<Budget> {
        let is_for_it = match question {
            Question::Shortcuts => self.command.as_deref() == Some("shortcuts"),
            Question::Zones => self.command.as_deref() == Some("zones"),
            Question::Tradeoff => self.command.as_deref() == Some("tradeoff"),
            _ => question.default_budget().is_none(),
        };
        self.budget.filter(|_| is_for_it)
    }

    pub(super) fn applied(&self, query: Query, question: Question) -> Query {
        let query = query.with_moves(self.moves.unwrap_or_default());
        let query = query.with_corners(self.corners.unwrap_or_default());
        let query = query.with_size(self.size.unwrap_or(1));
        match question {
            Question::Check | Question::Chokepoints => {
                query.with_each_start(self.each_start.unwrap_or(false))
            }
            Question::Corridor => query.with_within(self.within.unwrap_or(0.0)),
            Question::Reinforce => query.with_margin(self.margin.unwrap_or(0)),
            _ => query,
        }
    }
}

impl Map {
    /// Puts what the first line says into the finished map.
    pub(super) fn apply_settings(&mut self) -> Result<(), Error> {
        let blame = |error: Error| invalid(format!("in the command that heads this map: {error}"));
        let given = std::mem::take(&mut self.settings.ends);
        for (ends, markers) in given.into_iter().zip([&mut self.starts, &mut self.goals]) {
            if !ends.is_empty() {
                *markers = Markers::default();
            }
            for &pos in NamedEnd::new(None, ends).cells() {
                self.grid.check(pos).map_err(blame)?;
                markers.push(pos, MarkerName::Unnamed)?;
            }
        }
        for link in std::mem::take(&mut self.settings.links) {
            self.grid.link(link.from, link.to, link.extra, link.one_way).map_err(blame)?;
        }
        for fence in std::mem::take(&mut self.settings.fences) {
            self.grid.fence(fence.from, fence.to, fence.one_way).map_err(blame)?;
        }
        for thing in std::mem::take(&mut self.settings.placements) {
            self.grid.place(&thing.cells, thing.items).map_err(blame)?;
        }
        self.budget = self.settings.budget.or(self.budget);
        Ok(())
    }
}
