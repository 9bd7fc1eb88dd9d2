//! What a variant keeps in the open. A secret slot is among its seat's notes.

use sandtable_core::sheet::{SlotHolds, SlotPer};
use sandtable_core::{Card, Faction, Game, Leader, Location, Named};
use serde_json::Value as Json;

use super::items::{BoardItem, OPEN, TABLE, seat_holder};

pub(super) fn open_slots(game: &Game) -> Vec<BoardItem> {
    let mut items = Vec::new();
    for slot in game.declared_slots().into_iter().filter(|slot| !slot.is_secret) {
        let kept = game.read().get("slots").map(|mut slots| slots[slot.name].take()).unwrap_or_default();
        let mut add = |holder: &str, title: &str, value: &Json| {
            items.extend(in_words(slot.holds, value).map(|words| BoardItem::sole(holder, title, words, OPEN)));
        };
        if slot.per == SlotPer::Table {
            add(TABLE, slot.title, &kept);
        }
        for (subject, value) in kept.as_object().into_iter().flatten() {
            match (Faction::parse(subject), Location::parse(subject)) {
                (Ok(seat), _) if slot.per == SlotPer::Faction => add(&seat_holder(seat), slot.title, value),
                (_, Ok(place)) => add(TABLE, &format!("{} of {}", slot.title, place.area()), value),
                _ => {}
            }
        }
    }
    items
}

/// Nothing, if the slot is empty.
fn in_words(holds: SlotHolds, value: &Json) -> Option<String> {
    let id = value.as_str().unwrap_or_default();
    Some(match holds {
        SlotHolds::Number => value.as_u64().filter(|number| *number > 0)?.to_string(),
        SlotHolds::Faction => Faction::parse(id).ok()?.to_string(),
        SlotHolds::Place => Location::parse(id).ok()?.to_string(),
        SlotHolds::Leader => Leader::parse(id).ok()?.to_string(),
        SlotHolds::Card => Card::parse(id).ok()?.to_string(),
    })
}
