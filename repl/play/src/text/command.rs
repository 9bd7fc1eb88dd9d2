//! What can be typed at a question, besides an answer.

/// A command's name and help, with what it means to the conversation that offers it.
pub(super) struct CommandSpec<T> {
    meaning: T,
    name: &'static str,
    /// In square brackets if it may be left out.
    argument: &'static str,
    /// Another name for a command has none, and is left out of the help.
    summary: &'static str,
}

impl<T> CommandSpec<T> {
    pub(super) const fn new(meaning: T, name: &'static str, argument: &'static str, summary: &'static str) -> Self {
        CommandSpec { meaning, name, argument, summary }
    }

    fn usage(&self) -> String {
        format!("{} {}", self.name, self.argument).trim_end().to_owned()
    }
}

/// The command that a line begins with, if any, and its argument. A colon before it, as in the REPL, is ignored.
///
/// It is an error, which says what to type, if an argument is missing or is not wanted.
pub(super) fn find<'a, T: Copy>(line: &'a str, commands: &[CommandSpec<T>]) -> Result<Option<(T, &'a str)>, String> {
    let line = if line == "?" { "help" } else { line.trim_start_matches(':') };
    for command in commands {
        let Some((name, rest)) = line.split_at_checked(command.name.len()) else { continue };
        let argument = rest.trim_end_matches('?').trim();
        if !name.eq_ignore_ascii_case(command.name) || !(argument.is_empty() || rest.starts_with(' ')) {
            continue;
        }
        if argument.is_empty() != command.argument.is_empty() && !command.argument.starts_with('[') {
            return Err(format!("Type `{}`.", command.usage()));
        }
        return Ok(Some((command.meaning, argument)));
    }
    Ok(None)
}

/// A line of help for each command.
pub(super) fn help<T>(commands: &[CommandSpec<T>]) -> String {
    let lines: Vec<_> = commands
        .iter()
        .filter(|it| !it.summary.is_empty())
        .map(|it| format!("    {:16}{}", it.usage(), it.summary))
        .collect();
    lines.join("\n")
}
