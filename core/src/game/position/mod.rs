//! Lays out a position from its keys. It has no past: it holds only what the keys state or the board shows.

mod cards;
mod forces;
mod leaders;
mod past;
mod tokens;
mod write;

use serde_json::Value as Json;

pub(super) use cards::copies_named;
pub(super) use past::Past;

use crate::game::keys::Keys;
use crate::rules::prelude::*;
use crate::state::input::{Brief, Read, flag, id, list, location, named, number};

pub(super) const KEYS: &[&str] = &[
    "turn",
    "phase",
    "storm",
    "next_storm",
    "dialers",
    "shield_wall_destroyed",
    "forces",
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
    "spent_face_dancers",
    "dead_leaders",
    "face_down_leaders",
    "leader_revival_open",
    "captives",
    "gholas",
    "duke",
    "kwisatz_haderach",
    "battle_losses",
    "prediction",
    "special_karama_used",
    "mobile_stronghold",
    "tech_tokens",
    "no_field",
    "terror",
    "terror_spent",
    "terror_removed",
    "aftermath",
    "ambassadors",
    "ambassador_supply",
    "ambassadors_aside",
    "ambassadors_removed",
    "inflation",
    "marks",
    "past",
];

pub(super) fn lay_out(e: &mut Engine, keys: &mut Keys) {
    let past = Past::read(keys);
    clock(e, keys);
    alliances(e, keys);
    tokens::mobile_stronghold(e, keys);
    forces::lay_out(e, keys);
    spice(e, keys);
    cards::lay_out(e, keys, &past);
    leaders::lay_out(e, keys, past.buried());
    tokens::lay_out(e, keys);
    e.observer().settle_advisors();
    if !past.claims(e, keys) {
        claims(e, keys);
    }
    past.finish(e, keys);
    hand_limits(e, keys);
    forces::stronghold_limits(e, keys);
    e.then(Task::BeginPhase(e.phase));
}

/// Once the phase has started, and so cleared away the last one's, adds what was granted in its first window.
pub(super) fn carry_on(e: &mut Engine, keys: &mut Keys) {
    tokens::marks(e, keys);
    Past::read(keys).carry_on(e, keys);
}

/// A faction that is playing.
fn seat(e: &Engine, name: &str) -> Read<Faction> {
    playing(e, id(name)?)
}

fn playing(e: &Engine, faction: Faction) -> Read<Faction> {
    e.plays(faction).then_some(faction).ok_or_else(|| format!("{faction} is not playing"))
}

/// The owner of a power that this game has.
fn owner_of(e: &Engine, rule: Rule) -> Read<Faction> {
    let power = e.rules.power(rule).ok_or_else(|| format!("{rule} is not in this game"))?;
    match (power.absence, power.owner) {
        (None, Some(owner)) => Ok(owner),
        (absence, _) => Err(absence.map_or_else(|| format!("{rule} has no owner"), |absence| absence.to_string())),
    }
}

fn turn(json: &Json) -> Read<u8> {
    let turn = number(json, LAST_TURN.into()).ok().filter(|turn| *turn > 0);
    turn.map(|turn| turn as u8).ok_or_else(|| format!("turns run from 1 to {LAST_TURN}, not {}", Brief(json)))
}

fn piece(name: &str) -> Read<Piece> {
    location(name)?.exact()?.piece().ok_or_else(|| format!("{name} is not on Arrakis"))
}

fn pair(e: &Engine, json: &Json) -> Read<[Faction; 2]> {
    match list(json)? {
        [one, other] if named::<Faction>(one)? != named(other)? => {
            Ok([playing(e, named(one)?)?, playing(e, named(other)?)?])
        }
        _ => Err(format!("expected two different factions, not {}", Brief(json))),
    }
}

fn clock(e: &mut Engine, keys: &mut Keys) {
    e.turn = keys.one("turn", turn).unwrap_or(2);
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
    e.dialers = keys.one("dialers", |json| pair(e, json)).map_or(e.dialers, Factions::from);
}

fn alliances(e: &mut Engine, keys: &mut Keys) {
    keys.each("alliances", |json| {
        let [one, other] = pair(e, json)?;
        if let Some(taken) = [one, other].into_iter().find(|faction| e.ally(*faction).is_some()) {
            return Err(format!("{taken} is in two alliances"));
        }
        (e.seats[one].ally, e.seats[other].ally) = (Some(other), Some(one));
        Ok(())
    });
}

fn spice(e: &mut Engine, keys: &mut Keys) {
    e.seats.order().into_iter().for_each(|faction| e.secrets(faction).spice = e.rules.starting_spice(faction));
    keys.entries("spice", |_, faction, json| {
        let faction = seat(e, faction)?;
        number(json, MOST_SPICE).map(|spice| e.secrets(faction).spice = spice)
    });
    keys.entries("held_spice", |_, faction, json| {
        let faction = seat(e, faction)?;
        number(json, MOST_SPICE).map(|spice| e.seats[faction].held = spice)
    });
    keys.entries("board_spice", |_, place, json| {
        let piece = piece(place)?;
        number(json, MOST_SPICE).map(|spice| e.board_spice[piece] = spice)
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
fn claims(e: &mut Engine, keys: &mut Keys) {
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
    // A fault in the forces would only be told again here.
    stated.retain(|(world, faction)| keys.is_faultless() && !e.worlds[*world].claimants().contains(*faction));
    for (world, faction) in stated {
        let fault = format!("under these rulings {faction} cannot have a claim with the forces that are on {world}");
        keys.fault(format_args!("occupiers.{}: {fault}", world.id()));
    }
    e.changed_hands = e.rules.worlds.filter(|world| e.occupier(world).is_some());
}

fn hand_limits(e: &Engine, keys: &mut Keys) {
    for faction in e.seats.order() {
        let (size, limit) = (e.hand_size(faction), e.table().hand_limit(faction));
        let within =
            if size > limit { Err(format!("{size} cards are over its hand limit of {limit}")) } else { Ok(()) };
        keys.note(format_args!("hands.{}", faction.id()), within);
    }
}
