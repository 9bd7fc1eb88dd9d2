//! Which of a file's games go on the page, and what they are called there.

use std::collections::BTreeSet;

use sandtable_core::{Faction, Journal, Named};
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
    /// The seat whose sight is wanted, as this game knows it.
    pub(super) seat: Option<Faction>,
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
            vec![ChosenGame { number: 1, journal, test: None, title: "Game 1".into(), seat: None }]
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
    if let Some(name) = &args.seat {
        for chosen in &mut games {
            let game = chosen.journal.game();
            chosen.seat = game.catalog().find(name).ok().filter(|seat| game.seats().contains(seat));
        }
        if games.iter().all(|game| game.seat.is_none()) {
            return Err(why_unseated(name, &games));
        }
        games.retain(|game| game.seat.is_some());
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

fn why_unseated(name: &str, games: &[ChosenGame]) -> String {
    let (mut seated, mut absent) = (BTreeSet::new(), Err(String::new()));
    for game in games.iter().map(|chosen| chosen.journal.game()) {
        let _catalog = game.catalog().in_force();
        seated.extend(game.seats().into_iter().map(|seat| (seat, seat.id())));
        absent = absent.or_else(|_| Faction::parse(name).map(Faction::name).map_err(|unknown| unknown.to_string()));
    }
    let seats = listed(seated.iter().map(|(_, id)| id));
    absent.map_or_else(|unknown| unknown, |faction| format!("{faction} is not playing; the seats are {seats}"))
}

fn of_scenario(outcome: &Outcome) -> Vec<ChosenGame<'_>> {
    let mut games = Vec::new();
    for (number, played) in (1..).zip(&outcome.games) {
        let test = played.test.as_deref();
        games.push(ChosenGame {
            number,
            journal: &played.end,
            test,
            title: game_title(outcome, number, true),
            seat: None,
        });
    }
    games
}
