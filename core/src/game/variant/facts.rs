//! The table as a variant's function reads it. Each reader works out only what it is asked for, and a secret is an
//! error where a script's reader would give nothing.

use std::sync::{Arc, Weak};

use serde_json::{Value as Json, json};

use crate::game::{CollectedSpice, Reader};
use crate::phases::arrival;
use crate::rules::prelude::*;
use crate::rules::{Bounds, Limit, Log, Ruleset, Sight, Slot};
use crate::state::input::{Read, location, named, text};

/// The readers that take no argument. Scripts have the same ones, and none of them holds a secret.
pub(super) const PROPERTIES: &[&str] = &[
    "turn",
    "phase",
    "mode",
    "modules",
    "rulings",
    "seats",
    "storm",
    "storm_order",
    "alliances",
    "board_spice",
    "dead_leaders",
    "tech_tokens",
    "auction",
    "battle",
];

pub(super) const READERS: &[&str] = &[
    "seat",
    "ally",
    "alliance",
    "hand_limit",
    "spice",
    "hand",
    "forces",
    "places",
    "open_places",
    "spice_at",
    "world",
    "occupier",
    "territory",
    "sectors",
    "terrain",
    "in_storm",
    "leader",
    "card",
    "slot",
];

/// A copy of the public facts, which a function may hold for as long as it likes.
pub(super) struct Facts {
    pub(super) public: Public,
    rules: Weak<Ruleset>,
    /// The rule whose function is reading.
    pub(super) rule: Rule,
    /// The seat that is choosing, with what it can spend and its hand.
    chooser: Option<(Faction, Spice, Cards)>,
    is_advanced: bool,
}

impl Facts {
    pub(super) fn new(t: &Table, rule: Rule, chooser: Option<&SeatView>) -> Self {
        Self {
            public: t.public.clone(),
            rules: t.rules.homebrew.as_ref().map(|homebrew| homebrew.rules.clone()).unwrap_or_default(),
            rule,
            chooser: chooser.map(|v| (v.seat, v.spendable(), v.secrets.hand)),
            is_advanced: t.rules.is_advanced(),
        }
    }

    pub(super) fn bounds(&self, limit: Limit) -> Bounds {
        Bounds { limit, seated: self.public.seated(), is_advanced: self.is_advanced }
    }

    /// Reads the table through `look`. That may ask other homebrew rules, and a fault in one of them is returned here.
    pub(super) fn look<T>(&self, look: impl FnOnce(&Table) -> Read<T>) -> Read<T> {
        let rules: Arc<Ruleset> = self.rules.upgrade().ok_or("its game is gone")?;
        let log = Log::default();
        let seen = look(&Table::new(&self.public, &rules, &log).quiet());
        match log.take_fault() {
            Some((_, fault)) => Err(fault),
            None => seen,
        }
    }

    pub(super) fn read(&self, name: &str, arguments: &[Json]) -> Read<Json> {
        self.look(|t| {
            let reader = Reader { sight: Sight::of_table(t.public, t.rules) };
            let place = |json| location(text(json)?);
            Ok(match (name, arguments) {
                ("battle", []) => battle(t, &reader),
                (_, []) if PROPERTIES.contains(&name) => reader.get(name).unwrap_or_default(),
                ("seat", [faction]) => seat(t, self.bounds(Limit::None).faction(faction)?),
                ("ally", [Json::Null]) => Json::Null,
                ("alliance", [Json::Null]) => json!([]),
                ("ally", [faction]) => json!(t.ally(named(faction)?)),
                ("alliance", [faction]) => json!(t.alliance(named(faction)?)),
                ("hand_limit", [faction]) => json!(t.hand_limit(named(faction)?)),
                ("spice", [faction]) => json!(self.secrets_of(named(faction)?)?.0),
                ("hand", [faction]) => json!(self.secrets_of(named(faction)?)?.1),
                ("forces", [faction, at]) => json!(reader.presence(named(faction)?, place(at)?)),
                ("places", [faction]) => t.presence(named(faction)?).shown(),
                ("open_places", [faction]) => open_places(t, named(faction)?).shown(),
                ("spice_at", [at]) => json!(reader.spice_at(place(at)?)),
                ("world", [world]) => json!(reader.world_in_play(named(world)?)?),
                ("occupier", [world]) => json!(t.occupier(named(world)?)),
                ("territory", [at]) => json!(place(at)?.area()),
                ("sectors", [at]) => place(at)?.area().places().shown(),
                ("terrain", [at]) => terrain(place(at)?.area()),
                ("in_storm", [at]) => json!(t.stormbound().meets(place(at)?.places())),
                ("leader", [leader]) => {
                    let leader: Leader = named(leader)?;
                    json!({ "faction": leader.faction(), "strength": t.rules.strength(leader) })
                }
                ("card", [card]) => json!({ "class": named::<Card>(card)?.class() }),
                ("slot", [name, faction]) => json!(t.tally(slot(t, name)?.id, named(faction)?)),
                ("forces" | "slot", _) => return Err("it takes two arguments".into()),
                _ => return Err("it takes one argument".into()),
            })
        })
    }

    fn secrets_of(&self, faction: Faction) -> Read<(Spice, Cards)> {
        match self.chooser {
            Some((seat, spice, hand)) if seat == faction => Ok((spice, hand)),
            _ => Err(format!("that is a secret, which only the keys and `run` of a choice by {faction} can read")),
        }
    }
}

/// The variant's slot with this name.
pub(super) fn slot<'a>(t: &'a Table, name: &Json) -> Read<&'a Slot> {
    let name = text(name)?;
    let slots = t.rules.variant_slots();
    let names = Listed(slots.iter().map(|slot| &slot.name));
    slots.iter().find(|slot| slot.name == name).ok_or_else(|| format!("`slots` declares {names}, not {name:.60}"))
}

fn seat(t: &Table, faction: Faction) -> Json {
    let Seat { ally, hand_size, held, leaders, this_turn: done, .. } = &t.seats[faction];
    json!({
        "ally": ally,
        "hand_size": hand_size,
        "held_spice": held,
        "leaders": *leaders & Leader::DISCS,
        "revived": done.revived,
        "shipped": done.shipped,
        "moved": done.moved,
        "collected": CollectedSpice::of(done),
    })
}

/// The battle as scripts read it, with how it stands.
fn battle(t: &Table, reader: &Reader) -> Json {
    let (Some(battle), Some(mut json)) = (&t.battle, reader.get("battle")) else { return Json::Null };
    json["field"] = battle.field.shown();
    json["sides"] = battle.sides.iter().map(|side| (side.fighter.id(), json!(side.members))).collect();
    json["winner"] = json!(battle.winner);
    json["loser"] = json!(battle.loser());
    json["traitor"] = json!(battle.has_traitor());
    json["explosion"] = json!(battle.explosion);
    json
}

/// Where a faction's forces may be put and left, within storm, stronghold and ally limits.
fn open_places(t: &Table, faction: Faction) -> Places {
    arrival::open_ground(t, faction) | (t.rules.world_places() - t.allys_worlds(faction))
}

fn terrain(area: Area) -> Json {
    match area {
        Area::Territory(territory) => json!(match territory.terrain() {
            Terrain::Sand => "sand",
            Terrain::Rock => "rock",
            Terrain::Stronghold => "stronghold",
            Terrain::PolarSink => "polar_sink",
        }),
        Area::World(_) => json!("world"),
        Area::Reserves | Area::Tanks => Json::Null,
    }
}
