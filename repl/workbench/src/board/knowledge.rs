//! What a reader knows of the present beyond the facts that a replay keeps, such as the cards that it has seen bought.

use sandtable_core::{Fact, Faction, Game, Named, Reader, SpiceRange, View};
use sandtable_play::wording::holdings::{known_discoveries, nexus_discards};
use sandtable_play::wording::memory::traitors_title;
use sandtable_scripting::listed;

use super::items::{BoardItem, OPEN, SECRET, TABLE, rated, seat_holder};
use super::slots::open_slots;
use crate::vantage::Vantage;

pub(crate) fn knowledge(game: &Game, vantage: Vantage) -> Vec<BoardItem> {
    let mut items = open_slots(game);
    if game.read().storm().is_some() {
        items.push(BoardItem::sole(TABLE, "Storm order", listed(game.read().storm_order()), OPEN));
    }
    let discards = nexus_discards(&game.read());
    if !discards.is_empty() {
        items.push(BoardItem::sole(TABLE, "Nexus discards", discards, OPEN));
    }
    match vantage {
        Vantage::Everything => {
            add_secrets(game, &game.read(), vantage, &mut items);
            add_unseen_discoveries(&game.read(), &mut items);
        }
        Vantage::Seat(seat) => {
            add_secrets(game, &game.view(seat).read(), vantage, &mut items);
            for other in game.seats().into_iter().filter(|other| *other != seat) {
                add_memory(game, game.view(seat), other, &mut items);
            }
            let discards = game.view(seat).memory().discards();
            if !discards.is_empty() {
                items.push(BoardItem::sole(TABLE, "Discards that you saw", listed(discards), OPEN));
            }
        }
        Vantage::Public => {}
    }
    items
}

fn add_secrets(game: &Game, reader: &Reader, vantage: Vantage, items: &mut Vec<BoardItem>) {
    for seat in game.seats().into_iter().filter(|seat| vantage.sees_behind(*seat)) {
        let holder = seat_holder(seat);
        let leaders = reader.seat(seat).map(|facts| facts.leaders).unwrap_or_default();
        if !leaders.is_empty() {
            items.push(BoardItem::sole(&holder, "Leaders", listed(leaders.iter().map(|it| rated(game, it))), OPEN));
        }
        items
            .extend(reader.notes(seat).into_iter().map(|note| BoardItem::sole(&holder, note.title, note.text, SECRET)));
    }
    items.extend(reader.next_storm().map(|it| BoardItem::sole(TABLE, "Next storm", format!("moves {it}"), SECRET)));
    items.extend(reader.next_spice_card().map(|card| BoardItem::sole(TABLE, "Next Spice card", card, SECRET)));
}

/// The facts have the face of a token only once some seat has seen it.
fn add_unseen_discoveries(reader: &Reader, items: &mut Vec<BoardItem>) {
    for (site, token) in known_discoveries(reader) {
        if !reader.facts().iter().any(|fact| matches!(fact, Fact::DiscoveryFace { site: seen, .. } if *seen == site)) {
            items.push(
                BoardItem::sole(site.piece().id(), "Nobody has seen that it is", token, SECRET).citing(token.rule()),
            );
        }
    }
}

fn add_memory(game: &Game, view: View, other: Faction, items: &mut Vec<BoardItem>) {
    let (memory, holder) = (view.memory(), seat_holder(other));
    for alike in memory.hand(other).chunk_by(PartialEq::eq) {
        let words = if alike.len() > 1 { format!("{} ×{}", alike[0], alike.len()) } else { alike[0].to_string() };
        items.push(BoardItem::among(&holder, "You know it holds", words, SECRET).citing(alike[0].rule()));
    }
    let spice = memory.spice(other);
    if spice != SpiceRange::default() {
        items.push(BoardItem::sole(&holder, "Spice, by your count", spice, SECRET));
    }
    let title = format!("{} you know of", traitors_title(other));
    items.extend(memory.traitors(other).iter().map(|it| BoardItem::among(&holder, &title, rated(game, it), SECRET)));
}
