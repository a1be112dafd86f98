//! Runs every `console` block of the README and the manual, and compares the whole output.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::support::{BINARY, Ran, answer};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

#[test]
fn every_example_prints_what_the_docs_show() {
    let root = Path::new(ROOT);
    let folder = folder_with_maps();
    let pages = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.filter(|page| page.extension().is_some_and(|ending| ending == "md"));

    let mut examples = 0;
    for page in pages.chain([root.join("README.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        for block in text.split("```console").skip(1) {
            for example in block.split("\n```").next().unwrap().split("\n$ ").skip(1) {
                let (line, expected) = example.split_once('\n').unwrap_or((example, ""));
                let printed = shell(line, folder.path()).stdout;
                assert_eq!(printed.trim_end(), expected.trim_end(), "{}: {line}", page.display());
                examples += 1;
            }
        }
    }
    assert!(examples > 0);

    for name in ["docs/route.png", "docs/keep.png", "docs/zones.png", "docs/walls.png"] {
        let picture = |root: &Path| fs::read(root.join(name)).unwrap();
        assert!(picture(folder.path()) == picture(root), "{name} is out of date");
    }
}

#[test]
fn every_command_has_examples_in_its_help_and_they_run() {
    let folder = folder_with_maps();
    let commands = "route tradeoff shortcuts distances zones check corridor chokepoints reinforce \
                    batch inspect completions";
    for command in commands.split(' ').chain([""]) {
        let help = answer(&format!("{command} --help"), "");
        let examples = help.split_once("Examples:\n").unwrap().1.lines();
        let examples: Vec<_> = examples.take_while(|line| !line.is_empty()).collect();
        assert!(examples.len() >= 2, "{help}");
        for example in examples {
            let ran = shell(example, folder.path());
            assert!(ran.code == 0 && !ran.stdout.is_empty(), "{example}: {ran:?}");
        }
    }
}

fn folder_with_maps() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("docs")).unwrap();
    std::os::unix::fs::symlink(Path::new(ROOT).join("maps"), folder.path().join("maps")).unwrap();
    folder
}

fn shell(line: &str, folder: &Path) -> Ran {
    let line = line.replace("cargo run -q --release --", "wallbreak");
    let path = Path::new(BINARY).parent().unwrap().display();
    let path = format!("{path}:{}", std::env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("exec 2>&1; {line}")]).env_clear().env("PATH", path);
    shell.current_dir(folder).output().unwrap().into()
}
