//! Estimates with their 95% intervals. They are kept as whole counts, so that no rounding builds up.

use serde::{Serialize, Serializer};
use serde_json::json;

use super::tally::Tally;

/// The normal distribution has 95% of its weight within so many deviations.
const Z: f64 = 1.959_963_984_540_054;

/// With fewer deals than this, the normal distribution would give a mean too narrow an interval.
const FEWEST_FOR_A_MEAN: u64 = 30;

/// How often something happened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Share {
    /// The times that it did.
    pub count: u64,
    /// The times that it could have.
    pub of: u64,
    tally: Tally,
}

impl Share {
    pub(super) fn add(&mut self, deal: u32, happened: bool) {
        self.count += u64::from(happened);
        self.of += 1;
        self.tally.add(deal, happened.into());
    }

    /// From 0 to 1.
    pub fn rate(self) -> f64 {
        self.count as f64 / self.of.max(1) as f64
    }

    /// Wilson's score interval, for as many independent games as these are worth.
    pub fn interval(self) -> (f64, f64) {
        let weight = self.tally.weight(self.rate() * (1.0 - self.rate()));
        let count = weight * self.count as f64;
        let of = weight * self.of as f64;
        let middle = (count + Z * Z / 2.0) / (of + Z * Z);
        let reach = Z / (of + Z * Z) * (count * (1.0 - self.rate()) + Z * Z / 4.0).sqrt();
        let low = if self.count == 0 { 0.0 } else { middle - reach };
        let high = if self.count == self.of { 1.0 } else { middle + reach };
        (low, high)
    }
}

/// The average of a whole number over some games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mean(Tally);

impl Mean {
    pub(super) fn add(&mut self, deal: u32, value: impl Into<i64>) {
        self.0.add(deal, value.into());
    }

    /// The average.
    pub fn mean(self) -> f64 {
        self.0.mean()
    }

    /// The normal interval, given 30 deals or more.
    pub fn interval(self) -> Option<(f64, f64)> {
        let reach = Z * self.0.variance_of_mean().sqrt();
        (self.0.deals >= FEWEST_FOR_A_MEAN).then(|| (self.mean() - reach, self.mean() + reach))
    }
}

/// How much more often something happened in the second of two games on one seed than in the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RateDifference {
    /// How often it happened in the first.
    pub first: Share,
    /// How often in the second.
    pub second: Share,
    /// The pairs in which it happened in just one.
    parted: u64,
    gains: Tally,
}

impl RateDifference {
    pub(super) fn add(&mut self, deal: u32, first: bool, second: bool) {
        self.first.add(deal, first);
        self.second.add(deal, second);
        self.parted += u64::from(first != second);
        self.gains.add(deal, i64::from(second) - i64::from(first));
    }

    /// From -1 to 1.
    pub fn difference(self) -> f64 {
        self.second.rate() - self.first.rate()
    }

    /// Agresti and Min's interval for matched pairs. Unlike the plain normal one, it has width though no pair parted.
    pub fn interval(self) -> (f64, f64) {
        let pairs = self.first.of as f64;
        let parted = self.parted as f64;
        let weight = self.gains.weight(parted / pairs - self.gains.mean().powi(2));
        let pairs = weight * pairs + 2.0;
        let gain = weight * self.gains.sum as f64;
        let reach = Z * (weight * parted + 1.0 - gain * gain / pairs).sqrt();
        (((gain - reach) / pairs).max(-1.0), ((gain + reach) / pairs).min(1.0))
    }
}

impl Serialize for Share {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (low, high) = self.interval();
        json!({ "count": self.count, "of": self.of, "rate": self.rate(), "low": low, "high": high })
            .serialize(serializer)
    }
}

impl Serialize for Mean {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (low, high) = self.interval().unzip();
        json!({ "mean": self.mean(), "low": low, "high": high }).serialize(serializer)
    }
}

impl Serialize for RateDifference {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (low, high) = self.interval();
        let first = self.first.rate();
        let second = self.second.rate();
        let of = self.first.of;
        json!({ "of": of, "first": first, "second": second, "difference": self.difference(), "low": low, "high": high })
            .serialize(serializer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounded((low, high): (f64, f64)) -> String {
        format!("{low:.4} {high:.4}")
    }

    /// Something that happens in so many deals out of so many, each of which is played so many times alike.
    fn share(count: u32, of: u32, replays: u32) -> Share {
        let mut share = Share::default();
        for game in 0..of * replays {
            share.add(game / replays, game / replays < count);
        }
        share
    }

    #[test]
    fn replays_that_go_alike_narrow_no_interval() {
        assert_eq!(rounded(share(81, 263, 6).interval()), "0.2553 0.3662");
        assert_eq!(rounded(share(0, 20, 2).interval()), "0.0000 0.1611");

        let mut mean = Mean::default();
        let mut difference = RateDifference::default();
        for game in 0..90 {
            mean.add(game / 3, if game / 3 % 2 == 0 { 4 } else { 6 });
        }
        assert_eq!(rounded(mean.interval().unwrap()), "4.6360 5.3640");
        for game in 0..2 * 98 {
            let deal = game / 2;
            difference.add(deal, deal < 3, (3..16).contains(&deal));
        }
        assert_eq!(rounded(difference.interval()), "0.0216 0.1784");
    }

    #[test]
    fn replays_that_go_their_own_ways_count_in_full() {
        // Each deal is won in one of its two games, so no deal differs from another.
        let mut replayed = Share::default();
        for game in 0..100 {
            replayed.add(game / 2, game % 2 == 0);
        }
        assert_eq!(rounded(replayed.interval()), rounded(share(50, 100, 1).interval()));
    }

    /// Newcombe's examples, from "Two-sided confidence intervals for the single proportion" (1998).
    #[test]
    fn wilson_intervals_are_the_published_ones() {
        let interval = |count, of| rounded(share(count, of, 1).interval());
        assert_eq!(interval(81, 263), "0.2553 0.3662");
        assert_eq!(interval(15, 148), "0.0624 0.1605");
        assert_eq!(interval(0, 20), "0.0000 0.1611");
        assert_eq!(interval(1, 29), "0.0061 0.1718");
    }

    #[test]
    fn a_mean_has_an_interval_from_thirty_games() {
        let mut mean = Mean::default();
        for game in 0..29 {
            mean.add(game, if game % 2 == 0 { 4 } else { 6 });
        }
        assert_eq!(mean.interval(), None);
        mean.add(29, 6);
        // The variance is 30/29, so the standard error is the root of 1/29, and 1.96 of those are 0.3640.
        assert_eq!(rounded(mean.interval().unwrap()), "4.6360 5.3640");
    }

    #[test]
    fn only_the_pairs_that_part_widen_a_difference() {
        let pairs = |both: u32, gained: u32, lost: u32| {
            let mut difference = RateDifference::default();
            for pair in 0..98 {
                let in_first = pair < both + lost;
                let in_second = pair < both || (both + lost..both + lost + gained).contains(&pair);
                difference.add(pair, in_first, in_second);
            }
            rounded(difference.interval())
        };
        // 1.96 times the root of 0 + 1, over 98 + 2.
        assert_eq!(pairs(40, 0, 0), "-0.0196 0.0196");
        // 10, give or take 1.96 times the root of 16 + 1 - 10 * 10 / 100, over 100.
        assert_eq!(pairs(40, 13, 3), "0.0216 0.1784");
        assert_eq!(pairs(5, 13, 3), "0.0216 0.1784");
    }
}
