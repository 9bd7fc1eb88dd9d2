//! The Richese Nexus card: an auction spoiled, two No-Fields at once, and five forces for the fare of one.

use super::{effect, for_one_shipment, is_about_to_ship, ixians, might_use, offer, play, play_for_mark};
use crate::catalog::Faction::Richese;
use crate::catalog::rulings::RicheseSecretAlly;
use crate::phases::{bidding, fares};
use crate::powers::factions::richese::no_field::NO_FIELD_SHIPMENT;
use crate::rules::prelude::*;

const BETRAYAL: Rule = Rule::NEXUS_CARD_RICHESE_BETRAYAL;
const CUNNING: Rule = Rule::NEXUS_CARD_RICHESE_CUNNING;
const SECRET_ALLY: Rule = Rule::NEXUS_CARD_RICHESE_SECRET_ALLY;
/// The most forces that the Secret Ally ships for the fare of one.
const MOST_SHIPPED: u16 = 5;

pub(super) fn write(book: &mut Book) {
    effect(book, BETRAYAL)
        .on(|e, LotWon { buyer, lot, .. }| {
            if [Rule::RICHESE_CACHE_AUCTION, Rule::RICHESE_BLACK_MARKET].contains(&lot) {
                offer(e, BETRAYAL, e.seated(), |step| step.faction(buyer));
            }
        })
        .offers(Stage::USE, spoil_auction)
        .ranked(Rank::LAST)
        .marked_amends(CARD_PAYEE, |_, card| card.forfeit |= card.payee == Some(Richese))
        .on(|e, _: CardBought| e.marks.clear_of(BETRAYAL));

    for_one_shipment(effect(book, CUNNING), CUNNING)
        .usable(|t, seat| might_use(t, CUNNING).contains(seat) && is_about_to_ship(t, seat), name_twin)
        .marked_amends(NO_FIELD_SHIPMENT, |t, token| {
            token.twin = t.memo(CUNNING, token.faction).map(|value| value.number() as u8);
        });

    secret_ally(book);
}

fn spoil_auction(_: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    if step.about.faction == Richese {
        does!(f, "cancels the Richese purchase: the card is discarded, and nobody pays");
        return play(f, |e| bidding::discard_lot(e, BETRAYAL));
    }
    does!(f, "sends what Richese would be paid for the card to the bank");
    play(f, |e| e.note(BETRAYAL, Richese, Span::Phase))
}

fn name_twin(v: &SeatView, f: &mut Form) -> Quoted {
    let limits = Rule::RICHESE_NO_FIELD_LIMITS;
    require!(f, v.tokens.stand_in.is_none(), limits, "the No-Field on the board must be revealed first");
    let values = || v.possible_stand_ins().map(|value| Value::Number(value.into())).collect::<Vec<_>>();
    let named = f.any(Key::NoField, values)?;
    let Some(value) = v.possible_stand_ins().find(|value| named == Value::Number((*value).into())) else {
        refuse!(f, limits, "the No-Field to reveal is one of {}, not {named}", Listed(values()))
    };
    does!(f, "will ship the No-Field of {value}, face up, beside another");
    play_for_mark(f, Span::Phase, Memo::Number(value.into()))
}

fn secret_ally(book: &mut Book) {
    fn ships(t: &Table) -> bool {
        t.rules.rulings.richese_secret_ally == RicheseSecretAlly::FiveForOne
    }

    let entry = for_one_shipment(effect(book, SECRET_ALLY), SECRET_ALLY)
        .usable(
            |t, seat| might_use(t, SECRET_ALLY).contains(seat) && ships(t) && is_about_to_ship(t, seat),
            |_, f| {
                does!(f, "will ship up to {MOST_SHIPPED} forces for the fare of one");
                play_for_mark(f, Span::Phase, Memo::Done)
            },
        )
        .marked_amends(SHIPMENT_SIZE, |t, size| {
            if size.faction.is_some_and(|faction| t.marked(SECRET_ALLY, faction)) {
                size.number = size.number.min(MOST_SHIPPED);
            }
        })
        .ranked(Rank::ON_TOP)
        .marked_amends(FARE, |t, fare| {
            if t.marked(SECRET_ALLY, fare.faction) && fare.from == Area::Reserves {
                term!(t, SECRET_ALLY, "the fare is that of 1 force");
                fare.spice = fare.spice.min(fares::rate(t, fare.to));
            }
        });
    ixians::exchanges_purchase(entry, SECRET_ALLY, |t| !ships(t));
}
