//! Files that could be misread. Each `cases.jsonl` below `tests/files` lists runs, with the answer that each
//! must give (`want`) or a pattern for its error (`says`). A `quiet` run may not warn.

use std::fs;
use std::path::Path;

use regex_lite::Regex;
use serde::Deserialize;

use crate::support::{Ran, command, feed};

#[derive(Deserialize)]
struct Case {
    name: String,
    args: Vec<String>,
    #[serde(default)]
    stdin: String,
    want: Option<String>,
    says: Option<String>,
    #[serde(default)]
    quiet: bool,
}

impl Case {
    fn is_met_by(&self, ran: &Ran) -> bool {
        let says = self.says.as_ref().map(|pattern| Regex::new(&format!("(?i){pattern}")).unwrap());
        match ran.code {
            0 => self.want.as_ref() == Some(&ran.stdout) && (!self.quiet || ran.stderr.is_empty()),
            2 => {
                says.is_some_and(|says| says.is_match(&ran.stderr))
                    && !ran.stderr.contains("canary")
            }
            _ => false,
        }
    }
}

#[test]
fn each_file_is_read_rightly_or_refused_with_its_cause() {
    let (mut runs, mut faults) = (0, Vec::new());
    for folder in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/files")).unwrap() {
        let folder = folder.unwrap().path();
        for line in fs::read_to_string(folder.join("cases.jsonl")).unwrap().lines() {
            let case: Case = serde_json::from_str(line).unwrap();
            let ran = feed(command("").args(&case.args).current_dir(&folder), &case.stdin);
            runs += 1;
            if !case.is_met_by(&ran) {
                faults.push(format!("{}: {ran:?}", case.name));
            }
        }
    }
    assert!(runs > 100 && faults.is_empty(), "{}", faults.join("\n"));
}
