//! Atreides: what it sees ahead of the others. Prescience and the Kwisatz Haderach have files of their own.

mod kwisatz;
mod kwisatz_component;
mod prescience;

use crate::catalog::Faction::Atreides;
use crate::phases::{battle, bidding, setup, spice_blow};
use crate::powers::components::Components;
use crate::powers::{WhoseBattle, deploy, first_step, foresight};
use crate::rules::prelude::*;

pub(in crate::powers) const COMPONENTS: Components = &[&kwisatz_component::KwisatzHaderach];

points! {
    POINTS;

    /// May Atreides see the next Spice card?
    MAY_SEE_SPICE_CARD "may_see_spice_card": Permit[ATREIDES_SPICE_FORESIGHT] "see the next Spice card"
        (faction) -> (allowed), Forbids;
}

pub(super) fn write(book: &mut Book) {
    book.does_not_lend(&["atreides.kwisatz"], "the game has only one Kwisatz Haderach");

    book.declares(POINTS);
    book.advantage(Atreides, Rule::ATREIDES_START)
        .ranked(deploy::FIXED)
        .on(|e, _: Deploying| setup::place_start(e, Atreides, Piece::Arrakeen10, Forces::normals(10)));

    book.lendable(Atreides, Rule::ATREIDES_BIDDING)
        .stoppable(Span::Use)
        .on_for(|e, user, _: CardOffered| {
            if e.auction.is_some_and(|auction| auction.face_up.is_none()) {
                e.attempt(first_step(Rule::ATREIDES_BIDDING, user));
            }
        })
        .runs(Stage::USE, |e, step| bidding::show_lot(e, step.seat.into(), step.rule));

    book.lendable(Atreides, Rule::ATREIDES_SPICE_FORESIGHT)
        .stoppable(Span::Turn)
        .during_for(Phase::Shipment, |e, user, _: PhaseBegan| {
            let rule = Rule::ATREIDES_SPICE_FORESIGHT;
            if e.table().permits(MAY_SEE_SPICE_CARD.of(user)) {
                e.attempt(first_step(rule, user));
            }
        })
        .runs(Stage::USE, |e, step| spice_blow::show_next_card(e, step.seat, step.rule));

    prescience::write(book, Rule::ATREIDES_PRESCIENCE, WhoseBattle::Own);
    prescience::write(book, Rule::ATREIDES_ALLIANCE, WhoseBattle::Allys);
    kwisatz::write(book);

    let rule = Rule::ATREIDES_SPECIAL_KARAMA;
    let entry = book
        .lendable(Atreides, rule)
        .costs_a_karama()
        .usable(|t, _| t.is_planning() && t.is_between_actions(), see_plan);
    foresight::sees_plans(entry, rule);
}

fn see_plan(v: &SeatView, f: &mut Form) -> Quoted {
    let (rule, seat) = (f.draft.rule, v.seat);
    let battle = *battle::current(v, f)?;
    let target: Faction = f.pick(Key::Faction, battle.fighters() - seat)?;
    does!(f, "will see the whole plan of {target}");
    let is_early = v.asked_step().is_some();
    f.then(move |e| foresight::see_plan(e, rule, seat, target, is_early))
}
