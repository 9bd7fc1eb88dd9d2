//! Counters: how many, of which type, and where.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Sub};

use serde::{Deserialize, Serialize};

use crate::catalog::{By, Counted, Faction, List, Listed, Place, Places, Rule};

/// A number of counters of each type.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Forces {
    /// Ordinary counters, and Suboids.
    pub normal: u8,
    /// Starred counters: Sardaukar, Fedaykin and Cyborgs.
    pub elite: u8,
}

impl Forces {
    /// No counters.
    pub const NONE: Self = Self::new(0, 0);

    /// So many of each type.
    pub const fn new(normal: u8, elite: u8) -> Self {
        Self { normal, elite }
    }

    pub(crate) const fn normals(normal: u8) -> Self {
        Self::new(normal, 0)
    }

    pub(crate) const fn elites(elite: u8) -> Self {
        Self::new(0, elite)
    }

    /// Counters of both types together.
    pub fn total(self) -> u8 {
        self.normal.saturating_add(self.elite)
    }

    pub(crate) fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub(crate) fn covers(self, part: Self) -> bool {
        self.normal >= part.normal && self.elite >= part.elite
    }

    /// As much of `self` as `limit` has of each type.
    pub(crate) fn within(self, limit: Self) -> Self {
        Self::new(self.normal.min(limit.normal), self.elite.min(limit.elite))
    }

    /// Up to `count` of these, normals first.
    pub(crate) fn first(self, count: u8) -> Self {
        let normal = count.min(self.normal);
        Self::new(normal, (count - normal).min(self.elite))
    }

    /// Every part of these, from none to all, fewest elites first.
    pub(crate) fn parts(self) -> impl Iterator<Item = Self> + Clone {
        (0..=self.elite).flat_map(move |elite| (0..=self.normal).map(move |normal| Self::new(normal, elite)))
    }
}

impl Add for Forces {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.normal.saturating_add(other.normal), self.elite.saturating_add(other.elite))
    }
}

impl AddAssign for Forces {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Forces {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.normal.saturating_sub(other.normal), self.elite.saturating_sub(other.elite))
    }
}

impl Sum for Forces {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::NONE, Add::add)
    }
}

impl fmt::Display for Forces {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self { normal, elite: 0 } => Counted(normal, "force").fmt(f),
            Self { normal: 0, elite } => Counted(elite, "elite").fmt(f),
            Self { normal, elite } => write!(f, "{normal} normal and {elite} elite"),
        }
    }
}

/// Some of one faction's forces, place by place. It has at most 20 counters, so at most 20 places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Groups(List<(Place, Forces), { Faction::FORCES as usize }>);

impl Groups {
    pub(crate) fn one(place: Place, forces: Forces) -> Self {
        Self::apart([(place, forces)])
    }

    /// Groups in places that are known to differ, so that none need be looked for.
    #[inline]
    pub(crate) fn apart(groups: impl IntoIterator<Item = (Place, Forces)>) -> Self {
        let mut all = Self::default();
        for (place, forces) in groups {
            if !forces.is_empty() {
                all.0.push((place, forces));
            }
        }
        all
    }

    /// Two groups, kept even if empty, so that a choice between them always names its place.
    pub(crate) fn pair(first: (Place, Forces), second: (Place, Forces)) -> Self {
        Self([first, second].into_iter().collect())
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Place, Forces)> + Clone {
        self.0.iter().copied()
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn total(&self) -> Forces {
        match self.0[..] {
            // Most are in one place, and the loop is compiled for long lists.
            [(_, forces)] => forces,
            _ => self.iter().map(|(_, forces)| forces).sum(),
        }
    }

    pub(crate) fn places(&self) -> Places {
        self.iter().map(|(place, _)| place).collect()
    }

    pub(crate) fn at(&self, place: Place) -> Forces {
        self.iter().filter(|(at, _)| *at == place).map(|(_, forces)| forces).sum()
    }

    pub(crate) fn add(&mut self, place: Place, forces: Forces) {
        match self.0.iter_mut().find(|(at, _)| *at == place) {
            Some((_, group)) => *group += forces,
            None if forces.is_empty() => {}
            None => self.0.push((place, forces)),
        }
    }

    /// As much of `wanted` as there is, from the first places first.
    pub(crate) fn take(&self, mut wanted: Forces) -> Self {
        let mut part = Self::default();
        for (place, forces) in self.iter() {
            let taken = wanted.within(forces);
            wanted = wanted - taken;
            part.add(place, taken);
        }
        part
    }

    pub(crate) fn without(&self, other: &Self) -> Self {
        Self::apart(self.iter().map(|(place, forces)| (place, forces - other.at(place))))
    }

    /// Whether `part` could be made up from these places in more than one way.
    pub(crate) fn gives_choice(&self, part: Forces) -> bool {
        let total = self.total();
        let open = |count: fn(Forces) -> u8| {
            (1..count(total)).contains(&count(part)) && self.iter().filter(|(_, group)| count(*group) > 0).count() > 1
        };
        open(|forces| forces.normal) || open(|forces| forces.elite)
    }
}

impl FromIterator<(Place, Forces)> for Groups {
    fn from_iter<I: IntoIterator<Item = (Place, Forces)>>(groups: I) -> Self {
        let mut all = Self::default();
        for (place, forces) in groups {
            all.add(place, forces);
        }
        all
    }
}

impl IntoIterator for Groups {
    type Item = (Place, Forces);
    type IntoIter = tinyvec::ArrayVecIterator<[Self::Item; Faction::FORCES as usize]>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl fmt::Display for Groups {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Listed(self.iter().map(|(place, forces)| format!("{forces} from {place}"))).fmt(f)
    }
}

/// Counters of one faction going from one place to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Transfer {
    /// Whose they are.
    pub faction: Faction,
    /// Where they leave.
    pub from: Place,
    /// Where they arrive.
    pub to: Place,
    /// How many.
    #[serde(flatten)]
    pub forces: Forces,
    /// The rule that moves them.
    pub rule: Rule,
}

impl Transfer {
    /// What fills the unused room of a list.
    pub(crate) const NOTHING: Self = Self {
        faction: Faction::Atreides,
        from: Place::Tanks,
        to: Place::Tanks,
        forces: Forces::NONE,
        rule: Rule::GAME_PIECES,
    };
}

impl fmt::Display for Transfer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {} from {} to {}", self.faction, self.forces, self.from, self.to)
    }
}

type ByPlace = By<Place, Forces, { Place::COUNT }>;

/// Where each of one faction's counters is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(from = "ByPlace", into = "ByPlace")]
pub(crate) struct Ledger {
    forces: ByPlace,
    /// The places that hold any, kept in step so that questions of presence are bit tests.
    places: Places,
}

impl Ledger {
    pub(crate) fn at(&self, place: Place) -> Forces {
        self.forces[place]
    }

    pub(crate) fn places(&self) -> Places {
        self.places
    }

    /// For `Engine::transfer` and for laying out a position; nothing else may write the ledger.
    pub(crate) fn set(&mut self, place: Place, forces: Forces) {
        self.forces[place] = forces;
        self.places.set(place, !forces.is_empty());
    }
}

impl From<ByPlace> for Ledger {
    fn from(forces: ByPlace) -> Self {
        let places = forces.iter().filter(|(_, forces)| !forces.is_empty()).map(|(place, _)| place).collect();
        Self { forces, places }
    }
}

impl From<Ledger> for ByPlace {
    fn from(ledger: Ledger) -> Self {
        ledger.forces
    }
}
