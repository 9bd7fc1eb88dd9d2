//! What has been seen of hands, piles, traitors and purses, and is still certain.
//!
//! The table has one record of what everyone saw, and each seat has another of what only some did. Each record is true
//! on its own, and a seat knows whatever either says. No rule reads them.

use serde::{Deserialize, Serialize};

use super::agenda::is_default;
use super::event::CardPlace;
use super::seats::CIRCLES;
use super::spice::Spice;
use crate::catalog::{ByFaction, Card, Faction, Leader, List, Set};

/// What everyone at the table has seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct CommonMemory {
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) cards: Sightings<96>,
    /// Who holds which Traitor card.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) traitors: List<(Faction, Leader), 12>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) purses: ByFaction<SpiceRange>,
}

/// What one seat has seen and the table has not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct PrivateMemory {
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) cards: Sightings<24>,
    /// Who holds which Traitor card.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) traitors: List<(Faction, Leader), 4>,
    /// The purses that it has been shown, and has followed since.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) purses: List<(Faction, Spice), { CIRCLES - 1 }>,
}

/// A place in which a card can be known to lie. The deck and the row are shuffled, so they are not among them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Whereabouts {
    Hand(Faction),
    Cache,
    #[default]
    Discards,
    Removed,
}

impl Whereabouts {
    pub(crate) fn of(place: CardPlace) -> Option<Self> {
        match place {
            CardPlace::Hand(faction) => Some(Self::Hand(faction)),
            CardPlace::Cache(_) => Some(Self::Cache),
            CardPlace::Discards => Some(Self::Discards),
            CardPlace::Removed => Some(Self::Removed),
            CardPlace::Deck | CardPlace::DeckBottom | CardPlace::Row | CardPlace::Lot => None,
        }
    }
}

/// One entry for each copy of a card that is known to be somewhere, the oldest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(transparent)]
#[cfg_attr(test, schemars(rename = "Sightings{N}"))]
pub(crate) struct Sightings<const N: usize>(List<(Whereabouts, Card), N>);

impl<const N: usize> Sightings<N> {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn all(&self) -> &[(Whereabouts, Card)] {
        &self.0
    }

    pub(crate) fn at(&self, place: Whereabouts) -> impl Iterator<Item = Card> {
        self.0.iter().filter(move |(at, _)| *at == place).map(|(_, card)| *card)
    }

    pub(crate) fn copies(&self, place: Whereabouts, card: Card) -> usize {
        self.0.iter().filter(|(at, known)| *known == card && *at == place).count()
    }

    /// One more copy has come to a place. A full record makes room by forgetting a card that is in no hand.
    pub(crate) fn add(&mut self, place: Whereabouts, card: Card) {
        if self.0.len() == N {
            let out_of_play = self.0.iter().position(|(at, _)| !matches!(at, Whereabouts::Hand(_)));
            self.0.remove(out_of_play.unwrap_or(0));
        }
        self.0.push((place, card));
    }

    /// These cards have been seen together in a place. They may be the very copies that are already known.
    pub(crate) fn include(&mut self, place: Whereabouts, cards: &[Card]) {
        for (index, card) in cards.iter().enumerate() {
            let earlier_copies = cards[..index].iter().filter(|other| *other == card).count();
            if self.copies(place, *card) <= earlier_copies {
                self.add(place, *card);
            }
        }
    }

    /// A copy of this card has left a place.
    pub(crate) fn remove(&mut self, place: Whereabouts, card: Card) {
        if let Some(index) = self.0.iter().position(|(at, known)| *known == card && *at == place) {
            self.0.remove(index);
        }
    }

    /// Some card has left a place unseen. It may be any of them, so only a second copy is still certain.
    pub(crate) fn remove_unseen(&mut self, place: Whereabouts) {
        for card in self.at(place).collect::<Set<Card>>() {
            self.remove(place, card);
        }
    }

    pub(crate) fn clear(&mut self, place: Whereabouts) {
        self.0.retain(|(at, _)| *at != place);
    }
}

/// The amounts of spice that a purse may hold. The default is any amount.
///
/// ```
/// use sandtable_core::SpiceRange;
///
/// let range = SpiceRange::at_least(3);
/// assert!(range.contains(40) && !range.contains(2));
/// assert_eq!(range.to_string(), "3 or more");
/// assert_eq!(SpiceRange::exactly(7).exact(), Some(7));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct SpiceRange {
    least: Spice,
    /// 65535 stands for no limit.
    most: Spice,
}

impl Default for SpiceRange {
    fn default() -> Self {
        Self::at_least(0)
    }
}

impl SpiceRange {
    /// Just this amount.
    pub const fn exactly(spice: Spice) -> Self {
        Self { least: spice, most: spice }
    }

    /// This amount or any greater one.
    pub const fn at_least(least: Spice) -> Self {
        Self { least, most: Spice::MAX }
    }

    /// This amount or any smaller one.
    pub const fn at_most(most: Spice) -> Self {
        Self { least: 0, most }
    }

    /// The smallest amount.
    pub const fn least(self) -> Spice {
        self.least
    }

    /// The greatest amount, if there is a limit.
    pub fn most(self) -> Option<Spice> {
        (self.most < Spice::MAX).then_some(self.most)
    }

    /// The amount, if there is only one.
    pub fn exact(self) -> Option<Spice> {
        (self.least == self.most).then_some(self.least)
    }

    /// Whether the purse may hold this amount.
    pub fn contains(self, spice: Spice) -> bool {
        (self.least..=self.most).contains(&spice)
    }

    /// The amount in the range that is nearest to `spice`.
    pub fn nearest(self, spice: Spice) -> Spice {
        spice.min(self.most).max(self.least)
    }

    /// The amounts that are in both ranges.
    pub(crate) fn within(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.min(other.most) }
    }

    pub(crate) fn after_paying(self, spice: Spice) -> Self {
        let most = self.most().map_or(Spice::MAX, |most| most.saturating_sub(spice));
        Self { least: self.least.saturating_sub(spice), most }
    }

    pub(crate) fn after_receiving(self, spice: Spice) -> Self {
        Self { least: self.least.saturating_add(spice), most: self.most.saturating_add(spice) }
    }
}

/// As "7", "2 to 3", "3 or more" or "any amount".
impl std::fmt::Display for SpiceRange {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match (self.least, self.most()) {
            (0, None) => f.write_str("any amount"),
            (least, None) => write!(f, "{least} or more"),
            (least, Some(most)) if least == most => write!(f, "{least}"),
            (least, Some(most)) => write!(f, "{least} to {most}"),
        }
    }
}
