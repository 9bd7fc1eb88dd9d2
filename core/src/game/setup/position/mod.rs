//! Lays out a position from its keys. It has no past: it holds only what the keys state or the board shows.

mod cards;
mod forces;
mod leaders;
mod marks;
mod past;
mod write;

use std::sync::LazyLock;

use serde_json::Value as Json;

pub(in crate::game) use cards::copies_named;
pub(in crate::game) use past::PastKeys;

use crate::phases::alliance::NO_THIRD_ALLY;
use crate::powers::components;
use crate::rules::ComponentDeck;
use crate::rules::Log;
use crate::rules::SetupKeys;
use crate::rules::component_prelude::*;
use crate::state::input::{Brief, Read, flag, id, list, named, number, piece, turn};

/// The keys that every position has. Those of the components follow them, and then the [`MEMORY_KEYS`].
const GENERAL_KEYS: &[&str] = &[
    "turn",
    "phase",
    "storm",
    "next_storm",
    "dialers",
    "shield_wall_destroyed",
    "forces",
    "removed_forces",
    "spice",
    "held_spice",
    "board_spice",
    "alliances",
    "occupiers",
    "hands",
    "decks",
    "discards",
    "removed_cards",
    "last_blows",
    "sandtrout",
    "traitors",
    "dead_leaders",
    "face_down_leaders",
    "leader_revival_open",
];

/// The keys that a game writes for itself.
const MEMORY_KEYS: &[&str] = &["marks", "past"];

/// The piles of the modules.
pub(in crate::game) fn component_decks() -> impl Iterator<Item = &'static ComponentDeck> + Clone {
    components().flat_map(|component| component.decks())
}

/// The keys of every component.
pub(in crate::game) fn component_keys() -> impl Iterator<Item = &'static ComponentKey> {
    components().flat_map(|component| component.keys())
}

/// Every key that only a position has.
pub(in crate::game) fn keys() -> &'static [&'static str] {
    static KEYS: LazyLock<Vec<&str>> = LazyLock::new(|| {
        let of_components: Vec<_> = component_keys().map(|key| key.name).collect();
        [GENERAL_KEYS, &of_components, MEMORY_KEYS].concat()
    });
    &KEYS
}

/// Lets each component lay out its part. Laying out is not something that happens in the game, so it is not logged.
fn lay_out_components(stage: LayoutStage, e: &mut Engine, keys: &mut SetupKeys) {
    let quiet = Log::default();
    let e = &mut Engine::new(e.state, e.rules, &quiet);
    for component in components() {
        component.lay_out(stage, e, keys);
    }
}

pub(in crate::game) fn lay_out(e: &mut Engine, keys: &mut SetupKeys) {
    let past = PastKeys::read(keys);
    lay_out_turn_and_storm(e, keys);
    lay_out_alliances(e, keys);
    lay_out_components(LayoutStage::Map, e, keys);
    forces::lay_out(e, keys);
    lay_out_spice(e, keys);
    cards::lay_out(e, keys, &past);
    leaders::lay_out(e, keys, past.buried());
    lay_out_components(LayoutStage::Tokens, e, keys);
    cards::stack_component_decks(e, keys);
    marks::lay_out(e, keys);
    lay_out_components(LayoutStage::Supplies, e, keys);
    lay_out_components(LayoutStage::Deals, e, keys);
    e.observer().settle_bystanders();
    if !past.claims(e, keys) {
        lay_out_claims(e, keys);
    }
    past.finish(e, keys);
    check_hand_limits(e, keys);
    forces::stronghold_limits(e, keys);
    e.then(Task::BeginPhase(e.phase));
}

/// Adds what was granted in the phase's first window. This runs after the phase has started, since starting a phase
/// clears whatever lasts for only one.
pub(in crate::game) fn carry_on(e: &mut Engine, keys: &mut SetupKeys) {
    lay_out_components(LayoutStage::PhaseBegun, e, keys);
    marks::lay_out(e, keys);
    PastKeys::read(keys).carry_on(e, keys);
}

/// A faction that is playing.
fn seat(e: &Engine, name: &str) -> Read<Faction> {
    playing(e, id(name)?)
}

fn pair(e: &Engine, json: &Json) -> Read<[Faction; 2]> {
    match list(json)? {
        [one, other] if named::<Faction>(one)? != named(other)? => {
            Ok([playing(e, named(one)?)?, playing(e, named(other)?)?])
        }
        _ => Err(format!("expected two different factions, not {}", Brief(json))),
    }
}

fn lay_out_turn_and_storm(e: &mut Engine, keys: &mut SetupKeys) {
    e.turn = keys.one("turn", |json| turn(json, e.rules.last_turn())).unwrap_or(2);
    let phase = |json| match named(json)? {
        Phase::Setup => Err("a game that starts at setup is made by `new_game`".into()),
        phase => Ok(phase),
    };
    e.phase = keys.one("phase", phase).unwrap_or(Phase::Shipment);
    let before_first_storm = (e.turn, e.phase) == (1, Phase::Storm);
    let storm = keys.one("storm", |json| match Sector::try_from(number(json, 255)? as u8)? {
        sector if before_first_storm && sector != Sector::STORM_START => {
            Err("the first storm starts from sector 1".into())
        }
        sector => Ok(sector),
    });
    e.storm = (!before_first_storm).then(|| storm.unwrap_or(Sector::STORM_START));
    e.hidden().next_storm = keys.one("next_storm", |json| number(json, 40)).map(|distance| distance as u8);
    e.shield_wall_destroyed = keys.one("shield_wall_destroyed", flag).unwrap_or(false);
    if let Some(dialers) = keys.one("dialers", |json| pair(e, json)) {
        e.dialers = dialers.into();
    }
}

fn lay_out_alliances(e: &mut Engine, keys: &mut SetupKeys) {
    keys.each("alliances", |json| {
        ensure!(list(json)?.len() < 3, "{NO_THIRD_ALLY}");
        let [one, other] = pair(e, json)?;
        if let Some(taken) = [one, other].into_iter().find(|faction| e.ally(*faction).is_some()) {
            return Err(format!("{taken} is in two alliances"));
        }
        e.seats[one].ally = Some(other);
        e.seats[other].ally = Some(one);
        Ok(())
    });
}

fn lay_out_spice(e: &mut Engine, keys: &mut SetupKeys) {
    for faction in e.seats.order() {
        e.secrets(faction).spice = e.rules.starting_spice(faction);
    }
    keys.entries("spice", |_, faction, json| {
        let faction = seat(e, faction)?;
        e.secrets(faction).spice = number(json, MOST_SPICE)?;
        Ok(())
    });
    keys.entries("held_spice", |_, faction, json| {
        let faction = seat(e, faction)?;
        e.seats[faction].held = number(json, MOST_SPICE)?;
        Ok(())
    });
    keys.entries("board_spice", |_, place, json| {
        let piece = piece(place)?;
        e.board_spice[piece] = number(json, MOST_SPICE)?;
        Ok(())
    });
}

/// A faction that could have a claim to the world.
fn claimant(e: &Engine, world: World, faction: Faction) -> Read<Faction> {
    playing(e, faction)?;
    if !e.rules.worlds.contains(world) {
        return Err(e.rules.why_not_in_game(Area::World(world)));
    }
    if e.alliance(world.native()).contains(faction) {
        return Err(format!("{faction} cannot occupy its own or its ally's world"));
    }
    Ok(faction)
}

/// Stated claims came earlier in the turn, so whatever the board shows now comes after them.
fn lay_out_claims(e: &mut Engine, keys: &mut SetupKeys) {
    let mut stated = Vec::new();
    keys.entries("occupiers", |_, world, json| {
        let world = id::<World>(world)?;
        let faction = claimant(e, world, named(json)?)?;
        e.observer().claim(world, faction, Cause::Stated, 0);
        stated.push((world, faction));
        Ok(())
    });
    let cause = if e.phase == Phase::Storm { Cause::TurnStart } else { Cause::Sole };
    e.observer().observe_position(cause);
    // After an earlier fault, such as one in the forces, a missing claim would only repeat it.
    stated.retain(|(world, faction)| keys.is_faultless() && !e.worlds[*world].claimants().contains(*faction));
    for (world, faction) in stated {
        let fault = format!("under these rulings {faction} cannot have a claim with the forces that are on {world}");
        keys.fault(format_args!("occupiers.{}: {fault}", world.id()));
    }
    e.changed_hands = e.rules.worlds.filter(|world| e.occupier(world).is_some());
}

fn check_hand_limits(e: &Engine, keys: &mut SetupKeys) {
    for faction in e.seats.order() {
        let size = e.hand_size(faction);
        let limit = e.table().hand_limit(faction);
        let within =
            if size > limit { Err(format!("{size} cards are over its hand limit of {limit}")) } else { Ok(()) };
        keys.note(format_args!("hands.{}", faction.id()), within);
    }
}
