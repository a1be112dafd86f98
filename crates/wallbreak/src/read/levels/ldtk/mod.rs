//! The `ldtk` format: a project, or the file of one level. See <https://ldtk.io/json>.

mod document;
mod level;
mod project;

use std::collections::BTreeSet;

use document::Node;
use level::Assembly;
use project::Project;

use super::editor::Editor;
use super::files::{Folder, Part, size_limit};
use super::rules::Names;
use super::scene::Scene;
use super::syntax::from_json;
use crate::model::{Error, ErrorKind};
use crate::read::contents::Contents;
use crate::read::format::Format;
use crate::read::invalid;
use crate::read::options::MapReader;
use crate::read::spelling::{is_name, named};

pub(super) const EDITOR: Editor = Editor { format: Format::Ldtk, parse: read, survey: inspect };

const LEVEL: Part = Part { noun: "level", extensions: &["ldtkl", "json"] };

fn read(text: &str, options: &MapReader, names: &mut Names) -> Result<Scene, Error> {
    let root: Node = from_json(text)?;
    let levels = Project::new(&root).chosen(options)?;
    let mut assembly = Assembly::new(&root.defs, options, names);
    let mut folder = Folder::new(options, size_limit(options.max_cells));
    for (level, place) in levels {
        open(level, &mut folder, |level| assembly.add(level, place))?;
    }
    let scene = assembly.scene;
    let is_lone_level = root.layer_instances.is_some();
    if let Some(symbol) = names.unmatched().find(|symbol| is_lone_level && is_name(symbol)) {
        let cause =
            "may name an IntGrid value or a tag, which a level's own file lacks; open the project";
        return Err(invalid(format!("the rule for {} {cause}", named(symbol))));
    }
    root.pictures().for_each(|picture| folder.note(picture));
    Ok(Scene { named_files: folder.named_files, ..scene })
}

fn inspect(text: &str, options: &MapReader, names: &mut Names) -> Result<Contents, Error> {
    let root: Node = from_json(text)?;
    let project = Project::new(&root);
    let is_chosen = options.world || options.level.is_some() || project.menu.labels().len() == 1;
    let levels = if is_chosen { project.chosen(options)? } else { project.all() };
    let mut assembly = Assembly::new(&root.defs, options, names);
    let mut folder = Folder::new(options, size_limit(options.max_cells));
    let (mut layers, mut seen, mut is_whole) = (Vec::new(), BTreeSet::new(), is_chosen);
    for (level, place) in levels {
        let surveyed = open(level, &mut folder, |level| assembly.survey(level, place));
        match surveyed {
            Ok(found) => {
                layers.extend(found.into_iter().filter(|name| seen.insert(name.clone())));
            }
            // The project alone still tells which levels there are.
            Err(error) if error.kind() == ErrorKind::Io => is_whole = false,
            Err(error) => return Err(error),
        }
    }
    let size = (assembly.scene.rows, assembly.scene.cols);
    let size = (is_whole && assembly.has_one_grid && size != (0, 0)).then_some(size);
    let levels = project.menu.into_labels();
    Ok(Contents { format: Format::Ldtk, size, levels, layers, symbols: names.census() })
}

/// Hands over a level, from its own file if it has one.
fn open<T>(
    level: &Node,
    folder: &mut Folder,
    take: impl FnOnce(&Node) -> Result<T, Error>,
) -> Result<T, Error> {
    match (&level.layer_instances, &level.external_rel_path) {
        // Only the file's own faults are blamed on it.
        (None, Some(path)) => folder.parse(LEVEL, path, |text| Ok(take(&from_json(text)?)))?,
        _ => take(level),
    }
}
