//! Games drawn from a seed: where they start, and what is played.

mod favourites;
mod modules;
mod player;
mod position;
mod start;

use std::fmt;

use sandtable_core::{Action, Dice, Faction, Named};

pub use favourites::Favourites;
pub use player::{RandomMover, any_form, walk};
pub use start::{RandomGames, RandomStart, Roster};

/// An action, with the seat that takes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedMove {
    /// The seat.
    pub seat: Faction,
    /// The action.
    pub action: Action,
}

/// As the arguments of `g.act` or `g.quote`.
impl fmt::Display for PlayedMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}, {}", self.seat.id(), self.action)
    }
}

/// More ways to roll [`Dice`].
pub trait Draw {
    /// True at odds of one in so many.
    fn one_in(&mut self, times: usize) -> bool;

    /// A number from 0 to `most`.
    fn up_to(&mut self, most: u8) -> u8;

    /// One of `items`, which must have some.
    fn one_of<T: Copy>(&mut self, items: &[T]) -> T;

    /// The items in a random order.
    fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T>;

    /// Each of `items` at odds of one in so many.
    fn some_of<T>(&mut self, items: impl IntoIterator<Item = T>, times: usize) -> Vec<T>;

    /// A seed that a script can write.
    fn seed(&mut self) -> u64;
}

impl Draw for Dice {
    fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    fn up_to(&mut self, most: u8) -> u8 {
        self.below(usize::from(most) + 1) as u8
    }

    fn one_of<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        self.shuffle(&mut items);
        items
    }

    fn some_of<T>(&mut self, items: impl IntoIterator<Item = T>, times: usize) -> Vec<T> {
        items.into_iter().filter(|_| self.one_in(times)).collect()
    }

    fn seed(&mut self) -> u64 {
        self.below(1 << 31) as u64
    }
}
