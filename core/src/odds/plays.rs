//! A plan in two halves: the play, which is its leader and cards, and the stake, which is its dial and spice.

use std::collections::BTreeMap;

use super::{OddsResult, because};
use crate::phases::battle::arsenal::Arsenal;
use crate::rules::prelude::*;

/// Who leads, and who joins that leader.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Leadership {
    pub(super) leader: Option<Leader>,
    pub(super) companion: Option<Leader>,
}

/// The cards beside the leader.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct CardKit {
    pub(super) weapon: Option<Card>,
    pub(super) defense: Option<Card>,
    /// A card that stays in the opponent's hand, and can be added after the reveal.
    pub(super) spare: Option<Card>,
}

/// A play: the leader and cards of a plan.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct UndialedPlan {
    pub(super) lead: Leadership,
    pub(super) kit: CardKit,
    /// The stakes that are legal with it.
    pub(super) stakes: StakeSet,
}

/// A stake: the dial of a plan, with the spice and forces that it takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct DialStake {
    pub(super) dial: Strength,
    pub(super) spice: u8,
    pub(super) ally_pays: Spice,
    /// The fewest counters that make the dial.
    pub(super) forces: Forces,
}

/// Some of a side's stakes, as a bit for each index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct StakeSet(pub(super) u128);

impl StakeSet {
    const ROOM: usize = u128::BITS as usize;

    pub(super) fn contains(self, index: usize) -> bool {
        self.0 >> index & 1 == 1
    }

    pub(super) fn includes(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn lowest(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    pub(super) fn highest(self) -> usize {
        self.0.checked_ilog2().unwrap_or(0) as usize
    }

    pub(super) fn iter(self) -> impl Iterator<Item = usize> {
        (self.lowest()..=self.highest()).filter(move |index| self.contains(*index))
    }
}

impl FromIterator<usize> for StakeSet {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        Self(indices.into_iter().fold(0, |bits, index| bits | 1 << index))
    }
}

impl UndialedPlan {
    pub(super) fn plan(&self, stake: DialStake) -> Plan {
        let (Leadership { leader, companion }, CardKit { weapon, defense, .. }) = (self.lead, self.kit);
        let DialStake { dial, spice, ally_pays, .. } = stake;
        Plan { dial, spice, ally_pays, leader, weapon, defense, companion, ..Plan::default() }
    }

    /// Its part of a plan, for a test that does not read the dial.
    pub(super) fn undialed(&self) -> Plan {
        self.plan(DialStake::default())
    }

    /// The cards that a hand must have for it.
    pub(super) fn cards(&self) -> Cards {
        self.undialed().cards().into_iter().chain(self.kit.spare).collect()
    }
}

impl DialStake {
    /// Stakes are compared by their counters, then their elites, then their spice.
    pub(super) fn cost(&self) -> (u8, u8, u8) {
        (self.forces.total(), self.forces.elite, self.spice)
    }
}

/// The cheapest stake for each dial, lowest first. What the seat's own `purse` cannot pay, its ally does.
pub(super) fn stakes(
    arsenal: &Arsenal,
    purse: Spice,
    allows: impl Fn(Strength, u8) -> bool,
) -> OddsResult<Vec<DialStake>> {
    let mut by_dial = BTreeMap::new();
    for forces in arsenal.army.parts() {
        for spice in 0..=arsenal.funds {
            for dial in arsenal.worths.dials(forces, spice).filter(|dial| allows(*dial, spice)) {
                let stake = DialStake { dial, spice, ally_pays: Spice::from(spice).saturating_sub(purse), forces };
                let cheapest = by_dial.entry(dial).or_insert(stake);
                *cheapest = std::cmp::min_by_key(*cheapest, stake, DialStake::cost);
            }
        }
    }
    if by_dial.len() > StakeSet::ROOM {
        return because!("a side has {} different dials, and at most {} can be weighed", by_dial.len(), StakeSet::ROOM);
    }
    Ok(by_dial.into_values().collect())
}
