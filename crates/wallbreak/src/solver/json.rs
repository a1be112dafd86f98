//! The JSON of answers. It is written as it is walked, never built up.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::{Answer, Corridor, Deed, Distances, NoRoute, Shortcuts, Zones};
use crate::engine::CostTable;
use crate::model::{Cost, Pos, Question, Result, Route};

/// An integer when it is whole, else a float with all its digits.
impl Serialize for Cost {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.as_integer() {
            Some(whole) => serializer.serialize_u64(whole),
            None => serializer.serialize_f64(self.to_f64()),
        }
    }
}

impl Serialize for Deed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut deed = serializer.serialize_struct("Deed", 3)?;
        deed.serialize_field("at", &self.at)?;
        deed.serialize_field("did", self.did.name())?;
        deed.serialize_field("name", &self.name)?;
        deed.end()
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Route(route) => found(serializer, route, None),
            Self::Closest { route, reached } => found(serializer, route, Some(*reached)),
            Self::NoRoute { question, why } => not_found(serializer, *question, why),
            Self::Shortcuts(list) => shortcuts(serializer, list),
            Self::Tradeoff(points) => {
                let points = points.iter().map(|at| Point { breaks: at.breaks, cost: at.cost });
                one_field(serializer, "points", List(points))
            }
            Self::Distances(Distances { rows, cols, table, .. }) => {
                one_field(serializer, "distances", cells((*rows, *cols), table))
            }
            Self::Zones(Zones { rows, cols, table }) => {
                one_field(serializer, "zones", cells((*rows, *cols), table))
            }
            Self::Corridor(Corridor { rows, cols, baseline, table }) => {
                let costs = cells((*rows, *cols), table);
                two_fields(serializer, ("baseline", baseline), ("corridor", costs))
            }
            Self::Check(check) => {
                let goals = check.goals().iter().map(|goal| Goal {
                    name: goal.name(),
                    at: goal.at(),
                    breaks_needed: (goal.breaks_needed().is_some() || !goal.is_possible())
                        .then(|| goal.breaks_needed()),
                    ok: goal.is_ok(),
                    order: goal.order(),
                    reason: goal.reason().filter(|_| !check.may_be_reached.is_empty()),
                });
                two_fields(serializer, ("ok", check.is_ok()), ("goals", List(goals)))
            }
            Self::Chokepoints(list) => {
                let cells = list.iter().map(|at| Blocked {
                    cell: at.cell(),
                    cost: at.cost(),
                    adds: at.adds(),
                });
                two_fields(serializer, ("baseline", list.baseline()), ("chokepoints", List(cells)))
            }
            Self::Reinforcement(plan) => {
                two_fields(serializer, ("found", plan.is_found()), ("walls", plan.walls()))
            }
        }
    }
}

/// A table as an array of rows.
fn cells((rows, cols): (usize, usize), table: &CostTable) -> impl Serialize {
    List((0..rows).map(move |row| List((0..cols).map(move |col| table.get(Pos { row, col })))))
}

fn found<S: Serializer>(out: S, route: &Route, reached: Option<bool>) -> Result<S::Ok, S::Error> {
    let mut object = out.serialize_struct("Answer", 7 + usize::from(reached.is_some()))?;
    object.serialize_field("found", &true)?;
    if let Some(reached) = reached {
        object.serialize_field("reached", &reached)?;
    }
    object.serialize_field("cost", &route.cost())?;
    object.serialize_field("steps", &route.steps())?;
    object.serialize_field("cells", &route.cells().len())?;
    object.serialize_field("breaks", &route.breaks())?;
    object.serialize_field("path", route.cells())?;
    object.serialize_field("broken", route.broken_walls())?;
    object.end()
}

fn not_found<S: Serializer>(out: S, question: Question, why: &NoRoute) -> Result<S::Ok, S::Error> {
    let over_max_cost = why.over_max_cost();
    let has_two_leads =
        matches!(question, Question::Closest | Question::Corridor | Question::Chokepoints);
    let fields = 2 + usize::from(has_two_leads) + usize::from(over_max_cost.is_some());
    let mut object = out.serialize_struct("Answer", fields)?;
    match question {
        Question::Tradeoff => object.serialize_field::<[Point]>("points", &[])?,
        Question::Corridor | Question::Chokepoints => {
            object.serialize_field("baseline", &None::<Cost>)?;
            let key = if question == Question::Corridor { "corridor" } else { "chokepoints" };
            object.serialize_field::<[Point]>(key, &[])?;
        }
        _ => object.serialize_field("found", &false)?,
    }
    if question == Question::Closest {
        object.serialize_field("reached", &false)?;
    }
    object.serialize_field("breaks_needed", &why.breaks_needed())?;
    if let Some(is_over) = over_max_cost {
        object.serialize_field("over_max_cost", &is_over)?;
    }
    object.end()
}

fn shortcuts<S: Serializer>(out: S, list: &Shortcuts) -> Result<S::Ok, S::Error> {
    let walls = list.iter().map(|at| Wall { wall: at.wall(), cost: at.cost(), saves: at.saves() });
    two_fields(out, ("baseline", list.baseline()), ("shortcuts", List(walls)))
}

fn two_fields<S: Serializer>(
    out: S,
    first: (&'static str, impl Serialize),
    second: (&'static str, impl Serialize),
) -> Result<S::Ok, S::Error> {
    let mut object = out.serialize_struct("Answer", 2)?;
    object.serialize_field(first.0, &first.1)?;
    object.serialize_field(second.0, &second.1)?;
    object.end()
}

fn one_field<S: Serializer>(
    out: S,
    key: &'static str,
    value: impl Serialize,
) -> Result<S::Ok, S::Error> {
    let mut object = out.serialize_struct("Answer", 1)?;
    object.serialize_field(key, &value)?;
    object.end()
}

#[derive(serde::Serialize)]
struct Point {
    breaks: u64,
    cost: Cost,
}

#[derive(serde::Serialize)]
struct Wall {
    wall: Pos,
    cost: Cost,
    saves: Option<Cost>,
}

#[derive(serde::Serialize)]
struct Goal<'a> {
    name: Option<&'a str>,
    at: Pos,
    /// Absent if a search with items found only that it is above the budget.
    #[serde(skip_serializing_if = "Option::is_none")]
    breaks_needed: Option<Option<u64>>,
    ok: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    order: Option<&'a [Deed]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

#[derive(serde::Serialize)]
struct Blocked {
    cell: Pos,
    cost: Option<Cost>,
    adds: Option<Cost>,
}

/// The items of an iterator, as an array.
struct List<I>(I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for List<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}
