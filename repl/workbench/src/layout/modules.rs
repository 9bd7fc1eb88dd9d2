//! What the form must know of the optional modules beyond the shapes of their keys.

use sandtable_core::{
    CardSet, Discovery, DiscoveryKind, DiscoverySite, Faction, Game, Leader, Module, Named, NexusCard, Skill,
    SpiceCard, StrongholdCard,
};
use serde_json::Value as Json;

use super::PositionKeys;
use super::edits::write;
use super::fields::{FieldList, FieldOption};

/// The modules' own piles, each with its key under `decks`.
const DECKS: [(&str, Module); 4] = [
    ("skills", Module::LeaderSkills),
    ("nexus", Module::NexusCards),
    ("hiereg", Module::Discoveries),
    ("smuggler", Module::Discoveries),
];

pub(super) fn of_their_decks(list: &mut FieldList) {
    let tokens = |kind| FieldOption::all(Discovery::ALL.iter().copied().filter(|token| token.kind() == kind));
    let fields = [
        ("Top of the skill deck", FieldOption::all(Skill::ALL.iter().copied())),
        ("Top of the Nexus deck", FieldOption::all(NexusCard::ALL.iter().copied())),
        ("Next Hiereg tokens", tokens(DiscoveryKind::Hiereg)),
        ("Next Smuggler tokens", tokens(DiscoveryKind::Smuggler)),
    ];
    for ((key, module), (label, options)) in DECKS.into_iter().zip(fields) {
        if list.game.read().modules().contains(module) {
            list.many(&["decks", key], label, options, false);
        }
    }
}

/// Whether a game's Spice deck has this card.
pub(super) fn has_spice_card(game: &Game, card: SpiceCard) -> bool {
    match card {
        SpiceCard::Sandtrout => game.read().card_sets().contains(CardSet::Ix),
        _ if is_of_discoveries(card) => game.read().modules().contains(Module::Discoveries),
        _ => true,
    }
}

fn is_of_discoveries(card: SpiceCard) -> bool {
    card == SpiceCard::GreatMaker || DiscoverySite::of_card(card).is_some()
}

/// Whether an id is worth offering under this path. A shape lists more than the rules would ever accept there.
pub(super) fn is_offered(game: &Game, path: &[&str], id: &str) -> bool {
    let token = || Discovery::parse(id).ok();
    let fits = |site| DiscoverySite::parse(site).ok().map(DiscoverySite::kind) == token().map(Discovery::kind);
    let is_a_location = || token().and_then(Discovery::location).is_some();
    match *path {
        ["skills"] => Leader::parse(id).is_ok_and(Leader::is_regular),
        ["stronghold_cards"] => {
            id != StrongholdCard::HiddenMobileStronghold.id() || game.seats().contains(&Faction::Ixians)
        }
        ["discoveries", site] => fits(site),
        ["locations", site] => fits(site) && is_a_location(),
        ["new_locations"] => is_a_location(),
        ["discoveries_removed"] => !is_a_location(),
        _ => true,
    }
}

/// The seat among whose own fields this entry of a key belongs, with what it is called there.
pub(super) fn seat_of(path: &[&str], id: &str) -> Option<(Faction, String)> {
    match *path {
        ["skills"] => Leader::parse(id).ok().and_then(|leader| Some((leader.faction()?, format!("Skill of {leader}")))),
        ["nexus_cards"] => Some((Faction::parse(id).ok()?, "Nexus card".into())),
        ["discoveries_seen"] => Some((Faction::parse(id).ok()?, "Has seen the Discovery tokens in".into())),
        _ => None,
    }
}

/// Sends home the forces in locations that are no longer revealed, since those places cannot be selected any more.
pub(super) fn forget_forces_in_lost_locations(keys: &mut PositionKeys) {
    let revealed = keys.get("locations").and_then(Json::as_object).cloned().unwrap_or_default();
    let is_lost = |place: &str| Discovery::parse(place).is_ok() && revealed.values().all(|token| token != place);
    let armies = keys.get_mut("forces").and_then(Json::as_object_mut).into_iter().flat_map(|it| it.values_mut());
    for army in armies.filter_map(Json::as_object_mut) {
        army.retain(|place, _| !is_lost(place));
    }
}

/// Takes the piles and cards of modules that are off out of `decks`.
pub(super) fn forget_decks(keys: &mut PositionKeys, game: &Game) {
    for (key, _) in DECKS.into_iter().filter(|(_, module)| !game.read().modules().contains(*module)) {
        write(keys, &["decks".into(), key.into()], Json::Null);
    }
    if let Some(stacked) = keys.get_mut("decks").and_then(|decks| decks.get_mut("spice")?.as_array_mut()) {
        let card = |id: &Json| SpiceCard::parse(id.as_str()?).ok();
        stacked.retain(|id| card(id).is_none_or(|card| has_spice_card(game, card)));
    }
}
