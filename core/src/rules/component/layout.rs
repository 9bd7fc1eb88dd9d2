//! What the general keys of a position and a component's own keys both check as they are laid out.

use super::ensure;
use serde_json::Value as Json;

use crate::catalog::{Faction, Leader, List, Module, Named, Rule, Territory};
use crate::rules::engine::Engine;
use crate::state::input::{self, Read};

/// The faction, if it is playing.
pub(crate) fn playing(e: &Engine, faction: Faction) -> Read<Faction> {
    ensure!(e.plays(faction), "{faction} is not playing");
    Ok(faction)
}

/// The owner of a power, if this game has the power.
pub(crate) fn owner_of(e: &Engine, rule: Rule) -> Read<Faction> {
    let Some(power) = e.rules.power(rule) else { return Err(format!("{rule} is not in this game")) };
    match (e.rules.absence(power), e.rules.owner(rule)) {
        (Some(absence), _) => Err(absence.to_string()),
        (None, Some(owner)) => Ok(owner),
        (None, None) => Err(format!("{rule} has no owner")),
    }
}

/// The stronghold of this game that has a name.
pub(crate) fn stronghold(e: &Engine, name: &str) -> Read<Territory> {
    let territory: Territory = input::id(name)?;
    let exists = e.arrakis().meets(territory.places());
    ensure!(territory.is_stronghold() && exists, "{territory} is not a stronghold of this game");
    Ok(territory)
}

/// The leader, if this game has it.
pub(crate) fn in_game(e: &Engine, leader: Leader) -> Read<Leader> {
    ensure!(e.table().leaders_in_game().contains(leader), "{leader} is not in this game");
    Ok(leader)
}

/// Refuses a leader that `taker` could not have got from another faction.
pub(crate) fn check_takeable(e: &Engine, taker: Faction, leader: Leader) -> Read {
    let is_takeable = leader.is_regular() && e.holder_of(in_game(e, leader)?).is_some_and(|holder| holder != taker);
    ensure!(is_takeable, "{leader} is not a living leader that {taker} could have taken");
    Ok(())
}

/// Takes a leader's Traitor card out of the deck, and gives it to a faction.
pub(crate) fn deal_traitor(e: &mut Engine, faction: Faction, leader: Leader) -> Read {
    let is_held = e.state.secrets.iter().any(|(_, secrets)| secrets.traitors.contains(leader));
    ensure!(!is_held, "the Traitor card of {leader} is named twice");
    ensure!(e.hidden().traitor_deck.contains(leader), "the Traitor card of {leader} is not in this game");
    e.hidden().traitor_deck.remove(leader);
    e.secrets(faction).traitors.insert(leader);
    Ok(())
}

/// Refuses a key of a module that is off.
pub(crate) fn check_module(e: &Engine, module: Module) -> Read {
    ensure!(e.rules.modules.contains(module), "the {module} module is off");
    Ok(())
}

/// Takes the card or token that a position names out of its pile.
pub(crate) fn take_from<T: Named + Default, const N: usize>(pile: &mut List<T, N>, card: T) -> Read<T> {
    let index =
        pile.iter().position(|other| *other == card).ok_or_else(|| format!("{} is named twice", card.name()))?;
    Ok(pile.remove(index))
}

/// Moves the cards that a position names to the top of their pile, the first on top.
pub(crate) fn stack<T: Named + Default, const N: usize>(pile: &mut List<T, N>, names: &[Json]) -> Read {
    let top: Vec<T> = names.iter().map(|name| take_from(pile, input::named(name)?)).collect::<Read<_>>()?;
    pile.extend(top.into_iter().rev());
    Ok(())
}

/// A pile as a script reads it, the top card first.
pub(crate) fn top_first<T: Named>(pile: &[T]) -> Json {
    pile.iter().rev().map(|card| card.id()).collect()
}
