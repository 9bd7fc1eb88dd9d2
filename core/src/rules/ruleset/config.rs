//! What is fixed for a whole game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::patch::Patch;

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
    /// By the id of a thing or a rule, its new numbers and any new name.
    #[cfg_attr(test, schemars(with = "BTreeMap<String, BTreeMap<String, Json>>"))]
    pub(crate) patch: Patch,
    /// The values that the game gives to its variant's parameters.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) params: BTreeMap<String, Json>,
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

    /// A world's card with the rulings and patches that change its numbers.
    pub(crate) fn card(&self, world: World, numbers: &Numbers) -> WorldCard {
        let mut card = world.card();
        match world {
            World::Caladan if self.rulings.caladan_number == CaladanNumber::ExampleThree => card.high_battle = 3,
            World::SouthernHemisphere if self.rulings.southern_spice == SouthernSpice::None => card.occupied_spice = 0,
            _ => {}
        }
        if let Some(high_from) = numbers.get(Printed::HighFrom(world)) {
            (card.high_from, card.low_to) = (high_from, high_from.saturating_sub(1));
        }
        let counted = if card.elites_only { Printed::Elites } else { Printed::Forces };
        card.high_to = numbers.get(counted(card.native)).unwrap_or(card.high_to);
        card.high_battle = numbers.get(Printed::HighBattle(world)).unwrap_or(card.high_battle);
        card.low_battle = numbers.get(Printed::LowBattle(world)).unwrap_or(card.low_battle);
        card.occupied_spice = numbers.get(Printed::OccupiedSpice(world)).unwrap_or(card.occupied_spice);
        card
    }
}
