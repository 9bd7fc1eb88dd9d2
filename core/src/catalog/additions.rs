//! What a game may add to the printed catalog, as its designer describes it. Printed things are named by value, and
//! the new ones by the ids that they are given here.

use serde::{Deserialize, Serialize};

use super::{Card, Piece, Rule};

/// Factions, cards and places beside the printed ones. [`Catalog::new`](super::Catalog::new) checks them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Additions {
    /// Up to 4 factions.
    pub factions: Vec<AddedFaction>,
    /// Up to 24 kinds of Treachery card.
    pub cards: Vec<AddedCard>,
    /// Up to 16 places.
    pub places: Vec<AddedPlace>,
}

/// A faction, with its leaders and its Homeworld.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct AddedFaction {
    /// Its id: words in lower case, joined by underscores.
    pub id: String,
    /// Its name.
    pub name: String,
    /// How many counters it has, from 1 to 20.
    pub forces: u8,
    /// How many of them are starred.
    pub elites: u8,
    /// The spice that it starts with.
    pub spice: u8,
    /// How many forces it revives free in a turn.
    pub free_revival: u8,
    /// The ordinary forces that it starts with on Arrakis.
    pub start: Vec<(Piece, u8)>,
    /// One to five leaders.
    pub leaders: Vec<AddedLeader>,
    /// Its Homeworld.
    pub world: AddedWorld,
    /// Printed advantages that it has too.
    pub borrows: Vec<Rule>,
}

/// A leader of an [`AddedFaction`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct AddedLeader {
    /// Its id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// Its strength, up to 20.
    pub strength: u8,
}

/// The Homeworld of an [`AddedFaction`]. It has the two low bonuses and can be occupied, as every world can.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct AddedWorld {
    /// Its id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// The least population of its high side.
    pub high_from: u8,
    /// The battle number of its high side.
    pub high_battle: u8,
    /// The battle number of its low side.
    pub low_battle: u8,
    /// What the bank pays its occupier each turn.
    pub occupied_spice: u8,
}

/// A kind of Treachery card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct AddedCard {
    /// Its id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// The printed weapon, defense or Worthless card that it works like in a battle.
    pub like: Card,
    /// How many of it the deck holds, from 1 to 8.
    pub copies: u8,
}

/// A territory of its own inside another, as the Hidden Mobile Stronghold is. It is entered from the piece that it lies
/// in, and it shelters forces from the storm and the worms.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct AddedPlace {
    /// Its id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// The piece of the printed map that it lies in.
    pub inside: Piece,
    /// Whether it is a stronghold in every respect, victory included.
    pub is_stronghold: bool,
    /// What it pays its occupier in the Advanced game, if it is a stronghold.
    pub income: u8,
}
