//! The attributes and children of Tiled's XML, with errors that name their line.

use std::str::FromStr;

use roxmltree::{Document, Node, ParsingOptions};

use crate::model::Error;
use crate::read::invalid;
use crate::read::levels::syntax::complaint;
use crate::read::spelling::named;

pub(super) fn parse(text: &str) -> Result<Document<'_>, Error> {
    // Old maps name a document type. Entities of its own could swell a file a thousandfold.
    if text.contains("<!ENTITY") {
        return Err(invalid("cannot read the XML: it declares entities, which Tiled never does"));
    }
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    Document::parse_with_options(text, options).map_err(|error| {
        let line = match error {
            roxmltree::Error::UnclosedRootNode | roxmltree::Error::UnexpectedEndOfStream => {
                text.lines().count()
            }
            _ => error.pos().row as usize,
        };
        invalid(format!("cannot read the XML: {}", complaint(error))).on_line(line.max(1))
    })
}

#[derive(Clone, Copy)]
pub(super) struct Element<'a>(pub Node<'a, 'a>);

impl<'a> Element<'a> {
    pub fn name(self) -> &'a str {
        self.0.tag_name().name()
    }

    pub fn string(self, key: &str) -> Option<String> {
        self.0.attribute(key).map(str::to_owned)
    }

    pub fn number<T: FromStr>(self, key: &str) -> Result<Option<T>, Error> {
        self.0.attribute(key).map(|value| self.parse_number(key, value)).transpose()
    }

    pub fn required<T: FromStr>(self, key: &str) -> Result<T, Error> {
        self.number(key)?.ok_or_else(|| self.fault(format!("<{}> has no `{key}`", self.name())))
    }

    pub fn parse_number<T: FromStr>(self, key: &str, text: &str) -> Result<T, Error> {
        let is_finite = text.trim().parse().is_ok_and(f64::is_finite);
        let number = text.trim().parse().ok().filter(|_| is_finite);
        number.ok_or_else(|| self.fault(format!("`{key}` cannot be {}", named(text))))
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        self.0.children().filter(Node::is_element).map(Self)
    }

    pub fn children_named(self, name: &str) -> impl Iterator<Item = Self> {
        self.children().filter(move |child| child.name() == name)
    }

    pub fn child(self, name: &str) -> Option<Self> {
        self.children_named(name).next()
    }

    pub fn text(self) -> String {
        self.0.children().filter(Node::is_text).filter_map(|node| node.text()).collect()
    }

    pub fn fault(self, cause: String) -> Error {
        invalid(cause).on_line(self.0.document().text_pos_at(self.0.range().start).row as usize)
    }
}
