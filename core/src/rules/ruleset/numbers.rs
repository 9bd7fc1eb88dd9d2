//! The printed numbers as they are in one game.

use super::Ruleset;
use crate::catalog::{Card, Faction, Figure, Leader, Printed, SpiceCard, Territory};
use crate::state::Spice;

impl Ruleset {
    /// A number in the text of a rule.
    pub(crate) fn figure<N: From<u8>>(&self, figure: Figure) -> N {
        self.numbers.get(Printed::Figure(figure)).unwrap_or(figure.printed()).into()
    }

    /// The number of the game's last turn.
    pub(crate) fn last_turn(&self) -> u8 {
        self.figure(Figure::Turns)
    }

    /// How many counters a faction has, starred ones included.
    pub(crate) fn forces(&self, faction: Faction) -> u8 {
        self.numbers.get(Printed::Forces(faction)).unwrap_or(faction.forces())
    }

    /// How many of them are starred.
    pub(crate) fn starred(&self, faction: Faction) -> u8 {
        self.numbers.get(Printed::Elites(faction)).unwrap_or(faction.starred())
    }

    /// How many of them are told apart as elites.
    pub(crate) fn elites(&self, faction: Faction) -> u8 {
        if self.stars_are_plain(faction) && !self.has_homeworlds() { 0 } else { self.starred(faction) }
    }

    pub(crate) fn starting_spice(&self, faction: Faction) -> Spice {
        self.numbers.get(Printed::StartingSpice(faction)).map_or(faction.starting_spice(), Spice::from)
    }

    pub(crate) fn free_revival(&self, faction: Faction) -> u8 {
        self.numbers.get(Printed::FreeRevival(faction)).unwrap_or(faction.free_revival())
    }

    pub(crate) fn strength(&self, leader: Leader) -> u8 {
        self.numbers.get(Printed::Strength(leader)).unwrap_or(leader.strength())
    }

    /// How many of a card the Treachery deck starts with.
    pub(crate) fn deck_copies(&self, card: Card) -> u8 {
        self.numbers.get(Printed::Copies(card)).unwrap_or_else(|| card.copies(self.card_sets))
    }

    /// How many of a card there are in the game.
    pub(crate) fn copies(&self, card: Card) -> u8 {
        self.deck_copies(card) + u8::from(self.cache_cards.contains(card))
    }

    /// How many of a card the Spice deck has.
    pub(crate) fn spice_copies(&self, card: SpiceCard) -> usize {
        card.copies(self.card_sets, self.modules)
    }

    /// What a stronghold pays its occupier in the Advanced game.
    pub(crate) fn income(&self, territory: Territory) -> Spice {
        self.numbers.get(Printed::Income(territory)).map_or(self.catalog.income(territory), Spice::from)
    }

    /// The spice that a card blows, given the amount printed on it.
    pub(crate) fn blow(&self, card: SpiceCard, printed: Spice) -> Spice {
        self.numbers.get(Printed::Blow(card)).map_or(printed, Spice::from)
    }
}
