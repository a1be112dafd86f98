//! Properties: plain values, lists, and classes with members.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::xml::Element;

/// Keeps the recursion over members and items within any stack.
pub(super) const DEEPEST: usize = 16;

#[derive(Clone, Default, PartialEq)]
pub(super) struct Property {
    pub name: String,
    /// As a rule would spell it. Lists and classes have none.
    pub value: Option<String>,
    /// Whether its value is the id of an object.
    pub is_reference: bool,
    /// The name of its enum or class.
    pub custom_type: Option<String>,
    /// Only those that differ from their class's.
    pub members: Vec<Property>,
    pub items: Vec<Property>,
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Properties(pub Vec<Property>);

/// Before Tiled 1.2, the values were keyed by their name, as the members of a class still are.
impl<'de> Deserialize<'de> for Properties {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(match Value::deserialize(deserializer)? {
            Value::Array(list) => list.iter().map(Property::described).collect(),
            keyed => Property::valued("", &keyed).members,
        }))
    }
}

impl Property {
    /// From an object with a `value` and its type.
    fn described(json: &Value) -> Self {
        // A project spells this key with a capital.
        let custom_type = json["propertytype"].as_str().or(json["propertyType"].as_str());
        let property = Self::valued(json["name"].as_str().unwrap_or_default(), &json["value"]);
        Self {
            custom_type: custom_type.map(str::to_owned),
            is_reference: json["type"] == "object",
            ..property
        }
    }

    fn valued(name: &str, value: &Value) -> Self {
        let mut property = Self { name: name.to_owned(), ..Self::default() };
        let item = |item: &Value| match item.get("value") {
            Some(_) => Self::described(item),
            None => Self::valued("", item),
        };
        match value {
            Value::Null => {}
            Value::String(text) => property.value = Some(text.clone()),
            Value::Array(items) => property.items = items.iter().map(item).collect(),
            Value::Object(members) => {
                property.members =
                    members.iter().map(|(name, value)| Self::valued(name, value)).collect();
            }
            scalar => property.value = Some(scalar.to_string()),
        }
        property
    }

    fn of_element(element: Element, depth: usize) -> Self {
        let items = element.children_named("item").filter(|_| depth < DEEPEST);
        Self {
            name: element.string("name").unwrap_or_default(),
            // Only a text of several lines is written inside the element, and no rule can give that.
            value: element.string("value"),
            is_reference: element.string("type").as_deref() == Some("object"),
            custom_type: element.string("propertytype"),
            members: Properties::of_owner(element, depth + 1).0,
            items: items.map(|item| Self::of_element(item, depth + 1)).collect(),
        }
    }
}

impl Properties {
    pub fn of_owner(owner: Element, depth: usize) -> Self {
        let lists = owner.children_named("properties").filter(|_| depth <= DEEPEST);
        let all = lists.flat_map(|list| list.children_named("property"));
        Self(all.map(|property| Property::of_element(property, depth)).collect())
    }
}

/// A project's classes and enums, by name.
pub(super) type CustomTypes = BTreeMap<String, CustomType>;

#[derive(Default, Deserialize, PartialEq)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct CustomType {
    pub name: String,
    /// The defaults of a class.
    pub members: Properties,
    values: Vec<String>,
    values_as_flags: bool,
    storage_type: String,
}

impl CustomType {
    /// The names that an enum's value stands for, if it is stored as a number.
    pub fn names_of(&self, value: &str) -> impl Iterator<Item = &str> {
        let number = value.parse::<u64>().ok().filter(|_| self.storage_type == "int");
        let is_set = move |index: u32| match number {
            Some(flags) if self.values_as_flags => {
                flags.checked_shr(index).is_some_and(|rest| rest & 1 == 1)
            }
            _ => number == Some(index.into()),
        };
        (0..)
            .zip(&self.values)
            .filter(move |&(index, _)| is_set(index))
            .map(|(_, name)| name.as_str())
    }
}
