//! Chance. The same seed gives the same game on any machine and with any version of the crates below.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use super::Seed;

/// A stream of random numbers.
#[derive(Clone, Debug)]
pub struct Dice(DiceSource);

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a box would cost an allocation for each of a game's shuffles")]
enum DiceSource {
    ChaCha(ChaCha8Rng),
    /// Steele, Lea and Flood's SplitMix64, which costs nothing to start.
    SplitMix(u64),
}

/// What SplitMix64 adds to its state for each number.
const GOLDEN_GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;

/// A number that seems to have nothing to do with `number`. No two numbers give the same one.
pub fn scramble(number: u64) -> u64 {
    let mixed = (number ^ (number >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}

impl Dice {
    /// The stream of this seed.
    pub fn new(seed: u64) -> Self {
        Self(DiceSource::ChaCha(ChaCha8Rng::seed_from_u64(seed)))
    }

    /// A stream for one purpose among many, which is named by some numbers. It is unrelated to any other.
    #[inline]
    pub(crate) fn for_purpose<const N: usize>(purpose: [u64; N]) -> Self {
        let absorb = |state: u64, number: u64| scramble(state.wrapping_add(GOLDEN_GAMMA) ^ number);
        Self(DiceSource::SplitMix(purpose.into_iter().fold(0, absorb)))
    }

    /// One of the stretches of 2^32 numbers into which a stream divides. `start` must have been scrambled.
    #[inline]
    pub(crate) fn stretch(start: u64, number: u32) -> Self {
        Self(DiceSource::SplitMix(start.wrapping_add(u64::from(number) << u32::BITS)))
    }

    /// A stream of its own for a side question, which leaves this one as it is.
    pub(crate) fn split_off(&self) -> Self {
        // Only the number leaves the match, since a whole `Dice` is slow to move.
        let next = match self.0 {
            DiceSource::SplitMix(state) => Self(DiceSource::SplitMix(state)).next(),
            DiceSource::ChaCha(_) => self.clone().next(),
        };
        Self::for_purpose([next.into()])
    }

    #[inline]
    fn next(&mut self) -> u32 {
        match &mut self.0 {
            DiceSource::ChaCha(stream) => next_of_chacha(stream),
            DiceSource::SplitMix(state) => {
                *state = state.wrapping_add(GOLDEN_GAMMA);
                (scramble(*state) >> u32::BITS) as u32
            }
        }
    }

    /// A number from 0 to `bound - 1`, or 0 if `bound` is. Its bias is below one in a million for any bound of a game.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.next()) * bound as u64) >> u32::BITS) as usize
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

/// Out of line, so that the many places where a bot draws stay small.
#[inline(never)]
fn next_of_chacha(stream: &mut ChaCha8Rng) -> u32 {
    stream.next_u32()
}

/// How far a game has read its stream: 16 bytes to copy, where the generator has 300.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Chance {
    seed: Seed,
    position: u64,
}

impl Chance {
    pub(crate) fn new(seed: u64) -> Self {
        Self { seed: Seed(seed), position: 0 }
    }

    pub(crate) fn seed(self) -> Seed {
        self.seed
    }

    pub(crate) fn position(self) -> u64 {
        self.position
    }

    pub(crate) fn wind_to(&mut self, position: u64) {
        self.position = position;
    }

    pub(crate) fn roll<T>(&mut self, roll: impl FnOnce(&mut Dice) -> T) -> T {
        let mut stream = ChaCha8Rng::seed_from_u64(self.seed.0);
        stream.set_word_pos(self.position.into());
        let mut dice = Dice(DiceSource::ChaCha(stream));
        let result = roll(&mut dice);
        if let DiceSource::ChaCha(stream) = dice.0 {
            self.position = stream.get_word_pos() as u64;
        }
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

    #[test]
    fn neighbouring_stretches_are_unrelated() {
        let mut pairs = [[0; 4]; 4];
        for number in 0..16_000 {
            let first = |number| Dice::stretch(scramble(1), number).below(4);
            pairs[first(number)][first(number + 1)] += 1;
        }
        assert!(pairs.as_flattened().iter().all(|count| (850..1150).contains(count)), "{pairs:?}");
    }

    /// Every saved game depends on this order, so it may never change.
    #[test]
    fn the_shuffle_is_pinned() {
        let mut items = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        Dice::new(1).shuffle(&mut items);
        assert_eq!(items, [4, 8, 6, 9, 2, 1, 0, 7, 3, 5]);
    }
}
