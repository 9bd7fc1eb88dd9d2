//! The pending work of a homebrew rule. Its functions change nothing themselves: they ask for these changes, and the
//! engine makes them.

use serde::{Deserialize, Serialize};

use super::moment::Moment;
use super::{Cards, Count, Purse, Span, Spice};
use crate::catalog::{Card, Faction, Factions, Leader, Location, Place, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Work {
    /// Reacts to a moment, behind a window if a Karama could stop that.
    React(Moment),
    /// Reacts to it now that the window has closed.
    Proceed(Moment),
    Make(Alteration),
    /// Follows the effects of a choice at the end of a phase, which stays open until all have passed again.
    ReopenPhaseEnd,
}

/// A change that a homebrew rule asks for. Each goes as far as it can when its turn comes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Alteration {
    Pay {
        from: Purse,
        to: Purse,
        spice: Spice,
    },
    Transfer(ForceTransfer),
    Draw {
        faction: Faction,
        count: u8,
    },
    Discard {
        faction: Faction,
        cards: Cards,
    },
    DiscardAtRandom {
        faction: Faction,
        count: u8,
    },
    /// Without a card, one at random.
    GiveCard {
        from: Faction,
        to: Faction,
        card: Option<Card>,
    },
    ShowHand {
        faction: Faction,
        to: Faction,
    },
    KillLeader(Leader),
    ReviveLeader(Leader),
    SetSlot {
        slot: Rule,
        faction: Faction,
        span: Span,
        value: u16,
    },
    /// Puts the rule's choice to a seat, with the particulars that its functions will read.
    Offer {
        seat: Faction,
        faction: Faction,
        place: Place,
        number: u16,
    },
}

/// Forces to be taken from one place to another, before it is known how many there are to take.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct ForceTransfer {
    pub(crate) faction: Faction,
    pub(crate) from: Location,
    pub(crate) to: Location,
    pub(crate) forces: Count,
}

impl Alteration {
    /// The factions that it names.
    pub(crate) fn factions(self) -> Factions {
        match self {
            Self::Pay { from, to, .. } => Factions::from(from.faction()) | to.faction(),
            Self::Transfer(ForceTransfer { faction, .. })
            | Self::Draw { faction, .. }
            | Self::Discard { faction, .. }
            | Self::DiscardAtRandom { faction, .. }
            | Self::SetSlot { faction, .. } => faction.into(),
            Self::GiveCard { from: one, to: other, .. }
            | Self::ShowHand { faction: one, to: other }
            | Self::Offer { seat: one, faction: other, .. } => [one, other].into(),
            Self::KillLeader(_) | Self::ReviveLeader(_) => Factions::EMPTY,
        }
    }
}
