//! Maps from files and bytes.

mod map;
mod options;
mod source;

use pyo3::prelude::*;
use pyo3::types::PyList;

pub use self::map::Map;
use self::source::Source;
use crate::keywords::Keywords;
use crate::records;

/// Reads a map in any format, from a path or from the bytes of a file.
///
///     format: the name of the format, where the content leaves doubt.
///     layer: the layer or layers of a Tiled or LDtk map; the last with a tile in a cell decides.
///     level: the level of an LDtk project.
///     cells: rules that define symbols, such as "~=open,cost=3" or "Player=start".
///     legend: a file of such rules, as a path or as bytes. Those in cells come after it.
///     maze: read a drawn maze, with one cell for each room, wall and post.
///     threshold: in a picture, a pixel darker than this is a wall; 128 unless given.
///     world: read all the levels of an LDtk world as one grid.
///     max_cells: refuse a map of more cells, before it takes memory.
///     files: a dict from the path or the bare name of a tileset, template, project or level to its bytes.
///
/// What the reader skipped becomes a MapWarning, which is a UserWarning.
#[pyfunction]
#[pyo3(signature = (source, /, **options))]
pub fn read(source: &Bound<'_, PyAny>, options: Option<&Keywords>) -> PyResult<Map> {
    let (py, source) = (source.py(), Source::new("a map", source)?);
    let reader = options::reader(py, options, &source)?;
    let map = source.read(py, |input| reader.read(input))?;
    let warnings = PyList::empty(py);
    for warning in map.warnings() {
        let message = format!("{}{warning}", source.lead());
        let kind = format!("{:?}", warning.kind());
        let fields = (message, kind, warning.line(), warning.symbol(), warning.choices());
        let warning = records::new(py, "MapWarning", fields)?;
        py.import("warnings")?.call_method1("warn", (&warning,))?;
        warnings.append(warning)?;
    }
    Map::new(map, warnings)
}

/// Lists what a file holds. It takes the arguments of read(), but needs no rule, layer or level.
#[pyfunction]
#[pyo3(signature = (source, /, **options))]
pub fn inspect<'py>(
    source: &Bound<'py, PyAny>,
    options: Option<&Keywords>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, source) = (source.py(), Source::new("a map", source)?);
    let reader = options::reader(py, options, &source)?;
    let found = source.read(py, |input| reader.inspect(input))?;
    let (rows, cols) = found.size.unzip();
    let symbols = Vec::from_iter(found.symbols.into_iter().map(|one| (one.symbol, one.count)));
    let fields = (found.format.name(), rows, cols, found.levels, found.layers, symbols);
    records::new(py, "Contents", fields)
}
