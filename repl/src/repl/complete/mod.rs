//! Tab completion of commands, functions and ids.

mod context;
mod ids;

use std::collections::BTreeSet;

use rustyline::completion::{Completer, FilenameCompleter};
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::validate::Validator;
use rustyline::{Context, Helper};
use sandtable_core::{Faction, Named};
use sandtable_scripting::{HelpEntry, Session};

use super::command::COMMANDS;
use context::CursorContext;

/// The words that can be completed, by where they can stand.
pub(super) struct Completions {
    reference: Vec<HelpEntry>,
    /// The session's own variables and functions.
    defined: Vec<String>,
    /// Those of the game in `g`.
    seats: Vec<&'static str>,
    /// The lines of this input before the one that is being typed.
    earlier: String,
}

impl Completions {
    pub(super) fn of(session: &Session, earlier: &str) -> Completions {
        let seats = session.game().map(|journal| journal.game().seats().into_iter().map(Faction::id).collect());
        Completions {
            reference: session.reference(),
            defined: session.names(),
            seats: seats.unwrap_or_else(ids::factions),
            earlier: earlier.into(),
        }
    }

    /// Where the word at the end of `typed` begins, and the ways to finish it.
    fn endings(&self, typed: &str) -> (usize, Vec<String>) {
        let context = CursorContext::at_end_of(&format!("{}{typed}", self.earlier));
        let is_letter = |c: char| c.is_alphanumeric() || c == '_';
        let is_command = typed.starts_with(':');
        let in_id = is_command || context.is_in_string;
        let before = typed.trim_end_matches(|c| is_letter(c) || (in_id && matches!(c, '.' | ':')));
        let entries = |members| self.reference.iter().filter(move |e| e.is_member() == members).map(|e| e.name());

        let words: Vec<&str> = match before {
            "" if is_command => COMMANDS.iter().map(|usage| usage.name).collect(),
            ":help " => entries(true).chain(entries(false)).collect(),
            ":view " | ":options " | ":odds " => self.seats.clone(),
            _ if is_command => ids::subjects(),
            _ if context.expects_key => self.keys(&context),
            _ if context.is_in_string => self.values(&context),
            _ if before.ends_with('.') => entries(true).collect(),
            _ => entries(false).chain(self.defined.iter().map(String::as_str)).collect(),
        };
        let mut fitting: BTreeSet<_> =
            words.into_iter().filter(|word| word.starts_with(&typed[before.len()..])).collect();
        // A sector's id can be written only in a string, and is offered once its territory has been typed.
        fitting.retain(|word| !word.contains(':') || word.starts_with(':') || typed[before.len()..].contains(':'));
        (before.len(), fitting.into_iter().map(str::to_owned).collect())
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

impl Helper for Completions {}
impl Highlighter for Completions {}
impl Validator for Completions {}

impl Hinter for Completions {
    type Hint = String;
}

impl Completer for Completions {
    type Candidate = String;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> rustyline::Result<(usize, Vec<String>)> {
        if [":save ", ":load ", ":record "].iter().any(|command| line.starts_with(command)) {
            let (start, paths) = FilenameCompleter::new().complete_path(line, cursor)?;
            return Ok((start, paths.into_iter().map(|path| path.replacement).collect()));
        }
        Ok(self.endings(&line[..cursor]))
    }
}

#[cfg(test)]
mod tests {
    use sandtable_scripting::Settings;

    use super::*;

    #[test]
    fn what_is_offered_depends_on_where_the_word_stands() {
        let mut session = Session::new(Settings::default(), |_| {});
        assert!(session.enter("let shipment = 1;").is_ok());
        let endings = |typed| Completions::of(&session, "").endings(typed);

        assert_eq!(endings("shi"), (0, vec!["ship".into(), "shipment".into()]));
        assert_eq!(endings("g.sk"), (2, vec!["skip_to".into()]));
        assert_eq!(endings("g.act(\"harko").1[0], "harkonnen");
        assert_eq!(endings("power(\"caladan.h"), (7, vec!["caladan.high".into()]));
        assert_eq!(endings("ship(#{ to: \"carthag\", forc").1, ["forces"]);
        assert_eq!(endings(":wor").1, [":worlds"]);
        assert_eq!(endings(":why kaitain.l"), (5, vec!["kaitain.low".into()]));
    }

    #[test]
    fn a_key_or_an_id_is_offered_only_where_it_belongs() {
        let mut session = Session::new(Settings::default(), |_| {});
        assert!(session.enter(r#"let g = position(#{ seats: ["emperor", "fremen"] });"#).is_ok());
        let endings = |typed| Completions::of(&session, "").endings(typed).1;

        assert_eq!(endings("position(#{ sea"), ["seats"]);
        assert_eq!(endings("g.act(\""), ["emperor", "fremen"]);
        assert_eq!(endings("g.act(\"emperor\", ship(#{ to: \"car"), ["carthag"]);
        assert_eq!(endings("g.act(\"emperor\", play(\"ka"), ["karama"]);
        assert_eq!(endings("position(#{ seats: [\"guild\", \"ha"), ["harkonnen"]);
        assert_eq!(endings("position(#{ forces: #{ guild: #{ carthag: 2 }, em"), ["emperor"]);
        assert_eq!(endings("position(#{ forces: #{ guild: #{ ju"), ["junction"]);
        assert_eq!(endings("position(#{ rulings: #{ southern_spice: \""), ["none", "two"]);
        assert_eq!(endings("g.skip_to(\"b"), ["battle", "bidding"]);
        assert_eq!(endings("g.world(\"k"), ["kaitain"]);
        assert_eq!(
            Completions::of(&session, "g = position(#{\n").endings("  mo").1,
            ["mobile_stronghold", "mode", "modules"]
        );
    }
}
