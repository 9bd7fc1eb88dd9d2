//! The 13 Homeworld cards, each with its three faces, and what the module gives every one of them.

mod caladan;
mod common;
mod ecaz;
mod giedi_prime;
pub(super) mod grumman;
mod ix;
mod junction;
mod kaitain;
mod richese;
mod salusa_secundus;
mod southern_hemisphere;
mod tleilax;
mod tupile;
mod wallach_ix;

use crate::rules::prelude::*;

pub(super) fn write(book: &mut Book) {
    common::write(book);
    caladan::write(book);
    giedi_prime::write(book);
    southern_hemisphere::write(book);
    junction::write(book);
    wallach_ix::write(book);
    kaitain::write(book);
    salusa_secundus::write(book);
    ix::write(book);
    tleilax::write(book);
    tupile::write(book);
    richese::write(book);
    ecaz::write(book);
    grumman::write(book);
}

/// Notes for `why` how the disputed numbers of the cards in play are read.
pub(super) fn cite_manifest(e: &Engine) {
    let notes = [
        (World::Caladan, Rule::MANIFEST_CALADAN),
        (World::SalusaSecundus, Rule::MANIFEST_SALUSA),
        (World::Tupile, Rule::MANIFEST_TUPILE),
        (World::SouthernHemisphere, Rule::MANIFEST_SOUTHERN_SPICE),
        (World::Richese, Rule::MANIFEST_RICHESE),
    ];
    for (world, rule) in notes.into_iter().filter(|(world, _)| e.rules.worlds.contains(*world)) {
        let WorldCard { high_from, high_battle, low_battle, occupied_spice, .. } = e.rules.world_cards[world];
        why_applied!(
            e,
            rule,
            "{world} is high from {high_from}, with battle numbers {high_battle}/{low_battle}, \
             and pays {occupied_spice}"
        );
    }
}
