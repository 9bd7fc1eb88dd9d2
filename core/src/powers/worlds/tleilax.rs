//! Tleilax, home of the Tleilaxu.

use super::common;
use crate::catalog::Faction::Tleilaxu;
use crate::catalog::World::Tleilax;
use crate::catalog::rulings::TleilaxOwnRevival;
use crate::phases::arrival;
use crate::powers::factions::tleilaxu::face_dancers::MAY_REVEAL_FACE_DANCER;
use crate::powers::factions::tleilaxu::revivals::MAY_TAKE_REVIVAL_INCOME;
use crate::powers::first_step;
use crate::rules::prelude::*;

pub(super) fn write(book: &mut Book) {
    book.face(Tleilax, Face::High)
        .on(|e, revived: Revived| {
            if revived.faction == Tleilaxu && !revived.free.is_empty() && common::was_high_in_time(e, Tleilax, revived)
            {
                e.then(first_step(Rule::TLEILAX_HIGH, Tleilaxu).forces(revived.free));
            }
        })
        .offers(Stage::USE, deploy);

    let rule = Rule::TLEILAX_LOW;
    book.face(Tleilax, Face::Low)
        .during(Phase::Revival, move |e, _: PhaseBegan| e.note(rule, Tleilaxu, Span::Phase))
        .whatever_side()
        .amends_for_users(MAY_TAKE_REVIVAL_INCOME, move |t, income| {
            let spares_their_own = t.rules.rulings.tleilax_own_revival == TleilaxOwnRevival::Paid;
            income.allowed &= (spares_their_own && income.against == Some(Tleilaxu)) || !t.marked(rule, Tleilaxu);
        });

    book.face(Tleilax, Face::Occupied).amends(MAY_REVEAL_FACE_DANCER, |t, reveal| {
        reveal.allowed &= !reveal.against.is_some_and(|winner| t.occupying_side(Tleilax).contains(winner));
    });
}

fn deploy(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let open = (v.arrakis() - Place::MOBILE_STRONGHOLD) | (v.rules.world_places() - Place::World(Tleilax));
    let to = arrival::landing(v, f, open)?;
    let count = step.about.forces.total();
    let forces = f.reserves(v, count..=count)?;
    why_applied!(v, Rule::HOMEWORLD_PLACEMENT, "it costs nothing and is no entry");
    does!(f, "sends the {} that it revived free to {to}", forces.total());
    f.send(forces, to, step.rule);
    f.done()
}
