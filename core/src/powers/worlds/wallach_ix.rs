//! Wallach IX, home of the Bene Gesserit.

use crate::catalog::Faction::BeneGesserit;
use crate::catalog::World::WallachIx;
use crate::powers::{allys_opponent, own_opponent};
use crate::rules::prelude::*;

pub(super) fn write(book: &mut Book) {
    book.face(WallachIx, Face::High).amends_of(Rule::BENE_GESSERIT_SPIRITUAL_ADVISOR, |t, advisors: &mut Quantity| {
        advisors.number = t.rules.figure(Figure::WallachAdvisors);
    });

    let forbid = |_: &Table, advisor: &mut Permit| advisor.allowed = false;
    book.face(WallachIx, Face::Low)
        .amends_of(Rule::BENE_GESSERIT_SPIRITUAL_ADVISOR, forbid)
        .amends_of(Rule::BENE_GESSERIT_ACCOMPANY, forbid);

    book.face(WallachIx, Face::Occupied)
        .amends_of(Rule::BENE_GESSERIT_VOICE, deafen)
        .amends_of(Rule::BENE_GESSERIT_ALLIANCE, deafen);
}

fn deafen(t: &Table, voice: &mut Permit) {
    let faced = |battle| own_opponent(battle, BeneGesserit).or(allys_opponent(t, battle, BeneGesserit));
    let target = voice.against.or_else(|| t.battle.as_ref().and_then(faced));
    voice.allowed &= !target.is_some_and(|target| t.occupying_side(WallachIx).contains(target));
}
