//! Reinforcements, and Harass and Withdraw: they take a slot of a plan, and move forces.

use crate::phases::battle::{self, dialed};
use crate::phases::returns;
use crate::powers::{first_step, on_calls};
use crate::rules::prelude::*;

const SECTORS: Stage = Stage::named("sectors");

const REINFORCEMENTS_ADD: u8 = 2;
const REINFORCEMENTS_COST: u8 = 3;

pub(super) fn write(book: &mut Book) {
    book.card(Card::Reinforcements)
        .amends_about(Card::Reinforcements, CARD_USE, |_, played| played.costs = REINFORCEMENTS_COST)
        .amends_about(Card::Reinforcements, MAY_PLAN_CARD, |_, slot| {
            slot.allowed &= slot.spare_reserves >= REINFORCEMENTS_COST;
        })
        .explains(|_, f, denial| {
            if let Denial::PlanCard { card: Card::Reinforcements, spare_reserves } = denial {
                let rule = Rule::MATRIX_REINFORCEMENTS_COST;
                fault!(f, rule, "it has only {spare_reserves} in reserve to spare");
            }
        })
        .amends(BATTLE_TOTAL, |t, side| {
            let is_burning = t.mark(Rule::CARD_STONE_BURNER).is_some();
            let has_played_it =
                player_of(t, Card::Reinforcements).is_some_and(|(_, player)| player.fighter == side.faction);
            if has_played_it && !is_burning {
                term!(t, Rule::CARD_REINFORCEMENTS, as Working, "Reinforcements adds {REINFORCEMENTS_ADD}");
                side.total += Strength::whole(REINFORCEMENTS_ADD);
            }
        })
        .ranked(on_calls::REINFORCEMENTS)
        .on(|e, _: CallsMade| charge_reserves(e))
        .prompts(Stage::USE, Verb::Lose, Urgency::Compulsory, pick_reserves);

    let withdraw_at_home = book.module(Module::Homeworlds, Rule::HOMEWORLD_WITHDRAW);
    withdraw_at_home.amends_about(Card::HarassAndWithdraw, MAY_PLAN_CARD, |t, slot| {
        slot.allowed &= !t.battle.as_ref().is_some_and(|battle| battle.field.meets(t.rules.homes(slot.faction)));
    });

    let rule = Rule::CARD_HARASS_AND_WITHDRAW;
    book.card(Card::HarassAndWithdraw)
        .ranked(on_calls::HARASS)
        .on(move |e, _: CallsMade| match player_of(e, Card::HarassAndWithdraw) {
            Some((battle, _)) if battle.has_traitor() => {
                tell!(e, rule, None, "A traitor makes Harass and Withdraw void")
            }
            Some((_, side)) => {
                why_applied!(e, Rule::MATRIX_SLOT_SPECIALS, "Harass and Withdraw is neither weapon nor defense");
                dialed::ask_types(e, side.fighter);
                e.then(PowerStep::new(rule, side.fighter, SECTORS));
            }
            None => {}
        })
        .amends_about(Card::HarassAndWithdraw, CARD_USE, |_, played| played.withdraws = true)
        .runs(SECTORS, |e, step| {
            dialed::ask_sectors(e, step.seat, step.rule);
            e.then(step.at(Stage::USE));
        })
        .runs(Stage::USE, withdraw);
}

/// The battle, and the side that has played a card in it.
fn player_of(p: &Public, card: Card) -> Option<(Battle, Combatant)> {
    let battle = p.battle.as_ref()?;
    battle.sides.iter().find(|side| side.plan.plays(card)).map(|side| (*battle, *side))
}

fn charge_reserves(e: &mut Engine) {
    let Some((battle, side)) = player_of(e, Card::Reinforcements) else { return };
    let rule = Rule::MATRIX_REINFORCEMENTS_COST;
    let fighter = side.fighter;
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
    let Some((battle, side)) = player_of(e, Card::HarassAndWithdraw) else { return };
    let leaving = e.groups(side.fighter, battle.field).without(&dialed::groups(e, &battle, side.fighter));
    if battle.area.world().is_some() {
        why_applied!(e, Rule::HOMEWORLD_WITHDRAW, "the undialed forces leave a foreign world for home");
    }
    tell!(e, step.rule, side.fighter, "{} withdraws {}", side.fighter, leaving.total());
    returns::make(e, returns::route(&e.table(), side.fighter, leaving, step.rule));
}
