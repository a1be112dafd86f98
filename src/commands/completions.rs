//! `wallbreak completions`.

use clap::{Command, CommandFactory};
use clap_complete::Shell;

use crate::args::Cli;
use crate::output;

pub fn run(shell: Shell) -> anyhow::Result<()> {
    // Into memory first, because the generator panics at a closed pipe.
    let (mut tool, mut script) = (Cli::command(), Vec::new());
    clap_complete::generate(shell, &mut tool, "wallbreak", &mut script);
    let mut script = String::from_utf8(script)?;
    if shell == Shell::Zsh {
        script = with_command_first(&script, &tool);
    }
    output::print(|out| out.write_all(script.as_bytes()))
}

/// The generated zsh script expects `wallbreak [MAP] [COMMAND]`, so it takes a command for the map.
/// This makes the first word one or the other.
fn with_command_first(script: &str, tool: &Command) -> String {
    const LOCALS: &str = "    local context curcontext=";
    const LAST_POSITIONAL: &str = "\"*::: :->wallbreak\"";
    let commands = tool.get_subcommands().map(Command::get_name).collect::<Vec<_>>().join("|");
    let choice = format!(
        "    local -a positionals
    if (( CURRENT == 2 )); then
        positionals=(':: : _alternative commands:command:_wallbreak_commands files:map:_files')
    elif [[ $words[2] == ({commands}) ]]; then
        positionals=(':: :_wallbreak_commands' '*::: :->wallbreak')
    else
        positionals=('::map:_files')
    fi
"
    );
    let (options, rest) = script.split_once("'::map ").expect("the map is a positional");
    let (_, rest) = rest.split_once(LAST_POSITIONAL).expect("the commands follow the map");
    let options = options.replacen(LOCALS, &(choice + LOCALS), 1);
    format!("{options}\"${{positionals[@]}}\"{}", rest.replace("$line[2]", "$line[1]"))
}
