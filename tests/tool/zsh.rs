//! Presses Tab in a real zsh, if one is installed.

use std::fs;
use std::io::ErrorKind;
use std::process::Command;

use crate::support::{Ran, answer};

/// Types each argument and a Tab into an interactive shell, and prints the line that results.
const TYPIST: &str = r#"
zmodload zsh/zpty
print -r '
    fpath=($PWD $fpath); autoload -U compinit; compinit -u -D
    report() { print -r -- $BUFFER >> lines; BUFFER= }
    zle -N report; bindkey -e; bindkey "^T" report; print SET"UP"
' > setup
zpty shell zsh -f -i
zpty -w shell 'source ./setup'
zpty -r shell seen '*SETUP*'
for line; zpty -n -w shell "$line"$'\t\C-t'
zpty -w shell 'print FINI"SHED"'
zpty -r shell seen '*FINISHED*'
zpty -d shell
cat lines
"#;

#[test]
fn zsh_completes_with_and_without_a_command() {
    let cases = [
        ("rou", "route"),
        ("cav", "cave.txt"),
        ("--mov", "--moves="),
        ("-k 2 cav", "-k 2 cave.txt"),
        ("cave.txt --moves oc", "cave.txt --moves octile"),
        ("route cav", "route cave.txt"),
        ("route --few", "route --fewest-breaks"),
        ("route cave.txt --js", "route cave.txt --json"),
        ("route -k 2 cave.txt --moves ki", "route -k 2 cave.txt --moves king"),
        ("distances --to-g", "distances --to-goal"),
        ("chok", "chokepoints"),
        ("check cave.txt --at", "check cave.txt --at-least="),
        ("batch cave.txt que", "batch cave.txt queries.csv"),
        ("completions fi", "completions fish"),
        ("help tra", "help tradeoff"),
    ];
    let folder = tempfile::tempdir().unwrap();
    let script = answer("completions zsh", "");
    for (name, text) in [("_wallbreak", &*script), ("cave.txt", ""), ("queries.csv", "")] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut zsh = Command::new("zsh");
    zsh.args(["-f", "-c", TYPIST, "typist"]).current_dir(&folder).env("TERM", "vt100");
    let output = match zsh.args(cases.map(|(typed, _)| format!("wallbreak {typed}"))).output() {
        Err(error) if error.kind() == ErrorKind::NotFound => return eprintln!("no zsh: skipped"),
        output => Ran::from(output.unwrap()),
    };
    let lines: Vec<_> = output.stdout.lines().map(str::trim_end).collect();
    assert_eq!(lines, cases.map(|(_, line)| format!("wallbreak {line}")), "{}", output.stderr);
}
