//! Tab completion.

use rustyline::completion::Completer;
use rustyline::{Context, Helper, Highlighter, Hinter, Validator};
use sandtable_scripting::{Entry, Session};

/// The words that can be completed, by where they can stand.
#[derive(Helper, Highlighter, Hinter, Validator)]
pub(super) struct Completions {
    members: Vec<String>,
    globals: Vec<String>,
}

impl Completions {
    pub(super) fn of(session: &Session) -> Completions {
        let (members, globals): (Vec<_>, Vec<_>) = session.reference().into_iter().partition(Entry::is_member);
        let names = |entries: Vec<Entry>| entries.iter().map(|entry| entry.name().to_owned()).collect::<Vec<_>>();
        Completions { members: names(members), globals: [names(globals), session.names()].concat() }
    }
}

impl Completer for Completions {
    type Candidate = String;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> rustyline::Result<(usize, Vec<String>)> {
        let before = line[..cursor].trim_end_matches(|c: char| c.is_alphanumeric() || c == '_');
        let words = if before.ends_with('.') { &self.members } else { &self.globals };
        Ok((before.len(), words.iter().filter(|word| word.starts_with(&line[before.len()..cursor])).cloned().collect()))
    }
}
