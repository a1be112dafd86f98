//! A question with its ends and its options.

use wallbreak::{Answer, Budget, ErrorKind, NamedEnd, Pos, Question};
use wasm_bindgen::prelude::*;

use crate::errors::Error;

#[wasm_bindgen]
pub struct Query {
    pub(crate) question: Question,
    pub(crate) query: wallbreak::Query,
    pub(crate) memory_limit: usize,
    top: usize,
    min_saves: Option<f64>,
}

#[wasm_bindgen]
impl Query {
    /// The ends are rows and columns by turns. Infinite `breaks` are any number.
    #[wasm_bindgen(constructor)]
    pub fn new(
        question: &str,
        starts: &[usize],
        goals: &[usize],
        breaks: Option<f64>,
        moves: Option<String>,
        corners: Option<String>,
        max_cost: Option<f64>,
    ) -> Result<Self, Error> {
        let refuse = |cause| Error::of_kind(ErrorKind::InvalidQuery, cause);
        let question = match question {
            "shortest" => Question::Shortest,
            "fewestBreaks" => Question::FewestBreaks,
            "closest" => Question::Closest,
            "tradeoff" => Question::Tradeoff,
            "shortcuts" => Question::Shortcuts,
            "distances" => Question::Distances,
            "distancesToGoal" => Question::DistancesToGoal,
            "zones" => Question::Zones,
            "check" => Question::Check,
            "corridor" => Question::Corridor,
            "chokepoints" => Question::Chokepoints,
            "reinforce" => Question::Reinforce,
            _ => return Err(refuse("there is no such question")),
        };
        let budget = breaks
            .map(|breaks| Budget::at_most(breaks as u64))
            .or(question.default_budget())
            .ok_or_else(|| refuse("breaks must be given: a whole number from 0, or \"any\""))?;
        let mut query =
            wallbreak::Query::towards(positions(goals), budget).with_more_starts(positions(starts));
        if let Some(moves) = moves {
            query = query.with_moves(moves.parse()?);
        }
        if let Some(corners) = corners {
            query = query.with_corners(corners.parse()?);
        }
        if let Some(limit) = max_cost {
            query = query.with_max_cost(limit);
        }
        Ok(Self { question, query, memory_limit: usize::MAX, top: usize::MAX, min_saves: None })
    }

    /// Each goal has a name or `null`, and takes the next `size` positions of `cells`.
    pub fn with_named_goals(self, names: Vec<JsValue>, sizes: &[usize], cells: &[usize]) -> Self {
        let mut cells = positions(cells);
        let goals = names.into_iter().zip(sizes).map(|(name, &size)| {
            NamedEnd::new(name.as_string().as_deref(), cells.by_ref().take(size))
        });
        Self { query: self.query.with_named_goals(goals), ..self }
    }

    pub fn with_initial(self, cells: &[usize], costs: Vec<u32>) -> Self {
        Self { query: self.query.with_initial(positions(cells).zip(costs)), ..self }
    }

    pub fn with_memory_limit(self, bytes: f64) -> Self {
        Self { memory_limit: bytes as usize, ..self }
    }

    pub fn with_at_least(self, name: &str, breaks: f64) -> Self {
        Self { query: self.query.with_at_least(name, breaks as u64), ..self }
    }

    pub fn with_within(self, extra: f64) -> Self {
        Self { query: self.query.with_within(extra), ..self }
    }

    pub fn with_margin(self, margin: f64) -> Self {
        Self { query: self.query.with_margin(margin as usize), ..self }
    }

    pub fn with_reserved(self, cells: &[usize]) -> Self {
        Self { query: self.query.with_reserved(positions(cells)), ..self }
    }

    pub fn with_size(self, size: f64) -> Self {
        Self { query: self.query.with_size(size as usize), ..self }
    }

    pub fn with_each_start(self) -> Self {
        Self { query: self.query.with_each_start(true), ..self }
    }

    pub fn with_top(self, top: f64) -> Self {
        Self { top: top as usize, ..self }
    }

    pub fn with_min_saves(self, saves: f64) -> Self {
        Self { min_saves: Some(saves), ..self }
    }

    /// Shortens an answer that is a list, as `top` and `min_saves` ask.
    pub(crate) fn shorten(&self, answer: &mut Answer) {
        match answer {
            Answer::Shortcuts(shortcuts) => {
                if let Some(saves) = self.min_saves {
                    shortcuts.retain_saving(saves);
                }
                shortcuts.truncate(self.top);
            }
            Answer::Chokepoints(chokepoints) => chokepoints.truncate(self.top),
            _ => {}
        }
    }
}

pub(crate) fn positions(numbers: &[usize]) -> impl Iterator<Item = Pos> {
    numbers.as_chunks().0.iter().map(|&[row, col]| Pos { row, col })
}
