//! What is known of a Homeworld beyond the forces on it: its side and the claims to it.

use serde::{Deserialize, Serialize};

use super::seats::CIRCLES;
use crate::catalog::{Faction, Factions, List, Rule, Side, table};

table! {
    /// How a claim was gained.
    #[non_exhaustive]
    pub enum Cause("cause", u8) {
        Sole "sole" "it is alone there",
        TurnEnd "turn_end" "it is there as the turn ends",
        TurnStart "turn_start" "it is there as the turn starts",
        Stated "stated" "the position says so",
    }
}

impl Cause {
    pub(crate) fn rule(self) -> Rule {
        match self {
            Self::Sole => Rule::OCCUPATION_SOLE,
            Self::TurnEnd => Rule::OCCUPATION_TURN_END,
            Self::TurnStart => Rule::OCCUPATION_TURN_START,
            Self::Stated => Rule::OCCUPATION_OCCUPIER,
        }
    }
}

/// A foreign faction's claim to a world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Claim {
    /// Whose it is.
    pub faction: Faction,
    /// The turn in which it was gained or last renewed.
    pub turn: u8,
    /// How.
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct WorldState {
    pub(crate) side: Side,
    /// The live claims, the occupier's first.
    pub(crate) claims: List<Claim, CIRCLES>,
}

impl WorldState {
    pub(crate) fn occupier(&self) -> Option<Faction> {
        self.claims.first().map(|claim| claim.faction)
    }

    pub(crate) fn claimants(&self) -> Factions {
        self.claims.iter().map(|claim| claim.faction).collect()
    }
}
