//! `sandtable completions`.

use clap::CommandFactory;
use clap_complete::Shell;

use crate::Error;
use crate::cli::Cli;
use crate::output::{self, Status};

const EXAMPLES: &str = "\
Examples:
  source <(sandtable completions bash)    in ~/.bashrc
  source <(sandtable completions zsh)     in ~/.zshrc, after compinit
  sandtable completions fish | source     in ~/.config/fish/config.fish";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct CompletionsArgs {
    /// The shell that is to complete commands and flags
    shell: Shell,
}

pub(crate) fn completions(args: &CompletionsArgs) -> Result<Status, Error> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), env!("CARGO_BIN_NAME"), &mut script);
    output::conclude(String::from_utf8(script)?.trim_end(), Status::Success)
}
