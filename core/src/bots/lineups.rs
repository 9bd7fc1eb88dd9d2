//! The leaders and cards that a bot thinks of playing in a battle.

use super::Level;
use super::clash::is_plain;
use super::player::ThinkingBot;
use super::treachery::TraitorRisk;
use super::worth::Price;
use crate::game::Memory;
use crate::phases::battle::arsenal::Arsenal;
use crate::phases::battle::plan::{available_companion, misfit};
use crate::rules::prelude::*;

/// The strength that it would give up to be sure that a leader is no traitor.
const LOYALTY: Price = 12.0;

/// A leader that it might play, with the chance that the foe can call it a traitor, unknown to the seat.
pub(super) struct LeaderOption {
    pub(super) leader: Option<Leader>,
    pub(super) betrayal: Price,
}

impl ThinkingBot<'_> {
    /// The two leaders that are best for their strength and their loyalty, its weakest, and any that it has promised.
    /// With no disc it may also go without. `medium` fears only the traitors that it knows of.
    pub(super) fn leader_shortlist(&self, battle: &Battle, arsenal: &Arsenal) -> Vec<LeaderOption> {
        let foe = battle.against(self.seat).fighter;
        let risk = (self.level >= Level::Hard).then(|| TraitorRisk::of(self, foe));
        let known = Memory::of(self).traitors(foe);
        let merit = |leader: Leader, betrayal: Price| {
            Price::from(self.rules.strength(leader)) - LOYALTY * (betrayal + Price::from(known.contains(leader)))
        };
        let with_risk = |leader| (leader, risk.as_ref().map_or(0.0, |risk| risk.to(self, leader)));
        let mut leaders: Vec<_> = arsenal.leaders.iter().map(with_risk).collect();
        leaders.sort_by(|one, other| merit(other.0, other.1).total_cmp(&merit(one.0, one.1)));
        let weakest = arsenal.leaders.iter().min_by_key(|leader| self.rules.strength(*leader));
        let is_promised = |leader| {
            let mut promises = self.secrets.learned.foreseen().chain(self.commitments.iter().copied());
            promises.any(|promise| promise.clause == Clause::Leader(Some(leader)))
        };
        let mut shortlist = Vec::with_capacity(leaders.len() + 1);
        for (rank, (leader, betrayal)) in leaders.into_iter().enumerate() {
            if rank < 2 || Some(leader) == weakest || is_promised(leader) {
                shortlist.push(LeaderOption { leader: Some(leader), betrayal });
            }
        }
        if (arsenal.leaders - Leader::CheapHero).is_empty() {
            shortlist.push(LeaderOption { leader: None, betrayal: 0.0 });
        }
        shortlist
    }

    /// Each leader of the shortlist, with every pair of cards that fit.
    pub(super) fn undialed_plans(&self, battle: &Battle, arsenal: &Arsenal, leaders: &[LeaderOption]) -> Vec<Plan> {
        let available = available_companion(self, battle);
        // Of cards that do just the same, one will do, unless it has promised another.
        let is_free = self.commitments.is_empty() && self.secrets.learned.foresight.is_none();
        let role = |card: Card| (card.weapon(), card.defense(), card.is_worthless());
        let is_needless = |card: Card, cards: Set<Card>| {
            let is_printed = self.rules.homebrew_of(card.rule()).is_none() && card.class() != Class::Special;
            is_free && is_printed && cards.iter().any(|other| other < card && role(other) == role(card))
        };
        let weapons = arsenal.weapons.filter(|card| !is_needless(card, arsenal.weapons));
        let defenses = arsenal.defenses.filter(|card| card.is_worthless() || !is_needless(card, arsenal.defenses));
        let tries_every_plan = self.level >= Level::Hard || !is_free;
        let slot = |cards: Set<Card>| cards.iter().map(Some).chain([None]);
        let mut plans = Vec::with_capacity(leaders.len() * (arsenal.weapons.len() + 1) * (arsenal.defenses.len() + 1));
        for (rank, &LeaderOption { leader, .. }) in leaders.iter().enumerate() {
            let companion = leader.and(available);
            for weapon in slot(weapons) {
                for defense in slot(defenses) {
                    let plan = Plan { leader, companion, weapon, defense, ..Plan::default() };
                    if misfit(&plan).is_none() && (tries_every_plan || is_wholehearted(&plan, rank, weapons, defenses))
                    {
                        plans.push(plan);
                    }
                }
            }
        }
        plans
    }
}

/// Whether a plan either fills each slot that it can with a common card, or risks no card at all. One that is halfway
/// between is seldom the best, and `medium` saves the time.
fn is_wholehearted(plan: &Plan, leader_rank: usize, weapons: Set<Card>, defenses: Set<Card>) -> bool {
    let is_common = |card: Card| matches!(card.class(), Class::Weapon | Class::Defense) && is_plain(card);
    let is_idle = |slot: Option<Card>| slot.is_none_or(Card::is_worthless);
    let holds_back = |slot: Option<Card>, cards: Set<Card>, other: Option<Card>| {
        is_idle(slot) && other.is_some_and(is_common) && (cards - other).iter().any(is_common)
    };
    // Its weakest leader goes only to a battle that it gives up, or with a card that may kill both leaders.
    if leader_rank > 1 && [plan.weapon, plan.defense].into_iter().flatten().any(is_common) {
        return false;
    }
    !holds_back(plan.weapon, weapons, plan.defense) && !holds_back(plan.defense, defenses, plan.weapon)
}
