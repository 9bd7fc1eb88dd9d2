//! Tab completion of commands, functions and ids.

use std::collections::BTreeSet;

use rustyline::completion::{Completer, FilenameCompleter};
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::validate::Validator;
use rustyline::{Context, Helper};
use sandtable_core::{Area, Card, Faction, Key, Leader, Mode, Module, Named, Phase, Place, Rule, Rulings};
use sandtable_scripting::{HelpEntry, Session};

use super::command::COMMANDS;

/// The words that can be completed, by where they can stand.
pub(super) struct Completions {
    reference: Vec<HelpEntry>,
    /// The session's own variables and functions.
    defined: Vec<String>,
}

impl Completions {
    pub(super) fn of(session: &Session) -> Completions {
        Completions { reference: session.reference(), defined: session.names() }
    }

    /// Where the word at the end of `typed` begins, and the ways to finish it.
    fn endings(&self, typed: &str) -> (usize, Vec<String>) {
        let is_letter = |c: char| c.is_alphanumeric() || c == '_';
        let is_command = typed.starts_with(':');
        let in_id = is_command || typed.matches('"').count() % 2 == 1;
        let before = typed.trim_end_matches(|c| is_letter(c) || (in_id && matches!(c, '.' | ':')));
        let entries = |members| self.reference.iter().filter(move |e| e.is_member() == members).map(|e| e.name());

        let words: Vec<&str> = match before {
            "" if is_command => COMMANDS.iter().map(|usage| usage.name).collect(),
            ":help " => entries(true).chain(entries(false)).collect(),
            ":view " | ":options " | ":odds " => ids::<Faction>().collect(),
            _ if in_id => every_id().collect(),
            _ if before.ends_with('.') => entries(true).collect(),
            _ if expects_key(before) => ids::<Key>().chain(ids::<Faction>()).chain(ids::<Area>()).collect(),
            _ => entries(false).chain(self.defined.iter().map(String::as_str)).collect(),
        };
        let fitting: BTreeSet<_> = words.into_iter().filter(|word| word.starts_with(&typed[before.len()..])).collect();
        (before.len(), fitting.into_iter().map(str::to_owned).collect())
    }
}

/// Whether what comes next is a key of a map.
fn expects_key(before: &str) -> bool {
    before.trim_end().ends_with(['{', ',']) && before.matches("#{").count() > before.matches('}').count()
}

fn ids<'a, T: Named>() -> impl Iterator<Item = &'a str> {
    T::ALL.iter().map(|value| value.id())
}

fn every_id<'a>() -> impl Iterator<Item = &'a str> {
    let things =
        ids::<Faction>().chain(ids::<Area>()).chain(ids::<Place>()).chain(ids::<Card>()).chain(ids::<Leader>());
    let terms = ids::<Phase>().chain(ids::<Mode>()).chain(ids::<Module>());
    things.chain(terms).chain(Rule::all().map(|rule| rule.id())).chain(Rulings::ALL.iter().map(|ruling| ruling.id))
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
        let endings = |typed| Completions::of(&session).endings(typed);

        assert_eq!(endings("shi"), (0, vec!["ship".into(), "shipment".into()]));
        assert_eq!(endings("g.sk"), (2, vec!["skip_to".into()]));
        assert_eq!(endings("g.act(\"harko").1[0], "harkonnen");
        assert_eq!(endings("power(\"caladan.h"), (7, vec!["caladan.high".into()]));
        assert_eq!(endings("ship(#{ to: \"carthag\", forc").1, ["forces"]);
        assert_eq!(endings(":wor").1, [":worlds"]);
        assert_eq!(endings(":why kaitain.l"), (5, vec!["kaitain.low".into()]));
    }
}
