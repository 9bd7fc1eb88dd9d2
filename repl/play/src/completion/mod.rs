//! Completing functions, keys and ids in unfinished Rhai.

mod context;
mod ids;

use std::collections::BTreeSet;

use context::CursorContext;
pub use ids::subjects;
use sandtable_core::{Faction, Named};
use sandtable_scripting::{HelpEntry, Session};

/// The words that can be completed, by where they can stand.
pub struct RhaiWords {
    /// The help of every built-in function and property.
    pub reference: Vec<HelpEntry>,
    /// The session's own variables and functions.
    defined: Vec<String>,
    /// The ids of the seats of the game in `g` or, if there is none, of every faction.
    pub seats: Vec<&'static str>,
}

impl RhaiWords {
    /// The words that a session knows. The catalog of its game is left in force, so that its names are completed too.
    pub fn of(session: &Session) -> RhaiWords {
        if let Some(journal) = session.game() {
            journal.game().catalog().leave_in_force();
        }
        let seats = session.game().map(|journal| journal.game().seats().into_iter().map(Faction::id).collect());
        RhaiWords {
            reference: session.reference(),
            defined: session.names(),
            seats: seats.unwrap_or_else(ids::factions),
        }
    }

    /// Where the word at the end of `typed` begins, and the ways to finish it. `earlier` is the text before that line.
    pub fn endings(&self, earlier: &str, typed: &str) -> (usize, Vec<String>) {
        let context = CursorContext::at_end_of(&format!("{earlier}{typed}"));
        let before = before_last_word(typed, context.is_in_string);
        let entries = |members| self.reference.iter().filter(move |e| e.is_member() == members).map(|e| e.name());
        let words: Vec<&str> = if context.is_in_comment {
            Vec::new()
        } else if context.expects_key {
            self.keys(&context)
        } else if context.is_in_string {
            self.values(&context)
        } else if before.ends_with('.') {
            entries(true).collect()
        } else {
            entries(false).chain(self.defined.iter().map(String::as_str)).collect()
        };
        (before.len(), fitting(words, &typed[before.len()..]))
    }

    fn keys(&self, context: &CursorContext) -> Vec<&str> {
        let function = context.call.as_ref().map_or("", |(name, _)| name);
        let path: Vec<_> = context.keys.iter().map(String::as_str).collect();
        let documented = || {
            let (_, keys) = self.usage(function).filter(|_| path.is_empty())?.split_once("#{")?;
            Some(keys.split('}').next()?.split(',').map(str::trim).collect())
        };
        let known: Option<Vec<&str>> = ids::keys(function, &path);
        known.or_else(documented).unwrap_or_else(|| ids::all())
    }

    fn values(&self, context: &CursorContext) -> Vec<&str> {
        let Some((function, argument)) = &context.call else { return ids::all() };
        let mut path: Vec<_> = context.keys.iter().map(String::as_str).collect();
        if path.is_empty() {
            let parameters = self.usage(function).and_then(|usage| usage.split_once('('));
            let parameter = parameters.and_then(|(_, list)| list.split(',').nth(*argument));
            path.extend(parameter.map(|name| name.trim_matches(|c: char| !c.is_alphanumeric())));
        }
        ids::values(function, &path, &self.seats).unwrap_or_else(ids::all)
    }

    /// How a function is written in the help, which names its arguments.
    fn usage(&self, function: &str) -> Option<&str> {
        let mut usages =
            self.reference.iter().filter(|entry| entry.name() == function).map(|entry| entry.usage.as_str());
        usages.find(|usage| usage.contains('('))
    }
}

/// A line without the word that it ends in. An id may have dots and colons in it.
pub fn before_last_word(typed: &str, is_an_id: bool) -> &str {
    typed.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_' || (is_an_id && matches!(c, '.' | ':')))
}

/// The words that begin with `start`, in order and each once.
pub fn fitting(words: Vec<&str>, start: &str) -> Vec<String> {
    let mut fitting: BTreeSet<_> = words.into_iter().filter(|word| word.starts_with(start)).collect();
    // A sector's id can be written only in a string, and is offered once its territory has been typed.
    fitting.retain(|word| !word.contains(':') || word.starts_with(':') || start.contains(':'));
    fitting.into_iter().map(str::to_owned).collect()
}
