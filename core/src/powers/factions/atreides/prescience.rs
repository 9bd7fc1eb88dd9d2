//! Prescience: one element of the opposing plan is told in advance, in an Atreides battle or its ally's.

use crate::catalog::Faction::Atreides;
use crate::powers::{WhoseBattle, before_plans, first_step, foresight};
use crate::rules::prelude::*;

pub(super) fn write(book: &mut Book, rule: Rule, whose: WhoseBattle) {
    let entry = book
        .advantage(Atreides, rule)
        .ranked(before_plans::PRESCIENCE)
        .on(move |e, _: BattleBegan| {
            if let Some(opponent) = e.battle.as_ref().and_then(|battle| whose.opponent(e, battle, Atreides)) {
                e.then(first_step(rule, Atreides).faction(opponent));
            }
        })
        .offers(Stage::USE, ask)
        .between_actions();
    foresight::asks_elements(entry).stoppable_in(move |t, battle| whose.opponent(t, battle, Atreides).is_some());
}

fn ask(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let opponent = step.about.faction;
    let element: Word = f.pick(Key::Ask, foresight::ELEMENTS)?;
    foresight::check_element(v, f, opponent, element)?;
    why_applied!(v, Rule::BATTLE_PRESCIENCE, "Prescience comes after any Voice and before the plans");
    does!(f, "asks {opponent} for its {element}");
    f.then(move |e| foresight::ask_element(e, step.rule, step.seat, opponent, element))
}
