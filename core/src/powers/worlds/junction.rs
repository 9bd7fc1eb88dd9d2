//! Junction, home of the Guild.

use super::common;
use crate::catalog::Faction::Guild;
use crate::catalog::World::Junction;
use crate::phases::shipping_order;
use crate::powers::during;
use crate::rules::prelude::*;

pub(super) fn write(book: &mut Book) {
    book.face(Junction, Face::High)
        .asked_about(Reminder::Once(Phase::Shipment))
        .usable(|t, _| during(t, Phase::Shipment), offer)
        .marked_amends(ROUTES, |t, routes| {
            if routes.by_offer && t.marked(Rule::JUNCTION_HIGH, routes.faction) {
                routes.to |= t.arrakis() | t.rules.world_places();
            }
        })
        .marked_amends(FARE, |t, fare| {
            if fare.route == Rule::HOMEWORLD_JUNCTION_ROUTE
                && t.memo(Rule::JUNCTION_HIGH, fare.faction) == Some(Memo::Word(Word::Half))
            {
                fare.halve();
            }
        });

    let is_fare = |split: &Split| [Rule::SHIPMENT_PRICE, Rule::HOMEWORLD_FARE].contains(&split.due);
    book.face(Junction, Face::Low).amends(PAYMENT_SPLIT, common::halves(Junction, is_fare)).on(|e, _: Shipped| {
        // Offers lapse for good, even if Junction turns high again.
        if !e.is_high(Junction) {
            e.marks.clear_of(Rule::JUNCTION_HIGH);
        }
    });
    book.face(Junction, Face::Occupied).amends(PAYMENT_SPLIT, common::takes_the_rest(Junction, is_fare));
}

fn offer(v: &SeatView, f: &mut Form) -> Quoted {
    let rule = f.draft.rule;
    let shipper =
        f.pick(Key::Faction, (v.seated() - Guild).filter(|faction| shipping_order::is_still_to_ship(v, faction)))?;
    let price = f.pick(Key::Price, [Word::Half, Word::Full])?;
    require!(f, v.memo(rule, shipper) != Some(Memo::Word(price)), rule, "that offer already stands");
    does!(f, "offers {shipper} any route at {price} price");
    f.then(move |e| {
        e.forget(rule, shipper);
        e.remember(rule, shipper, Span::Phase, Memo::Word(price));
    })
}
