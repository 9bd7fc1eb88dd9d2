//! A game in a few lines, as a rules example sets its scene.

use sandtable_core::{Card, Faction, Game, Leader, Location, Named, Place, Reader, Rulings};
use serde::Deserialize;
use serde_json::Value as Json;

use crate::output::{kind_of_game, listed, names, presence, sentence};

/// The turn and the mode, then a line for each seat, with what `viewer` may know or, with none, everything.
pub(crate) fn summary(game: &Game, viewer: Option<Faction>) -> String {
    let reader = viewer.map_or_else(|| game.read(), |seat| game.view(seat).read());
    let get = |name| reader.get(name).unwrap_or_default();
    let storm = get("storm").as_u64().map(|sector| format!("; storm in sector {sector}")).unwrap_or_default();
    let mut lines = vec![format!("{}; {}{storm}", kind_of_game(&reader), moment(game))];
    lines.extend(game.seats().into_iter().map(|faction| seat(game, &reader, faction)));

    let spice = Place::ALL.iter().map(|&place| (place, reader.spice_at(Location::Place(place))));
    let spice = spice.filter(|(_, amount)| *amount > 0).map(|(place, amount)| format!("{amount} in {place}"));
    let (rulings, defaults) = (Rulings::deserialize(get("rulings")).unwrap_or_default(), Rulings::default());
    let rulings = rulings.chosen().zip(defaults.chosen()).filter(|(chosen, default)| chosen != default);
    let others = [
        ("Spice", listed(spice)),
        ("Dead", names::<Leader>(&get("dead_leaders")).unwrap_or_default()),
        ("Next Spice card", viewer.map(|_| plain(&get("decks")["spice"])).unwrap_or_default()),
        ("Bound", listed(get("commitments").as_array().into_iter().flatten().filter_map(|it| it["text"].as_str()))),
        ("Rulings", listed(rulings.map(|((ruling, option), _)| format!("{ruling} = {option}")))),
    ];
    lines.extend(others.iter().filter(|(_, list)| !list.is_empty()).map(|(title, list)| format!("{title}: {list}")));
    let extras = EXTRAS.into_iter().map(|name| (name.replace('_', " "), plain(&get(name))));
    let extras = extras.filter(|(_, value)| !value.is_empty()).map(|(name, value)| format!("{name}: {value}"));
    lines.extend(extras.map(sentence));
    lines.join("\n  ")
}

/// The readers that are worth a line whenever they have something to show.
const EXTRAS: [&str; 21] = [
    "patch",
    "face_down_leaders",
    "captives",
    "gholas",
    "duke",
    "kwisatz_haderach",
    "prediction",
    "held_spice",
    "next_storm",
    "last_blows",
    "sandtrout",
    "shield_wall_destroyed",
    "mobile_stronghold",
    "tech_tokens",
    "no_field",
    "terror",
    "aftermath",
    "ambassadors",
    "inflation",
    "auction",
    "battle",
];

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
                (text, _) if text.is_empty() || (text == "0" && !["value", "last", "dial"].contains(&key.as_str())) => {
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

fn seat(game: &Game, reader: &Reader, faction: Faction) -> String {
    let facts = reader.seat(faction).map(|it| serde_json::json!(it)).unwrap_or_default();
    let group = |&place: &Place| {
        // A reader counts a faction's worlds as its reserves, which would list those forces twice.
        let location = Some(Location::Place(place)).filter(|it| game.forces(faction, *it).total() > 0);
        let forces = location.and_then(|location| presence(reader, faction, location));
        let Some(world) = place.world().and_then(|world| reader.world(world).map(|it| serde_json::json!(it))) else {
            return Some(format!("{} in {place}", forces?));
        };
        let side = world["side"].as_str()?;
        if world["native"] == faction.id() {
            Some(format!("{} on {place} ({side})", forces.unwrap_or_else(|| "0".into())))
        } else if world["occupier"] == faction.id() {
            Some(format!("{} on {place} (as occupier)", forces.unwrap_or_else(|| "0".into())))
        } else {
            Some(format!("{} on {place}", forces?))
        }
    };
    let unseen_cards = || facts["hand_size"].as_u64().filter(|size| *size > 0).map(|size| format!("{size} unseen"));
    let parts = [
        facts["spice"].as_u64().map(|spice| format!("{spice} spice")),
        Some(listed(Place::ALL.iter().filter_map(group))),
        names::<Card>(&facts["hand"]).or_else(unseen_cards).map(|cards| format!("holds {cards}")),
        names::<Leader>(&facts["traitors"]).map(|leaders| format!("traitors {leaders}")),
        Faction::deserialize(&facts["ally"]).ok().map(|ally| format!("allied with {ally}")),
    ];
    format!("{faction}: {}", parts.into_iter().flatten().collect::<Vec<_>>().join("; "))
}
