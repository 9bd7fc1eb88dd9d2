//! The commands of a lesson, and the reading of a line that is not a move.

use crate::output::{BOLD, show};
use crate::play::style::advice;
use crate::play::{Command, find_command};

use super::sitting::{Sitting, Stop};

/// What a learner can ask for in place of an answer.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wish {
    Hint,
    Show,
    Undo,
    Retry,
    Restart,
    Task,
    Board,
    Worlds,
    Why,
    List,
}

pub(super) const WISHES: &[Command<Wish>] = &[
    Command::new(Wish::Hint, "hint", "", "a nudge; ask again for another"),
    Command::new(Wish::Show, "show", "", "give up, and see the answer"),
    Command::new(Wish::Undo, "undo", "", "take back your last move"),
    Command::new(Wish::Retry, "retry", "", "start this question over"),
    Command::new(Wish::Restart, "restart", "", "start this lesson over"),
    Command::new(Wish::Task, "task", "", "what you were told and asked"),
    Command::new(Wish::Board, "board", "", "the game as your faction sees it"),
    Command::new(Wish::Worlds, "worlds", "", "what each Homeworld card says now"),
    Command::new(Wish::Why, "why", "[RULE]", "the rules behind what you just saw, or how one rule stands"),
    Command::new(Wish::List, "list", "", "back to the lessons; your place is kept"),
];

/// What the dialogue for a move has built in, and so must be offered here too.
#[derive(Clone, Copy)]
enum Common {
    Rule,
    Help,
    Quit,
}

const COMMON: &[Command<Common>] = &[
    Command::new(Common::Rule, "rule", "WORDS", "look up a rule, card, world or leader"),
    Command::new(Common::Help, "help", "", "this page"),
    Command::new(Common::Quit, "quit", "", "leave, as Ctrl-C and Ctrl-D do; your place is kept"),
];

/// A line that is the caller's to deal with.
pub(super) enum Typed {
    Wish(Wish, String),
    Words(String),
}

impl Sitting<'_> {
    pub(super) fn read(&mut self, prompt: &str) -> Result<Typed, Stop> {
        loop {
            let line = self.console.read(prompt)?.ok_or(Stop::Quit)?;
            match (find_command(&line, COMMON), find_command(&line, WISHES)) {
                (Some(Ok((Common::Rule, words))), _) => show(self.look_up(words).unwrap_or_else(|it| advice(&it))),
                (Some(Ok((Common::Help, _))), _) => {
                    let lines: Vec<_> =
                        WISHES.iter().map(Command::line).chain(COMMON.iter().map(Command::line)).collect();
                    show(format_args!("{BOLD}Commands{BOLD:#}\n{}", lines.join("\n")));
                }
                (Some(Ok((Common::Quit, _))), _) => return Err(Stop::Quit),
                (_, Some(Ok((wish, argument)))) => return Ok(Typed::Wish(wish, argument.to_owned())),
                (Some(Err(usage)), _) | (_, Some(Err(usage))) => show(advice(&usage)),
                (None, None) => return Ok(Typed::Words(line)),
            }
        }
    }
}
