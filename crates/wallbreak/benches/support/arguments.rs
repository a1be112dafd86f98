//! What follows `--`: sections, settings such as `side=500`, and a folder.

use std::path::{Path, PathBuf};

use super::maps::{self, WallMap};

#[derive(Default)]
pub struct Arguments {
    sections: Vec<String>,
    settings: Vec<(String, String)>,
    pub folder: Option<PathBuf>,
}

impl Arguments {
    pub fn parse(sections: &[&str]) -> Self {
        let mut args = Self::default();
        for arg in std::env::args().skip(1).filter(|arg| arg != "--bench") {
            if sections.contains(&&*arg) {
                args.sections.push(arg);
            } else if let Some((name, value)) = arg.split_once('=') {
                args.settings.push((name.to_owned(), value.to_owned()));
            } else {
                // Cargo runs a benchmark in its package's folder, but the shell's is still in PWD.
                let folder = Path::new(&std::env::var("PWD").unwrap_or_default()).join(&arg);
                assert!(folder.is_dir(), "{arg} is no folder, and none of {sections:?}");
                args.folder = Some(folder);
            }
        }
        args
    }

    pub fn wants(&self, section: &str) -> bool {
        self.sections.is_empty() || self.sections.iter().any(|wanted| wanted == section)
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.settings.iter().find(|(given, _)| given == name).map(|(_, value)| &**value)
    }

    pub fn setting(&self, name: &str, default: usize) -> usize {
        self.text(name).map_or(default, |value| value.parse().expect("a whole number"))
    }

    pub fn twelve(&self) -> Vec<WallMap> {
        maps::twelve(self.setting("side", 1000), self.setting("seed", 1) as u64)
    }
}
