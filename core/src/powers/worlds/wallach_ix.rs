//! Wallach IX, home of the Bene Gesserit.

use crate::catalog::Faction::BeneGesserit;
use crate::catalog::World::WallachIx;
use crate::powers::factions::bene_gesserit::MAY_USE_VOICE;
use crate::powers::factions::bene_gesserit::advisors::{ADVISORS_SENT, MAY_SEND_ADVISOR};
use crate::powers::{allys_opponent, own_opponent};
use crate::rules::prelude::*;

pub(super) fn write(book: &mut Book) {
    book.face(WallachIx, Face::High).amends_for_users(ADVISORS_SENT, |t, advisors| {
        advisors.number = t.rules.figure(Figure::WallachAdvisors);
    });

    let forbid = |_: &Table, advisor: &mut Permit| advisor.allowed = false;
    book.face(WallachIx, Face::Low).amends_for_users(MAY_SEND_ADVISOR, forbid);

    book.face(WallachIx, Face::Occupied).amends(MAY_USE_VOICE, shield_occupier_from_voice);
}

fn shield_occupier_from_voice(t: &Table, voice: &mut Permit) {
    let faced = |battle| own_opponent(battle, BeneGesserit).or(allys_opponent(t, battle, BeneGesserit));
    let target = voice.against.or_else(|| t.battle.as_ref().and_then(faced));
    voice.allowed &= !target.is_some_and(|target| t.occupying_side(WallachIx).contains(target));
}
