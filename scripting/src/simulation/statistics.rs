//! Estimates with their 95% intervals. They are kept as whole counts, so that no order of adding can change them.

use serde::{Serialize, Serializer};
use serde_json::json;

/// The normal distribution has 95% of its weight within so many deviations.
const Z: f64 = 1.959_963_984_540_054;

/// With fewer games than this, the normal distribution would give a mean too narrow an interval.
const FEWEST_FOR_A_MEAN: u64 = 30;

/// How often something happened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Share {
    /// The times that it did.
    pub count: u64,
    /// The times that it could have.
    pub of: u64,
}

impl Share {
    pub(super) fn add(&mut self, happened: bool) {
        (self.count, self.of) = (self.count + u64::from(happened), self.of + 1);
    }

    /// From 0 to 1.
    pub fn rate(self) -> f64 {
        self.count as f64 / self.of.max(1) as f64
    }

    /// Wilson's score interval.
    pub fn interval(self) -> (f64, f64) {
        let (count, of) = (self.count as f64, self.of as f64);
        let middle = (count + Z * Z / 2.0) / (of + Z * Z);
        let reach = Z / (of + Z * Z) * (count * (1.0 - self.rate()) + Z * Z / 4.0).sqrt();
        (if self.count == 0 { 0.0 } else { middle - reach }, if self.count == self.of { 1.0 } else { middle + reach })
    }
}

/// The average of a whole number over some games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mean {
    games: u64,
    sum: i64,
    squares: u64,
}

impl Mean {
    pub(super) fn add(&mut self, value: impl Into<i64>) {
        let value = value.into();
        *self =
            Mean { games: self.games + 1, sum: self.sum + value, squares: self.squares + value.unsigned_abs().pow(2) };
    }

    /// The average.
    pub fn mean(self) -> f64 {
        self.sum as f64 / self.games.max(1) as f64
    }

    /// The normal interval, given 30 games or more.
    pub fn interval(self) -> Option<(f64, f64)> {
        let games = self.games as f64;
        let variance = (self.squares as f64 - self.mean() * self.sum as f64).max(0.0) / (games - 1.0);
        let reach = Z * (variance / games).sqrt();
        (self.games >= FEWEST_FOR_A_MEAN).then(|| (self.mean() - reach, self.mean() + reach))
    }
}

/// How much more often something happened in the second of two games on one seed than in the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// How often it happened in the first.
    pub first: Share,
    /// How often in the second.
    pub second: Share,
    /// The pairs in which it happened in just one.
    parted: u64,
}

impl Difference {
    /// For something that has happened in neither game of so many pairs.
    pub(super) fn never(pairs: u64) -> Difference {
        let share = Share { count: 0, of: pairs };
        Difference { first: share, second: share, parted: 0 }
    }

    pub(super) fn add(&mut self, first: bool, second: bool) {
        self.first.add(first);
        self.second.add(second);
        self.parted += u64::from(first != second);
    }

    /// From -1 to 1.
    pub fn difference(self) -> f64 {
        self.second.rate() - self.first.rate()
    }

    /// Agresti and Min's interval for matched pairs. Unlike the plain normal one, it has width though no pair parted.
    pub fn interval(self) -> (f64, f64) {
        let (pairs, gain) = (self.first.of as f64 + 2.0, self.second.count as f64 - self.first.count as f64);
        let reach = Z * (self.parted as f64 + 1.0 - gain * gain / pairs).sqrt();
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

impl Serialize for Difference {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let ((low, high), first, second) = (self.interval(), self.first.rate(), self.second.rate());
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

    /// Newcombe's examples, from "Two-sided confidence intervals for the single proportion" (1998).
    #[test]
    fn wilson_intervals_are_the_published_ones() {
        let interval = |count, of| rounded(Share { count, of }.interval());
        assert_eq!(interval(81, 263), "0.2553 0.3662");
        assert_eq!(interval(15, 148), "0.0624 0.1605");
        assert_eq!(interval(0, 20), "0.0000 0.1611");
        assert_eq!(interval(1, 29), "0.0061 0.1718");
    }

    #[test]
    fn a_mean_has_an_interval_from_thirty_games() {
        let mut mean = Mean::default();
        (0..29).for_each(|game| mean.add(if game % 2 == 0 { 4 } else { 6 }));
        assert_eq!(mean.interval(), None);
        mean.add(6);
        // The variance is 30/29, so the standard error is the root of 1/29, and 1.96 of those are 0.3640.
        assert_eq!(rounded(mean.interval().unwrap()), "4.6360 5.3640");
    }

    #[test]
    fn only_the_pairs_that_part_widen_a_difference() {
        let pairs = |both: u32, gained: u32, lost: u32| {
            let mut difference = Difference::default();
            (0..98).for_each(|pair| {
                difference.add(pair < both + lost, pair < both || (both + lost..both + lost + gained).contains(&pair))
            });
            rounded(difference.interval())
        };
        // 1.96 times the root of 0 + 1, over 98 + 2.
        assert_eq!(pairs(40, 0, 0), "-0.0196 0.0196");
        // 10, give or take 1.96 times the root of 16 + 1 - 10 * 10 / 100, over 100.
        assert_eq!(pairs(40, 13, 3), "0.0216 0.1784");
        assert_eq!(pairs(5, 13, 3), "0.0216 0.1784");
    }
}
