//! What a script can read of a game, each under the expression that reads it.

use sandtable_core::{Game, Location, Named, Place, Reader, Setup, World};
use serde::Serialize;
use serde_json::{Map, Value as Json};

/// Readers that are taken apart below, or that only repeat others or tell what nobody at the table could know.
const LEFT_OUT: &[&str] = &[
    "forces",
    "spice",
    "held_spice",
    "board_spice",
    "hands",
    "traitors",
    "alliances",
    "occupiers",
    "worlds",
    "prompts",
    "decks",
    "row",
    "cache",
    "discards",
    "marks",
    "past",
    "storm_order",
    "dialers",
    "next_storm",
    "last_blows",
    "battle",
    "auction",
    "commitments",
    "slots",
];

const OF_A_SEAT: [&str; 5] = ["spice", "held_spice", "hand", "traitors", "ally"];

/// A reading that is not the same in two games.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ReadingDifference {
    /// The Rhai that reads it: `g.world("ecaz").occupier`.
    pub reading: String,
    /// Its value in the first game.
    pub was: Json,
    /// Its value in the second.
    pub now: Json,
}

/// The readings of a game and who is awaited in it, as JSON text, which takes little room.
#[derive(Hash)]
pub(crate) struct GameReadings(String);

impl GameReadings {
    pub(crate) fn of(game: &Game) -> GameReadings {
        let mut readings = readings(game);
        let (reading, value) = awaited(game);
        readings.insert(reading.into(), value);
        GameReadings(Json::Object(readings).to_string())
    }

    pub(super) fn differences(&self, other: &GameReadings) -> Vec<ReadingDifference> {
        let [first, second] = [self, other].map(|it| serde_json::from_str(&it.0).unwrap_or_default());
        between(first, second)
    }
}

/// How the pieces differ between two games.
pub(super) fn differences(first: &Game, second: &Game) -> Vec<ReadingDifference> {
    between(readings(first), readings(second))
}

fn between(first: Map<String, Json>, second: Map<String, Json>) -> Vec<ReadingDifference> {
    // Only counts of nothing are left out of the readings.
    let value = |readings: &Map<_, _>, reading| readings.get(reading).cloned().unwrap_or(Json::from(0));
    let all = second.keys().chain(first.keys().filter(|reading| !second.contains_key(*reading)));
    let both = all.map(|it| ReadingDifference { reading: it.clone(), was: value(&first, it), now: value(&second, it) });
    let mut differences: Vec<_> = both.filter(|it| it.was != it.now).collect();
    differences.sort_by_key(|it| !it.reading.starts_with("g.forces"));
    differences
}

/// The reading of who is awaited, and its value.
pub(super) fn awaited(game: &Game) -> (&'static str, Json) {
    let prompts = game.prompts().into_iter().map(|prompt| format!("{} {}", prompt.seat.id(), prompt.kind.id()));
    ("g.prompts.map(|it| `${it.seat} ${it.kind}`)", prompts.collect())
}

fn readings(game: &Game) -> Map<String, Json> {
    let (reader, mut readings) = (game.read(), Map::new());
    let named = Reader::names().iter().filter(|name| !LEFT_OUT.contains(name) && !Setup::GAME_KEYS.contains(name));
    readings.extend(named.map(|name| (format!("g.{name}"), reader.get(name).unwrap_or_default())));
    for faction in game.seats() {
        let (id, facts) = (faction.id(), reader.seat(faction).map(|it| serde_json::json!(it)).unwrap_or_default());
        for place in Place::ALL.iter().map(|place| Location::Place(*place)) {
            if game.forces(faction, place).total() > 0 {
                let counts = serde_json::json!(reader.presence(faction, place));
                let kinds = ["total", "elite", "advisors"].into_iter().filter(|kind| counts[kind] != 0);
                readings
                    .extend(kinds.map(|it| (format!("g.forces({id:?}, {:?}).{it}", place.id()), counts[it].clone())));
            }
        }
        readings.extend(OF_A_SEAT.map(|key| (format!("g.seat({id:?}).{key}"), facts[key].clone())));
    }
    for (place, spice) in reader.get("board_spice").iter().filter_map(Json::as_object).flatten() {
        readings.insert(format!("g.spice_at({place:?})"), spice.clone());
    }
    for (slot, numbers) in reader.get("slots").iter().filter_map(Json::as_object).flatten() {
        for (faction, number) in numbers.as_object().into_iter().flatten().filter(|(_, number)| **number != 0) {
            readings.insert(format!("g.slots[{slot:?}].{faction}"), number.clone());
        }
    }
    for (id, facts) in
        World::ALL.iter().filter_map(|world| Some((world.id(), reader.world(*world).map(|it| serde_json::json!(it))?)))
    {
        readings.extend(["side", "occupier"].map(|key| (format!("g.world({id:?}).{key}"), facts[key].clone())));
    }
    readings
}
