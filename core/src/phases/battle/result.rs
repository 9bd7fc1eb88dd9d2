//! Carrying out a battle's outcome: leaders die, and bounty and support are paid.

use super::resolver::{self, BattleOutcome, Decider};
use super::{arsenal, companion, under_way, under_way_mut, won_by_traitor};
use crate::rules::prelude::*;

pub(super) fn decide(e: &mut Engine) {
    why_applied!(e, Rule::AFTER_BATTLE_RESULT, "the result comes before any loss of forces");
    let outcome = resolver::resolve(&e.table());
    let battle = under_way_mut(e);
    battle.winner = outcome.winner;
    battle.explosion = outcome.decided_by == Decider::Explosion;
    for (side, is_killed) in battle.sides.iter_mut().zip(outcome.leaders_killed()) {
        side.leader_killed = is_killed;
    }

    let victims = victims(&e.table(), &outcome);
    e.write(outcome.rule(), None, || What::Fought(Box::new(report(under_way(e), outcome, &victims))));
    for (leader, rule) in victims {
        e.kill_leader(leader, rule);
    }
    let Battle { area, explosion, .. } = *under_way(e);
    if explosion && e.fought.iter().any(|(leader, at)| *at == area && !e.dead.contains(*leader)) {
        why_applied!(e, Rule::EXPLOSION_EARLIER_LEADERS, "leaders that only fought there earlier survive");
    }
    pay_bounty(e);
    pay_support(e);
    e.announce(BattleDecided { winner: under_way(e).winner });
}

/// Each leader that dies, with the rule. A Cheap Hero is only discarded, and a companion dies only in an explosion.
fn victims(t: &Table, outcome: &BattleOutcome) -> List<(Leader, Rule), 4> {
    let battle = under_way(t);
    let mut victims = List::new();
    for (side, death) in battle.sides.iter().zip(outcome.leader_deaths) {
        victims.extend(side.plan.disc().zip(death));
    }
    if battle.explosion {
        for side in &battle.sides {
            if let Some(leader) = side.plan.companion {
                victims.push((leader, companion(t, side.fighter).dies_by));
            }
        }
    }
    victims
}

fn report(battle: &Battle, outcome: BattleOutcome, victims: &[(Leader, Rule)]) -> BattleReport {
    let totals = outcome.totals();
    let side = |index: usize, terms| {
        let Combatant { fighter, plan, betrayed_by, .. } = battle.sides[index];
        let total = totals.map(|totals| totals[index]);
        SideReport { faction: fighter, plan, total, betrayed: betrayed_by.is_some(), terms }
    };
    let [aggressor_terms, defender_terms] = outcome.terms;
    BattleReport {
        place: battle.area,
        sides: [side(0, aggressor_terms), side(1, defender_terms)],
        winner: battle.winner,
        explosion: battle.explosion,
        killed: victims.iter().map(|(leader, _)| *leader).collect(),
    }
}

fn pay_bounty(e: &mut Engine) {
    let battle = under_way(e);
    let Some(winner) = battle.winner else { return };
    let rule = if battle.has_traitor() { Rule::TRAITOR_WINNER } else { Rule::BATTLE_BOUNTY };
    if battle.sides.iter().all(|side| !side.leader_killed) {
        why_not!(e, Rule::BATTLE_BOUNTY, "no leader died");
    }
    for fighter in battle.fighters_in_order() {
        let side = under_way(e).side(fighter);
        if side.leader_killed {
            let bounty = resolver::bounty(&e.table(), winner, side);
            e.pay(Purse::Bank, winner, bounty, rule);
        }
    }
}

fn pay_support(e: &mut Engine) {
    for fighter in under_way(e).fighters_in_order() {
        let plan = under_way(e).side(fighter).plan;
        if won_by_traitor(under_way(e), fighter) {
            continue;
        }
        if plan.skill_spice > 0 {
            let rule = super::plan::backing_rule(&e.table(), fighter, &plan);
            e.make_all(fighter, &[Payment::new(fighter, Purse::Bank, plan.skill_spice, rule)]);
        }
        if plan.spice == 0 {
            continue;
        }
        why_applied!(e, Rule::AFTER_BATTLE_SPICE, "support is paid once the result is known");
        if plan.ally_pays > 0 {
            // The question is asked again with the log listening, so that the power that let the ally pay is cited.
            e.table().permits(arsenal::support_permit(fighter));
        }
        e.make_all(fighter, &arsenal::support_payments(&e.table(), fighter, &plan));
    }
}
