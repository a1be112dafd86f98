//! Picks layers and levels by name.

use std::collections::HashMap;

use crate::model::{Error, ErrorKind};
use crate::read::invalid;
use crate::read::spelling::named;

/// The layers or the levels of a file.
pub(super) struct Menu {
    kind: ErrorKind,
    noun: &'static str,
    /// For each entry, the shortest text that tells it from the others.
    labels: Vec<String>,
    paths: Vec<String>,
}

impl Menu {
    /// An entry is a name, and the groups or the world that it lies in, each followed by `/`.
    pub fn new<'a>(
        kind: ErrorKind,
        noun: &'static str,
        entries: impl Iterator<Item = (&'a str, &'a str)> + Clone,
    ) -> Self {
        let mut namesakes = HashMap::<_, usize>::new();
        entries.clone().for_each(|(name, _)| *namesakes.entry(name).or_default() += 1);
        let (mut labels, mut paths, mut seen) = (Vec::new(), Vec::new(), HashMap::new());
        for (name, parents) in entries {
            let path = format!("{parents}{name}");
            let label = if namesakes[name] == 1 { name.to_owned() } else { path.clone() };
            let nth = *seen.entry(label.clone()).and_modify(|nth| *nth += 1).or_insert(1_usize);
            labels.push(if nth == 1 { label } else { format!("{label}#{nth}") });
            paths.push(path);
        }
        Self { kind, noun, labels, paths }
    }

    #[cfg(feature = "ldtk")]
    pub fn labels(&self) -> &[String] {
        &self.labels
    }

    pub fn into_labels(self) -> Vec<String> {
        self.labels
    }

    /// The index of the entry with that name, or of the only entry.
    pub fn pick(&self, name: Option<&str>) -> Result<usize, Error> {
        let noun = self.noun;
        match (name, self.labels.len()) {
            (_, 0) => Err(invalid(format!("there is no {noun} to read"))),
            (None, 1) => Ok(0),
            (None, len) => Err(self.ask(format!("there are {len} {noun}s"))),
            (Some(name), _) => [&self.labels, &self.paths]
                .into_iter()
                .find_map(|texts| texts.iter().position(|text| text == name))
                .ok_or_else(|| self.ask(format!("{} does not name one {noun}", named(name)))),
        }
    }

    /// The index for each name, or that of the only entry.
    pub fn pick_all(&self, names: &[String]) -> Result<Vec<usize>, Error> {
        if names.is_empty() {
            return Ok(vec![self.pick(None)?]);
        }
        names.iter().map(|name| self.pick(Some(name))).collect()
    }

    /// The index for each name, or those of all the entries.
    pub fn pick_or_all(&self, names: &[String]) -> Result<Vec<usize>, Error> {
        if names.is_empty() { Ok((0..self.labels.len()).collect()) } else { self.pick_all(names) }
    }

    pub fn ask(&self, problem: String) -> Error {
        const SHOWN: usize = 100;
        let shown: Vec<_> = self.labels.iter().take(SHOWN).map(|label| named(label)).collect();
        let mut cause = format!("{problem}; choose from {}", shown.join(", "));
        if self.labels.len() > SHOWN {
            cause += &format!(" and {} more", self.labels.len() - SHOWN);
        }
        Error::new(self.kind, cause).with_choices(self.labels.clone())
    }
}
