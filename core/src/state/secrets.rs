//! What only one seat knows, and what nobody does.

use serde::{Deserialize, Serialize};

use super::agenda::is_default;
use super::battle::Commitment;
use super::dice::Chance;
use super::kept::KeptSecrets;
use super::memory::PrivateMemory;
use super::modules::{ModuleDecks, ModuleSecrets};
use super::plan::Plan;
use super::spice::Spice;
use super::value::Cards;
use crate::catalog::{Card, Faction, Leader, List, MOST_CARDS, Set, SpiceCard, Territory, Terror};

/// A pile of Treachery cards, the top one last.
pub(crate) type Stack = List<Card, MOST_CARDS>;

/// A pile of Spice cards, the top one last.
pub(crate) type SpicePile = List<SpiceCard, 64>;

/// One seat's secrets, with what it has learned of others'.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Secrets {
    pub(crate) spice: Spice,
    /// In catalog order, so that it tells nothing of how it came together.
    pub(crate) hand: Cards,
    /// Traitor cards, or Face Dancers.
    pub(crate) traitors: Set<Leader>,
    /// Spice that its ally has promised it this phase.
    pub(crate) promised: Spice,
    /// Spice that it has promised its ally.
    pub(crate) pledged: Spice,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) leaders: LeaderSecrets,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) sealed: Sealed,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) learned: Learned,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) own: FactionSecrets,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) memory: PrivateMemory,
    /// Its secret slots, and the faces of its tokens that lie face down.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) kept: KeptSecrets,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) modules: ModuleSecrets,
}

/// Where leaders really are, when that is not where they were last seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct LeaderSecrets {
    /// Taken from others unseen.
    pub(crate) captives: Set<Leader>,
    /// Taken from it unseen, alive or dead.
    pub(crate) missing: Set<Leader>,
    /// Known to it to have gone to the Tanks unseen.
    pub(crate) buried: Set<Leader>,
    /// How often each of its five regular leaders has died, in catalog order.
    pub(crate) deaths: [u8; 5],
}

/// Choices made and not yet shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Sealed {
    pub(crate) storm_dial: Option<u8>,
    pub(crate) bid: Option<Spice>,
    /// How much of its standing bid the ally is to pay, if it said.
    pub(crate) ally_pays: Option<Spice>,
    pub(crate) plan: Option<Plan>,
    /// How many advantages were stopped when the plan was sealed. Only one more can reprice it.
    pub(crate) stops: u8,
    pub(crate) calls_traitor: bool,
    /// A leader just captured, whose fate is undecided.
    pub(crate) captive: Option<Leader>,
    /// A card that it has offered in trade.
    pub(crate) card: Option<Card>,
    /// The Terror token behind its offer of an alliance.
    pub(crate) terror: Option<Terror>,
}

/// What a seat has been shown that is still true.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Learned {
    /// The card being auctioned, or just bought by it.
    pub(crate) lot: Option<Card>,
    pub(crate) next_spice_card: Option<SpiceCard>,
    pub(crate) next_storm: Option<u8>,
    /// Traitor cards that it was dealt and did not keep.
    pub(crate) returned_traitors: Set<Leader>,
    /// Cards that it is choosing among, which are not in its hand.
    pub(crate) shown: Stack,
    /// The answer to Prescience in this battle, whether it gave it or heard it.
    pub(crate) foresight: Option<Commitment>,
    /// The answer to a second question, which another power has asked.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) second_foresight: Option<Commitment>,
    pub(crate) plan: Option<(Faction, Plan)>,
    /// The value of its ally's No-Field, whose forces it is to dial.
    #[serde(rename = "no_field")]
    pub(crate) stand_in: Option<u8>,
}

impl Learned {
    /// Each element of a plan that it has told or been told in this battle.
    pub(crate) fn foreseen(&self) -> impl Iterator<Item = Commitment> + Clone + use<> {
        self.foresight.into_iter().chain(self.second_foresight)
    }

    /// Notes such an answer, in place of any that the same faction gave to the same power.
    pub(crate) fn foresee(&mut self, answer: Commitment) {
        let is_another = |first: Commitment| (first.by, first.faction) != (answer.by, answer.faction);
        let slot =
            if self.foresight.is_some_and(is_another) { &mut self.second_foresight } else { &mut self.foresight };
        *slot = Some(answer);
    }
}

/// Secrets that only one faction has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct FactionSecrets {
    pub(crate) prediction: Option<Prediction>,
    /// Forces lost in battle, for a power that counts them.
    pub(crate) battle_losses: u8,
    #[serde(rename = "no_field")]
    pub(crate) stand_in: Option<u8>,
    pub(crate) cache: Set<Card>,
    pub(crate) terror_supply: Set<Terror>,
    pub(crate) terror: List<(Terror, Territory), { Terror::COUNT }>,
    /// Terror tokens that have left the game unrevealed.
    pub(crate) terror_removed: Set<Terror>,
}

/// Who the Bene Gesserit foretell will win, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Prediction {
    pub(crate) faction: Faction,
    pub(crate) turn: u8,
}

/// What nobody knows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Hidden {
    pub(crate) chance: Chance,
    pub(crate) deck: Stack,
    pub(crate) discards: Stack,
    /// Cards dealt face down, the next one last.
    pub(crate) row: Cards,
    pub(crate) lot: Option<Card>,
    pub(crate) removed: Stack,
    /// The top card last.
    pub(crate) spice_deck: SpicePile,
    pub(crate) spice_discards: SpicePile,
    /// Always drawn from at random, so it needs no order.
    pub(crate) traitor_deck: Set<Leader>,
    /// The next storm's distance, if a card or a position has fixed it.
    pub(crate) next_storm: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) modules: ModuleDecks,
}
