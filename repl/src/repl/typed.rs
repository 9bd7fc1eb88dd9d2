//! Reading one whole input, of one line or several, from a terminal.

use std::fs;
use std::path::PathBuf;

use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Editor};
use sandtable_scripting::Session;

use super::command::{is_command, spelled_out};
use super::complete::Completions;
use crate::{Error, home, output};

const HISTORY_LENGTH: usize = 1000;

pub(super) struct TerminalInput {
    editor: Editor<Completions, FileHistory>,
    /// Where history is kept between runs.
    history: Option<PathBuf>,
}

impl TerminalInput {
    pub(super) fn new() -> Result<TerminalInput, Error> {
        let config = Config::builder().completion_type(CompletionType::List).max_history_size(HISTORY_LENGTH)?.build();
        let mut editor = Editor::with_config(config)?;
        let history = home::path("history").ok();
        if let Some(file) = history.as_ref().filter(|file| file.exists())
            && let Err(error) = editor.load_history(file)
        {
            output::complain(format_args!("cannot read the history in {}: {error}", file.display()));
        }
        Ok(TerminalInput { editor, history })
    }

    /// The next input, or `None` at the end. Ctrl-C drops what has been typed.
    pub(super) fn read(&mut self, session: &Session) -> Result<Option<String>, Error> {
        let mut text = String::new();
        loop {
            self.editor.set_helper(Some(Completions::of(session, &text)));
            match self.editor.readline(if text.is_empty() { "sandtable> " } else { "       ... " }) {
                Ok(line) => {
                    text += line.trim_start_matches('\u{feff}');
                    // A blank line gives up an input that cannot be mended.
                    if line.trim().is_empty()
                        || is_command(&text)
                        || spelled_out(&text).is_some()
                        || !session.is_unfinished(&text)
                    {
                        self.remember(&text);
                        return Ok(Some(text));
                    }
                    text.push('\n');
                }
                Err(ReadlineError::Interrupted) => text.clear(),
                Err(ReadlineError::Eof) => return Ok(Some(text).filter(|text| !text.is_empty())),
                Err(error) => return Err(format!("cannot read the input: {error}").into()),
            }
        }
    }

    fn remember(&mut self, text: &str) {
        let mut keep = || -> Result<(), Error> {
            self.editor.add_history_entry(text)?;
            if let Some(file) = &self.history {
                if let Some(folder) = file.parent() {
                    fs::create_dir_all(folder)?;
                }
                self.editor.append_history(file)?;
            }
            Ok(())
        };
        if let Err(error) = keep() {
            output::complain(format_args!("the history will not be kept: {error}"));
            self.history = None;
        }
    }
}
