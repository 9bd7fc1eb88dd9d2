//! Reading one whole input from a pipe, where a later line may go on with one that looks whole.

use std::collections::VecDeque;

use sandtable_scripting::Session;

use super::command::is_command;
use crate::Error;
use crate::pipe::Pipe;

/// Parsing after every line is slow for a long input. Past this many, it is parsed only once its brackets are closed.
const LINES_ALWAYS_PARSED: usize = 32;

pub(super) struct PipedInput {
    pipe: Pipe,
    /// Lines that were read to see how the next one with code begins.
    ahead: VecDeque<Result<Option<String>, Error>>,
}

impl PipedInput {
    pub(super) fn new() -> PipedInput {
        PipedInput { pipe: Pipe::new(), ahead: VecDeque::new() }
    }

    /// The next input, or `None` at the end.
    pub(super) fn read(&mut self, session: &Session) -> Result<Option<String>, Error> {
        let mut text = String::new();
        let mut lines = 0_usize;
        let mut brackets = 0;
        while let Some(line) = self.ahead.pop_front().unwrap_or_else(|| self.pipe.line())? {
            text += &line;
            lines += 1;
            brackets += session.brackets_opened(&line);
            // Parsing whenever the length has doubled finds a bracket that is never closed, at little cost.
            let may_end = lines < LINES_ALWAYS_PARSED || brackets <= 0 || lines.is_power_of_two();
            if is_command(&text) || (may_end && !session.is_unfinished(&text) && !self.goes_on(&text, session)) {
                return Ok(Some(text));
            }
            text.push('\n');
        }
        Ok(Some(text).filter(|text| !text.is_empty()))
    }

    /// Whether the next line with code is the `else` of an `if` that the text ends in, or more of its chain of calls.
    fn goes_on(&mut self, text: &str, session: &Session) -> bool {
        let takes = |opening: &str| session.is_unfinished(&format!("{text}\n{opening}"));
        let takes_else = text.contains('}') && takes("else {");
        // Only a possible `else` is waited for: the writer may itself be waiting for the answer to this line.
        let next = self.next_code(takes_else).unwrap_or_default();
        match next.strip_prefix("else") {
            Some(rest) => takes_else && !rest.starts_with(|c: char| c.is_alphanumeric() || c == '_'),
            None => (next.starts_with('.') || next.starts_with("?.")) && takes("."),
        }
    }

    /// The next line that is neither blank nor a comment. Unless it `waits`, it looks only at what has come in.
    fn next_code(&mut self, waits: bool) -> Option<&str> {
        let is_code = |line: &str| !line.trim().is_empty() && !line.trim_start().starts_with("//");
        while self.ahead.back().is_none_or(|line| matches!(line, Ok(Some(line)) if !is_code(line)))
            && (waits || self.pipe.has_more())
        {
            self.ahead.push_back(self.pipe.line());
        }
        Some(self.ahead.back()?.as_ref().ok()?.as_ref()?.trim_start())
    }
}
