//! Dials and totals, which move in halves.

use std::fmt;
use std::ops::{Add, AddAssign};

use serde::{Deserialize, Serialize};
use serde_json::Number;

use super::forces::Forces;

/// A dial or a battle total.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "Number", into = "Number")]
pub struct Strength(u16);

impl Strength {
    /// Nothing.
    pub const ZERO: Self = Self(0);

    /// A whole number.
    pub const fn whole(number: u8) -> Self {
        Self(number as u16 * 2)
    }

    /// A number of halves.
    pub const fn from_halves(halves: u16) -> Self {
        Self(halves)
    }

    /// How many halves it is.
    pub const fn halves(self) -> u16 {
        self.0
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
        let fraction = Self::from_f64(f64::from(strength.0) / 2.0).filter(|_| strength.0 % 2 == 1);
        fraction.unwrap_or_else(|| (strength.0 / 2).into())
    }
}

impl TryFrom<Number> for Strength {
    type Error = String;

    fn try_from(number: Number) -> Result<Self, String> {
        let halves = number.as_f64().map(|number| number * 2.0);
        match halves.filter(|halves| halves.fract() == 0.0 && (0.0..=510.0).contains(halves)) {
            Some(halves) => Ok(Self(halves as u16)),
            None => Err(format!("a dial is a whole or half number from 0 to 255, not {number}")),
        }
    }
}

/// What one type of counter is worth on the dial.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Worth {
    pub(crate) full: Strength,
    /// Whether it has only half of that unless a spice supports it.
    pub(crate) needs_spice: bool,
}

impl Worth {
    /// The halves that `count` counters make with `supported` of them paid for, if so many can be.
    fn halves(self, count: u8, supported: u8) -> Option<u16> {
        let (full, count, supported) = (self.full.0, u16::from(count), u16::from(supported));
        match self.needs_spice {
            true => (supported <= count).then(|| full * supported + full / 2 * (count - supported)),
            false => (supported == 0).then_some(full * count),
        }
    }
}

impl fmt::Display for Worth {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.needs_spice {
            true => write!(f, "{} with spice, {} without", self.full, Strength(self.full.0 / 2)),
            false => self.full.fmt(f),
        }
    }
}

/// What both types of one army are worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Worths {
    pub(crate) normal: Worth,
    pub(crate) elite: Worth,
}

impl Worths {
    /// The most that `army` can dial.
    pub(crate) fn most(self, army: Forces) -> Strength {
        Strength(self.normal.full.0 * u16::from(army.normal) + self.elite.full.0 * u16::from(army.elite))
    }

    /// How many of `army` spice could support.
    pub(crate) fn supportable(self, army: Forces) -> u8 {
        army.normal * u8::from(self.normal.needs_spice) + army.elite * u8::from(self.elite.needs_spice)
    }

    /// Each dial that exactly `set` makes with exactly `spice` in support.
    pub(crate) fn dials(self, set: Forces, spice: u8) -> impl Iterator<Item = Strength> + Clone {
        (0..=spice.min(set.elite)).filter_map(move |on_elites| {
            Some(Strength(
                self.elite.halves(set.elite, on_elites)? + self.normal.halves(set.normal, spice - on_elites)?,
            ))
        })
    }

    /// Each part of `army` that makes exactly `dial` with exactly `spice`.
    pub(crate) fn sets(self, army: Forces, dial: Strength, spice: u8) -> impl Iterator<Item = Forces> + Clone {
        army.parts().filter(move |set| self.dials(*set, spice).any(|made| made == dial))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_dial_can_be_made_by_several_sets() {
        // The example of `combat.losses`.
        let worth = |full| Worth { full: Strength::whole(full), needs_spice: true };
        let worths = Worths { normal: worth(1), elite: worth(2) };
        let sets: Vec<_> = worths.sets(Forces::new(5, 1), Strength::whole(3), 1).collect();
        // 1 + 4 halves; 2 + 2 halves; and an unsupported elite, 1 + 1 + 2 halves.
        assert_eq!(sets, [Forces::new(5, 0), Forces::new(2, 1), Forces::new(3, 1)]);
    }
}
