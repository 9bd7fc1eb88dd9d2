//! Who wins: traitors, then an explosion, then weapons and totals. Leaders die, and bounty and support are paid.

use super::{update, won_by_traitor};
use crate::rules::Log;
use crate::rules::prelude::*;

/// Whether a Lasgun meets a Shield, in either plan or the same one.
pub(crate) fn explodes(battle: &Battle) -> bool {
    let guards = battle.sides.iter().filter_map(|side| side.plan.guard());
    guards
        .into_iter()
        .any(|guard| battle.sides.iter().any(|side| side.weapon.is_some_and(|it| it.explodes_with(guard))))
}

pub(super) fn decide(e: &mut Engine, battle: &Battle) {
    let mut battle = Battle { stage: BattleStage::LoserForces, ..*battle };
    cite!(e, Rule::AFTER_BATTLE_RESULT, "the result comes before any loss of forces");
    let (rule, deaths) = if battle.has_traitor() {
        betray(&mut battle)
    } else if explodes(&battle) {
        battle.explosion = true;
        cite!(e, Rule::MATRIX_LASGUN, "a Lasgun meets a Shield");
        (Rule::BATTLE_EXPLOSION, [Some(Rule::EXPLOSION_RESULT); 2])
    } else {
        cite!(e, Rule::BATTLE_WEAPONS, "both weapons act at once");
        (Rule::BATTLE_TOTAL, [0, 1].map(|side| fatal_weapon(&e.table(), &battle, side)))
    };
    (0..2).for_each(|side| battle.sides[side].leader_killed = deaths[side].is_some());
    e.battle = Some(battle);
    battle
        .sides
        .iter()
        .flat_map(|side| side.plan.cards())
        .for_each(|card| cite!(e, card.rule(), "it was played in {}", battle.area));
    let totals = (rule == Rule::BATTLE_TOTAL).then(|| battle.sides.map(|side| total(e, &battle, &side)));
    if let Some([(aggressor, _), (defender, _)]) = &totals {
        battle.winner = Some(battle.sides[usize::from(defender > aggressor)].fighter);
        if aggressor == defender {
            term!(e, Rule::BATTLE_TIE, "a tie goes to the aggressor, {}", battle.sides[0].fighter);
        } else {
            skip!(e, Rule::BATTLE_TIE, "the totals are {aggressor} and {defender}");
        }
        skip!(e, Rule::BATTLE_EXPLOSION, "no Lasgun met a Shield");
        skip!(e, Rule::TRAITOR_CALL, "nobody called a traitor");
    }
    update(e, |under_way| under_way.winner = battle.winner);
    e.log.note_decision(e, totals.as_ref().map(|sums| sums.each_ref().map(|(total, _)| *total)));
    let victims = victims(&battle, deaths);
    e.write(rule, None, || What::Fought(Box::new(report(&battle, totals, &victims))));
    victims.iter().for_each(|(leader, rule)| e.kill_leader(*leader, *rule));
    if battle.explosion && e.fought.iter().any(|(leader, at)| *at == battle.area && !e.dead.contains(*leader)) {
        cite!(e, Rule::EXPLOSION_EARLIER_LEADERS, "leaders that only fought there earlier survive");
    }
    pay_bounty(e, &battle);
    pay_support(e, &battle);
}

/// The rule that decides the battle, and the rule by which each side's leader dies.
type Verdict = (Rule, [Option<Rule>; 2]);

fn betray(battle: &mut Battle) -> Verdict {
    let betrayed = battle.sides.map(|side| side.betrayed_by.is_some());
    battle.winner = battle.sides.iter().find(|side| side.betrayed_by.is_none()).map(|side| side.fighter);
    let rule = if battle.winner.is_some() { Rule::TRAITOR_WINNER } else { Rule::TRAITOR_BOTH };
    (rule, betrayed.map(|betrayed| betrayed.then_some(Rule::TRAITOR_LOSER)))
}

/// The row of the matrix by which a side's leader dies, if it does.
fn fatal_weapon(t: &Table, battle: &Battle, side: usize) -> Option<Rule> {
    let (own, other) = (&battle.sides[side], &battle.sides[1 - side]);
    let leader = own.plan.leader?;
    let mut fatal = None;
    for (weapon, by) in [(other.weapon, other), (own.weapon.filter(|it| it.strikes_both_leaders()), own)] {
        let (Some(weapon), Some(card)) = (weapon, by.plan.weapon) else { continue };
        match own.plan.defense.filter(|_| own.plan.guard().is_some_and(|guard| weapon.is_stopped_by(guard))) {
            Some(defense) => term!(t, weapon.rule(), "{defense} saves {leader} from {card}"),
            None => {
                term!(t, weapon.rule(), "{card} kills {leader}");
                cite!(t, Rule::MATRIX_ANY_KILL, "one weapon is enough to kill {leader}");
                fatal = fatal.or(Some(Rule::BATTLE_WEAPONS));
            }
        }
    }
    fatal
}

/// What a side's leader is worth in this battle; nothing if it has none.
pub(crate) fn leader_worth(t: &Table, battle: &Battle, side: &Combatant) -> u8 {
    let against = battle.against(side.fighter).plan.leader;
    side.plan
        .leader
        .map_or(0, |leader| t.ask(LeaderWorth { leader, against, strength: t.rules.strength(leader) }).strength)
}

/// A side's total, with its terms.
type Sum = (Strength, Vec<(Rule, String)>);

fn total(e: &Engine, battle: &Battle, side: &Combatant) -> Sum {
    let log = Log::new(e.log.is_listening());
    let (t, faction) = (Table::new(e, e.rules, &log), side.fighter);
    let mut total = side.plan.dial;
    term!(t, Rule::BATTLE_DIAL, "{faction} dialed {total}");
    let survivor = side.plan.leader.filter(|_| !side.leader_killed);
    let leader_counts = survivor.is_some() && t.permits(MAY_ADD_LEADER.of(faction));
    if let Some(leader) = survivor.filter(|_| leader_counts) {
        let strength = leader_worth(&t, battle, side);
        total += Strength::whole(strength);
        term!(t, Rule::BATTLE_LEADER, "{leader} adds {strength}, making {total}");
    } else if let Some(leader) = side.plan.leader.filter(|_| side.leader_killed) {
        term!(t, Rule::BATTLE_TOTAL, "{leader} is dead, and adds nothing");
    }
    if side.battle_number > 0 {
        total += Strength::whole(side.battle_number);
        term!(
            t,
            Rule::HOMEWORLD_BATTLE_BONUS,
            "the battle number of {} adds {}, making {total}",
            battle.area,
            side.battle_number
        );
    }
    let total = t.ask(Total { faction, leader_counts, total }).total;
    e.log.adopt_fault(&log);
    let written = log.take_events();
    let terms =
        written.iter().filter(|it| matches!(it.what, What::Term { .. })).map(|it| (it.rule, it.to_string())).collect();
    e.log.extend(written);
    (total, terms)
}

/// Each leader that dies, with the rule. A Cheap Hero is only discarded.
fn victims(battle: &Battle, deaths: [Option<Rule>; 2]) -> List<(Leader, Rule), 4> {
    let discs = battle.sides.iter().zip(deaths).filter_map(|(side, death)| Some((side.plan.disc()?, death?)));
    let companions = battle.sides.iter().filter(|_| battle.explosion).filter_map(|side| side.plan.companion());
    discs.chain(companions).collect()
}

fn report(battle: &Battle, totals: Option<[Sum; 2]>, victims: &[(Leader, Rule)]) -> BattleReport {
    let mut totals = totals.into_iter().flatten();
    let side = |side: Combatant| {
        let (total, terms) = totals.next().unzip();
        let betrayed = side.betrayed_by.is_some();
        SideReport { faction: side.fighter, plan: side.plan, total, betrayed, terms: terms.unwrap_or_default() }
    };
    let killed = victims.iter().map(|(leader, _)| *leader).collect();
    BattleReport {
        place: battle.area,
        sides: battle.sides.map(side),
        winner: battle.winner,
        explosion: battle.explosion,
        killed,
    }
}

fn pay_bounty(e: &mut Engine, battle: &Battle) {
    let Some(winner) = battle.winner else { return };
    let rule = if battle.has_traitor() { Rule::TRAITOR_WINNER } else { Rule::BATTLE_BOUNTY };
    if battle.sides.iter().all(|side| !side.leader_killed) {
        skip!(e, Rule::BATTLE_BOUNTY, "no leader died");
    }
    for side in battle.sides.iter().filter(|side| side.leader_killed && side.plan.disc().is_some()) {
        if e.table().permits(MAY_TAKE_BOUNTY.of(winner)) {
            e.pay(Purse::Bank, winner, leader_worth(&e.table(), battle, side), rule);
        }
    }
}

fn pay_support(e: &mut Engine, battle: &Battle) {
    for Combatant { fighter, plan, .. } in
        battle.sides.into_iter().filter(|it| it.plan.spice > 0 && !won_by_traitor(battle, it.fighter))
    {
        cite!(e, Rule::AFTER_BATTLE_SPICE, "support is paid once the result is known");
        let bill = Bill { ally_pays: plan.ally_pays, ..Bill::new(SUPPORT_PAYEE, fighter, plan.spice.into()) };
        if plan.ally_pays > 0 {
            // Asked aloud only now, so that the power that let the ally pay is cited.
            e.table().permits(super::arsenal::support_permit(fighter));
        }
        e.make_all(fighter, &e.table().settle(bill));
    }
}
