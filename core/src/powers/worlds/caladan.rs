//! Caladan, home of Atreides.

use crate::catalog::Faction::Atreides;
use crate::catalog::World::Caladan;
use crate::phases::{battle, bidding};
use crate::powers::factions::atreides::MAY_SEE_SPICE_CARD;
use crate::powers::{after_battle, first_step};
use crate::rules::prelude::*;

pub(super) fn write(book: &mut Book) {
    book.face(Caladan, Face::High).ranked(after_battle::CALADAN).on(offer_reinforcement).offers(Stage::USE, reinforce);

    book.face(Caladan, Face::Low).amends_for_users(MAY_SEE_SPICE_CARD, |_, look| look.allowed = false);

    book.face(Caladan, Face::Occupied).on_for(|e, occupier, _: CardOffered| {
        if e.auction.is_some_and(|auction| auction.face_up.is_none()) {
            bidding::show_lot(e, occupier.into(), Rule::CALADAN_OCCUPIED);
        }
    });
}

fn offer_reinforcement(e: &mut Engine, over: BattleOver) {
    let rule = Rule::CALADAN_HIGH;
    let atreides_won =
        |battle: &&Battle| over.winner.is_some_and(|winner| battle.side(winner).members.contains(Atreides));
    let Some(battle) = e.battle.as_ref().filter(atreides_won) else {
        why_not!(e, rule, "Atreides did not win this battle");
        return;
    };
    match (e.presence(Atreides) & battle.field).first() {
        None => why_not!(e, rule, "Atreides has no force left in {}", battle.area),
        Some(Place::World(Caladan)) => why_not!(e, rule, "nothing happens on Caladan itself"),
        Some(place) => {
            why_applied!(e, Rule::AFTER_BATTLE_CALADAN, "Caladan's side is read after any capture");
            e.then(first_step(rule, Atreides).place(place));
        }
    }
}

/// Without `to`, the force joins the first survivors.
fn reinforce(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let open = battle::current(v, f)?.area.places() - v.stormbound();
    let to = f.maybe(Key::To, open)?.unwrap_or(step.about.place);
    let force = v.reserves(Atreides).take(Forces::normals(1));
    require!(f, !force.total().is_empty(), step.rule, "Atreides has no reserves");
    why_applied!(v, Rule::HOMEWORLD_PLACEMENT, "it costs nothing and is no entry");
    does!(f, "adds 1 force from Caladan to {to}");
    f.send(force, to, step.rule);
    f.done()
}
