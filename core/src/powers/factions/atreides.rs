//! Atreides: foresight, Prescience and the Kwisatz Haderach.

pub(in crate::powers) mod kwisatz_component;

use crate::catalog::Faction::Atreides;
use crate::phases::battle::arsenal::Arsenal;
use crate::phases::battle::{self, commitments};
use crate::phases::{bidding, setup, spice_blow};
use crate::powers::{Whose, before_plans, deploy, first_step};
use crate::rules::prelude::*;

const ANSWER: Stage = Stage::named("answer");
const FIRST: Stage = Stage::named("first");
const SHOW: Stage = Stage::named("show");

points! {
    POINTS;

    /// May Atreides see the next Spice card?
    MAY_SEE_SPICE_CARD "may_see_spice_card": Permit[ATREIDES_SPICE_FORESIGHT] "see the next Spice card"
        (faction) -> (allowed), Forbids;
}

pub(super) fn write(book: &mut Book) {
    book.declares(POINTS);
    book.advantage(Atreides, Rule::ATREIDES_START)
        .ranked(deploy::FIXED)
        .on(|e, _: Deploying| setup::place_start(e, Atreides, Piece::Arrakeen10, Forces::normals(10)));

    book.advantage(Atreides, Rule::ATREIDES_BIDDING)
        .stoppable(Span::Use)
        .on(|e, _: CardOffered| {
            if e.auction.is_some_and(|auction| auction.face_up.is_none()) {
                e.attempt(first_step(Rule::ATREIDES_BIDDING, Atreides));
            }
        })
        .runs(Stage::USE, |e, step| bidding::show_lot(e, Atreides.into(), step.rule));

    book.advantage(Atreides, Rule::ATREIDES_SPICE_FORESIGHT)
        .stoppable(Span::Turn)
        .on(|e, began: PhaseBegan| {
            let rule = Rule::ATREIDES_SPICE_FORESIGHT;
            if began.phase == Phase::Shipment && e.table().permits(MAY_SEE_SPICE_CARD.of(Atreides)) {
                e.attempt(first_step(rule, Atreides));
            }
        })
        .runs(Stage::USE, see_spice_card);

    prescience(book, Rule::ATREIDES_PRESCIENCE, Whose::Own);
    prescience(book, Rule::ATREIDES_ALLIANCE, Whose::Allys);
    kwisatz_haderach(book);

    book.special_karama(Atreides, Rule::ATREIDES_SPECIAL_KARAMA)
        .usable(|t, _| t.is_planning() && t.is_between_actions(), see_plan)
        .runs(FIRST, have_target_commit)
        .runs(SHOW, show_plan)
        .amends(MAY_CHANGE_PLAN, |t, change| {
            change.allowed &= !t.marked(Rule::ATREIDES_SPECIAL_KARAMA, change.faction);
        });
}

fn see_spice_card(e: &mut Engine, step: PowerStep) {
    if let Some(card) = spice_blow::top_card(e) {
        e.secrets(Atreides).learned.next_spice_card = Some(card);
        whisper!(e, step.rule, Atreides, "Atreides sees that the next Spice card is {card}");
    }
}

fn prescience(book: &mut Book, rule: Rule, whose: Whose) {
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

fn ask(v: &View, f: &mut Form, step: PowerStep) -> Quoted {
    let (opponent, battle) = (step.about.faction, battle::current(v, f)?);
    let element: Word = f.pick(Key::Ask, [Word::Leader, Word::Weapon, Word::Defense, Word::Dial])?;
    if element == Word::Dial {
        v.rules.stand_in().check_dial_can_be_told(v, f, battle, battle.side(opponent).army)?;
    }
    cite!(v, Rule::BATTLE_PRESCIENCE, "Prescience comes after any Voice and before the plans");
    does!(f, "asks {opponent} for its {element}");
    f.then(move |e| e.then(step.at(ANSWER).by(opponent).word(element)))
}

fn answer(v: &View, f: &mut Form, step: PowerStep) -> Quoted {
    let (faction, element, battle) = (v.seat, step.about.word, battle::current(v, f)?);
    let commitment =
        |clause| Commitment { rule: Rule::ATREIDES_PRESCIENCE_BINDING, by: step.rule, faction, clause, holds: true };
    let answers = answers(&Arsenal::of(&v.quiet(), battle), element);
    let keepable = |clause| !commitments::keepable(v, battle, [commitment(clause)]).is_empty();
    let legal = || answers.iter().filter(|(_, clause)| keepable(*clause)).map(|(value, _)| value.clone()).collect();
    let given = match element {
        Word::Dial => Value::Dial(f.dial(Key::Value, || Candidates::Values(legal()))?),
        _ => f.any(Key::Value, legal)?,
    };
    let Some((value, clause)) = answers.iter().find(|(value, clause)| *value == given && keepable(*clause)).cloned()
    else {
        let is_neither = Card::from_value(&given).is_some_and(|card| commitments::as_seen(Some(card)).is_none());
        check!(
            f,
            !is_neither,
            Rule::MATRIX_SLOT_SPECIALS,
            "a card that is neither weapon nor defense is answered as none"
        );
        refuse!(f, Rule::ATREIDES_PRESCIENCE_SCOPE, "{faction} cannot give {given} as its {element}");
    };
    f.normalise(Key::Value, value);
    cite!(v, Rule::ATREIDES_PRESCIENCE_SCOPE, "the answer is the {element} alone");
    if matches!(clause, Clause::Weapon(None) | Clause::Defense(None)) {
        cite!(v, Rule::ATREIDES_PRESCIENCE_NONE, "no {element} is a full answer");
    }
    let told = Factions::from([faction, Atreides, battle.against(faction).fighter]);
    let commitment = commitment(clause);
    f.secret(told, format_args!("shows its {element}"));
    does!(f, "answers that it will {clause}");
    f.then(move |e| {
        for seat in told {
            e.secrets(seat).learned.foresight = Some(commitment);
        }
        e.reveal_cards(Some(told), Whereabouts::Hand(faction), commitment.card_to_play().as_slice());
    })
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

fn kwisatz_haderach(book: &mut Book) {
    let joined =
        |t: &Table, fighter| t.battle.as_ref().is_some_and(|battle| battle.side(fighter).plan.kwisatz_haderach);
    book.advanced(Atreides, Rule::ATREIDES_KWISATZ)
        .stoppable_in(|t, battle| {
            battle.fighters().contains(Atreides) && t.holder_of(Leader::KwisatzHaderach).is_some()
        })
        .amends(MAY_ADD_COMPANION, |t, joins| {
            let elsewhere =
                t.fought.iter().any(|(leader, at)| *leader == Leader::KwisatzHaderach && Some(*at) != joins.place);
            joins.allowed |= t.holder_of(Leader::KwisatzHaderach) == Some(joins.faction) && !elsewhere;
        })
        .amends(BATTLE_TOTAL, move |t, side| match (joined(t, side.faction), side.leader_counts) {
            (true, true) => side.total += Strength::whole(t.rules.strength(Leader::KwisatzHaderach)),
            (true, false) => {
                cite!(t, Rule::MATRIX_LEADER_BONUS, "its leader adds nothing, so neither does the Kwisatz Haderach")
            }
            (false, _) => {}
        })
        .amends(MAY_CALL_TRAITOR, move |t, call| call.allowed &= !call.against.is_some_and(|it| joined(t, it)))
        .explains(|_, f, denial| {
            if let Denial::Companion { has_leader } = denial {
                check!(f, has_leader, Rule::ATREIDES_KWISATZ_DEATH, "the Kwisatz Haderach never fights alone");
                let rule = Rule::ATREIDES_KWISATZ;
                check!(f, false, rule, "it joins a leader only when awake, alive, not stopped and unused elsewhere");
            }
        });

    book.advanced(Atreides, Rule::ATREIDES_KWISATZ_WAKE).on(|e, _: BattleOver| {
        let Some(side) = e.battle.iter().flat_map(|it| it.sides).find(|side| side.members.contains(Atreides)) else {
            return;
        };
        let lost = if side.army == Atreides { side.lost.total() } else { side.ally_lost };
        let losses = e.state.secrets[Atreides].own.battle_losses.saturating_add(lost);
        reach_battle_losses(e, Atreides, losses);
    });

    book.advanced(Atreides, Rule::ATREIDES_KWISATZ_REVIVAL).fixed().amends(LEADER_REVIVAL, |t, revival| {
        if revival.leader == Leader::KwisatzHaderach && revival.allowed {
            term!(t, Rule::ATREIDES_KWISATZ_REVIVAL, "it returns as a leader does, for {}", revival.spice);
        }
    });
}

/// Brings the count of forces lost in battle up to `losses`, and wakes the Kwisatz Haderach if that is enough.
fn reach_battle_losses(e: &mut Engine, owner: Faction, losses: u8) {
    let needed: u8 = e.rules.figure(Figure::KwisatzLosses);
    let (count, rule) = (&mut e.secrets(owner).own.battle_losses, Rule::ATREIDES_KWISATZ_WAKE);
    let before = std::mem::replace(count, losses.max(*count));
    if before < needed && losses >= needed {
        tell!(e, rule, owner, "{owner} has lost {needed} forces in battle, and the Kwisatz Haderach wakes");
        e.move_leader(Leader::KwisatzHaderach, LeaderPlace::With(owner), rule);
    } else if losses < needed {
        let text = || format!("{owner} has lost {losses} of the {needed} forces that wake it");
        e.write(rule, Some(owner.into()), || What::Aside { bearing: Bearing::Unmet, text: text() });
    }
}

fn see_plan(v: &View, f: &mut Form) -> Quoted {
    let (rule, battle) = (f.draft.rule, *battle::current(v, f)?);
    let target: Faction = f.pick(Key::Faction, battle.fighters() - Atreides)?;
    does!(f, "will see the whole plan of {target}");
    let is_early = v.asked_step().is_some();
    f.then(move |e| {
        e.note(rule, target, Span::Battle);
        let step = PowerStep::new(rule, Atreides, FIRST).faction(target);
        if is_early { battle::before_next_stage(e, step) } else { e.then(step) }
    })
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
        e.secrets(Atreides).learned.plan = Some((target, plan));
        whisper!(e, step.rule, Atreides, "Atreides sees the {target} plan: {plan}");
    }
}
