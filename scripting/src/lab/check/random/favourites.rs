//! The factions and places that a designer's text names. Random games lean toward them, since its rules are about them.

use std::collections::BTreeSet;

use sandtable_core::{Faction, Named, Territory, World};

/// What random games lean toward.
#[derive(Clone, Default)]
pub struct Favourites {
    /// Most games seat these before any other.
    pub(super) factions: Vec<Faction>,
    /// Many forces start in these, or are sent to them.
    pub(super) territories: Vec<Territory>,
}

impl Favourites {
    /// Adds what a text names by the catalog in force. A world stands for its faction.
    pub(in crate::lab::check) fn add_those_named_in(&mut self, text: &str) {
        let words: BTreeSet<_> = text.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
        let factions = Faction::ALL.iter().copied().filter(|faction| words.contains(faction.id()));
        let natives = World::ALL.iter().filter(|world| words.contains(world.id())).map(|world| world.native());
        self.factions.extend(factions.chain(natives));

        let names_strongholds = words.contains("stronghold") || words.contains("strongholds");
        for territory in Territory::known() {
            let is_named = words.contains(territory.id()) || names_strongholds && territory.is_stronghold();
            if is_named && !self.territories.contains(&territory) {
                self.territories.push(territory);
            }
        }
    }
}
