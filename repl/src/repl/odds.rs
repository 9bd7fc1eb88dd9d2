//! `:odds`, the battle calculator.

use sandtable_core::odds::{NoOdds, Odds, OddsQuery};
use sandtable_core::{Faction, Game, Location, Named};

use super::seated;
use crate::Error;
use crate::output::{BOLD, DIM, paragraph};

/// `words` are a seat, a place and an opponent, as far as they are needed. `halt` cuts best play short.
pub(super) fn page(game: &Game, words: &str, halt: &dyn Fn() -> bool) -> Result<String, Error> {
    let (odds, query) =
        if words.is_empty() { (of_first_fighter(game)?, OddsQuery::default()) } else { of_named(game, words)? };
    let (best_play, more) = match game.view(odds.seat).best_play(&query, halt) {
        Ok(best_play) => (best_play.summary(), best_play.assumptions),
        Err(why) => (format!("Best play was not worked out: {why}."), Vec::new()),
    };
    let assumptions: Vec<_> = odds.assumptions.iter().chain(&more).map(|it| format!("- {it}")).collect();
    let verdict = odds.verdict();
    let (heading, answer) = verdict.split_once('\n').unwrap_or_default();
    Ok(format!(
        "{BOLD}{heading}{BOLD:#}\n{}\n\n{}\n\n{}\n\nAssuming:\n{}\n{DIM}To state what you know, see `:help odds`.{DIM:#}",
        paragraph(answer),
        odds.table(),
        paragraph(&best_play),
        paragraph(&assumptions.join("\n")),
    ))
}

/// For the first seat that has a battle, taking those that are awaited first.
fn of_first_fighter(game: &Game) -> Result<Odds, Error> {
    let seats = game.prompts().into_iter().map(|prompt| prompt.seat).chain(game.seats());
    let mut answers = seats.map(|seat| game.view(seat).odds(&OddsQuery::default()));
    Ok(answers.find(|answer| !matches!(answer, Err(NoOdds::Peace(_)))).ok_or("nobody has a battle to fight")??)
}

fn of_named(game: &Game, words: &str) -> Result<(Odds, OddsQuery), Error> {
    let words: Vec<&str> = words.split([' ', '\t', ',', '"']).filter(|word| !word.is_empty()).collect();
    let mut rest = words.as_slice();
    let seat = match take(&mut rest, |name| Faction::parse(name).ok()) {
        Some(seat) => seated(game, seat.id())?,
        None => seated(game, rest.first().unwrap_or(&""))?,
    };
    // Some names are of a faction and of its world too.
    let is_meant = |name: &str, place| Faction::parse(name).is_err() || game.forces(seat, place).total() > 0;
    let place = take(&mut rest, |name| Location::parse(name).ok().filter(|place| is_meant(name, *place)));
    let against = take(&mut rest, |name| Faction::parse(name).ok());
    if !rest.is_empty() {
        return Err(match (place, against) {
            (None, None) if let Err(unknown) = Location::parse(&rest.join(" ")) => unknown.into(),
            (Some(_), None) if let Err(unknown) = Faction::parse(&rest.join(" ")) => unknown.into(),
            _ => "write `:odds [SEAT [PLACE] [FOE]]`; to assume more, call odds(g, seat, #{ ... })".into(),
        });
    }
    let mut query = OddsQuery::default();
    if let Some(place) = place {
        query = query.at(place);
    }
    if let Some(against) = against {
        query = query.against(against);
    }
    Ok((game.view(seat).odds(&query)?, query))
}

/// Takes the longest name at the start of `words`, since a name may have several.
fn take<T>(words: &mut &[&str], parse: impl Fn(&str) -> Option<T>) -> Option<T> {
    const MOST_WORDS: usize = 5;
    let mut counts = (1..=words.len().min(MOST_WORDS)).rev();
    let (count, named) = counts.find_map(|count| Some((count, parse(&words[..count].join(" "))?)))?;
    *words = &words[count..];
    Some(named)
}
