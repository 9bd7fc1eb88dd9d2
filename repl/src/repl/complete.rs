//! Tab completion of commands, functions and ids.

use rustyline::completion::{Completer, FilenameCompleter};
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::validate::Validator;
use rustyline::{Context, Helper};
use sandtable_play::completion::{RhaiWords, before_last_word, fitting, subjects};
use sandtable_scripting::Session;

use super::command::COMMANDS;

pub(super) struct Completions {
    words: RhaiWords,
    /// The lines of this input before the one that is being typed.
    earlier: String,
}

impl Completions {
    pub(super) fn of(session: &Session, earlier: &str) -> Completions {
        Completions { words: RhaiWords::of(session), earlier: earlier.into() }
    }

    /// Where the word at the end of `typed` begins, and the ways to finish it.
    fn endings(&self, typed: &str) -> (usize, Vec<String>) {
        if !typed.starts_with(':') {
            return self.words.endings(&self.earlier, typed);
        }
        let before = before_last_word(typed, true);
        let words = match before {
            "" => COMMANDS.iter().map(|usage| usage.name).collect(),
            ":help " => self.words.reference.iter().map(|entry| entry.name()).collect(),
            ":view " | ":options " | ":odds " => self.words.seats.clone(),
            _ => subjects(),
        };
        (before.len(), fitting(words, &typed[before.len()..]))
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
        assert_eq!(endings("// the Guild's \"shi").1, [""; 0]);
        assert_eq!(endings("g.skip"), (2, vec!["skip_to".into()]));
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
