//! Southern Hemisphere, home of the Fremen.

use super::common;
use crate::catalog::Faction::Fremen;
use crate::catalog::World::SouthernHemisphere;
use crate::phases::arrival;
use crate::powers::{after_collection, first_step};
use crate::rules::prelude::*;

pub(super) fn write(book: &mut Book) {
    book.face(SouthernHemisphere, Face::High).on(offer_placement).offers(Stage::USE, place_elites);

    common::no_penalty(book, SouthernHemisphere);

    book.face(SouthernHemisphere, Face::Occupied)
        .ranked(after_collection::SOUTHERN_HEMISPHERE)
        .on_for(|e, occupier, _: Collected| take_half(e, occupier));
}

/// The territories that hold Fremen forces.
fn held(p: &Public) -> Places {
    whole_territories(p.presence(Fremen))
}

fn offer_placement(e: &mut Engine, revived: Revived) {
    let elites = revived.forces.elite;
    if revived.faction == Fremen && elites > 0 && common::was_high_in_time(e, SouthernHemisphere, revived) {
        if held(e).is_empty() {
            why_not!(e, Rule::SOUTHERN_HEMISPHERE_HIGH, "no territory holds Fremen forces");
        } else {
            e.then(first_step(Rule::SOUTHERN_HEMISPHERE_HIGH, Fremen).number(elites));
        }
    }
}

/// Places some of the revived elites. The Fremen are asked again while any are left.
fn place_elites(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let to = arrival::landing(v, f, held(v))?;
    let left = step.about.number as u8;
    f.count_any_type();
    let elites = f.forces(v.reserves(Fremen).take(Forces::elites(left)), 1..=left)?;
    let left = left - elites.total().elite;
    why_applied!(v, Rule::HOMEWORLD_PLACEMENT, "it costs nothing and is no entry");
    does!(f, "places {} in {to}", elites.total());
    f.send(elites, to, step.rule);
    f.then(move |e| {
        if left > 0 {
            e.then(step.number(left));
        }
    })
}

fn take_half(e: &mut Engine, faction: Faction) {
    let rule = Rule::SOUTHERN_HEMISPHERE_OCCUPIED;
    let Activity { gathered, stronghold_income, occupation_income, .. } = e.seats[Fremen].this_turn;
    let kept =
        (gathered + stronghold_income + occupation_income).saturating_sub(e.tally(Rule::OCCUPATION_SHARE, Fremen));
    let spice = (kept / 2).min(e.spice_in(Fremen.into()));
    if kept == 0 {
        term!(e, rule, as Working, "Fremen collected nothing to share");
    } else {
        term!(e, rule, as Sum(kept / 2), "half of the {kept} that Fremen collected and kept, rounded down");
    }
    e.pay(Fremen, faction, spice, rule);
    e.announce(TributeTaken { faction, spice });
}
