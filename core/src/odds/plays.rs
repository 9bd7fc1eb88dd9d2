//! A plan in two halves: the play, which is its leader and cards, and the stake, which is its dial and spice.

use std::collections::BTreeMap;

use super::{OddsResult, because};
use crate::catalog::rulings::UndialedTokens;
use crate::phases::battle::arsenal::{Arsenal, leading, support_permit};
use crate::rules::prelude::*;

/// Who leads, and who joins that leader.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Leadership {
    pub(super) leader: Option<Leader>,
    pub(super) companion: Option<Leader>,
    /// The spice that adds to the leader's strength.
    pub(super) backing: u8,
    /// Whether the side's skilled leader is behind the shield although he does not lead.
    pub(super) bluffs: bool,
}

impl Leadership {
    pub(super) fn of(plan: &Plan) -> Self {
        Self { leader: plan.leader, companion: plan.companion, backing: plan.skill_spice, bluffs: false }
    }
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
    /// How much of that the bank does not pay.
    pub(super) price: u8,
    pub(super) ally_pays: Spice,
    /// The fewest counters that make the dial.
    pub(super) forces: Forces,
    /// Whether the plan has to name those counters.
    pub(super) names_forces: bool,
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
        let (Leadership { leader, companion, backing, .. }, CardKit { weapon, defense, .. }) = (self.lead, self.kit);
        let DialStake { dial, spice, ally_pays, .. } = stake;
        let forces = stake.names_forces.then_some(stake.forces);
        Plan {
            dial,
            spice,
            ally_pays,
            leader,
            weapon,
            defense,
            companion,
            skill_spice: backing,
            forces,
            ..Plan::default()
        }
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
        (self.forces.total(), self.forces.elite, self.price)
    }
}

/// The most spice that can add to a leader's strength.
pub(super) fn most_backing(v: &SeatView, leader: Leader) -> u8 {
    v.peek(leading(v.seat, leader)).spice
}

/// A side's stakes. Spice that backs the leader cannot support forces too, so one dial may have several.
pub(super) struct SideStakes {
    /// The lowest dial first.
    pub(super) all: Vec<DialStake>,
    /// For each amount of backing, the cheapest stake of each dial that can be afforded beside it.
    pub(super) by_backing: Vec<StakeSet>,
}

impl SideStakes {
    /// `allows` is asked about a stake and an amount of backing.
    pub(super) fn new(v: &SeatView, arsenal: &Arsenal, allows: impl Fn(&DialStake, u8) -> bool) -> OddsResult<Self> {
        let most = arsenal.backed_leaders.iter().map(|leader| most_backing(v, leader)).max().unwrap_or(0);
        let each: Vec<Vec<DialStake>> = (0..=most).map(|backing| cheapest(v, arsenal, backing, &allows)).collect();
        let mut all = each.concat();
        all.sort_by_key(|stake| (stake.dial, stake.cost(), stake.spice, stake.ally_pays));
        all.dedup();
        if all.len() > StakeSet::ROOM {
            return because!("a side has {} different dials, and at most {} can be weighed", all.len(), StakeSet::ROOM);
        }
        let set_of = |some: &Vec<DialStake>| (0..all.len()).filter(|index| some.contains(&all[*index])).collect();
        Ok(Self { by_backing: each.iter().map(set_of).collect(), all })
    }
}

/// The cheapest stake for each dial. What the seat's own purse cannot pay of the support, its ally does.
fn cheapest(v: &SeatView, arsenal: &Arsenal, backing: u8, allows: impl Fn(&DialStake, u8) -> bool) -> Vec<DialStake> {
    let Some(purse) = v.spendable().checked_sub(backing.into()) else { return Vec::new() };
    let help = if v.secrets.promised > 0 && v.permits(support_permit(v.seat)) { v.secrets.promised } else { 0 };
    let Arsenal { army, worths, .. } = *arsenal;
    let mut by_dial = BTreeMap::new();
    for ranks in worths.ranks(army).parts() {
        // A promoted force is an ordinary counter.
        let forces = if worths.promoted > 0 { Forces::normals(ranks.total()) } else { ranks };
        for spice in 0..=arsenal.funds {
            let price = spice.saturating_sub(arsenal.from_bank);
            let ally_pays = Spice::from(price).saturating_sub(purse);
            for dial in worths.dials(ranks, spice) {
                let stake = DialStake { dial, spice, price, ally_pays, forces, names_forces: false };
                if ally_pays <= help && allows(&stake, backing) {
                    let cheapest = by_dial.entry(dial).or_insert(stake);
                    *cheapest = std::cmp::min_by_key(*cheapest, stake, DialStake::cost);
                }
            }
        }
    }
    let is_in_plan = v.rules.rulings.undialed_tokens == UndialedTokens::InPlan;
    let has_choice = |stake: &DialStake| worths.sets(army, stake.dial, stake.spice).nth(1).is_some();
    by_dial.into_values().map(|stake| DialStake { names_forces: is_in_plan && has_choice(&stake), ..stake }).collect()
}
