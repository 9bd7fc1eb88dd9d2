//! What a game must have for a power to be part of it, and how to say that it is not.

use std::fmt;

use super::Ruleset;
use crate::catalog::{Card, Faction, Factions, Module, Named};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Need {
    /// A faction that is playing, or else one of some others.
    Faction(Faction, Factions),
    Advanced,
    Module(Module),
    Card(Card),
}

impl Need {
    /// What a game lacks, if it does not meet the need.
    pub(super) fn lack_in(self, rules: &Ruleset) -> Option<Absence> {
        let (is_met, absence) = match self {
            Self::Faction(faction, others) => (rules.seated.meets(others | faction), Absence::Faction(faction)),
            Self::Advanced => (rules.is_advanced(), Absence::AdvancedOnly),
            Self::Module(module) => (rules.modules.contains(module), Absence::Module(module)),
            Self::Card(card) => (rules.copies(card) > 0, Absence::NotInDeck),
        };
        (!is_met).then_some(absence)
    }
}

/// Why a power is not in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Absence {
    Faction(Faction),
    AdvancedOnly,
    Module(Module),
    NotInDeck,
    SwitchedOff,
}

impl fmt::Display for Absence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Faction(faction) => write!(f, "{faction} is not playing"),
            Self::AdvancedOnly => f.write_str("it belongs to the Advanced game"),
            Self::Module(module) => write!(f, "the {} module is off", module.name()),
            Self::NotInDeck => f.write_str("the card is not in this game's deck"),
            Self::SwitchedOff => f.write_str("the variant switches it off"),
        }
    }
}
