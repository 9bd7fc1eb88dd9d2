//! What a game hands to a script, which may keep it while it plays games of other variants.

use std::fmt;

use rhai::{Array, Dynamic};
use sandtable_core::{Catalog, Game};

/// A value with the catalog of its game. Two variants use the same few spare values for their own factions, cards and
/// places, so without the catalog one variant's faction would be taken for another's.
#[derive(Clone)]
pub(crate) struct OfGame<T> {
    pub(crate) value: T,
    pub(crate) catalog: Catalog,
}

impl<T> OfGame<T> {
    pub(crate) fn new(game: &Game, value: T) -> OfGame<T> {
        OfGame { value, catalog: game.catalog().clone() }
    }

    /// Reads it with its catalog in force.
    pub(crate) fn read<R>(&self, read: impl FnOnce(&T) -> R) -> R {
        let _catalog = self.catalog.in_force();
        read(&self.value)
    }
}

/// Some values of one game, as a script's array.
pub(super) fn array<T: Clone + 'static>(game: &Game, values: impl IntoIterator<Item = T>) -> Array {
    values.into_iter().map(|value| Dynamic::from(OfGame::new(game, value))).collect()
}

impl<T: fmt::Display> fmt::Display for OfGame<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.read(|value| value.fmt(f))
    }
}

/// Values of different catalogs are equal if they say the same.
impl<T: fmt::Display + PartialEq> PartialEq for OfGame<T> {
    fn eq(&self, other: &Self) -> bool {
        if self.catalog == other.catalog { self.value == other.value } else { self.to_string() == other.to_string() }
    }
}
