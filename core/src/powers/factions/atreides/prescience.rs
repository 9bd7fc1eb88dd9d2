//! Prescience: one element of the opposing plan is told in advance, in an Atreides battle or its ally's.

use crate::catalog::Faction::Atreides;
use crate::phases::battle::arsenal::Arsenal;
use crate::phases::battle::{self, commitments};
use crate::powers::{WhoseBattle, before_plans, first_step};
use crate::rules::prelude::*;

const ANSWER: Stage = Stage::named("answer");

pub(super) fn write(book: &mut Book, rule: Rule, whose: WhoseBattle) {
    book.advantage(Atreides, rule)
        .ranked(before_plans::PRESCIENCE)
        .on(move |e, _: BattleBegan| {
            if let Some(opponent) = e.battle.as_ref().and_then(|battle| whose.opponent(e, battle, Atreides)) {
                e.then(first_step(rule, Atreides).faction(opponent));
            }
        })
        .offers(Stage::USE, ask)
        .between_actions()
        .asks(ANSWER, answer)
        .between_actions()
        .stoppable_in(move |t, battle| whose.opponent(t, battle, Atreides).is_some());
}

fn ask(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let opponent = step.about.faction;
    let battle = battle::current(v, f)?;
    let element: Word = f.pick(Key::Ask, [Word::Leader, Word::Weapon, Word::Defense, Word::Dial])?;
    if element == Word::Dial {
        v.rules.stand_in().check_dial_can_be_told(v, f, battle, battle.side(opponent).army)?;
    }
    why_applied!(v, Rule::BATTLE_PRESCIENCE, "Prescience comes after any Voice and before the plans");
    does!(f, "asks {opponent} for its {element}");
    f.then(move |e| e.then(step.at(ANSWER).by(opponent).word(element)))
}

fn answer(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let faction = v.seat;
    let element = step.about.word;
    let battle = battle::current(v, f)?;
    let commitment =
        |clause| Commitment { rule: Rule::ATREIDES_PRESCIENCE_BINDING, by: step.rule, faction, clause, holds: true };
    let answers = answers(&Arsenal::of(&v.quiet(), battle), element);
    let legal = || {
        let keepable = commitments::keepable(v, battle, answers.iter().map(|(_, clause)| commitment(*clause)));
        let kept = answers.iter().filter(|(_, clause)| keepable.contains(&commitment(*clause)));
        kept.map(|(value, _)| value.clone()).collect()
    };
    let is_keepable = |clause| !commitments::keepable(v, battle, [commitment(clause)]).is_empty();
    let given = match element {
        Word::Dial => Value::Dial(f.dial(Key::Value, || Candidates::Values(legal()))?),
        _ => f.any(Key::Value, legal)?,
    };
    let Some((value, clause)) = answers.iter().find(|(value, clause)| *value == given && is_keepable(*clause)).cloned()
    else {
        let is_neither = Card::from_value(&given).is_some_and(|card| commitments::as_seen(Some(card)).is_none());
        let rule = Rule::MATRIX_SLOT_SPECIALS;
        check!(f, !is_neither, rule, "a card that is neither weapon nor defense is answered as none");
        refuse!(f, Rule::ATREIDES_PRESCIENCE_SCOPE, "{faction} cannot give {given} as its {element}");
    };
    f.normalise(Key::Value, value);
    why_applied!(v, Rule::ATREIDES_PRESCIENCE_SCOPE, "the answer is the {element} alone");
    if matches!(clause, Clause::Weapon(None) | Clause::Defense(None)) {
        why_applied!(v, Rule::ATREIDES_PRESCIENCE_NONE, "no {element} is a full answer");
    }
    let told = Factions::from([faction, Atreides, battle.against(faction).fighter]);
    let commitment = commitment(clause);
    f.secret(told, format_args!("shows its {element}"));
    does!(f, "answers that it will {clause}");
    f.then(move |e| commitments::foretell(e, told, commitment))
}

/// Everything that one element of a plan might be.
fn answers(arsenal: &Arsenal, element: Word) -> Vec<(Value, Clause)> {
    fn or_none<T: Pick>(values: Set<T>, clause: fn(Option<T>) -> Clause) -> Vec<(Value, Clause)> {
        let values = values.iter().map(|value| (value.into_value(), clause(Some(value))));
        [(Word::None.into(), clause(None))].into_iter().chain(values).collect()
    }
    match element {
        Word::Leader => or_none(arsenal.leaders, Clause::Leader),
        Word::Weapon => or_none(arsenal.weapons, Clause::Weapon),
        Word::Defense => or_none(arsenal.defenses, Clause::Defense),
        _ => arsenal.each_dial().map(|dial| (Value::Dial(dial), Clause::Dial(dial))).collect(),
    }
}
