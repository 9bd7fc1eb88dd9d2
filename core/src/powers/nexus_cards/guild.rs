//! The Spacing Guild Nexus card: a fare taken, a second shipment, and one shipment on the Guild's terms.

use super::{deck, effect, for_one_shipment, is_about_to_ship, might_use, offer, play, play_for_mark};
use crate::phases::allowance::Allowance;
use crate::powers::cards::hajr;
use crate::rules::prelude::*;

const BETRAYAL: Rule = Rule::NEXUS_CARD_GUILD_BETRAYAL;
const CUNNING: Rule = Rule::NEXUS_CARD_GUILD_CUNNING;
const SECRET_ALLY: Rule = Rule::NEXUS_CARD_GUILD_SECRET_ALLY;
const HAJR: Stage = Stage::named("hajr");

pub(super) fn write(book: &mut Book) {
    betrayal(book);

    effect(book, CUNNING)
        .on(|e, TurnTaken { faction }| offer(e, CUNNING, faction, |step| step))
        .offers(Stage::USE, |_, f, step @ PowerStep { seat, .. }| {
            does!(f, "takes a second shipment");
            play(f, move |e| {
                why_applied!(e, Rule::NEXUS_CARD_SHIPMENTS, "the second shipment is one like any other");
                // A Karama pays for one shipment only.
                if e.seats[seat].this_turn.shipped {
                    e.forget(Rule::KARAMA_SHIPMENT, seat);
                }
                Allowance::SHIPMENTS.grant(e, seat);
                e.then(step.at(HAJR));
            })
        })
        .between_actions()
        .runs(HAJR, |e, step| hajr::offer(e, step.seat));

    secret_ally(book);
}

/// The faction whose shipment a deed is, if it has a fare.
fn payer_of(deed: Deed) -> Option<Faction> {
    if let Deed::Shipment { by, free: false, .. } = deed { Some(by) } else { None }
}

/// Until the fare is paid, a mark on the shipper names the faction that takes its fare.
fn betrayal(book: &mut Book) {
    effect(book, BETRAYAL)
        .amends(INTERRUPTERS, |t, window| {
            if payer_of(window.deed).is_some() {
                window.seats |= might_use(t, BETRAYAL);
            }
        })
        .usable(
            |t, seat| might_use(t, BETRAYAL).contains(seat) && t.declared_deed().and_then(payer_of).is_some(),
            |v, f| {
                let (seat, shipper) = (v.seat, v.declared_deed().and_then(payer_of).unwrap_or_default());
                does!(f, "will take the fare for the {shipper} shipment");
                play(f, move |e| e.remember(BETRAYAL, shipper, Span::Phase, Memo::Faction(seat)))
            },
        )
        .ranked(Rank::LAST)
        .marked_amends(FARE_PAYEE, |t, fare| {
            if let Some(taker) = t.memo(BETRAYAL, fare.buyer).and_then(Memo::faction) {
                (fare.payee, fare.forfeit) = (Some(taker), false);
            }
        })
        .during(Phase::Shipment, |e, Paid { rule, .. }| {
            if rule == BETRAYAL {
                e.marks.clear_of(BETRAYAL);
            }
        })
        .on(|e, TurnTaken { faction }| return_unused_betrayal(e, faction));
}

/// The card is for a fare that is about to be paid, but it shares its window with whatever can stop the shipment.
fn return_unused_betrayal(e: &mut Engine, shipper: Faction) {
    let Some(taker) = e.memo(BETRAYAL, shipper).and_then(Memo::faction) else { return };
    e.forget(BETRAYAL, shipper);
    if e.ally(taker).is_none() {
        e.modules.nexus_discards.retain(|card| *card != NexusCard::Guild);
        deck::give(e, taker, NexusCard::Guild);
        tell!(e, BETRAYAL, taker, "{shipper} has paid no fare, so {taker} takes back {}", NexusCard::Guild);
    }
}

fn secret_ally(book: &mut Book) {
    for_one_shipment(effect(book, SECRET_ALLY), SECRET_ALLY)
        .usable(
            |t, seat| might_use(t, SECRET_ALLY).contains(seat) && is_about_to_ship(t, seat),
            |_, f| {
                does!(f, "will ship as the Guild does");
                play_for_mark(f, Span::Phase, Memo::Done)
            },
        )
        .marked_amends(ROUTES, |t, routes| {
            if !t.marked(SECRET_ALLY, routes.faction) || routes.by_offer {
                return;
            }
            match routes.from {
                Area::Territory(_) => routes.to |= t.arrakis() | t.rules.homes(routes.faction),
                Area::Reserves => routes.to |= t.arrakis(),
                Area::World(_) | Area::Tanks => {}
            }
        })
        .ranked(Rank::SCALE)
        .marked_amends(FARE, |t, fare| {
            if t.marked(SECRET_ALLY, fare.faction) {
                fare.halve();
            }
        })
        .marked_amends(FARE_PAYEE, |t, fare| {
            if t.marked(SECRET_ALLY, fare.buyer) {
                fare.payee = None;
            }
        });
}
