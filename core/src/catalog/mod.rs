//! Printed facts as typed tables: the board, factions, leaders, cards, worlds, rules and rulings. A game's [`Catalog`]
//! may add rows to the first five, and rename any.

mod additions;
mod arms;
mod board;
mod card;
mod circumstance;
mod discovery;
mod faction;
mod figures;
mod game_catalog;
mod key;
mod leader;
mod map;
mod names;
mod nexus_card;
mod nth_bit;
mod open_table;
mod place;
mod prompt_kind;
mod rows;
mod rules;
mod ruling;
pub(crate) mod rulings;
mod set;
mod skill;
mod spice;
mod stronghold_card;
mod terms;
mod token;
mod verb;
mod world;

pub use additions::{
    AddedCard, AddedFaction, AddedLeader, AddedPlace, AddedSpiceCard, AddedToken, AddedWorld, Additions,
};
pub use arms::Kind;
pub(crate) use game_catalog::token_names;
pub use game_catalog::{Catalog, CatalogInForce};

pub(crate) use arms::{Defense, Weapon};
pub use board::{Sector, Shelter, Terrain};
pub use card::{Card, CardSet, Class};
pub use circumstance::Circumstance;
pub use discovery::{Discovery, DiscoveryKind, DiscoverySite};
pub(crate) use faction::ByFaction;
pub use faction::{Faction, Factions};
pub(crate) use figures::{Figure, Numbers, PatchListing, Printed};
pub use key::Key;
pub(crate) use key::ValueSort;
pub use leader::Leader;
pub use map::{Piece, Territory};
#[cfg(test)]
pub(crate) use names::one_of_ids;
pub(crate) use names::{Counted, at_index, spelled_by_id, table};
#[doc(hidden)]
pub use names::{Listed, nearest, same_name, sentence};
pub use names::{Named, UnknownName};
pub use nexus_card::{NexusCard, NexusMode};
pub use place::{Area, Location, Place, Places};
pub use prompt_kind::PromptKind;
pub use rows::BadAddition;
pub(crate) use rows::{MOST_CARDS, is_an_added_name, spelling};
pub use rules::{Chapter, Rule, RuleDetail, RuleEntry, RuleSection, RuleSource};
pub use ruling::{Ruling, RulingOption, RulingSource};
pub use rulings::Rulings;
pub(crate) use set::{By, List};
pub use set::{Members, Set};
pub use skill::Skill;
pub use spice::SpiceCard;
pub use stronghold_card::StrongholdCard;
pub use terms::{LAST_TURN, MOST_TURNS, Mode, Module, Phase, Word};
pub(crate) use token::TokenKind;
pub use token::{Ambassador, TechToken, Terror, Token};
pub use verb::Verb;
pub use world::{Face, Side, World, WorldCard};

/// Returns a fault unless a condition holds.
macro_rules! ensure {
    ($holds:expr, $($words:tt)+) => {
        if !$holds {
            return Err(format!($($words)+));
        }
    };
}

pub(crate) use ensure;
