//! Parses the command line, and explains the slips that clap cannot. Since the command is optional,
//! it takes a misspelt or misplaced one for the map, and then blames the next word.

use std::ffi::OsString;
use std::path::Path;

use anyhow::bail;
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command, CommandFactory, Parser};

use crate::args::Cli;
use crate::input::is_stdin;

pub fn parse() -> anyhow::Result<Cli> {
    let error = match Cli::try_parse() {
        Ok(cli) => {
            if cli.command.is_none() && is_stray_word(&cli.problem.map) {
                Typed::new().check_command()?;
            }
            return Ok(cli);
        }
        Err(error) => error,
    };
    if matches!(
        error.kind(),
        ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand | ErrorKind::ArgumentConflict
    ) {
        let typed = Typed::new();
        typed.check_command()?;
        if error.kind() == ErrorKind::UnknownArgument
            && let Some(unknown) = error.get(ContextKind::InvalidArg)
        {
            typed.check_option(&unknown.to_string())?;
        }
        typed.check_one_map()?;
    }
    error.exit()
}

/// Whether this names no file, and does not look as if it should.
fn is_stray_word(word: &Path) -> bool {
    let is_plain = |word: &str| word.chars().all(|c| c.is_alphabetic() || "-_".contains(c));
    !is_stdin(word) && word.to_str().is_some_and(is_plain) && !word.exists()
}

/// A command line that is wrong in some way.
struct Typed {
    tool: Command,
    words: Vec<String>,
    /// The places of the words that are neither options nor their values.
    positionals: Vec<usize>,
}

impl Typed {
    fn new() -> Self {
        let mut tool = Cli::command();
        tool.build();
        let text = |word: OsString| word.to_string_lossy().into_owned();
        let words: Vec<String> = std::env::args_os().skip(1).map(text).collect();
        let (mut positionals, mut rest) = (Vec::new(), words.iter().enumerate());
        while let Some((place, word)) = rest.next() {
            match tool.get_subcommands().find_map(|command| option(command, word)) {
                Some(option) if option.get_action().takes_values() => _ = rest.next(),
                Some(_) => {}
                None if word == "-" || !word.starts_with('-') => positionals.push(place),
                None if word.contains('=') || !word.starts_with("--") => {}
                // What follows an unknown option may be its value.
                None => break,
            }
        }
        Self { tool, words, positionals }
    }

    fn command(&self) -> Option<&Command> {
        self.tool.find_subcommand(self.words.first()?)
    }

    fn check_command(&self) -> anyhow::Result<()> {
        if self.command().is_some() {
            return Ok(());
        }
        let positionals = || self.positionals.iter().map(|&place| (place, &*self.words[place]));
        if let Some((place, name)) =
            positionals().find(|(_, word)| self.tool.find_subcommand(word).is_some())
        {
            bail!("the command must come first: {}", self.corrected(name, Some(place)));
        }
        for (place, word) in positionals().filter(|(_, word)| is_stray_word(Path::new(word))) {
            let unknown = format!("there is no command or file named `{word}`");
            if let Some(name) = self.command_like(word) {
                bail!("{unknown}; try {}", self.corrected(name, Some(place)));
            }
            if self.positionals.len() > 1 && place == self.positionals[0] {
                let names: Vec<_> = self.tool.get_subcommands().map(Command::get_name).collect();
                bail!("{unknown}; the commands are {}", list(&names));
            }
        }
        Ok(())
    }

    fn command_like(&self, word: &str) -> Option<&str> {
        let word = word.to_lowercase();
        let names = self.tool.get_subcommands().map(Command::get_name);
        let scored = names.map(|name| (strsim::jaro(&word, name), name));
        let (likeness, name) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
        (likeness > 0.8).then_some(name)
    }

    /// Fails if the option belongs to other commands.
    fn check_option(&self, word: &str) -> anyhow::Result<()> {
        let owners = self.tool.get_subcommands().filter(|command| option(command, word).is_some());
        let owners: Vec<_> = owners.map(Command::get_name).collect();
        let Some(first) = owners.first() else { return Ok(()) };
        let owners = list(&owners);
        match self.command() {
            // After `--`, even its own option is unexpected.
            Some(command) if option(command, word).is_some() => Ok(()),
            Some(command) => bail!("{} has no {word}; it belongs to {owners}", command.get_name()),
            None => bail!(
                "{word} needs a command, and belongs to {owners}; try {}",
                self.corrected(first, None)
            ),
        }
    }

    fn check_one_map(&self) -> anyhow::Result<()> {
        if let (None, &[first, second, ..]) = (self.command(), &self.positionals[..]) {
            let (first, second) = (&self.words[first], &self.words[second]);
            bail!("expected one map, but `{second}` follows `{first}` (see --help)");
        }
        Ok(())
    }

    /// The command line with `command` in front, and without the word at `dropped`.
    fn corrected(&self, command: &str, dropped: Option<usize>) -> String {
        let is_plain = |c: char| c.is_alphanumeric() || "-_.,/=:+".contains(c);
        let kept = self.words.iter().enumerate().filter(|&(place, _)| Some(place) != dropped);
        let quoted = kept.map(|(_, word)| {
            if !word.is_empty() && word.chars().all(is_plain) {
                format!(" {word}")
            } else {
                format!(" '{}'", word.replace('\'', r"'\''"))
            }
        });
        format!("`wallbreak {command}{}`", quoted.collect::<String>())
    }
}

fn option<'a>(command: &'a Command, word: &str) -> Option<&'a Arg> {
    command.get_arguments().find(|arg| {
        arg.get_long().is_some_and(|long| word == format!("--{long}"))
            || arg.get_short().is_some_and(|short| word == format!("-{short}"))
    })
}

fn list(names: &[&str]) -> String {
    match names {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => names.concat(),
    }
}
