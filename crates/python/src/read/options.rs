//! The keyword arguments of `read` and `inspect`.

use std::collections::BTreeMap;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use wallbreak::{Legend, MapReader};

use super::source::Source;
use crate::arguments::whole;
use crate::errors::{exception, exception_after, room_for, unexpected};

type Argument<'a> = Option<&'a Bound<'a, PyAny>>;

pub struct Options<'a> {
    pub format: Option<&'a str>,
    pub layer: Argument<'a>,
    pub level: Option<&'a str>,
    pub cells: Argument<'a>,
    pub legend: Argument<'a>,
    pub maze: bool,
    pub threshold: Argument<'a>,
    pub world: bool,
    pub max_cells: Argument<'a>,
    pub files: Argument<'a>,
}

impl Options<'_> {
    pub fn reader(self, py: Python<'_>, source: &Source) -> PyResult<MapReader> {
        let Self { format, layer, level, cells, legend, maze, threshold, world, max_cells, files } =
            self;
        let mut legend = match legend {
            Some(legend) => Source::new("legend", legend)?.read(py, |input| Legend::read(input))?,
            None => Legend::new(),
        };
        for rule in strings("cells", cells)? {
            legend.add_rule(&rule).map_err(|error| exception_after("cells: ", &error))?;
        }
        let mut reader = MapReader::new()
            .with_legend(legend)
            .with_maze(maze)
            .with_world(world)
            .with_layers(strings("layer", layer)?);
        if let Some(format) = format {
            reader = reader.with_format(format.parse().map_err(exception)?);
        }
        if let Some(level) = level {
            reader = reader.with_level(level);
        }
        if let Some(threshold) = threshold {
            let refuse = || unexpected("threshold must be a whole number from 0 to 255", threshold);
            reader = reader.with_threshold(whole(threshold).ok_or_else(refuse)?);
        }
        if let Some(cells) = max_cells {
            let refuse = || unexpected("max_cells must be a whole number from 1", cells);
            reader =
                reader.with_max_cells(whole(cells).filter(|&cells| cells > 0).ok_or_else(refuse)?);
        }
        if let Some(files) = files {
            let refuse = |_| unexpected("files must be a dict from names to bytes", files);
            for (name, content) in
                files.extract::<BTreeMap<String, PyBackedBytes>>().map_err(refuse)?
            {
                let mut copy = room_for(content.len())?;
                copy.extend_from_slice(&content);
                reader = reader.with_file(name, copy);
            }
        }
        if let Source::File(path) = source
            && let Some(folder) = path.parent()
        {
            reader = reader.with_folder(folder);
        }
        Ok(reader)
    }
}

/// None, one string, or a sequence of them.
fn strings(name: &str, value: Option<&Bound<'_, PyAny>>) -> PyResult<Vec<String>> {
    let Some(value) = value else { return Ok(Vec::new()) };
    let all = value.extract().map(|one| vec![one]).or_else(|_: PyErr| value.extract());
    all.map_err(|_| unexpected(&format!("{name} must be a string or a list of strings"), value))
}
