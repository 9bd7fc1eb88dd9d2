//! What a game may add to the printed catalog, as its designer describes it. Printed things are named by value, and
//! the new ones by the ids that they are given here.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Card, Faction, Piece, Rule};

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
    /// Up to 15 Spice cards.
    pub spice_cards: Vec<AddedSpiceCard>,
    /// Up to 24 kinds of token.
    pub tokens: Vec<AddedToken>,
    /// Other names for factions, leaders, worlds, cards and territories, by id.
    pub names: BTreeMap<String, String>,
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
    /// The forces that it starts with on Arrakis, ordinary ones first, by the id of a printed or an added place.
    pub start: Vec<(String, u8)>,
    /// One to five leaders.
    pub leaders: Vec<AddedLeader>,
    /// Its Homeworld.
    pub world: AddedWorld,
    /// Printed advantages that it has too.
    pub borrows: Vec<Rule>,
    /// The printed faction that it is a new version of. That one is then out of the game, and the rules of other
    /// factions that name it mean this one.
    pub replaces: Option<Faction>,
    /// The colour of its counters, as `#rrggbb`, if its designer has chosen one.
    pub colour: Option<String>,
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
    /// The printed card that it works like. Without one it is a special card, which does only what its own rule says.
    pub like: Option<Card>,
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
    /// The id of the faction that brings it. With one, the place is on the board only if that faction plays.
    pub faction: Option<String>,
}

/// A territory card of the Spice deck.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct AddedSpiceCard {
    /// Its id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// The sector of a sand territory in which it blows.
    pub place: Piece,
    /// How much spice it brings.
    pub spice: u8,
}

/// A kind of token that a variant's rules put on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct AddedToken {
    /// Its id.
    pub id: String,
    /// Its name.
    pub name: String,
}
