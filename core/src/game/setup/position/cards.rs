//! The keys for hands and decks. Every card named comes out of the shuffled deck or the cache.

use serde_json::Value as Json;

use super::component_decks;
use super::{PastKeys, seat};
use crate::rules::SetupKeys;
use crate::rules::component_prelude::check_module;
use crate::rules::prelude::*;
use crate::state::input::{Read, flag, list, named};

/// How many copies of a card the position's hands and piles name.
pub(in crate::game) fn copies_named(keys: &SetupKeys, card: Card) -> usize {
    let hands = keys.get("hands").and_then(Json::as_object).into_iter().flat_map(|hands| hands.values());
    let piles =
        [keys.get("decks").and_then(|decks| decks.get("treachery")), keys.get("discards"), keys.get("removed_cards")];
    let lists = hands.chain(piles.into_iter().flatten()).filter_map(Json::as_array);
    lists.flatten().filter(|json| named(json) == Ok(card)).count()
}

fn take_named(e: &mut Engine, json: &Json) -> Read<Card> {
    let card = named(json)?;
    let caches = e.seats.order().into_iter().map(CardPlace::Cache);
    for from in [CardPlace::Deck].into_iter().chain(caches) {
        if e.lift(card, from) {
            return Ok(card);
        }
    }
    match e.rules.copies(card) {
        0 => Err(format!("{card} is in none of this game's card sets")),
        copies => Err(format!("{card} is named too often; the game has {copies}")),
    }
}

fn put_named(e: &mut Engine, json: &Json, to: CardPlace) -> Read {
    let card = take_named(e, json)?;
    e.put(card, to);
    Ok(())
}

pub(super) fn lay_out(e: &mut Engine, keys: &mut SetupKeys, past: &PastKeys) {
    keys.entries("hands", |keys, name, cards| {
        let faction = seat(e, name)?;
        let cards = list(cards)?;
        if usize::from(e.hand_size(faction)) + cards.len() > Cards::new().capacity() {
            return Err(format!("{} cards are over any hand limit", cards.len()));
        }
        for json in cards {
            let read = put_named(e, json, CardPlace::Hand(faction));
            keys.note(format_args!("hands.{name}"), read);
        }
        Ok(())
    });
    keys.each("discards", |json| put_named(e, json, CardPlace::Discards));
    keys.each("removed_cards", |json| put_named(e, json, CardPlace::Removed));
    if keys.one("sandtrout", flag) == Some(true)
        && let Some(card) = keys.note("sandtrout", take_spice(e, SpiceCard::Sandtrout))
    {
        e.blow.set_aside.push(card);
    }
    let are_discards_given = past.spice_discards(e, keys);
    keys.one("last_blows", |json| last_blows(e, json, are_discards_given));
    keys.entries("decks", |_, deck, cards| match deck {
        "treachery" => {
            let top: Vec<_> = list(cards)?.iter().map(|json| take_named(e, json)).collect::<Read<_>>()?;
            for card in top.into_iter().rev() {
                e.put(card, CardPlace::Deck);
            }
            Ok(())
        }
        "spice" => {
            let top: Vec<_> = list(cards)?.iter().map(|json| take_spice(e, named(json)?)).collect::<Read<_>>()?;
            e.hidden().spice_deck.extend(top.into_iter().rev());
            Ok(())
        }
        _ if component_decks().any(|own| own.name == deck) => Ok(()),
        _ => {
            let known = ["treachery", "spice"].into_iter().chain(component_decks().map(|own| own.name));
            Err(UnknownName::new("deck", deck, known).to_string())
        }
    });
}

/// This comes after the modules' keys have taken what they name out of these decks.
pub(super) fn stack_component_decks(e: &mut Engine, keys: &mut SetupKeys) {
    for deck in component_decks() {
        if let Some(cards) = keys.get("decks").and_then(|decks| decks.get(deck.name)).filter(|it| !it.is_null()) {
            let stacked = check_module(e, deck.module).and_then(|()| (deck.stack)(e.hidden(), list(cards)?));
            keys.note(format_args!("decks.{}", deck.name), stacked);
        }
    }
}

pub(super) fn take_spice(e: &mut Engine, card: SpiceCard) -> Read<SpiceCard> {
    let copies = e.rules.spice_copies(card);
    let deck = &mut e.hidden().spice_deck;
    match deck.iter().position(|held| *held == card) {
        Some(index) => Ok(deck.remove(index)),
        None => Err(format!("{card} is named too often; the game has {copies}")),
    }
}

/// The territory card on top of each pile of Spice discards.
fn last_blows(e: &mut Engine, json: &Json, are_discards_given: bool) -> Read {
    let cards = list(json)?;
    let piles = 1 + usize::from(e.rules.is_advanced());
    if cards.len() > piles {
        return Err(format!("this game has {}", Counted(piles, "pile")));
    }
    for (pile, json) in cards.iter().enumerate().filter(|(_, json)| !json.is_null()) {
        let card: SpiceCard = named(json)?;
        let (piece, _) = card.blow().ok_or_else(|| format!("{card} is not a territory card"))?;
        // The card itself may have been reshuffled since.
        if !are_discards_given && let Ok(card) = take_spice(e, card) {
            e.hidden().spice_discards.push(card);
        }
        e.blow.last[pile] = Some(piece.territory());
    }
    Ok(())
}
