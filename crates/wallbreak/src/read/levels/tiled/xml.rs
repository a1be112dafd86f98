//! XML as a tree of the elements that matter to a route.
//!
//! A general tree would take a node for each `<tile>` of a layer, and abort when memory runs out.

use std::borrow::Cow;
use std::str::FromStr;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::model::Error;
use crate::read::invalid;
use crate::read::levels::memory::{NODE_BYTES, push, room_for};
use crate::read::levels::syntax::{complaint, named};

const KEPT: [&str; 15] = [
    "tileset",
    "tile",
    "group",
    "layer",
    "data",
    "chunk",
    "objectgroup",
    "object",
    "polygon",
    "polyline",
    "ellipse",
    "properties",
    "property",
    "tileoffset",
    "image",
];
/// Keeps the recursion over groups within any stack.
const DEEPEST: usize = 100;

#[derive(Default)]
pub(super) struct Element<'a> {
    pub name: String,
    attributes: Vec<(String, String)>,
    pub children: Vec<Element<'a>>,
    /// Only `<data>` and `<chunk>` keep their text, and their `<tile>` children as bare ids.
    pub text: Cow<'a, str>,
    pub ids: Vec<u32>,
    /// The document up to here, to name the line of a fault.
    before: &'a [u8],
}

impl<'a> Element<'a> {
    /// The root of a document.
    pub fn parse(text: &'a str) -> Result<Self, Error> {
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        let (mut open, mut root) = (Vec::<Self>::new(), None);
        // What the document that is made from this tree may take.
        let mut document_bytes = 0_usize;
        loop {
            let before = &text.as_bytes()[..text.len().min(reader.buffer_position() as usize)];
            let bad = |cause| fault(before, format!("cannot read the XML: {cause}"));
            let malformed = |error: quick_xml::Error| bad(complaint(error));
            let (depth, data) = (open.len(), open.last_mut().filter(|parent| parent.holds_tiles()));
            match (reader.read_event().map_err(malformed)?, data) {
                (Event::Start(_), _) if root.is_some() => {
                    return Err(bad("more follows the end of the document".to_owned()));
                }
                (Event::Start(_), _) if depth == DEEPEST => {
                    return Err(bad(format!("it nests more than {DEEPEST} deep")));
                }
                (Event::Start(tag), Some(data)) if tag.name().as_ref() == "tile" => {
                    push(&mut data.ids, Self::new(&tag, before)?.number("gid")?.unwrap_or(0))?;
                    reader.read_to_end(tag.name()).map_err(malformed)?;
                }
                (Event::Start(tag), _) if depth == 0 || KEPT.contains(&tag.name().as_ref()) => {
                    // A vertex may be written in four bytes, and takes sixteen in a growing list.
                    document_bytes = document_bytes.saturating_add(NODE_BYTES + 8 * tag.len());
                    open.push(Self::new(&tag, before)?);
                }
                (Event::Start(tag), _) => _ = reader.read_to_end(tag.name()).map_err(malformed)?,
                (Event::End(_), _) => match (open.pop(), open.last_mut()) {
                    (Some(element), Some(parent)) => push(&mut parent.children, element)?,
                    (element, _) => root = element,
                },
                (Event::Text(text), Some(data)) => data.add_text(text.into_inner())?,
                (Event::CData(text), Some(data)) => data.add_text(text.into_inner())?,
                (Event::GeneralRef(entity), Some(data)) => {
                    let char = entity.resolve_char_ref().map_err(malformed)?;
                    data.add_text(char.unwrap_or('&').to_string().into())?;
                }
                (Event::Eof, _) => {
                    room_for(document_bytes)?;
                    return root.ok_or_else(|| bad("it ends too soon".to_owned()));
                }
                _ => {}
            }
        }
    }

    fn new(tag: &BytesStart, before: &'a [u8]) -> Result<Self, Error> {
        room_for(tag.len().saturating_mul(32))?;
        let mut attributes = Vec::new();
        let bad = |cause| fault(before, format!("cannot read the XML: {cause}"));
        for attribute in tag.attributes() {
            let attribute = attribute.map_err(|error| bad(complaint(error)))?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0);
            let value = value.map_err(|error| bad(complaint(error)))?;
            attributes.push((attribute.key.as_ref().to_owned(), value.into_owned()));
        }
        Ok(Self { name: tag.name().as_ref().to_owned(), attributes, before, ..Self::default() })
    }

    fn holds_tiles(&self) -> bool {
        self.name == "data" || self.name == "chunk"
    }

    fn add_text(&mut self, text: Cow<'a, str>) -> Result<(), Error> {
        if self.text.is_empty() {
            self.text = text;
        } else if self.ids.is_empty() {
            room_for(3 * (self.text.len() + text.len()))?;
            self.text.to_mut().push_str(&text);
        }
        Ok(())
    }

    pub fn string(&self, key: &str) -> Option<String> {
        self.attributes.iter().find(|(name, _)| name == key).map(|(_, value)| value.clone())
    }

    pub fn number<T: FromStr>(&self, key: &str) -> Result<Option<T>, Error> {
        self.string(key).map(|value| self.parse_number(key, &value)).transpose()
    }

    pub fn required<T: FromStr>(&self, key: &str) -> Result<T, Error> {
        self.number(key)?.ok_or_else(|| self.fault(format!("<{}> has no `{key}`", self.name)))
    }

    pub fn parse_number<T: FromStr>(&self, key: &str, text: &str) -> Result<T, Error> {
        let is_finite = text.trim().parse().is_ok_and(f64::is_finite);
        let number = text.trim().parse().ok().filter(|_| is_finite);
        number.ok_or_else(|| self.fault(format!("`{key}` cannot be {}", named(text))))
    }

    pub fn children_named(&self, name: &str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    pub fn fault(&self, cause: String) -> Error {
        fault(self.before, cause)
    }
}

fn fault(before: &[u8], cause: String) -> Error {
    invalid(cause).on_line(memchr::memchr_iter(b'\n', before).count() + 1)
}
