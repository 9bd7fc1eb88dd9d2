//! What a battle plan commits, which its side loses even by winning. Only a lone traitor caller keeps it.

use super::arsenal::{Arsenal, cite_bank_support, support_payments};
use super::{dialed, itemised, plan};
use crate::catalog::rulings::OccupyRounding;
use crate::rules::prelude::*;

pub(crate) struct PlanCost {
    pub(crate) payments: Vec<Payment>,
    /// The fewest forces that a win costs.
    pub(crate) losses: Vec<Transfer>,
    /// Whether the side would then have nobody left in the place of the battle.
    pub(crate) leaves_nobody: bool,
}

impl PlanCost {
    /// Works out the stake of a legal plan, and writes it down as terms.
    pub(crate) fn of(v: &SeatView, battle: &Battle, plan: Plan) -> Self {
        let side = battle.side(v.seat);
        let quiet = &v.quiet();
        let mut payments = support_payments(quiet, v.seat, &plan);
        if plan.skill_spice > 0 {
            payments.push(Payment::new(v.seat, Purse::Bank, plan.skill_spice, plan::backing_rule(v, v.seat, &plan)));
        }
        if plan.spice > 0 {
            cite_bank_support(v, v.seat, &plan);
            term!(v, Rule::COMBAT_PAY, "the spice is paid after the reveal, win or lose");
        }

        let army = Arsenal::priced(quiet, battle, Some(plan.worths)).army;
        let mut sets: Vec<Forces> = plan.worths.sets(army, plan.dial, plan.spice).collect();
        sets.retain(|set| plan.forces.is_none_or(|named| named == *set));
        sets.sort_by_key(|set| set.total());
        let dialed = sets.first().copied().unwrap_or_default();
        if !dialed.is_empty() {
            term!(v, Rule::BATTLE_DIAL, "the dial is {}{}", plan.dial, itemised::of(v, battle, side, &plan, army));
            let choices = dialed::alternatives(sets.into_iter());
            term!(v, Rule::BATTLE_LOSSES, "even a win costs {choices}, out of {army}");
        }
        let mut losses = to_the_tanks(v, battle, side.army, dialed, Rule::BATTLE_LOSSES);
        let mut left = vec![(side.army, (army - dialed).total())];

        if let Some(ally) = (side.members - side.army).first() {
            let there = v.forces_in(ally, battle.field);
            let added = dialed::added_by(v, ally, there);
            if let Some(rule) = added.by {
                let forces = Counted(added.count(), "force");
                if v.rules.rulings.occupy_rounding == OccupyRounding::Mixed {
                    term!(v, rule, "{ally} adds {}, and a win costs it {forces}", there.total().div_ceil(2));
                } else {
                    term!(v, rule, "{ally} adds {forces}, which a win costs too");
                }
                losses.extend(to_the_tanks(v, battle, ally, there.first(added.count()), rule));
            }
            left.push((ally, there.total().saturating_sub(added.count())));
        }

        let idle = plan::idle_card(v, battle, &plan);
        for played in plan.cards().into_iter().filter(|card| Some(*card) != idle).map(|card| quiet.card_use(card)) {
            if played.costs > 0 {
                term!(v, played.rule, "{} costs {} from the reserves", played.card, Counted(played.costs, "force"));
                // In a battle at home the dial has already taken some of the reserves.
                let own_losses = losses.iter().filter(|lost| lost.faction == v.seat);
                let reserves = v.reserves(v.seat).without(&own_losses.map(|lost| (lost.from, lost.forces)).collect());
                let paid = reserves.take(reserves.total().first(played.costs));
                losses.extend(paid.sent(v.seat, Place::Tanks, played.rule));
            }
            if played.withdraws {
                left.retain(|(faction, _)| *faction != v.seat);
            }
        }

        // The plan is not yet on the table, where a power that spares forces would look for it.
        let mut tried = v.public.clone();
        tried.battle = Some(Battle { stage: BattleStage::Result, ..*battle });
        super::under_way_mut(&mut tried).side_mut(v.seat).plan = plan;
        let spared = Table::new(&tried, v.rules, v.log).peek(FORCES_SPARED.of(v.seat, 0u8));
        let is_spared = spared.number > 0 && losses.iter().any(|lost| lost.faction == v.seat);
        if let Some(rule) = spared.by.filter(|_| is_spared) {
            term!(v, rule, "a win can spare up to {} of those forces", spared.number);
        }
        let leaves_nobody = left.iter().all(|(_, forces)| *forces == 0) && !(is_spared && spared.number > 1);
        if leaves_nobody {
            let members = side.members;
            let area = battle.area;
            term!(v, Rule::BATTLE_LOSSES, "a win leaves {members} with no force {} {area}", area.preposition());
        }
        Self { payments, losses, leaves_nobody }
    }
}

/// Forces that a stand-in has yet to bring count as standing where it does.
fn to_the_tanks(p: &Public, battle: &Battle, faction: Faction, lost: Forces, rule: Rule) -> Vec<Transfer> {
    let mut groups = p.groups(faction, battle.field).take(lost);
    if let Some(token) = p.stand_in_of(faction) {
        groups.add(token, lost - groups.total());
    }
    groups.sent(faction, Place::Tanks, rule).collect()
}
