//! Prescience: one element of the opposing plan is told in advance, in an Atreides battle or its ally's.

use crate::catalog::Faction::Atreides;
use crate::powers::{WhoseBattle, before_plans, foresight};
use crate::rules::prelude::*;

const IN_TURN: Stage = Stage::named("in_turn");

pub(super) fn write(book: &mut Book, rule: Rule, whose: WhoseBattle) {
    let entry = book
        .lendable(Atreides, rule)
        .ranked(before_plans::PRESCIENCE)
        .on_for(move |e, user, _: BattleBegan| {
            if let Some(opponent) = e.battle.as_ref().and_then(|battle| whose.opponent(e, battle, user)) {
                e.then(PowerStep::new(rule, user, IN_TURN).faction(opponent));
            }
        })
        .runs(IN_TURN, offer)
        .offers(Stage::USE, ask)
        .between_actions();
    foresight::asks_elements(entry).stoppable_for(move |t, battle, user| whose.opponent(t, battle, user).is_some());
}

/// A battle has one question. Of several factions that could ask it, a later one may only if the others have passed.
fn offer(e: &mut Engine, step: PowerStep) {
    if e.state.secrets[step.about.faction].learned.foreseen().any(|answer| answer.by.chapter() != Chapter::NexusCards) {
        why_not!(e, step.rule, "the one question of this battle has been asked");
    } else {
        e.then(step.at(Stage::USE));
    }
}

fn ask(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let opponent = step.about.faction;
    let element: Word = f.pick(Key::Ask, foresight::ELEMENTS)?;
    foresight::check_element(v, f, opponent, element)?;
    why_applied!(v, Rule::BATTLE_PRESCIENCE, "Prescience comes after any Voice and before the plans");
    does!(f, "asks {opponent} for its {element}");
    f.then(move |e| foresight::ask_element(e, step.rule, step.seat, opponent, element))
}
