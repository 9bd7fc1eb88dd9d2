//! Tleilaxu. Face Dancers and their trade in revivals have files of their own.

pub(in crate::powers) mod face_dancers;
mod gholas;
pub(in crate::powers) mod revivals;

use crate::catalog::Faction::Tleilaxu;
use crate::powers::components::Components;
use crate::rules::prelude::*;

pub(in crate::powers) const TRAITOR_COMPONENTS: Components = &[&face_dancers::SpentFaceDancers];
pub(in crate::powers) const LEADER_COMPONENTS: Components = &[&gholas::Gholas];

pub(super) fn write(book: &mut Book) {
    book.does_not_lend(&["tleilaxu.face_dance"], "the game has only one set of Face Dancers");
    book.does_not_lend(&["tleilaxu.ghola"], "the game has room for only one faction that keeps gholas");
    book.does_not_lend(&["tleilaxu.zoal"], "it belongs to Zoal's disc");

    face_dancers::write(book);
    revivals::write(book);

    book.advantage(Tleilaxu, Rule::TLEILAXU_ZOAL).amends(LEADER_WORTH, |t, worth| {
        if worth.leader == Leader::Zoal {
            worth.strength = worth.against.map_or(0, |against| t.rules.strength(against));
            why_applied!(t, Rule::TLEILAXU_ZOAL, "Zoal is worth what the opposing leader is: {}", worth.strength);
        }
    });
}
