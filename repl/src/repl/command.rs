//! The REPL's own commands, which begin with a colon.

use sandtable_core::nearest;

use crate::Error;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ReplCommand {
    Help,
    Board,
    Worlds,
    Options,
    View,
    Odds,
    Why,
    Rule,
    Undo,
    Redo,
    Save,
    Load,
    Record,
    Quit,
}

/// How a command is written, and what it does.
pub(super) struct CommandUsage {
    command: ReplCommand,
    pub(super) name: &'static str,
    /// In square brackets if it may be left out.
    pub(super) argument: &'static str,
    pub(super) summary: &'static str,
}

const fn usage(
    command: ReplCommand,
    name: &'static str,
    argument: &'static str,
    summary: &'static str,
) -> CommandUsage {
    CommandUsage { command, name, argument, summary }
}

pub(super) const COMMANDS: &[CommandUsage] = &[
    usage(ReplCommand::Help, ":help", "[NAME]", "this page, or the help for one function"),
    usage(ReplCommand::Board, ":board", "", "the seats, Arrakis and the Homeworlds"),
    usage(ReplCommand::Worlds, ":worlds", "", "the Homeworlds, with the faces in force"),
    usage(ReplCommand::Options, ":options", "[SEAT]", "what `act` would accept from a seat, or from those awaited"),
    usage(ReplCommand::View, ":view", "SEAT", "the board as one seat knows it"),
    usage(ReplCommand::Odds, ":odds", "[SEAT ...]", "battle odds; add a place and a foe if there are several"),
    usage(ReplCommand::Why, ":why", "WORDS", "why a rule, a card or a world did or did not apply just now"),
    usage(ReplCommand::Rule, ":rule", "WORDS", "look up a rule, a card or a place, or ask a question"),
    usage(ReplCommand::Undo, ":undo", "", "take back the last call that moved g"),
    usage(ReplCommand::Redo, ":redo", "", "do it again"),
    usage(ReplCommand::Save, ":save", "FILE", "write g to a file"),
    usage(ReplCommand::Load, ":load", "FILE", "put the game of a save or a table in g"),
    usage(ReplCommand::Record, ":record", "FILE", "add what has been done to g to a file, as a test"),
    usage(ReplCommand::Quit, ":quit", "", "leave, as `exit` and Ctrl-D do"),
];

/// Whether an input is one of these, rather than Rhai.
pub(super) fn is_command(text: &str) -> bool {
    text.trim_start().starts_with(':')
}

/// The command that a newcomer means by a word with no colon, such as `help` or `exit`.
pub(super) fn spelled_out(text: &str) -> Option<String> {
    let text = text.trim().trim_end_matches(';').trim_end_matches("()");
    match text.split_whitespace().collect::<Vec<_>>()[..] {
        ["help" | "?"] => Some(":help".into()),
        ["help", name] if name.starts_with(char::is_alphabetic) => Some(format!(":help {name}")),
        ["exit" | "quit" | ":exit" | ":q"] => Some(":quit".into()),
        _ => None,
    }
}

impl ReplCommand {
    /// The command on a line, and its argument.
    pub(super) fn parse(line: &str) -> Result<(ReplCommand, &str), Error> {
        let (name, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let Some(usage) = COMMANDS.iter().find(|usage| usage.name == name) else {
            let near = nearest(name, COMMANDS.iter().map(|usage| usage.name));
            let hint = near.map_or("`:help` lists them".into(), |near| format!("did you mean `{near}`?"));
            return Err(format!("there is no command `{name}`; {hint}").into());
        };
        let argument = argument.trim().trim_matches('"');
        if argument.is_empty() != usage.argument.is_empty() && !usage.argument.starts_with('[') {
            return Err(format!("write `{}`", format!("{name} {}", usage.argument).trim_end()).into());
        }
        Ok((usage.command, argument))
    }
}
