//! Richese, home of the faction of that name.

use super::common;
use crate::catalog::World::Richese;
use crate::powers::factions::richese::auctions;
use crate::powers::factions::richese::auctions::MAY_PICK_CACHE_CARD;
use crate::powers::factions::richese::no_field::{MAY_MOVE_NO_FIELD, NO_FIELD_SHIPMENT};
use crate::powers::first_step;
use crate::rules::prelude::*;

pub(super) fn write(book: &mut Book) {
    book.face(Richese, Face::High)
        .amends(NO_FIELD_SHIPMENT, |_, token| token.with_forces |= token.faction == Richese.native())
        .explains(|v, f, denial| {
            let is_low = denial == Denial::ForcesBesideStandIn && v.rules.has_homeworlds();
            check!(f, !is_low, Rule::RICHESE_HIGH, "only while its world is high may forces come too");
        });

    book.face(Richese, Face::Low).amends(MAY_MOVE_NO_FIELD, |_, moves| moves.allowed = false);

    let is_for_a_cache_card = |split: &Split| split.by_way_of == Rule::RICHESE_CACHE_AUCTION;
    let halve = common::halves(Richese, is_for_a_cache_card);
    let divert = common::takes_the_rest(Richese, is_for_a_cache_card);
    book.face(Richese, Face::Occupied)
        .amends(PAYMENT_SPLIT, move |t, split| {
            halve(t, split);
            divert(t, split);
        })
        .amends(MAY_PICK_CACHE_CARD, |_, picks| picks.allowed = false)
        .on(|e, Diverted { advantage }| {
            if advantage == Rule::RICHESE_CACHE_AUCTION
                && let Some(occupier) = e.occupier(Richese)
            {
                let cache: Stack = e.state.secrets[Richese.native()].own.cache.iter().collect();
                e.show_cards(occupier, cache, Rule::RICHESE_OCCUPIED);
                e.reveal_cards(Some(occupier.into()), Whereabouts::Cache, &cache);
                e.then(first_step(Rule::RICHESE_OCCUPIED, occupier));
            }
        })
        .demands(Stage::USE, |v, f, step| {
            let card = f.pick(Key::Card, v.shown())?;
            let form = auctions::named_form(v);
            does!(f, "picks {card} for the cache auction");
            f.then(move |e| {
                e.secrets(step.seat).learned.shown.clear();
                auctions::auction_cache_card(e, card, form);
            })
        });
}
