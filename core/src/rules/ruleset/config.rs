//! What is fixed for a whole game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::catalog::rulings::{CaladanNumber, SouthernSpice};
use crate::catalog::{Card, CardSet, Faction, Mode, Module, Numbers, Printed, Rulings, Set, World, WorldCard};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Config {
    pub(crate) mode: Mode,
    pub(crate) modules: Set<Module>,
    pub(crate) card_sets: Set<CardSet>,
    /// The cards of the Richese cache that are in the game: all with Richese, and else any that a position names.
    pub(crate) cache_cards: Set<Card>,
    pub(crate) rulings: Rulings,
    pub(crate) patch: BTreeMap<World, Patch>,
}

/// A designer's changes to the numbers of one Homeworld card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Patch {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) high_from: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) high_battle: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) low_battle: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) occupied_spice: Option<u8>,
}

impl Config {
    pub(crate) fn is_advanced(&self) -> bool {
        self.mode == Mode::Advanced
    }

    pub(crate) fn has_homeworlds(&self) -> bool {
        self.modules.contains(Module::Homeworlds)
    }

    /// Whether a faction's starred counters fight like the rest, so that a number may run on into them.
    pub(crate) fn stars_are_plain(&self, faction: Faction) -> bool {
        !self.is_advanced() && !faction.has_elites_in_basic()
    }

    /// How many of a faction's counters are told apart as elites.
    pub(crate) fn elites(&self, faction: Faction) -> u8 {
        if self.stars_are_plain(faction) && !self.has_homeworlds() { 0 } else { faction.starred() }
    }

    /// A world's card with the rulings and patches that change its numbers. The game's patch wins over a variant's.
    pub(crate) fn card(&self, world: World, variant: &Numbers) -> WorldCard {
        let mut card = world.card();
        match world {
            World::Caladan if self.rulings.caladan_number == CaladanNumber::ExampleThree => card.high_battle = 3,
            World::SouthernHemisphere if self.rulings.southern_spice == SouthernSpice::None => card.occupied_spice = 0,
            _ => {}
        }
        let patch = self.patch.get(&world).copied().unwrap_or_default();
        if let Some(high_from) = patch.high_from.or(variant.get(Printed::HighFrom(world))) {
            (card.high_from, card.low_to) = (high_from, high_from.saturating_sub(1));
        }
        card.high_battle = patch.high_battle.or(variant.get(Printed::HighBattle(world))).unwrap_or(card.high_battle);
        card.low_battle = patch.low_battle.or(variant.get(Printed::LowBattle(world))).unwrap_or(card.low_battle);
        card.occupied_spice =
            patch.occupied_spice.or(variant.get(Printed::OccupiedSpice(world))).unwrap_or(card.occupied_spice);
        card
    }
}
