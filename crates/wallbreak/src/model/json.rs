//! The JSON of answers. It is written as it is walked, never built up.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::{Answer, Cost, NoRoute, Pos, Question, Route, Shortcuts};

/// An integer when it is whole, else a float with all its digits.
impl Serialize for Cost {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.as_integer() {
            Some(whole) => serializer.serialize_u64(whole),
            None => serializer.serialize_f64(self.to_f64()),
        }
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
            Self::Distances(distances) => {
                let row =
                    |row| List((0..distances.cols).map(move |col| distances.get(Pos { row, col })));
                one_field(serializer, "distances", List((0..distances.rows).map(row)))
            }
        }
    }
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
    let (is_closest, over_max_cost) = (question == Question::Closest, why.over_max_cost());
    let fields = 2 + usize::from(is_closest) + usize::from(over_max_cost.is_some());
    let mut object = out.serialize_struct("Answer", fields)?;
    match question {
        Question::Tradeoff => object.serialize_field::<[Point]>("points", &[])?,
        _ => object.serialize_field("found", &false)?,
    }
    if is_closest {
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
    let mut object = out.serialize_struct("Answer", 2)?;
    object.serialize_field("baseline", &list.baseline())?;
    object.serialize_field("shortcuts", &List(walls))?;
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

/// The items of an iterator, as an array.
struct List<I>(I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for List<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}
