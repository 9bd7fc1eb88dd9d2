//! Reinforcements, and Harass and Withdraw: they take a slot of a plan, and move forces.

use crate::catalog::rulings::HarassExplosion;
use crate::phases::battle::{self, dialed, resolver};
use crate::phases::returns;
use crate::powers::{first_step, on_calls};
use crate::rules::prelude::*;

const SECTORS: Stage = Stage::named("sectors");

const REINFORCEMENTS_ADD: u8 = 2;
const REINFORCEMENTS_COST: u8 = 3;

pub(super) fn write(book: &mut Book) {
    book.card(Card::Reinforcements)
        .amends_about(Card::Reinforcements.with_likes(), CARD_USE, |_, played| played.costs = REINFORCEMENTS_COST)
        .amends_about(Card::Reinforcements.with_likes(), MAY_PLAN_CARD, |_, slot| {
            slot.allowed &= slot.spare_reserves >= REINFORCEMENTS_COST;
        })
        .explains(|_, f, denial| {
            if let Denial::PlanCard { card, spare_reserves } = denial
                && card.works_as() == Card::Reinforcements
            {
                let rule = Rule::MATRIX_REINFORCEMENTS_COST;
                fault!(f, rule, "it has only {spare_reserves} in reserve to spare");
            }
        })
        .amends(BATTLE_TOTAL, |t, side| {
            let is_burning = t.mark(Rule::CARD_STONE_BURNER).is_some();
            let has_played_it = players_of(t, Card::Reinforcements).contains(side.faction);
            if has_played_it && !is_burning {
                term!(t, Rule::CARD_REINFORCEMENTS, as Working, "Reinforcements adds {REINFORCEMENTS_ADD}");
                side.total += Strength::whole(REINFORCEMENTS_ADD);
            }
        })
        .ranked(on_calls::REINFORCEMENTS)
        .on(|e, _: CallsMade| {
            for fighter in players_of(e, Card::Reinforcements) {
                charge_reserves(e, fighter);
            }
        })
        .prompts(Stage::USE, Verb::Lose, Urgency::Compulsory, pick_reserves);

    let withdraw_at_home = book.module(Module::Homeworlds, Rule::HOMEWORLD_WITHDRAW);
    withdraw_at_home.amends_about(Card::HarassAndWithdraw.with_likes(), MAY_PLAN_CARD, |t, slot| {
        slot.allowed &= !t.battle.as_ref().is_some_and(|battle| battle.field.meets(t.rules.homes(slot.faction)));
    });

    let rule = Rule::CARD_HARASS_AND_WITHDRAW;
    book.card(Card::HarassAndWithdraw)
        .ranked(on_calls::HARASS)
        .on(move |e, _: CallsMade| {
            for fighter in players_of(e, Card::HarassAndWithdraw) {
                if battle::under_way(e).has_traitor() {
                    return tell!(e, rule, None, "A traitor makes Harass and Withdraw void");
                }
                if e.rules.rulings.harass_explosion == HarassExplosion::Caught
                    && resolver::explodes(battle::under_way(e))
                {
                    return tell!(e, rule, None, "The explosion comes before any force can withdraw");
                }
                why_applied!(e, Rule::MATRIX_SLOT_SPECIALS, "Harass and Withdraw is neither weapon nor defense");
                dialed::ask_types(e, fighter);
                e.then(PowerStep::new(rule, fighter, SECTORS));
            }
        })
        .amends_about(Card::HarassAndWithdraw.with_likes(), CARD_USE, |_, played| played.withdraws = true)
        .runs(SECTORS, |e, step| {
            dialed::ask_sectors(e, step.seat, step.rule);
            e.then(step.at(Stage::USE));
        })
        .runs(Stage::USE, withdraw);
}

/// The fighters that have played a card, or one like it, in the battle. A second in one plan does nothing more.
#[inline]
fn players_of(p: &Public, printed: Card) -> Factions {
    let is_it = |card: Option<Card>| card.is_some_and(|card| card.works_as() == printed);
    let plays_it = |side: &&Combatant| is_it(side.plan.weapon) && side.idle_card.is_none() || is_it(side.plan.defense);
    let Some(battle) = &p.battle else { return Factions::EMPTY };
    battle.sides.iter().filter(plays_it).map(|side| side.fighter).collect()
}

fn charge_reserves(e: &mut Engine, fighter: Faction) {
    let battle = *battle::under_way(e);
    let side = battle.side(fighter);
    let rule = Rule::MATRIX_REINFORCEMENTS_COST;
    why_applied!(e, Rule::MATRIX_SLOT_SPECIALS, "Reinforcements is neither weapon nor defense");
    if battle.has_traitor() && side.betrayed_by.is_none() {
        why_not!(e, rule, "a lone traitor caller pays nothing");
        return;
    }
    let reserves = e.table().reserves(fighter);
    let count = REINFORCEMENTS_COST;
    match Candidates::Forces(reserves, count..=count).all().len() {
        1 => e.kill(fighter, reserves.take(reserves.total().first(count)), rule),
        _ => e.then(first_step(Rule::CARD_REINFORCEMENTS, fighter)),
    }
}

fn pick_reserves(v: &SeatView, f: &mut Form, _: PowerStep) -> Quoted {
    let rule = Rule::MATRIX_REINFORCEMENTS_COST;
    let battle = battle::current(v, f)?;
    let count = REINFORCEMENTS_COST;
    f.draft.rule = rule;
    let lost = f.reserves(v, count..=count)?;
    let side = battle.side(v.seat);
    let army = v.groups(side.army, battle.field);
    let Plan { worths, dial, spice, .. } = side.plan;
    let left = if side.army == v.seat { army.without(&lost) } else { army };
    check!(f, worths.sets(left.total(), dial, spice).next().is_some(), rule, "the dial of {dial} needs some of those");
    does!(f, "pays for Reinforcements with {}", lost.total());
    f.send(lost, Place::Tanks, rule);
    f.done()
}

fn withdraw(e: &mut Engine, step: PowerStep) {
    let Some(battle) = e.battle.filter(|battle| battle.fighters().contains(step.seat)) else { return };
    let side = battle.side(step.seat);
    let leaving = e.groups(side.fighter, battle.field).without(&dialed::groups(e, &battle, side.fighter));
    if battle.area.world().is_some() {
        why_applied!(e, Rule::HOMEWORLD_WITHDRAW, "the undialed forces leave a foreign world for home");
    }
    tell!(e, step.rule, side.fighter, "{} withdraws {}", side.fighter, leaving.total());
    returns::make(e, returns::route(&e.table(), side.fighter, leaving, step.rule));
}
