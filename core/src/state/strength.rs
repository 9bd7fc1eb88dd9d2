//! Dials and totals, which move in halves.

use std::fmt;
use std::ops::{Add, AddAssign};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Number;

use super::agenda::is_default;
use super::forces::Forces;

/// A dial or a battle total. Only a total can be less than nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(try_from = "Number", into = "Number")]
#[cfg_attr(test, schemars(extend("multipleOf" = 0.5)))]
pub struct Strength(i16);

impl Strength {
    /// Nothing.
    pub const ZERO: Self = Self(0);

    /// A whole number.
    pub const fn whole(number: u8) -> Self {
        Self(number as i16 * 2)
    }

    /// A number of halves.
    pub const fn from_halves(halves: u16) -> Self {
        Self(if halves > i16::MAX as u16 { i16::MAX } else { halves as i16 })
    }

    /// How many halves it is, or 0 for a total that is less than nothing.
    pub const fn halves(self) -> u16 {
        if self.0 < 0 { 0 } else { self.0 as u16 }
    }

    /// The same, so much lower.
    pub(crate) fn less(self, number: u8) -> Self {
        Self(self.0.saturating_sub(Self::whole(number).0))
    }

    /// The whole or half number, above or below 0, that a script gives as a total.
    pub(crate) fn signed(number: &Number) -> Option<Self> {
        let halves = number.as_f64()? * 2.0;
        (halves.fract() == 0.0 && halves.abs() <= 510.0).then_some(Self(halves as i16))
    }

    pub(super) fn read_total<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Self>, D::Error> {
        let read = |number| Self::signed(&number).ok_or_else(|| D::Error::custom(format!("no total is {number}")));
        Option::<Number>::deserialize(deserializer)?.map(read).transpose()
    }
}

impl Add for Strength {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Strength {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Number::from(*self).fmt(f)
    }
}

impl From<Strength> for Number {
    fn from(strength: Strength) -> Self {
        let fraction = Self::from_f64(f64::from(strength.0) / 2.0).filter(|_| strength.0 % 2 != 0);
        fraction.unwrap_or_else(|| (strength.0 / 2).into())
    }
}

impl TryFrom<Number> for Strength {
    type Error = String;

    fn try_from(number: Number) -> Result<Self, String> {
        let dial = Self::signed(&number).filter(|dial| *dial >= Self::ZERO);
        dial.ok_or_else(|| format!("a dial is a whole or half number from 0 to 255, not {number}"))
    }
}

/// What one type of counter is worth on the dial.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Worth {
    pub(crate) full: Strength,
    /// Whether it has only half of that unless a spice supports it.
    pub(crate) needs_spice: bool,
}

impl Worth {
    /// The halves that `count` counters make with `supported` of them paid for, if so many can be.
    fn halves(self, count: u8, supported: u8) -> Option<u16> {
        let (full, count, supported) = (self.full.halves(), u16::from(count), u16::from(supported));
        match self.needs_spice {
            true => (supported <= count).then(|| full * supported + full / 2 * (count - supported)),
            false => (supported == 0).then_some(full * count),
        }
    }

    /// Whether some of `count` counters make exactly `halves` with exactly `supported` of them paid for.
    fn can_make(self, halves: u16, count: u8, supported: u8) -> bool {
        let Some(unsupported) = count.checked_sub(supported) else { return false };
        let Some(left) = self.halves(supported, supported).and_then(|paid| halves.checked_sub(paid)) else {
            return false;
        };
        let each = self.halves(1, 0).unwrap_or(0);
        left <= each * u16::from(unsupported) && left.is_multiple_of(each)
    }
}

impl fmt::Display for Worth {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.needs_spice {
            true => write!(f, "{} with spice, {} without", self.full, Strength::from_halves(self.full.halves() / 2)),
            false => self.full.fmt(f),
        }
    }
}

/// What both types of one army are worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Worths {
    pub(crate) normal: Worth,
    pub(crate) elite: Worth,
    /// So many normals fight as elites, in an army that has no real ones. They are lost as normals.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) promoted: u8,
}

impl Worths {
    /// An army as it fights.
    pub(crate) fn ranks(self, army: Forces) -> Forces {
        let promoted = self.promoted.min(army.normal);
        Forces::new(army.normal - promoted, army.elite + promoted)
    }

    /// The most that `army` can dial.
    pub(crate) fn most(self, army: Forces) -> Strength {
        let army = self.ranks(army);
        Strength::from_halves(
            self.normal.full.halves() * u16::from(army.normal) + self.elite.full.halves() * u16::from(army.elite),
        )
    }

    /// How many of `army` spice could support.
    pub(crate) fn supportable(self, army: Forces) -> u8 {
        let army = self.ranks(army);
        army.normal * u8::from(self.normal.needs_spice) + army.elite * u8::from(self.elite.needs_spice)
    }

    /// Each dial that exactly `set` makes with exactly `spice` in support.
    pub(crate) fn dials(self, set: Forces, spice: u8) -> impl Iterator<Item = Strength> + Clone {
        (0..=spice.min(set.elite)).filter_map(move |on_elites| {
            Some(Strength::from_halves(
                self.elite.halves(set.elite, on_elites)? + self.normal.halves(set.normal, spice - on_elites)?,
            ))
        })
    }

    /// How much of `spice` supports elites when exactly `set` makes exactly `dial`.
    pub(crate) fn spice_on_elites(self, set: Forces, dial: Strength, spice: u8) -> Option<u8> {
        (0..=spice.min(set.elite)).rfind(|&on_elites| {
            let halves = self.elite.halves(set.elite, on_elites).zip(self.normal.halves(set.normal, spice - on_elites));
            halves.is_some_and(|(elites, normals)| elites + normals == dial.halves())
        })
    }

    /// Each part of `army` that makes exactly `dial` with exactly `spice`.
    pub(crate) fn sets(self, army: Forces, dial: Strength, spice: u8) -> impl Iterator<Item = Forces> + Clone {
        // Sets that differ only in who is promoted are the same counters.
        let mut totals_seen = 0u64;
        self.sets_by_rank(army, dial, spice).filter_map(move |set| {
            if self.promoted == 0 {
                return Some(set);
            }
            let total = 1 << set.total();
            let is_new = totals_seen & total == 0;
            totals_seen |= total;
            is_new.then_some(Forces::normals(set.total()))
        })
    }

    /// The same, with each promoted normal counted as an elite.
    pub(crate) fn sets_by_rank(self, army: Forces, dial: Strength, spice: u8) -> impl Iterator<Item = Forces> + Clone {
        let army = self.ranks(army);
        let (least, most) = (self.normal.halves(1, 0).unwrap_or(0), self.normal.full.halves());
        (0..=army.elite).flat_map(move |elite| {
            // No other number of normals could make up what these elites leave.
            let left = |each: u16| dial.halves().saturating_sub(each * u16::from(elite));
            let fewest =
                left(self.elite.full.halves()).checked_div(most).unwrap_or(0).max(spice.saturating_sub(elite).into());
            let normals = fewest..=left(0).checked_div(least).unwrap_or(u16::MAX).min(army.normal.into());
            let sets = normals.map(move |normal| Forces::new(normal as u8, elite));
            sets.filter(move |set| self.dials(*set, spice).any(|made| made == dial))
        })
    }

    /// Whether there is any such part, which is quicker to tell than to find one.
    pub(crate) fn can_dial(self, army: Forces, dial: Strength, spice: u8) -> bool {
        let army = self.ranks(army);
        for elite in 0..=army.elite {
            for on_elites in 0..=spice.min(elite) {
                let left = self.elite.halves(elite, on_elites).and_then(|halves| dial.halves().checked_sub(halves));
                if left.is_some_and(|left| self.normal.can_make(left, army.normal, spice - on_elites)) {
                    return true;
                }
            }
        }
        false
    }

    /// Each dial that some part of `army` makes with at most `funds` in support, as bits that count halves.
    pub(crate) fn every_dial(self, army: Forces, funds: u8) -> u128 {
        let army = self.ranks(army);
        let shifted =
            |dials: u128, halves: Option<u16>| halves.and_then(|it| dials.checked_shl(it.into())).unwrap_or(0);
        let of = |worth: Worth, count: u8, spice: u8, dials: u128| {
            (spice..=count).fold(0, |all, count| all | shifted(dials, worth.halves(count, spice)))
        };
        let (mut all, mut normals) = (0, 0);
        for on_normals in 0..=funds {
            normals |= of(self.normal, army.normal, on_normals, 1);
            all |= of(self.elite, army.elite, funds - on_normals, normals);
        }
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_dial_can_be_made_by_several_sets() {
        // The example of `combat.losses`.
        let worth = |full| Worth { full: Strength::whole(full), needs_spice: true };
        let worths = Worths { normal: worth(1), elite: worth(2), promoted: 0 };
        let sets: Vec<_> = worths.sets(Forces::new(5, 1), Strength::whole(3), 1).collect();
        // 1 + 4 halves; 2 + 2 halves; and an unsupported elite, 1 + 1 + 2 halves.
        assert_eq!(sets, [Forces::new(5, 0), Forces::new(2, 1), Forces::new(3, 1)]);
    }

    #[test]
    fn the_shortcuts_agree_with_trying_every_part() {
        let worth = |(halves, needs_spice)| Worth { full: Strength::from_halves(halves), needs_spice };
        let kinds = [(0, false), (1, false), (1, true), (2, false), (2, true), (4, true)].map(worth);
        let army = Forces::new(5, 3);
        for worths in kinds.into_iter().flat_map(|normal| kinds.map(|elite| Worths { normal, elite, promoted: 0 })) {
            let mut every_dial = 0;
            for spice in 0..=9 {
                for dial in (0..30).map(Strength::from_halves) {
                    let sets: Vec<_> =
                        army.parts().filter(|set| worths.dials(*set, spice).any(|it| it == dial)).collect();
                    assert_eq!(worths.sets(army, dial, spice).collect::<Vec<_>>(), sets, "{worths:?}, {dial}, {spice}");
                    assert_eq!(worths.can_dial(army, dial, spice), !sets.is_empty(), "{worths:?}, {dial}, {spice}");
                    every_dial |= u128::from(!sets.is_empty()) << dial.halves();
                }
                assert_eq!(worths.every_dial(army, spice) & ((1 << 30) - 1), every_dial, "{worths:?}, {spice}");
            }
        }
    }
}
