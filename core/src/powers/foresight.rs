//! Learning of a battle plan before it is revealed: one element of it, or the whole. Atreides does both, and so can a
//! variant's rule.

use crate::phases::battle::arsenal::Arsenal;
use crate::phases::battle::{self, commitments};
use crate::rules::prelude::*;

/// The elements of a plan that can be asked for.
pub(crate) const ELEMENTS: [Word; 4] = [Word::Leader, Word::Weapon, Word::Defense, Word::Dial];

pub(crate) const ANSWER: Stage = Stage::named("answer");
const FIRST: Stage = Stage::named("first");
const SHOW: Stage = Stage::named("show");

/// Gives a power the stage that [`ask_element`] leads to.
pub(crate) fn asks_elements(entry: PowerBuilder<'_>) -> PowerBuilder<'_> {
    entry.asks(ANSWER, answer).between_actions()
}

/// Gives a power the stages that [`see_plan`] leads to. A plan that has been seen may not be changed.
pub(crate) fn sees_plans(entry: PowerBuilder<'_>, rule: Rule) -> PowerBuilder<'_> {
    entry.runs(FIRST, have_target_commit).runs(SHOW, show_plan).marked_amends(MAY_CHANGE_PLAN, move |t, change| {
        // A variant's rule has other marks too, which say who has had its one use.
        let is_seen = |memo: Memo| !rule.is_homebrew() || memo == Memo::Word(Word::Plan);
        change.allowed &= !t.memos(rule, change.faction).any(is_seen);
    })
}

/// Refuses a question that the fighter could not answer.
pub(crate) fn check_element(v: &SeatView, f: &mut Form, fighter: Faction, element: Word) -> Result<(), Halt> {
    let battle = battle::current(v, f)?;
    if element == Word::Dial && battle.fighters().contains(fighter) {
        v.rules.stand_in().check_dial_can_be_told(v, f, battle, battle.side(fighter).army)?;
    }
    Ok(())
}

/// Has a fighter tell the asker one element of its plan.
pub(crate) fn ask_element(e: &mut Engine, rule: Rule, asker: Faction, fighter: Faction, element: Word) {
    let named = if e.rules.owner(rule) == Some(asker) { fighter } else { asker };
    e.then(PowerStep::new(rule, fighter, ANSWER).faction(named).word(element));
}

/// Has a fighter seal its plan first, and show it to a seat. `is_early` if a power's prompt is still open.
pub(crate) fn see_plan(e: &mut Engine, rule: Rule, seat: Faction, target: Faction, is_early: bool) {
    e.remember(rule, target, Span::Battle, Memo::Word(Word::Plan));
    let step = PowerStep::new(rule, seat, FIRST).faction(target);
    if is_early { battle::before_next_stage(e, step) } else { e.then(step) }
}

/// The Voice and Prescience still come before the plan, even if the power was played while they were being decided.
fn have_target_commit(e: &mut Engine, step: PowerStep) {
    let target = step.about.faction;
    if e.battle.is_some_and(|battle| !battle.side(target).sealed) {
        for step in &mut e.agenda {
            if let Step::Ask { question: Question::Plan, waiting } = step {
                waiting.remove(target);
            }
        }
        e.ask(target, Question::Plan);
    }
    e.then(step.at(SHOW));
}

fn show_plan(e: &mut Engine, step: PowerStep) {
    let target = step.about.faction;
    if let Some(plan) = e.state.secrets[target].sealed.plan {
        e.secrets(step.seat).learned.plan = Some((target, plan));
        whisper!(e, step.rule, step.seat, "{} sees the {target} plan: {plan}", step.seat);
    }
}

fn answer(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    // A step names whoever asked, unless that is the owner of its rule.
    let asker = Some(step.about.faction).filter(|it| *it != v.seat).or(v.rules.owner(step.rule)).unwrap_or(v.seat);
    let faction = v.seat;
    let element = step.about.word;
    let battle = battle::current(v, f)?;
    let commitment =
        |clause| Commitment { rule: Rule::ATREIDES_PRESCIENCE_BINDING, by: step.rule, faction, clause, holds: true };
    let mut trial = commitments::CommitmentTrial::new(v, battle);
    let answers = answers(&trial.arsenal, element);
    let mut is_keepable = |clause| trial.could_add(commitment(clause));
    let mut legal =
        || answers.iter().filter(|(_, clause)| is_keepable(*clause)).map(|(value, _)| value.clone()).collect();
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
    let told = Factions::from([faction, asker, battle.against(faction).fighter]);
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
