//! Which of a file's games go on the page, and what they are called there.

use std::collections::HashSet;

use sandtable_core::{Faction, Factions, Journal, Named};
use sandtable_scripting::{GameOrigin, Outcome, listed, printable};

use super::Args;
use crate::commands::source::Source;

/// Hundreds of whole games. Each fork brings its whole past, so a short script could otherwise fill the memory.
const MOST_ACTIONS: u64 = 1_000_000;

/// A game to show.
pub(super) struct Subject<'a> {
    /// Its place among the games of its file, from 1.
    pub(super) number: usize,
    pub(super) journal: &'a Journal,
    test: Option<&'a str>,
    origin: GameOrigin,
    has_failed: bool,
}

impl Subject<'_> {
    /// The name of a test may tell of anything in it, so only a reader who `sees_all` is given that.
    pub(super) fn title(&self, sees_all: bool) -> String {
        let name = self.test.filter(|_| sees_all).map(|name| format!(": {}", printable(name))).unwrap_or_default();
        let origin = match self.origin {
            GameOrigin::Forked => " (a fork)",
            GameOrigin::Loaded => " (loaded)",
            _ => "",
        };
        let verdict = if self.has_failed { " (the test failed)" } else { "" };
        format!("Game {}{name}{origin}{verdict}", self.number)
    }

    /// Whether `--game` means it, by number or by words of its test's name.
    fn is_called(&self, wanted: &str) -> bool {
        let has_words = || self.test.is_some_and(|name| name.to_lowercase().contains(&wanted.to_lowercase()));
        wanted.parse().map_or_else(|_| has_words(), |number: usize| number == self.number)
    }
}

/// The games that the flags ask for, of which there must be one.
pub(super) fn choose<'a>(source: &'a Source, args: &Args) -> Result<Vec<Subject<'a>>, String> {
    let mut subjects = match source {
        Source::Stored(journal) => {
            vec![Subject { number: 1, journal, test: None, origin: GameOrigin::Made, has_failed: false }]
        }
        Source::Scenario(outcome) => of_scenario(outcome),
    };
    let file = args.file.display();
    if subjects.is_empty() {
        return Err(format!("{file} makes no game, so there is nothing to show"));
    }
    if let Some(wanted) = &args.game {
        if !subjects.iter().any(|subject| subject.is_called(wanted)) {
            let titles: String = subjects.iter().map(|subject| format!("\n  {}", subject.title(true))).collect();
            return Err(format!("{file} has no game `{wanted}`. It has:{titles}"));
        }
        subjects.retain(|subject| subject.is_called(wanted));
    }
    if let Some(seat) = args.seat {
        let seated: Factions = subjects.iter().flat_map(|subject| subject.journal.game().seats()).collect();
        if !seated.contains(seat) {
            return Err(format!("{seat} is not playing; the seats are {}", listed(seated.iter().map(Faction::id))));
        }
        subjects.retain(|subject| subject.journal.game().seats().contains(&seat));
    }
    let actions = subjects.iter().map(|subject| subject.journal.game().version()).fold(0, u64::saturating_add);
    if subjects.len() > 1 && actions > MOST_ACTIONS {
        return Err(format!("the games of {file} have over {MOST_ACTIONS} actions in all; pick fewer with --game"));
    }
    Ok(subjects)
}

fn of_scenario(outcome: &Outcome) -> Vec<Subject<'_>> {
    let failed: HashSet<_> = outcome.tests.iter().filter(|it| it.failure.is_some()).map(|it| &*it.name).collect();
    let numbered = (1..).zip(&outcome.games);
    let subjects = numbered.map(|(number, played)| {
        let test = played.test.as_deref();
        let has_failed = test.is_some_and(|name| failed.contains(name));
        Subject { number, journal: &played.end, test, origin: played.origin, has_failed }
    });
    subjects.collect()
}
