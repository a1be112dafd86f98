use super::{Budget, Pos, count};

/// The fewest new walls that keep a budget out, or the reason that none do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reinforcement {
    pub(crate) walls: Vec<Pos>,
    pub(crate) failure: Option<Breach>,
}

/// Why no walls are enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Breach {
    StartIsGoal,
    /// The breaks that a route needs with a wall on every cell that may take one.
    Needs(u64, Budget),
}

impl Reinforcement {
    /// Whether some walls are enough.
    pub fn is_found(&self) -> bool {
        self.failure.is_none()
    }

    /// The open cells to turn into walls of strength 1, in reading order. There are none if no route
    /// fits the budget as it is, or if no walls are enough.
    pub fn walls(&self) -> &[Pos] {
        &self.walls
    }

    /// Why no walls are enough, as a sentence; `None` if some are.
    pub fn reason(&self) -> Option<String> {
        let cause = match self.failure? {
            Breach::StartIsGoal => "a start is a goal".to_owned(),
            Breach::Needs(_, Budget::UNLIMITED) => "a budget of any breaks them all".to_owned(),
            Breach::Needs(breaks, budget) => format!(
                "with one on every cell that may be built on, a route needs {}, and the budget is {budget}",
                count(breaks, "break")
            ),
        };
        Some(format!("no walls are enough: {cause}"))
    }
}
