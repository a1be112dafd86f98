//! Where a picture goes: written whole or not at all, and never over an input.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use same_file::Handle;
use wallbreak::Picture;

use crate::args::CommonArgs;
use crate::input::is_stdin;
use crate::output::{progress, whole_file};

pub struct Target(PathBuf);

impl Target {
    /// Runs before the search, so that a wrong name wastes no time.
    pub fn check(CommonArgs { image, problem, .. }: &CommonArgs) -> anyhow::Result<Option<Self>> {
        let Some(path) = image else { return Ok(None) };
        let name = path.display();
        if path.exists() {
            ensure!(path.is_file(), "--image {name} is not a regular file");
            // Opening a named pipe would disturb it.
            let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
            let map =
                if is_stdin(&problem.map) { Handle::stdin().ok() } else { open(&problem.map) };
            let inputs = [map, problem.reading.legend.as_deref().and_then(open)];
            let is_input = open(path).is_some_and(|target| inputs.contains(&Some(target)));
            ensure!(!is_input, "--image {name} would overwrite the input");
        }
        // With the picture's name forgotten, the map's would be taken for it.
        let is_png = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("png"));
        ensure!(is_png, "--image {name} must end in .png");
        // A link keeps pointing at the picture.
        let target = Self(path.canonicalize().or_else(|_| std::path::absolute(path))?);
        ensure!(target.folder().is_dir(), "--image {name} is in a folder that does not exist");
        Ok(Some(target))
    }

    /// Fails if it is one of the files that the map names, such as a tileset's picture.
    pub fn spare(&self, named_files: &[PathBuf]) -> anyhow::Result<()> {
        let is_target = |file: &PathBuf| {
            file.is_file() && same_file::is_same_file(file, &self.0).unwrap_or(false)
        };
        let name = self.0.display();
        ensure!(
            !named_files.iter().any(is_target),
            "--image {name} would overwrite a file that the map names"
        );
        Ok(())
    }

    pub fn save(
        self,
        draw: impl FnOnce() -> Result<Picture, wallbreak::Error>,
    ) -> anyhow::Result<()> {
        let save = || {
            let png = progress::spin("drawing", || draw()?.to_png())?;
            anyhow::Ok(whole_file::write(&self.0, &png)?)
        };
        save().with_context(|| format!("cannot write {}", self.0.display()))
    }

    fn folder(&self) -> &Path {
        self.0.parent().unwrap_or(&self.0)
    }
}
