//! Atreides: what it sees ahead of the others. Prescience and the Kwisatz Haderach have files of their own.

mod kwisatz;
mod kwisatz_component;
mod prescience;

use crate::catalog::Faction::Atreides;
use crate::phases::{battle, bidding, setup, spice_blow};
use crate::powers::components::Components;
use crate::powers::{WhoseBattle, deploy, first_step};
use crate::rules::prelude::*;

pub(in crate::powers) const COMPONENTS: Components = &[&kwisatz_component::KwisatzHaderach];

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
        .during(Phase::Shipment, |e, _: PhaseBegan| {
            let rule = Rule::ATREIDES_SPICE_FORESIGHT;
            if e.table().permits(MAY_SEE_SPICE_CARD.of(Atreides)) {
                e.attempt(first_step(rule, Atreides));
            }
        })
        .runs(Stage::USE, see_spice_card);

    prescience::write(book, Rule::ATREIDES_PRESCIENCE, WhoseBattle::Own);
    prescience::write(book, Rule::ATREIDES_ALLIANCE, WhoseBattle::Allys);
    kwisatz::write(book);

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

fn see_plan(v: &SeatView, f: &mut Form) -> Quoted {
    let rule = f.draft.rule;
    let battle = *battle::current(v, f)?;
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
