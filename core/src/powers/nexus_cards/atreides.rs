//! The Atreides Nexus card: Prescience stopped, used twice, or lent.

use super::{betray, effect, in_use, is_before_own_plan, might_use, objects_to, offer, play};
use crate::phases::battle::{self, under_way};
use crate::powers::{before_plans, foresight};
use crate::rules::prelude::*;

const BETRAYAL: Rule = Rule::NEXUS_CARD_ATREIDES_BETRAYAL;
const CUNNING: Rule = Rule::NEXUS_CARD_ATREIDES_CUNNING;
const SECRET_ALLY: Rule = Rule::NEXUS_CARD_ATREIDES_SECRET_ALLY;
const PRESCIENCE: &[Rule] = &[Rule::ATREIDES_PRESCIENCE, Rule::ATREIDES_ALLIANCE];

pub(super) fn write(book: &mut Book) {
    objects_to(effect(book, BETRAYAL), BETRAYAL, PRESCIENCE).usable(
        |t, seat| might_use(t, BETRAYAL).contains(seat) && in_use(t, PRESCIENCE).is_some(),
        |v, f| betray(v, f, PRESCIENCE),
    );

    foresight::asks_elements(effect(book, CUNNING))
        .usable(|t, seat| might_use(t, CUNNING).contains(seat) && is_before_own_plan(t, seat), ask_again)
        .on(|e, Stopped { advantage }| {
            if advantage == Rule::ATREIDES_PRESCIENCE {
                void_second_question(e);
            }
        });

    let entry = effect(book, SECRET_ALLY)
        .ranked(before_plans::PRESCIENCE)
        .on(|e, _: BattleBegan| offer(e, SECRET_ALLY, under_way(e).fighters(), |step| step))
        .offers(Stage::USE, |v, f, _| {
            let element = f.pick(Key::Ask, foresight::ELEMENTS)?;
            ask(v, f, element)
        })
        .between_actions();
    foresight::asks_elements(entry);
}

/// Whether it has been answered or is still open, it falls with the Prescience that it widens.
fn void_second_question(e: &mut Engine) {
    let mut was_asked = false;
    for secrets in e.state.secrets.values_mut() {
        was_asked |= secrets.learned.second_foresight.take_if(|answer| answer.by == CUNNING).is_some();
    }
    for step in &mut e.agenda {
        if let Step::Ask { question: Question::Power(PowerStep { rule: CUNNING, .. }), waiting } = step {
            *waiting = Factions::EMPTY;
            was_asked = true;
        }
    }
    if was_asked {
        tell!(e, Rule::NEXUS_CARD_KARAMA, None, "The second question falls too, and its card is spent for nothing");
    }
}

fn ask_again(v: &SeatView, f: &mut Form) -> Quoted {
    let rule = Rule::ATREIDES_PRESCIENCE;
    require!(f, !v.is_stopped(rule), CUNNING, "Prescience has been stopped for this battle");
    let first = v.secrets.learned.foreseen().find(|answer| answer.by == rule);
    let Some(first) = first else {
        refuse!(f, CUNNING, "there is no second question until Prescience has been answered")
    };
    require!(f, !battle::current(v, f)?.against(v.seat).sealed, CUNNING, "the opposing plan has been sealed");
    let asked = match first.clause {
        Clause::Leader(_) => Word::Leader,
        Clause::Weapon(_) => Word::Weapon,
        Clause::Defense(_) => Word::Defense,
        _ => Word::Dial,
    };
    let element = f.pick(Key::Ask, Set::from(foresight::ELEMENTS) - asked)?;
    ask(v, f, element)
}

fn ask(v: &SeatView, f: &mut Form, element: Word) -> Quoted {
    let (rule, seat) = (f.draft.rule, v.seat);
    let opponent = battle::current(v, f)?.against(seat).fighter;
    foresight::check_element(v, f, opponent, element)?;
    why_applied!(v, Rule::NEXUS_CARD_PRESCIENCE, "the answer binds as one to Prescience does");
    does!(f, "asks {opponent} for its {element}");
    play(f, move |e| foresight::ask_element(e, rule, seat, opponent, element))
}
