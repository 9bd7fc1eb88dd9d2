//! Putting a [`Setup`] together from typed values.
//!
//! Each method writes the key that a script would, so both are checked by the one reader, which names every fault.

use serde::Serialize;
use serde_json::json;

use crate::catalog::{
    Card, CardSet, Faction, Leader, Location, Mode, Module, Named, Phase, Piece, Rulings, Sector, World,
};
use crate::game::Setup;
use crate::state::{Count, Seed, Spice};

impl Setup {
    /// A game for these seats, in the order of their circles, that starts at real setup. To name something that a
    /// catalog adds, here or in any method below, have that catalog in force.
    pub fn new_game_of(seats: impl IntoIterator<Item = Faction>) -> Self {
        Self::new_game(json!({})).with_list("seats", seats)
    }

    /// A position for these seats. Until told otherwise it is at the start of Shipment and Movement in turn 2, with
    /// every force in reserve.
    pub fn position_of(seats: impl IntoIterator<Item = Faction>) -> Self {
        Self::position(json!({})).with_list("seats", seats)
    }

    /// The Basic game, which is the default, or the Advanced one.
    #[must_use]
    pub fn with_mode(self, mode: Mode) -> Self {
        self.with(&["mode"], mode)
    }

    /// Just these modules. The default is Homeworlds alone.
    #[must_use]
    pub fn with_modules(self, modules: impl IntoIterator<Item = Module>) -> Self {
        self.with_list("modules", modules)
    }

    /// Just these sets of cards beside the base deck. The default is all of them.
    #[must_use]
    pub fn with_card_sets(self, sets: impl IntoIterator<Item = CardSet>) -> Self {
        self.with_list("card_sets", sets)
    }

    /// The number that decides every shuffle and draw. The default is 0.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        self.with(&["seed"], Seed(seed))
    }

    /// The option of each ruling.
    #[must_use]
    pub fn with_rulings(self, rulings: Rulings) -> Self {
        self.with(&["rulings"], rulings)
    }

    /// The turn and the phase at whose start a position rests.
    #[must_use]
    pub fn at(self, turn: u8, phase: Phase) -> Self {
        self.with(&["turn"], turn).with(&["phase"], phase)
    }

    /// The storm's sector in a position.
    #[must_use]
    pub fn with_storm(self, sector: Sector) -> Self {
        self.with(&["storm"], sector)
    }

    /// Some of a faction's forces in a position. Those that are not placed stand at home.
    #[must_use]
    pub fn with_forces(self, faction: Faction, place: impl Into<Location>, forces: impl Into<Count>) -> Self {
        self.with(&["forces", faction.id(), place.into().id()], forces.into())
    }

    /// The spice behind a faction's shield in a position.
    #[must_use]
    pub fn with_spice(self, faction: Faction, spice: Spice) -> Self {
        self.with(&["spice", faction.id()], spice)
    }

    /// Spice on the board in a position.
    #[must_use]
    pub fn with_board_spice(self, piece: Piece, spice: Spice) -> Self {
        self.with(&["board_spice", piece.id()], spice)
    }

    /// A faction's Treachery cards in a position.
    #[must_use]
    pub fn with_hand(self, faction: Faction, cards: impl IntoIterator<Item = Card>) -> Self {
        self.with(&["hands", faction.id()], cards.into_iter().collect::<Vec<_>>())
    }

    /// The leaders whose Traitor cards a faction holds in a position.
    #[must_use]
    pub fn with_traitors(self, faction: Faction, leaders: impl IntoIterator<Item = Leader>) -> Self {
        self.with(&["traitors", faction.id()], leaders.into_iter().collect::<Vec<_>>())
    }

    /// The leaders in the Tanks in a position.
    #[must_use]
    pub fn with_dead_leaders(self, leaders: impl IntoIterator<Item = Leader>) -> Self {
        self.with_list("dead_leaders", leaders)
    }

    /// The alliances of a position.
    #[must_use]
    pub fn with_alliances(self, alliances: impl IntoIterator<Item = [Faction; 2]>) -> Self {
        self.with_list("alliances", alliances)
    }

    /// A claim to a world that was gained earlier in the position's turn.
    #[must_use]
    pub fn with_occupier(self, world: World, faction: Faction) -> Self {
        self.with(&["occupiers", world.id()], faction)
    }

    fn with_list<T: Serialize>(self, key: &str, items: impl IntoIterator<Item = T>) -> Self {
        self.with(&[key], items.into_iter().collect::<Vec<_>>())
    }

    /// Sets the value at a path of keys. Whatever stands where the path needs a map is replaced.
    fn with(mut self, path: &[&str], value: impl Serialize) -> Self {
        let mut slot = &mut self.keys;
        for key in path {
            if !slot.is_object() {
                *slot = json!({});
            }
            slot = &mut slot[*key];
        }
        *slot = json!(value);
        self
    }
}
