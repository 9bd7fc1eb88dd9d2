//! Chance. The same seed gives the same game on any machine and with any version of the crates below.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A stream of random numbers.
#[derive(Clone, Debug)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// The stream of this seed.
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// A number from 0 to `bound - 1`, or 0 if `bound` is. Its bias is below one in a million for any bound of a game.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> u32::BITS) as usize
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// One of `items`, if there are any.
    pub fn pick<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        let count = items.clone().count();
        items.nth(self.below(count))
    }
}

/// How far a game has read its stream: 16 bytes to copy, where the generator has 300.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Chance {
    seed: u64,
    position: u64,
}

impl Chance {
    pub(crate) fn new(seed: u64) -> Self {
        Self { seed, position: 0 }
    }

    pub(crate) fn seed(self) -> u64 {
        self.seed
    }

    pub(crate) fn position(self) -> u64 {
        self.position
    }

    pub(crate) fn wind_to(&mut self, position: u64) {
        self.position = position;
    }

    pub(crate) fn roll<T>(&mut self, roll: impl FnOnce(&mut Dice) -> T) -> T {
        let mut dice = Dice::new(self.seed);
        dice.0.set_word_pos(self.position.into());
        let result = roll(&mut dice);
        self.position = dice.0.get_word_pos() as u64;
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_position_carries_on_the_same_stream() {
        let (mut chance, mut dice) = (Chance::new(7), Dice::new(7));
        for bound in 1..200 {
            assert_eq!(chance.roll(|dice| dice.below(bound)), dice.below(bound));
        }
    }

    /// Every saved game depends on this order, so it may never change.
    #[test]
    fn the_shuffle_is_pinned() {
        let mut items = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        Dice::new(1).shuffle(&mut items);
        assert_eq!(items, [4, 8, 6, 9, 2, 1, 0, 7, 3, 5]);
    }
}
