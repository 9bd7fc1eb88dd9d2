//! Reading answers, a line at a time, from a terminal or a pipe.

use std::fmt::Display;
use std::io::{self, IsTerminal};

use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;
use sandtable_core::LONGEST_TEXT;
use sandtable_scripting::printable;

use super::menu::Menu;
use crate::Error;
use crate::output::{self, BOLD, show};

/// Room for the longest free text, and for the answers before it.
const LONGEST_LINE: usize = 2 * LONGEST_TEXT;

/// The keyboard. It keeps no history, which would show one seat what another had typed.
pub(crate) struct Console {
    editor: DefaultEditor,
    is_terminal: bool,
}

impl Console {
    pub(crate) fn new() -> Result<Console, Error> {
        Ok(Console { editor: DefaultEditor::new()?, is_terminal: io::stdin().is_terminal() })
    }

    /// The next line, trimmed; `None` at Ctrl-C, at Ctrl-D and at the end of a pipe.
    pub(crate) fn read(&mut self, prompt: &str) -> Result<Option<String>, Error> {
        loop {
            let line = match self.editor.readline(if self.is_terminal { prompt } else { "" }) {
                Ok(line) => line.trim_start_matches('\u{feff}').trim().to_owned(),
                Err(ReadlineError::Interrupted | ReadlineError::Eof) => return Ok(None),
                Err(error) => return Err(format!("cannot read the input: {error}").into()),
            };
            if line.chars().count() > LONGEST_LINE {
                output::complain(format_args!("a line may have at most {LONGEST_LINE} characters"));
                continue;
            }
            if !self.is_terminal {
                show(format_args!("{prompt}{}", printable(&line)));
            }
            return Ok(Some(line));
        }
    }

    /// Asks for one of `choices` by its number or its name, and gives its index; `None` if the user leaves.
    pub(crate) fn choose(&mut self, title: &str, choices: &[impl Display]) -> Result<Option<usize>, Error> {
        let mut menu = Menu::default();
        choices.iter().enumerate().for_each(|(index, choice)| menu.add(printable(&choice.to_string()), "", index));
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
