//! What a seat remembers of another.

use sandtable_core::{Faction, Memory, SpiceRange};
use sandtable_scripting::listed;

/// What a faction calls its Traitor cards.
pub fn traitors_title(faction: Faction) -> &'static str {
    if faction == Faction::Tleilaxu { "Face Dancers" } else { "Traitors" }
}

/// "Slip Tip, Shield and 1 card unseen; 7 spice; Traitors: Alia"
pub fn remembered_of(memory: Memory, faction: Faction) -> String {
    let known = listed(memory.hand(faction));
    let unseen = match memory.unknown_cards(faction) {
        0 => String::new(),
        1 => "1 card unseen".into(),
        count => format!("{count} cards unseen"),
    };
    let mut parts = vec![match (known.is_empty(), unseen.is_empty()) {
        (true, true) => "no cards".into(),
        (true, false) => unseen,
        (false, true) => known,
        (false, false) => format!("{known} and {unseen}"),
    }];
    let spice = memory.spice(faction);
    if spice != SpiceRange::default() {
        parts.push(format!("{spice} spice"));
    }
    let traitors = memory.traitors(faction);
    if !traitors.is_empty() {
        parts.push(format!("{}: {}", traitors_title(faction), listed(traitors)));
    }
    parts.join("; ")
}
