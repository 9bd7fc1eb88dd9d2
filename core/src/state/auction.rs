//! The Bidding phase's row, and the auction of one card.

use serde::{Deserialize, Serialize};

use super::seats::Order;
use super::spice::Spice;
use crate::catalog::{Card, Faction, Factions, Rule};

/// How bids are taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Bidding {
    /// Round and round, until all others pass.
    Normal,
    /// One chance each.
    OnceAround,
    /// One secret bid each.
    Silent,
}

impl Bidding {
    /// The rule that says how it goes.
    pub(crate) fn rule(self) -> Rule {
        match self {
            Self::Normal => Rule::BIDDING_RAISE,
            Self::OnceAround => Rule::RICHESE_ONCE_AROUND,
            Self::Silent => Rule::RICHESE_SILENT,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Auction {
    /// The rule under which the card is offered.
    pub(crate) rule: Rule,
    /// Counts the phase's auctions from 1.
    pub(crate) number: u8,
    pub(crate) bidding: Bidding,
    /// Whose card it is; nobody's if it is from the row.
    pub(crate) seller: Option<Faction>,
    /// The card, if it is offered face up.
    pub(crate) face_up: Option<Card>,
    /// The bidders, the opener first.
    pub(crate) order: Order,
    /// Who was asked last.
    pub(crate) asked: Option<Faction>,
    /// Who has been asked since the top bid, or at all in a single round.
    pub(crate) heard: Factions,
    pub(crate) top: Option<(Faction, Spice)>,
    /// Whether a Karama has bought the card for the top bidder.
    pub(crate) by_karama: bool,
}

/// What carries over from one auction of a phase to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Row {
    /// Cards still waiting face down.
    pub(crate) waiting: u8,
    pub(crate) auctions: u8,
    pub(crate) last_opener: Option<Faction>,
}
