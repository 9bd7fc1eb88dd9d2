//! What can be typed at any question, besides an answer.

use crate::output::{BOLD, paragraph};

/// A command, and what it means to whoever added it.
#[derive(Clone, Copy)]
pub(crate) struct Command<T> {
    pub(crate) name: &'static str,
    /// In square brackets if it may be left out.
    pub(crate) argument: &'static str,
    pub(crate) summary: &'static str,
    pub(crate) meaning: T,
}

impl<T> Command<T> {
    pub(crate) const fn new(meaning: T, name: &'static str, argument: &'static str, summary: &'static str) -> Self {
        Command { name, argument, summary, meaning }
    }

    fn usage(&self) -> String {
        format!("{} {}", self.name, self.argument).trim_end().to_owned()
    }

    pub(crate) fn line(&self) -> String {
        format!("    {:16}{}", self.usage(), self.summary)
    }
}

/// The commands of every dialogue.
#[derive(Clone, Copy)]
pub(super) enum BuiltIn {
    Back,
    Again,
    WhyNot,
    Rule,
    Help,
    Quit,
}

pub(super) const BUILT_IN: &[Command<BuiltIn>] = &[
    Command::new(BuiltIn::Back, "back", "", "go back one question"),
    Command::new(BuiltIn::Again, "again", "", "show the question again"),
    Command::new(BuiltIn::WhyNot, "why not", "WHAT", "what forbids a choice: why not ship carthag 9"),
    Command::new(BuiltIn::Rule, "rule", "WORDS", "look up a rule, card, world or leader"),
    Command::new(BuiltIn::Help, "help", "", "this page"),
    Command::new(BuiltIn::Quit, "quit", "", "leave, as Ctrl-C and Ctrl-D do"),
];

/// The command that a line begins with, if any, and its argument. The REPL's colon is forgiven.
pub(crate) fn find<'a, T: Copy>(line: &'a str, commands: &[Command<T>]) -> Option<Result<(T, &'a str), String>> {
    let line = if line == "?" { "help" } else { line.trim_start_matches(':') };
    commands.iter().find_map(|command| {
        let (name, rest) = line.split_at_checked(command.name.len())?;
        let argument = rest.trim_end_matches('?').trim();
        let is_named = name.eq_ignore_ascii_case(command.name) && (argument.is_empty() || rest.starts_with(' '));
        let is_whole = argument.is_empty() == command.argument.is_empty() || command.argument.starts_with('[');
        is_named.then(|| is_whole.then_some((command.meaning, argument)).ok_or(format!("Type `{}`.", command.usage())))
    })
}

pub(super) fn help<T>(commands: &[Command<T>]) -> String {
    let answers = paragraph(
        "Type a choice's number, its name, or the start of its name. Several answers fit on one line: ship arrakeen 5. \
         Nothing but a pass is done until you have seen its quote and pressed Enter.",
    );
    let lines: Vec<_> = commands.iter().map(Command::line).chain(BUILT_IN.iter().map(Command::line)).collect();
    format!("{BOLD}Answers{BOLD:#}\n{answers}\n{BOLD}Commands{BOLD:#}\n{}", lines.join("\n"))
}
