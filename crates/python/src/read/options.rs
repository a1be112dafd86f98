//! The keyword arguments of `read` and `inspect`.

use std::collections::BTreeMap;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use wallbreak::{Legend, MapReader};

use super::source::Source;
use crate::arguments::{strings, whole};
use crate::errors::{exception, exception_after, unexpected};
use crate::keywords::{Keywords, Unread};

pub fn reader(py: Python<'_>, options: Option<&Keywords>, source: &Source) -> PyResult<MapReader> {
    let options = Unread::new(options);
    let take = |name| options.take::<Bound<'_, PyAny>>(name);
    let mut legend = match take("legend")? {
        Some(legend) => Source::new("legend", &legend)?.read(py, |input| Legend::read(input))?,
        None => Legend::new(),
    };
    for rule in strings("cells", take("cells")?)? {
        legend.add_rule(&rule).map_err(|error| exception_after("cells: ", &error))?;
    }
    let mut reader = MapReader::new()
        .with_legend(legend)
        .with_maze(options.take("maze")?.unwrap_or(false))
        .with_world(options.take("world")?.unwrap_or(false))
        .with_layers(strings("layer", take("layer")?)?);
    if let Some(format) = options.take::<String>("format")? {
        reader = reader.with_format(format.parse().map_err(exception)?);
    }
    if let Some(level) = options.take::<String>("level")? {
        reader = reader.with_level(level);
    }
    if let Some(threshold) = take("threshold")? {
        let refuse = || unexpected("threshold must be a whole number from 0 to 255", &threshold);
        reader = reader.with_threshold(whole(&threshold).ok_or_else(refuse)?);
    }
    if let Some(cells) = take("max_cells")? {
        let refuse = || unexpected("max_cells must be a whole number from 1", &cells);
        reader =
            reader.with_max_cells(whole(&cells).filter(|&cells| cells > 0).ok_or_else(refuse)?);
    }
    if let Some(files) = take("files")? {
        let refuse = |_| unexpected("files must be a dict from names to bytes", &files);
        for (name, content) in files.extract::<BTreeMap<String, PyBackedBytes>>().map_err(refuse)? {
            reader = reader.with_file(name, &*content);
        }
    }
    if let Source::File(path) = source
        && let Some(folder) = path.parent()
    {
        reader = reader.with_folder(folder);
    }
    options.finish()?;
    Ok(reader)
}
