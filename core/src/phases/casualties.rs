//! Losing some of the forces in one place, where their owner may have to choose which.

use crate::rules::prelude::*;

/// Kills `count` of `among`, asking their owner which if that makes a difference.
pub(crate) fn take(e: &mut Engine, faction: Faction, place: Place, among: Forces, count: u8, rule: Rule) {
    if has_choice(among, count) {
        e.ask(faction, Question::Casualties { rule, place, among, count });
    } else {
        e.kill(faction, Groups::one(place, among.first(count)), rule);
    }
}

pub(super) fn has_choice(among: Forces, count: u8) -> bool {
    among.normal > 0 && among.elite > 0 && (1..among.total()).contains(&count)
}

pub(super) fn choose(f: &mut Form, rule: Rule, place: Place, among: Forces, count: u8) -> Quoted {
    let lost = f.forces(Groups::one(place, among), count..=count)?;
    does!(f, "loses {} in {place}", lost.total());
    f.send(lost, Place::Tanks, rule);
    f.done()
}
