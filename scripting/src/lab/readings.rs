//! What a script can read of a game, each under the expression that reads it.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::LazyLock;

use sandtable_core::{Game, Location, Named, Place, Presence, Reader, Setup};
use serde::Serialize;
use serde_json::{Value as Json, json};

use crate::game::is_blank;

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

/// The readers that are compared whole.
static WHOLE_READERS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let is_compared = |name: &&str| !LEFT_OUT.contains(name) && !Setup::GAME_KEYS.contains(name);
    Reader::names().iter().copied().filter(is_compared).collect()
});

/// One thing that a script can read of a game. It displays as the Rhai that reads it. It names things by their ids,
/// since the two games of a comparison may have different catalogs.
#[derive(Clone, PartialEq, Hash)]
pub(super) enum ReadExpression {
    Whole(&'static str),
    Forces(&'static str, &'static str, &'static str),
    Seat(&'static str, &'static str),
    SpiceAt(&'static str),
    World(&'static str, &'static str),
    Slot(String),
    Awaited,
}

impl fmt::Display for ReadExpression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(name) => write!(f, "g.{name}"),
            Self::Forces(faction, place, kind) => write!(f, "g.forces({faction:?}, {place:?}).{kind}"),
            Self::Seat(faction, field) => write!(f, "g.seat({faction:?}).{field}"),
            Self::SpiceAt(place) => write!(f, "g.spice_at({place:?})"),
            Self::World(world, field) => write!(f, "g.world({world:?}).{field}"),
            Self::Slot(name) => write!(f, "g.slots[{name:?}]"),
            Self::Awaited => f.write_str("g.prompts.map(|it| `${it.seat} ${it.kind}`)"),
        }
    }
}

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

/// What a script would read of a game. A count of 0 is left out.
pub(crate) struct GameReadings {
    all: Vec<(ReadExpression, Json)>,
    /// The slots that hold nothing. They do not set a game apart from one that has no such slots.
    blank: Vec<(ReadExpression, Json)>,
}

impl Hash for GameReadings {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.all.hash(state);
    }
}

impl GameReadings {
    /// The pieces, and who is awaited.
    pub(crate) fn of(game: &Game) -> GameReadings {
        let mut readings = GameReadings::of_pieces(game);
        readings.all.push((ReadExpression::Awaited, awaited(game)));
        readings
    }

    fn of_pieces(game: &Game) -> GameReadings {
        let _catalog = game.catalog().in_force();
        let reader = game.read();
        let id = |place: Place| Location::Place(place).id();
        let mut all = Vec::with_capacity(128);
        for &name in WHOLE_READERS.iter() {
            all.push((ReadExpression::Whole(name), reader.get(name).unwrap_or_default()));
        }
        for seat in game.seats().into_iter().filter_map(|faction| reader.seat(faction)) {
            let faction = seat.faction;
            for place in Place::known().iter().filter(|place| game.forces(faction, Location::Place(*place)).total() > 0)
            {
                let there = reader.presence(faction, place);
                for (kind, count) in
                    [("total", there.total), ("elite", there.elite), (Presence::BYSTANDERS, there.bystanders)]
                {
                    if count > 0 {
                        all.push((ReadExpression::Forces(faction.id(), id(place), kind), count.into()));
                    }
                }
            }
            let fields = [
                ("spice", json!(seat.spice)),
                ("held_spice", json!(seat.held_spice)),
                ("hand", json!(seat.hand)),
                ("traitors", json!(seat.traitors)),
                ("ally", json!(seat.ally)),
            ];
            all.extend(fields.map(|(field, value)| (ReadExpression::Seat(faction.id(), field), value)));
        }
        for place in reader.arrakis().iter().filter(|place| reader.spice_at(*place) > 0) {
            all.push((ReadExpression::SpiceAt(id(place)), reader.spice_at(place).into()));
        }
        for world in reader.worlds() {
            all.push((ReadExpression::World(world.id.id(), "side"), json!(world.side)));
            all.push((ReadExpression::World(world.id.id(), "occupier"), json!(world.occupier)));
        }
        let mut blank = Vec::new();
        for (name, value) in reader.get("slots").unwrap_or_default().as_object().into_iter().flatten() {
            let readings = if is_blank(value) { &mut blank } else { &mut all };
            readings.push((ReadExpression::Slot(name.clone()), value.clone()));
        }
        GameReadings { all, blank }
    }

    fn get(&self, expression: &ReadExpression) -> Option<&Json> {
        self.all.iter().chain(&self.blank).find(|(other, _)| other == expression).map(|(_, value)| value)
    }

    /// How a later game differs, the forces first.
    pub(super) fn differences(&self, later: &GameReadings) -> Vec<ReadingDifference> {
        let gone = self.all.iter().filter(|(expression, _)| later.all.iter().all(|(other, _)| other != expression));
        let mut expressions: Vec<_> = later.all.iter().chain(gone).map(|(expression, _)| expression).collect();
        expressions.sort_by_key(|expression| !matches!(expression, ReadExpression::Forces(..)));

        let mut differences = Vec::new();
        for expression in expressions {
            let absent = if matches!(expression, ReadExpression::Slot(_)) { Json::Null } else { Json::from(0) };
            let [was, now] = [self, later].map(|readings| readings.get(expression).unwrap_or(&absent).clone());
            if was != now {
                differences.push(ReadingDifference { reading: expression.to_string(), was, now });
            }
        }
        differences
    }
}

/// How the pieces differ between two games.
pub(super) fn differences(first: &Game, second: &Game) -> Vec<ReadingDifference> {
    GameReadings::of_pieces(first).differences(&GameReadings::of_pieces(second))
}

/// The value of [`ReadExpression::Awaited`].
pub(super) fn awaited(game: &Game) -> Json {
    let _catalog = game.catalog().in_force();
    game.prompts().into_iter().map(|prompt| [prompt.seat.id(), prompt.kind.id()].join(" ")).collect()
}
