//! Reading one whole input, of one line or several, from a terminal or a pipe.

use std::collections::VecDeque;
use std::fs;
use std::path::PathBuf;

use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Editor};
use sandtable_scripting::Session;

use super::complete::Completions;
use crate::{Error, output};

const HISTORY_LENGTH: usize = 1000;

pub(super) struct Input {
    editor: Editor<Completions, FileHistory>,
    interactive: bool,
    /// Where history is kept between runs. Piped input leaves none.
    history: Option<PathBuf>,
    /// Lines of a pipe that were read to see whether an `else` follows.
    ahead: VecDeque<rustyline::Result<String>>,
}

impl Input {
    pub(super) fn new(interactive: bool) -> Result<Input, Error> {
        let config = Config::builder().completion_type(CompletionType::List).max_history_size(HISTORY_LENGTH)?.build();
        let mut editor = Editor::with_config(config)?;
        let history = dirs::data_local_dir().filter(|_| interactive).map(|folder| folder.join("sandtable/history"));
        if let Some(file) = history.as_ref().filter(|file| file.exists())
            && let Err(error) = editor.load_history(file)
        {
            output::complain(format_args!("cannot read the history in {}: {error}", file.display()));
        }
        Ok(Input { editor, interactive, history, ahead: VecDeque::new() })
    }

    /// The next input, or `None` at the end. Ctrl-C drops what has been typed.
    pub(super) fn read(&mut self, session: &Session) -> Result<Option<String>, Error> {
        self.editor.set_helper(Some(Completions::of(session)));
        let mut text = String::new();
        loop {
            let prompt = match (self.interactive, text.is_empty()) {
                (false, _) => "",
                (true, true) => "sandtable> ",
                (true, false) => "       ... ",
            };
            match self.ahead.pop_front().unwrap_or_else(|| self.editor.readline(prompt)) {
                Ok(line) => {
                    text += line.trim_start_matches('\u{feff}');
                    // A person ends an input that cannot be mended with a blank line; a file may just contain one.
                    let gave_up = self.interactive && line.trim().is_empty();
                    let is_command = text.trim_start().starts_with(':');
                    if gave_up || is_command || !(session.is_unfinished(&text) || self.else_follows(&text, session)) {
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

    /// Whether piped text ends in an `if` that a later line goes on with. A person's is run as soon as it is whole.
    fn else_follows(&mut self, text: &str, session: &Session) -> bool {
        if self.interactive || !text.contains('}') || !session.is_unfinished(&format!("{text}\nelse {{")) {
            return false;
        }
        let is_code = |line: &str| !line.trim().is_empty() && !line.trim_start().starts_with("//");
        while self.ahead.back().is_none_or(|line| line.as_deref().is_ok_and(|line| !is_code(line))) {
            self.ahead.push_back(self.editor.readline(""));
        }
        let next = self.ahead.back().and_then(|line| line.as_deref().ok()?.trim_start().strip_prefix("else"));
        next.is_some_and(|rest| !rest.starts_with(|c: char| c.is_alphanumeric() || c == '_'))
    }

    fn remember(&mut self, text: &str) {
        let mut keep = || -> Result<(), Error> {
            self.editor.add_history_entry(text)?;
            if let Some(file) = &self.history {
                file.parent().map(fs::create_dir_all).transpose()?;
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
