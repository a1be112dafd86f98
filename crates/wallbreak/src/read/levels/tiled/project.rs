//! Finds the project of a map. The map does not name it, yet leaves out what the project's classes give.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::properties::{CustomType, CustomTypes};
use crate::model::Error;
use crate::read::levels::files::{Folder, Part};
use crate::read::levels::syntax::from_json;
use crate::read::spelling::named;
use crate::read::{MapReader, invalid};

const PROJECT: Part = Part { noun: "project", extensions: &["tiled-project"] };

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Project {
    folders: Vec<PathBuf>,
    property_types: Vec<CustomType>,
}

/// Those of the projects that were given, or else of the nearest that hold the map's folder.
pub(super) fn custom_types(options: &MapReader, folder: &mut Folder) -> Result<CustomTypes, Error> {
    let mut open = |name: &str| folder.parse(PROJECT, name, |text| from_json::<Project>(text));
    let given = options.files.keys().filter(|name| is_project(Path::new(name)));
    let mut projects = given.map(|name| open(name)).collect::<Result<Vec<_>, _>>()?;
    let home = options.folder.as_ref().and_then(|home| home.join(".").canonicalize().ok());
    let mut way_up = PathBuf::new();
    for (home, above) in
        home.iter().flat_map(|home| home.ancestors().map(move |above| (home, above)))
    {
        if !projects.is_empty() {
            break;
        }
        let holds_map = |listed: &PathBuf| {
            above.join(listed).canonicalize().is_ok_and(|it| home.starts_with(it))
        };
        for name in projects_in(above) {
            let project = open(&way_up.join(name).to_string_lossy())?;
            if above == home || project.folders.iter().any(holds_map) {
                projects.push(project);
            }
        }
        way_up.push("..");
    }
    merge(projects)
}

fn is_project(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == PROJECT.extensions[0])
}

fn projects_in(folder: &Path) -> Vec<PathBuf> {
    let names =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.file_name().into());
    let mut names: Vec<PathBuf> = names.filter(|name: &PathBuf| is_project(name)).collect();
    names.sort();
    names
}

fn merge(projects: Vec<Project>) -> Result<CustomTypes, Error> {
    let mut types = CustomTypes::new();
    for custom in projects.into_iter().flat_map(|project| project.property_types) {
        if types.get(&custom.name).is_some_and(|other| *other != custom) {
            let name = named(&custom.name);
            return Err(invalid(format!(
                "two projects of this map define the type {name}; move one away"
            )));
        }
        types.insert(custom.name.clone(), custom);
    }
    Ok(types)
}
