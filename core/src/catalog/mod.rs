//! Printed facts as typed tables: the board, factions, leaders, cards, worlds, rules and rulings.

mod arms;
mod board;
mod card;
mod faction;
mod leader;
mod map;
mod names;
mod place;
mod rules;
mod ruling;
pub(crate) mod rulings;
mod set;
mod spice;
mod terms;
mod world;

pub use arms::Kind;
pub(crate) use arms::{Defense, Weapon};
pub(crate) use board::Shelter;
pub use board::{Sector, Terrain};
pub use card::{Card, CardSet, Class};
pub(crate) use faction::ByFaction;
pub use faction::{Faction, Factions};
pub use leader::Leader;
pub use map::{Piece, Territory};
pub(crate) use names::{Counted, Listed, spelled_by_id, table};
pub use names::{Named, UnknownName, nearest, same_name};
pub use place::{Area, Location, Place, Places};
pub use rules::{Chapter, Rule};
pub use ruling::Ruling;
pub use rulings::Rulings;
pub(crate) use set::{By, List};
pub use set::{Members, Set};
pub use spice::SpiceCard;
pub use terms::{Ambassador, LAST_TURN, Mode, Module, Phase, TechToken, Terror, Word};
pub use world::{Face, Side, World, WorldCard};
