//! Which of a file's games go on the page, and what they are called there.

use std::collections::HashSet;

use sandtable_core::{Faction, Factions, Journal, Named};
use sandtable_scripting::{GameOrigin, Outcome, listed, printable};

use super::ReportArgs;
use crate::commands::source::Source;

/// Hundreds of whole games. Each fork brings its whole past, so a short script could otherwise fill the memory.
const MOST_ACTIONS: u64 = 1_000_000;

/// A game to show.
pub(super) struct ChosenGame<'a> {
    /// Its place among the games of its file, from 1.
    pub(super) number: usize,
    pub(super) journal: &'a Journal,
    test: Option<&'a str>,
    origin: GameOrigin,
    has_failed: bool,
}

impl ChosenGame<'_> {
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
        match wanted.parse::<usize>() {
            Ok(number) => number == self.number,
            Err(_) => self.test.is_some_and(|name| name.to_lowercase().contains(&wanted.to_lowercase())),
        }
    }
}

/// The games that the flags ask for, of which there must be one.
pub(super) fn choose<'a>(source: &'a Source, args: &ReportArgs) -> Result<Vec<ChosenGame<'a>>, String> {
    let mut games = match source {
        Source::Stored(journal) => {
            vec![ChosenGame { number: 1, journal, test: None, origin: GameOrigin::Made, has_failed: false }]
        }
        Source::Scenario(outcome) => of_scenario(outcome),
    };
    let file = args.file.display();
    if games.is_empty() {
        return Err(format!("{file} makes no game, so there is nothing to show"));
    }
    if let Some(wanted) = &args.game {
        if !games.iter().any(|game| game.is_called(wanted)) {
            let titles: String = games.iter().map(|game| format!("\n  {}", game.title(true))).collect();
            return Err(format!("{file} has no game `{wanted}`. It has:{titles}"));
        }
        games.retain(|game| game.is_called(wanted));
    }
    if let Some(seat) = args.seat {
        let seated: Factions = games.iter().flat_map(|game| game.journal.game().seats()).collect();
        if !seated.contains(seat) {
            return Err(format!("{seat} is not playing; the seats are {}", listed(seated.iter().map(Faction::id))));
        }
        games.retain(|game| game.journal.game().seats().contains(&seat));
    }
    let actions = games.iter().map(|game| game.journal.game().version()).fold(0, u64::saturating_add);
    if games.len() > 1 && actions > MOST_ACTIONS {
        return Err(format!("the games of {file} have over {MOST_ACTIONS} actions in all; pick fewer with --game"));
    }
    Ok(games)
}

fn of_scenario(outcome: &Outcome) -> Vec<ChosenGame<'_>> {
    let failed: HashSet<_> = outcome.tests.iter().filter(|it| it.failure.is_some()).map(|it| &*it.name).collect();
    let mut games = Vec::new();
    for (number, played) in (1..).zip(&outcome.games) {
        let test = played.test.as_deref();
        let has_failed = test.is_some_and(|name| failed.contains(name));
        games.push(ChosenGame { number, journal: &played.end, test, origin: played.origin, has_failed });
    }
    games
}
