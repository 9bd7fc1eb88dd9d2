//! What a key of a position takes, so that an editor can offer it without knowing the component.

use crate::catalog::Named;

/// The form of a key's value.
#[derive(Clone, Copy)]
pub enum KeyShape {
    /// Yes or no.
    Flag,
    /// A whole number from the first to the second.
    Number(u16, u16),
    /// One of these numbers.
    OneNumber(&'static [u8]),
    /// One name.
    One(KeyNames),
    /// A list of names.
    Many(KeyNames),
    /// A value for any of these names.
    Map(KeyNames, &'static KeyShape),
    /// A shape that depends on the game's variant, which an editor takes as it is written.
    Free,
    /// Parts, each with its key, its title and its own shape.
    Record(&'static [(&'static str, &'static str, KeyShape)]),
}

/// The names that can stand somewhere in a key.
#[derive(Clone, Copy)]
pub enum KeyNames {
    /// The factions that are playing.
    Seats,
    /// Their leaders.
    Leaders,
    /// The Treachery cards.
    Cards,
    /// The places of Arrakis, sector by sector.
    Places,
    /// The game's strongholds.
    Strongholds,
    /// The same or, in a game with this module, every territory.
    StrongholdsUnless(crate::catalog::Module),
    /// The ids and names that a function lists.
    Listed(fn() -> Vec<(&'static str, &'static str)>),
}

impl KeyNames {
    /// Every value of one of the catalog's tables.
    pub const fn of<T: Named>() -> Self {
        Self::Listed(|| T::ALL.iter().map(|value| (value.id(), value.name())).collect())
    }
}
