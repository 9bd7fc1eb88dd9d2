//! The table as a variant's function reads it. Each reader works out only what it is asked for, and a secret is an
//! error where a script's reader would give nothing.

use serde_json::{Value as Json, json};

use super::facts::Facts;
use super::passage;
use crate::game::{CollectedSpice, Reader};
use crate::phases::{fares, revival, shipping_order};
use crate::powers::tokens;
use crate::rules::prelude::*;
use crate::rules::{Limit, Sight};
use crate::state::input::{Read, named, number, place, text};

/// The readers that take no argument. Scripts have most of them too.
pub(super) const PROPERTIES: &[&str] = &[
    "turn",
    "last_turn",
    "phase",
    "mode",
    "modules",
    "rulings",
    "params",
    "seats",
    "storm",
    "storm_order",
    "stormbound",
    "next_storm",
    "territories",
    "strongholds",
    "alliances",
    "board_spice",
    "dead_leaders",
    "tech_tokens",
    "tokens",
    "auction",
    "battle",
    "stopped",
    "winners",
    "victory",
];

pub(super) const READERS: &[&str] = &[
    "seat",
    "ally",
    "alliance",
    "hand_limit",
    "spice",
    "hand",
    "traitors",
    "forces",
    "places",
    "open_places",
    "occupants",
    "fare",
    "spice_at",
    "world",
    "occupier",
    "territory",
    "sectors",
    "terrain",
    "in_storm",
    "neighbours",
    "within",
    "distance",
    "leader",
    "card",
    "slot",
    "tokens_in",
];

/// No two places are so many borders apart.
const ACROSS_THE_MAP: u8 = 20;

pub(super) fn read(facts: &Facts, name: &str, arguments: &[Json]) -> Read<Json> {
    facts.look(|t| {
        let reader = Reader { sight: Sight::of_table(t.public, t.rules) };
        let seated = |json| facts.bounds(Limit::None).faction(json);
        let secrets = |json| facts.insight.seat(named(json)?);
        Ok(match (name, arguments) {
            ("battle", []) => battle(t, &reader),
            ("last_turn", []) => json!(t.rules.last_turn()),
            ("stormbound", []) => t.stormbound().shown(),
            ("next_storm", []) => json!(facts.insight.next_storm()?),
            ("territories", []) => json!(Territory::holding(t.arrakis())),
            ("strongholds", []) => json!(Territory::holding(t.strongholds())),
            ("tokens", []) => tokens_in(facts, t, Places::all()),
            (_, []) if PROPERTIES.contains(&name) => reader.get(name).unwrap_or_default(),
            ("seat", [faction]) => seat(t, seated(faction)?),
            ("ally", [Json::Null]) => Json::Null,
            ("alliance", [Json::Null]) => json!([]),
            ("ally", [faction]) => json!(t.ally(named(faction)?)),
            ("alliance", [faction]) => json!(t.alliance(named(faction)?)),
            ("hand_limit", [faction]) => json!(t.hand_limit(named(faction)?)),
            ("spice", [faction]) => json!(secrets(faction)?.spice),
            ("hand", [faction]) => json!(secrets(faction)?.hand),
            ("traitors", [faction]) => json!(secrets(faction)?.traitors),
            ("forces", [faction, at]) => json!(reader.presence(named(faction)?, place(at)?)),
            ("places", [faction]) => t.presence(named(faction)?).shown(),
            ("open_places", [faction]) => passage::open_places(t, named(faction)?).shown(),
            ("occupants", [at]) => json!(t.occupants(place(at)?.places())),
            ("fare", [faction, to, count]) => {
                let to = place(to)?.places().first().unwrap_or_default();
                json!(fares::from_reserves(t, seated(faction)?, to, number(count, Faction::FORCES.into())? as u8))
            }
            ("spice_at", [at]) => json!(reader.spice_at(place(at)?)),
            ("world", [world]) => json!(reader.world_in_play(named(world)?)?),
            ("occupier", [world]) => json!(t.occupier(named(world)?)),
            ("territory", [at]) => json!(place(at)?.area()),
            ("sectors", [at]) => place(at)?.area().places().shown(),
            ("terrain", [at]) => terrain(place(at)?.area()),
            ("in_storm", [at]) => json!(t.stormbound().meets(place(at)?.places())),
            ("neighbours", [at]) => {
                let own = place(at)?.area().places();
                json!(Territory::holding(t.around(own) - own))
            }
            ("within", [at, borders]) => {
                let borders = number(borders, ACROSS_THE_MAP.into())? as u8;
                json!(Territory::holding(t.reach(place(at)?.places(), borders, t.arrakis())))
            }
            ("distance", [from, to]) => distance(t, place(from)?, place(to)?),
            ("leader", [id]) => leader(t, named(id)?),
            ("card", [card]) => json!({ "class": named::<Card>(card)?.class() }),
            ("slot", [name]) => slot(facts, t, name, None)?,
            ("slot", [name, subject]) => slot(facts, t, name, Some(subject))?,
            ("tokens_in", [at]) => tokens_in(facts, t, place(at)?.area().places()),
            ("fare", _) => return Err("it takes a faction, a place and a number of forces".into()),
            ("forces" | "slot" | "within" | "distance", _) => return Err("it takes two arguments".into()),
            _ => return Err("it takes one argument".into()),
        })
    })
}

fn slot(facts: &Facts, t: &Table, name: &Json, subject: Option<&Json>) -> Read<Json> {
    let slot = t.rules.slot(text(name)?)?;
    // A faction that is not playing has nothing in any slot.
    let at = slot.at(subject, Factions::all())?;
    let secrets: &[Kept] = match at.faction {
        Some(faction) if slot.is_secret && t.plays(faction) => &facts.insight.seat(faction)?.kept,
        _ => &[],
    };
    Ok(slot.shown(slot.get(at, t, secrets)))
}

fn tokens_in(facts: &Facts, t: &Table, places: Places) -> Json {
    let shown = |token: Kept| {
        let owner = token.faction.and_then(|owner| facts.insight.seat(owner).ok());
        tokens::shown(token, tokens::face(token, owner.map_or(&[], |owner| &owner.kept)))
    };
    tokens::on_board(t).filter(|token| places.meets(token.place.into())).map(shown).collect()
}

fn distance(t: &Table, from: Location, to: Location) -> Json {
    let borders = |to: Place| t.distance(from.places() & t.arrakis(), to, ACROSS_THE_MAP, t.arrakis());
    json!(to.places().iter().filter_map(borders).min())
}

fn seat(t: &Table, faction: Faction) -> Json {
    let Seat { ally, hand_size, held, leaders, removed, special_karama_used, this_turn: done, .. } = &t.seats[faction];
    json!({
        "ally": ally,
        "hand_size": hand_size,
        "held_spice": held,
        "leaders": *leaders & Leader::DISCS,
        "removed": removed.shown(),
        "special_karama_used": special_karama_used,
        "revived": done.revived,
        "shipped": done.shipped,
        "moved": done.moved,
        "still_to_revive": revival::is_still_to_revive(t, faction),
        "still_to_ship": shipping_order::is_still_to_ship(t, faction),
        "collected": CollectedSpice::of(done),
    })
}

fn leader(t: &Table, leader: Leader) -> Json {
    json!({
        "faction": leader.faction(),
        "strength": t.rules.strength(leader),
        "holder": t.holder_of(leader),
        "dead": t.dead.contains(leader),
        "fought_in": t.fought.iter().find(|(other, _)| *other == leader).map(|(_, area)| area),
    })
}

/// The battle as scripts read it, with how it stands.
fn battle(t: &Table, reader: &Reader) -> Json {
    let (Some(battle), Some(mut json)) = (&t.battle, reader.get("battle")) else { return Json::Null };
    let losses = |side: &Combatant| {
        let side = *side;
        side.members.iter().map(move |it| (it.id(), if it == side.army { side.lost.total() } else { side.ally_lost }))
    };
    json["field"] = battle.field.shown();
    json["sides"] = battle.sides.iter().map(|side| (side.fighter.id(), json!(side.members))).collect();
    json["armies"] = battle.sides.iter().map(|side| side.army.id()).collect();
    json["losses"] = battle.sides.iter().flat_map(losses).collect();
    json["winner"] = json!(battle.winner);
    json["loser"] = json!(battle.loser());
    json["traitor"] = json!(battle.has_traitor());
    json["explosion"] = json!(battle.explosion);
    json
}

fn terrain(area: Area) -> Json {
    match area {
        Area::Territory(territory) => json!(territory.terrain()),
        Area::World(_) => json!("world"),
        Area::Reserves | Area::Tanks => Json::Null,
    }
}
