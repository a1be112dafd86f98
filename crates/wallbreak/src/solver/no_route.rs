use std::fmt;

use crate::model::{Budget, count};

/// Why there is no route. It prints as a sentence, such as
/// `no route: needs 3 breaks, the budget is 1`.
#[derive(Clone, Debug, PartialEq)]
pub struct NoRoute {
    pub(crate) budget: Budget,
    pub(crate) max_cost: Option<f64>,
    pub(crate) breaks_needed: Option<u64>,
    /// The breaks needed if there were no cost limit.
    pub(crate) at_any_cost: Option<u64>,
    /// The cause, if no budget is enough at any cost.
    pub(crate) solid_cause: &'static str,
}

impl NoRoute {
    /// The smallest budget with a route within the cost limit; `None` if no budget is enough.
    pub fn breaks_needed(&self) -> Option<u64> {
        self.breaks_needed
    }

    /// Whether the cost limit is the cause; `None` if the query has no limit.
    pub fn over_max_cost(&self) -> Option<bool> {
        let no_budget_helps = self.breaks_needed.is_none() && self.at_any_cost.is_some();
        self.max_cost.map(|_| self.budget_is_enough() || no_budget_helps)
    }

    fn budget_is_enough(&self) -> bool {
        self.at_any_cost.is_some_and(|needed| Budget::at_most(needed) <= self.budget)
    }
}

impl fmt::Display for NoRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let budget = self.budget;
        let needed = self.breaks_needed.map(|breaks| count(breaks, "break"));
        f.write_str("no route: ")?;
        match (self.max_cost, needed) {
            (Some(limit), Some(needed)) if self.budget_is_enough() => write!(
                f,
                "every route within the budget of {budget} costs more than the limit of {limit}; \
                 one within the limit needs {needed}"
            ),
            (Some(limit), Some(needed)) if self.breaks_needed != self.at_any_cost => {
                write!(f, "needs {needed} within the cost limit of {limit}, the budget is {budget}")
            }
            (_, Some(needed)) => write!(f, "needs {needed}, the budget is {budget}"),
            (Some(limit), None) if self.at_any_cost.is_some() => {
                write!(f, "every route costs more than the limit of {limit}, whatever the budget")
            }
            (_, None) => f.write_str(self.solid_cause),
        }
    }
}
