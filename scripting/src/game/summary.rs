//! A game in a few lines, as a rules example sets its scene.

use sandtable_core::{Faction, Game, Location, Named, Place, Reader, Rulings, SeatFacts};
use serde_json::Value as Json;

use super::kept::{params_in_words, slots_in_words, tokens_in_words};
use super::module_summary;
use crate::output::{kind_of_game, listed, sentence};

/// The keys under which a 0 is a real choice, such as a dial of 0, and so is shown.
const KEYS_THAT_SHOW_ZERO: [&str; 3] = ["value", "last", "dial"];

/// The turn and the mode, then a line for each seat, with what `viewer` may know or, with none, everything.
pub(crate) fn summary(game: &Game, viewer: Option<Faction>) -> String {
    let _catalog = game.catalog().in_force();
    let reader = viewer.map_or_else(|| game.read(), |seat| game.view(seat).read());
    let storm = reader.storm().map(|sector| format!("; storm in sector {}", sector.number()));
    let mut lines = vec![format!("{}; {}{}", kind_of_game(&reader), moment(game), storm.unwrap_or_default())];
    for facts in game.seats().into_iter().filter_map(|faction| reader.seat(faction)) {
        lines.push(seat(game, &reader, &facts));
    }

    let spice = reader.arrakis().iter().map(|place| (place, reader.spice_at(place)));
    let spice = spice.filter(|(_, amount)| *amount > 0).map(|(place, amount)| format!("{amount} in {place}"));
    let rulings = game.rulings();
    let defaults = Rulings::default();
    let rulings = rulings.chosen().zip(defaults.chosen()).filter(|(chosen, default)| chosen != default);
    let foreseen = reader.next_spice_card().filter(|_| viewer.is_some());
    let lists = [
        ("Spice", listed(spice)),
        ("Dead", listed(reader.dead_leaders())),
        ("Next Spice card", listed(foreseen.map(Named::id))),
        ("Bound", listed(reader.commitments().iter().map(|commitment| &commitment.text))),
        ("Rulings", listed(rulings.map(|((ruling, option), _)| format!("{ruling} = {option}")))),
    ];
    for (title, list) in lists {
        if !list.is_empty() {
            lines.push(format!("{title}: {list}"));
        }
    }
    // These are shown as a script would read them, so that a new piece needs no wording here.
    for name in Reader::notable_names() {
        if let Some((title, list)) = module_summary::line(&reader, name) {
            lines.extend((!list.is_empty()).then(|| format!("{title}: {list}")));
            continue;
        }
        let value = match name {
            "params" => params_in_words(&reader),
            "slots" => slots_in_words(&reader),
            "tokens" => tokens_in_words(&reader),
            _ => plain(&reader.get(name).unwrap_or_default()),
        };
        if !value.is_empty() {
            lines.push(sentence(format!("{}: {value}", name.replace('_', " "))));
        }
    }
    lines.join("\n  ")
}

/// A reader's value without quotes or brackets, and without whatever is absent, false or 0.
fn plain(value: &Json) -> String {
    let shown = |text: &String| !text.is_empty();
    match value {
        Json::Null | Json::Bool(false) => String::new(),
        Json::Bool(true) => "yes".into(),
        Json::Number(number) => number.to_string(),
        Json::String(text) => text.clone(),
        Json::Array(items) => listed(items.iter().map(plain).filter(shown)),
        Json::Object(map) => {
            let entry = |(key, value): (&String, &Json)| match (plain(value), value) {
                (text, Json::Array(hidden)) if text.is_empty() && !hidden.is_empty() => {
                    format!("{key} {}", hidden.len())
                }
                (text, _) if text.is_empty() || (text == "0" && !KEYS_THAT_SHOW_ZERO.contains(&key.as_str())) => {
                    String::new()
                }
                (text, Json::Object(_) | Json::Array(_)) => format!("{key} ({text})"),
                (text, _) => format!("{key} {text}"),
            };
            listed(map.iter().map(entry).filter(shown))
        }
    }
}

pub(super) fn moment(game: &Game) -> String {
    format!("turn {}, {}", game.turn(), game.phase())
}

fn seat(game: &Game, reader: &Reader, facts: &SeatFacts) -> String {
    let mut parts = Vec::new();
    if let Some(spice) = facts.spice {
        parts.push(format!("{spice} spice"));
    }
    parts.push(listed(Place::known().iter().filter_map(|place| forces(game, reader, facts.faction, place))));
    match &facts.hand {
        _ if facts.hand_size == 0 => {}
        Some(hand) => parts.push(format!("holds {}", listed(hand))),
        None => parts.push(format!("holds {} unseen", facts.hand_size)),
    }
    if let Some(traitors) = facts.traitors.filter(|traitors| !traitors.is_empty()) {
        parts.push(format!("traitors {}", listed(traitors)));
    }
    if let Some(ally) = facts.ally {
        parts.push(format!("allied with {ally}"));
    }
    format!("{}: {}", facts.faction, parts.join("; "))
}

/// A faction's forces in a place, if it has any there or the place is a world that it owns or occupies.
fn forces(game: &Game, reader: &Reader, faction: Faction, place: Place) -> Option<String> {
    // A reader counts a faction's worlds as its reserves, which would list those forces twice.
    let is_there = game.forces(faction, Location::Place(place)).total() > 0;
    let count = || reader.presence(faction, place);
    let Some((world, side)) = place.world().and_then(|world| Some((world, game.side(world)?))) else {
        return is_there.then(|| format!("{} in {place}", count()));
    };
    if world.native() == faction {
        Some(format!("{} on {place} ({})", count(), side.id()))
    } else if game.occupier(world) == Some(faction) {
        Some(format!("{} on {place} (as occupier)", count()))
    } else {
        is_there.then(|| format!("{} on {place}", count()))
    }
}
