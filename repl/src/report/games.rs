//! Which of a file's games go on the page, and what they are called there.

use sandtable_core::{Faction, Factions, Journal, Named};
use sandtable_scripting::{Outcome, listed};
use sandtable_workbench::game_title;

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
    pub(super) title: String,
}

impl ChosenGame<'_> {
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
            vec![ChosenGame { number: 1, journal, test: None, title: "Game 1".into() }]
        }
        Source::Scenario(outcome) => of_scenario(outcome),
    };
    let file = args.file.display();
    if games.is_empty() {
        return Err(format!("{file} makes no game, so there is nothing to show"));
    }
    if let Some(wanted) = &args.game {
        if !games.iter().any(|game| game.is_called(wanted)) {
            let titles: String = games.iter().map(|game| format!("\n  {}", game.title)).collect();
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
        if let Source::Scenario(outcome) = source {
            games.iter_mut().for_each(|game| game.title = game_title(outcome, game.number, false));
        }
    }
    let actions = games.iter().map(|game| game.journal.game().version()).fold(0, u64::saturating_add);
    if games.len() > 1 && actions > MOST_ACTIONS {
        return Err(format!("the games of {file} have over {MOST_ACTIONS} actions in all; pick fewer with --game"));
    }
    Ok(games)
}

fn of_scenario(outcome: &Outcome) -> Vec<ChosenGame<'_>> {
    let mut games = Vec::new();
    for (number, played) in (1..).zip(&outcome.games) {
        let test = played.test.as_deref();
        games.push(ChosenGame { number, journal: &played.end, test, title: game_title(outcome, number, true) });
    }
    games
}
