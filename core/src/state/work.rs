//! The pending work of a homebrew rule. Its functions change nothing themselves: they ask for these changes, and the
//! engine makes them.

use serde::{Deserialize, Serialize};

use super::agenda::is_default;
use super::moment::Moment;
use super::{Cards, Count, Forces, Memo, Purse, Span, Spice};
use crate::catalog::{Card, Faction, Factions, Leader, Location, Place, Rule, Territory, Word};

#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize)]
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
#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize)]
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
    /// Sets a slot that everyone can read, to a `name` or else to a number.
    SetSlot {
        slot: Rule,
        faction: Option<Faction>,
        #[serde(default, skip_serializing_if = "is_default")]
        place: Option<Place>,
        span: Span,
        value: u16,
        #[serde(default, skip_serializing_if = "is_default")]
        name: Option<Memo>,
    },
    /// Puts the rule's choice to a seat, with the particulars that its functions will read.
    Offer {
        seat: Faction,
        faction: Faction,
        place: Place,
        number: u16,
    },
    /// Lets powers react to forces that a choice has shipped or moved.
    Arrive {
        faction: Faction,
        from: Place,
        to: Place,
        forces: Forces,
        travel: Travel,
    },
    /// Takes forces out of the game.
    Remove {
        faction: Faction,
        from: Location,
        forces: Count,
    },
    /// Kills so many of some forces, and lets their owner say which.
    Lose {
        faction: Faction,
        place: Place,
        among: Option<Forces>,
        count: u8,
    },
    Ally(Faction, Faction),
    BreakAlliance(Faction),
    Look {
        faction: Faction,
        at: Glimpse,
    },
    /// Has a fighter tell one element of its plan, and keep to it.
    AskPlan {
        faction: Faction,
        of: Faction,
        element: Word,
    },
    /// Has a fighter seal its plan first, and show it.
    SeePlan {
        faction: Faction,
        of: Faction,
    },
    /// Gives a faction its companion.
    Wake(Faction),
    /// A worm devours a territory.
    CallWorm(Territory),
    /// A worm that has been turned rises in another territory, and can be ridden from there.
    SendWorm {
        from: Option<Territory>,
        to: Territory,
    },
    /// A Nexus, after which a worm can be ridden from a territory.
    Nexus(Option<Territory>),
    SetWinners(Factions),
}

/// A hidden card that a faction can be shown.
#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Glimpse {
    Lot,
    SpiceCard,
    StormCard,
}

/// A way of changing place that has the limits of an arrival, and to which powers react.
#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Travel {
    Shipment,
    Move,
}

/// Forces to be taken from one place to another, before it is known how many there are to take.
#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct ForceTransfer {
    pub(crate) faction: Faction,
    pub(crate) from: Location,
    pub(crate) to: Location,
    pub(crate) forces: Count,
    /// How many come from each sector of the territory in turn, if that has been picked. No territory has more.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) by_sector: Option<[Forces; 5]>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) travel: Option<Travel>,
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
            | Self::Arrive { faction, .. }
            | Self::Remove { faction, .. }
            | Self::Lose { faction, .. }
            | Self::BreakAlliance(faction)
            | Self::Look { faction, .. }
            | Self::Wake(faction) => faction.into(),
            Self::SetSlot { faction, .. } => faction.into(),
            Self::SetWinners(winners) => winners,
            Self::GiveCard { from: one, to: other, .. }
            | Self::ShowHand { faction: one, to: other }
            | Self::Ally(one, other)
            | Self::AskPlan { faction: one, of: other, .. }
            | Self::SeePlan { faction: one, of: other }
            | Self::Offer { seat: one, faction: other, .. } => [one, other].into(),
            Self::KillLeader(_)
            | Self::ReviveLeader(_)
            | Self::CallWorm(_)
            | Self::SendWorm { .. }
            | Self::Nexus(_) => Factions::EMPTY,
        }
    }
}
