use super::{NoRoute, Pos, count};

/// Whether a level is sound: each goal, judged on its own.
#[derive(Clone, Debug, PartialEq)]
pub struct Check {
    pub(crate) goals: Vec<GoalCheck>,
}

impl Check {
    /// Whether every goal passes.
    pub fn is_ok(&self) -> bool {
        self.goals.iter().all(GoalCheck::is_ok)
    }

    /// The goals, in the reading order of their first cells.
    pub fn goals(&self) -> &[GoalCheck] {
        &self.goals
    }
}

/// One goal of a [`Check`].
#[derive(Clone, Debug, PartialEq)]
pub struct GoalCheck {
    pub(crate) name: Option<String>,
    pub(crate) at: Pos,
    pub(crate) breaks_needed: Option<u64>,
    pub(crate) failure: Option<Failure>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Failure {
    OutOfReach(NoRoute),
    TooEasy { needs: u64, at_least: u64 },
}

impl GoalCheck {
    /// Its name, if the query gave it one. Escape it before showing it.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Its first cell in reading order.
    pub fn at(&self) -> Pos {
        self.at
    }

    /// The fewest breaks to any of its cells, whatever the budget; `None` if no budget is enough.
    pub fn breaks_needed(&self) -> Option<u64> {
        self.breaks_needed
    }

    /// Whether that fits the budget, and is at least what the query demands for its name.
    pub fn is_ok(&self) -> bool {
        self.failure.is_none()
    }

    /// Why it fails, as a sentence; `None` if it passes.
    pub fn reason(&self) -> Option<String> {
        self.failure.as_ref().map(|failure| match failure {
            Failure::OutOfReach(why) => why.to_string(),
            Failure::TooEasy { needs, at_least } => {
                format!("too easy: needs {}, and should need {at_least}", count(*needs, "break"))
            }
        })
    }
}
