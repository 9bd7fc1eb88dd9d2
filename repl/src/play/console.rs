//! Reading answers, a line at a time, from a terminal or a pipe.

use std::fmt::Display;
use std::io::{self, IsTerminal};

use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;
use sandtable_core::LONGEST_TEXT;
use sandtable_play::text::ChoiceMenu;
use sandtable_scripting::printable;

use crate::Error;
use crate::output::{self, BOLD, show};
use crate::pipe::Pipe;

/// Room for the longest free text, and for the answers before it.
const LONGEST_LINE: usize = 2 * LONGEST_TEXT;

/// The keyboard. It keeps no history, which would show one seat what another had typed.
pub(crate) enum Console {
    Terminal(Box<DefaultEditor>),
    Pipe(Pipe),
}

impl Console {
    pub(crate) fn new() -> Result<Console, Error> {
        Ok(if io::stdin().is_terminal() {
            Console::Terminal(DefaultEditor::new()?.into())
        } else {
            Console::Pipe(Pipe::new())
        })
    }

    /// The next line, trimmed; `None` at Ctrl-C, at Ctrl-D and at the end of a pipe.
    pub(crate) fn read(&mut self, prompt: &str) -> Result<Option<String>, Error> {
        while let Some(line) = self.line(prompt)? {
            let line = line.trim();
            if line.chars().count() > LONGEST_LINE {
                output::complain(format_args!("a line may have at most {LONGEST_LINE} characters"));
                continue;
            }
            if let Console::Pipe(_) = self {
                show(format_args!("{prompt}{}", printable(line)));
            }
            return Ok(Some(line.to_owned()));
        }
        Ok(None)
    }

    fn line(&mut self, prompt: &str) -> Result<Option<String>, Error> {
        match self {
            Console::Pipe(pipe) => pipe.line(),
            Console::Terminal(editor) => match editor.readline(prompt) {
                Ok(line) => Ok(Some(line)),
                Err(ReadlineError::Interrupted | ReadlineError::Eof) => Ok(None),
                Err(error) => Err(format!("cannot read the input: {error}").into()),
            },
        }
    }

    /// Asks for one of `choices` by its number or its name, and gives its index; `None` if the user leaves.
    pub(super) fn choose(&mut self, title: &str, choices: &[impl Display]) -> Result<Option<usize>, Error> {
        let mut menu = ChoiceMenu::default();
        for (index, choice) in choices.iter().enumerate() {
            menu.add(choice.to_string(), "", index);
        }
        show(format_args!("{BOLD}{title}{BOLD:#}\n{menu}"));
        while let Some(line) = self.read("> ")?.filter(|line| line != "quit") {
            match menu.pick(&line) {
                Ok(index) => return Ok(Some(*index)),
                Err(advice) => show(advice),
            }
        }
        Ok(None)
    }
}
