//! The keys and ids that can stand under each key or argument, in the catalog that is in force.

use sandtable_core::{
    Area, Card, CardSet, Catalog, Discovery, Faction, Leader, Level, Mode, Module, Named, NexusCard, Phase, Place,
    Rule, Rulings, Setup, Skill, SpiceCard, StrongholdCard, Verb, World,
};

fn ids<T: Named>() -> Vec<&'static str> {
    T::known().iter().map(T::id).collect()
}

pub(super) fn factions() -> Vec<&'static str> {
    ids::<Faction>()
}

fn places() -> Vec<&'static str> {
    [ids::<Area>(), ids::<Place>()].concat()
}

fn rules() -> Vec<&'static str> {
    Rule::all().chain(Catalog::current().rules()).map(Rule::id).collect()
}

fn rulings() -> Vec<&'static str> {
    Rulings::ALL.iter().map(|ruling| ruling.id).collect()
}

/// What can be looked up or asked about.
pub fn subjects() -> Vec<&'static str> {
    [rules(), rulings(), factions(), ids::<Area>(), ids::<Card>(), ids::<Leader>()].concat()
}

/// Any id, for where nothing narrower is known.
pub(super) fn all() -> Vec<&'static str> {
    [subjects(), places(), ids::<Phase>(), ids::<Mode>(), ids::<Module>()].concat()
}

/// The keys of the map that a function takes, or of one that lies within it under `path`.
pub(super) fn keys(function: &str, path: &[&str]) -> Option<Vec<&'static str>> {
    Some(match (function, path) {
        ("position", []) => [Setup::GAME_KEYS, Setup::position_keys()].concat(),
        ("new_game", []) => Setup::GAME_KEYS.to_vec(),
        (_, []) => Verb::keys_of(function)?.iter().map(|key| key.id()).collect(),
        ("position", ["forces" | "spice" | "held_spice" | "hands" | "traitors" | "removed_forces"]) => factions(),
        ("position", ["forces", _]) | (_, ["from" | "board_spice" | "ambassadors"]) => places(),
        (_, ["forces" | "free"] | ["from", _] | ["forces", _, _]) => vec!["normal", "elite"],
        (_, ["rulings"]) => rulings(),
        (_, ["patch" | "occupiers"]) => ids::<World>(),
        (_, ["patch", _]) => vec!["high_from", "high_battle", "low_battle", "occupied_spice"],
        (_, ["decks"]) => vec!["treachery", "spice"],
        _ => return None,
    })
}

/// The strings that can be the value of the last key of `path`, or of an argument of that name. `seats` are those of
/// the game in hand.
pub(super) fn values(function: &str, path: &[&str], seats: &[&'static str]) -> Option<Vec<&'static str>> {
    let makes_a_game = matches!(function, "position" | "new_game" | "simulate");
    Some(match path {
        ["rulings", id] => Rulings::ALL.iter().find(|it| it.id == *id)?.options.iter().map(|it| it.id).collect(),
        ["decks", "spice"] => ids::<SpiceCard>(),
        ["skills", _] | ["decks", "skills"] => ids::<Skill>(),
        ["nexus_cards", _] | ["nexus_discards"] | ["decks", "nexus"] => ids::<NexusCard>(),
        ["discoveries" | "locations", _] | ["decks", "hiereg" | "smuggler"] => ids::<Discovery>(),
        ["hands", _] | ["decks", _] | [.., "card" | "cards" | "weapon" | "defense" | "hand"] => ids::<Card>(),
        ["traitors", _] | [.., "leader" | "leaders" | "dead_leaders" | "traitors"] => ids::<Leader>(),
        ["occupiers" | "stronghold_cards", _] | ["seats" | "alliances" | "duke"] => factions(),
        ["to"] if function == "bribe" => seats.to_vec(),
        [.., "seat" | "faction" | "against"] => {
            if makes_a_game {
                factions()
            } else {
                seats.to_vec()
            }
        }
        [.., "to" | "from" | "also_from" | "via" | "place" | "mobile_stronghold"] => places(),
        [.., "rule" | "cancel"] => rules(),
        ["phase"] => ids::<Phase>(),
        ["mode"] => ids::<Mode>(),
        ["modules"] => ids::<Module>(),
        ["card_sets"] => ids::<CardSet>(),
        ["bots" | "level"] => ids::<Level>(),
        ["id"] => match function {
            "world" | "world_card" => ids::<World>(),
            "card" => ids::<Card>(),
            "skill_card" => ids::<Skill>(),
            "stronghold_card" => ids::<StrongholdCard>(),
            "nexus_card" => ids::<NexusCard>(),
            "discovery" => ids::<Discovery>(),
            "leader" => ids::<Leader>(),
            _ => rules(),
        },
        _ => return None,
    })
}
