//! Games drawn from a seed: where they start, what is played, and what else is tried along the way.

mod player;
mod position;
mod probe;
mod start;

use std::fmt;

use sandtable_core::{Action, Dice, Faction, Named};

pub use player::RandomMover;
pub(crate) use player::walk;
pub use probe::Probe;
pub use start::{Roster, Start};

/// An action, with the seat that takes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    /// The seat.
    pub seat: Faction,
    /// The action.
    pub action: Action,
}

/// As the arguments of `g.act` or `g.quote`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}, {}", self.seat.id(), self.action)
    }
}

/// More ways to roll [`Dice`].
pub(crate) trait Draw {
    fn one_in(&mut self, times: usize) -> bool;

    fn up_to(&mut self, most: u8) -> u8;

    /// One of `items`, which must have some.
    fn one_of<T: Copy>(&mut self, items: &[T]) -> T;

    fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T>;

    /// Each of `items` at odds of one in so many.
    fn some_of<T>(&mut self, items: impl IntoIterator<Item = T>, times: usize) -> Vec<T>;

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
