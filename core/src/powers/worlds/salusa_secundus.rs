//! Salusa Secundus, the Emperor's second world in the Advanced game.

use crate::catalog::Faction::Emperor;
use crate::catalog::World::SalusaSecundus;
use crate::rules::prelude::*;

pub(super) fn write(book: &mut Book) {
    book.face(SalusaSecundus, Face::High).amends(FORCE_WORTH, |_, army| {
        army.worths.elite.needs_spice &= army.faction != Emperor || army.army.elite == 0
    });

    book.face(SalusaSecundus, Face::Low)
        .amends(MAY_REVIVE_ELITE_FREE, |_, free| free.allowed &= free.faction != Emperor);

    book.face(SalusaSecundus, Face::Occupied).ranked(Rank::LAST).amends(FORCE_WORTH, |_, army| {
        if army.faction == Emperor {
            army.worths.elite.full = Strength::whole(1);
        }
    });
}
