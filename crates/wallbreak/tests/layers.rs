//! Each module of the library imports only those below it.

use std::fs;
use std::path::Path;

/// From the bottom up.
const LAYERS: [&str; 6] = ["storage", "model", "memory", "space", "engine", "solver"];

/// The lines of code under a folder, or in the file of that name.
fn code_in(path: &Path) -> Vec<String> {
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .flat_map(|entry| code_in(&entry.unwrap().path()))
            .collect();
    }
    let text = fs::read_to_string(path.with_extension("rs")).unwrap();
    text.lines().filter(|line| !line.trim_start().starts_with("//")).map(str::to_owned).collect()
}

#[test]
fn no_layer_imports_one_above_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (level, layer) in LAYERS.iter().enumerate() {
        let code = code_in(&source.join(layer));
        for above in LAYERS[level + 1..].iter().chain(&["read", "render", "write"]) {
            let import = code.iter().find(|line| line.contains(&format!("crate::{above}")));
            assert_eq!(import, None, "in {layer}");
        }
    }
}
