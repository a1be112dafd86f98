//! Runs the real binary.

use std::io::Write;
use std::process::{Command, Output, Stdio};

pub const BINARY: &str = env!("CARGO_BIN_EXE_wallbreak");

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let code = output.status.code().expect("no signal ends the run");
        Self { code, stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

/// `args` are split at spaces.
pub fn command(args: &str) -> Command {
    let mut command = Command::new(BINARY);
    command.args(args.split_whitespace()).current_dir(env!("CARGO_MANIFEST_DIR"));
    command.env_remove("CLICOLOR_FORCE").env_remove("COLUMNS").env_remove("NO_COLOR");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command.spawn().unwrap();
    // A run that fails early leaves its input unread.
    _ = child.stdin.take().unwrap().write_all(input.as_ref());
    child.wait_with_output().unwrap().into()
}

pub fn run(args: &str, input: impl AsRef<[u8]>) -> Ran {
    feed(&mut command(args), input)
}

/// The whole output of a run that must succeed without a word on stderr.
#[track_caller]
pub fn answer(args: &str, input: impl AsRef<[u8]>) -> String {
    let ran = run(args, input);
    assert_eq!((ran.code, &*ran.stderr), (0, ""), "{args}");
    ran.stdout
}

/// The whole message of a run that must fail with exit 2 and no answer.
#[track_caller]
pub fn error(args: &str, input: impl AsRef<[u8]>) -> String {
    let ran = run(args, input);
    assert_eq!((ran.code, &*ran.stdout), (2, ""), "{args}");
    ran.stderr
}
