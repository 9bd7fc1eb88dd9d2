//! Richese: No-Fields, and cards for itself and its ally. Its auctions have a file of their own.

pub(in crate::powers) mod auctions;
pub(crate) mod no_field;

use self::no_field::NO_FIELD_SHIPMENT;
use crate::catalog::Faction::{Fremen, Richese};
use crate::catalog::rulings::NoFieldWorlds;
use crate::phases::shipping_order;
use crate::powers::{ally, any_time, during};
use crate::rules::prelude::*;

const CACHE_PRICE: Spice = 3;

pub(super) fn write(book: &mut Book) {
    auctions::write(book);
    no_field::write(book);
    no_fields(book);

    book.advantage(Richese, Rule::RICHESE_ALLIANCE_GIFT)
        .asked_about(Reminder::Never)
        .stoppable(Span::Use)
        .usable(any_time, give_card);
    book.special_karama(Richese, Rule::RICHESE_SPECIAL_KARAMA)
        .asked_about(Reminder::Never)
        .usable(any_time, buy_from_cache);
}

/// Fills the cache. A cache card that a position names without Richese is in the deck.
pub(in crate::powers) fn fill_cache(e: &mut Engine) {
    let store = if e.plays(Richese) { CardPlace::Cache(Richese) } else { CardPlace::DeckBottom };
    e.rules.cache_cards.iter().for_each(|card| e.put(card, store));
    if e.plays(Richese) {
        cite!(e, Rule::RICHESE_CACHE, "the cache holds {} cards", e.rules.cache_cards.len());
        cite!(e, Rule::DECK_CACHE, "they start outside the deck");
    }
}

fn can_land(t: &Table, to: Place) -> bool {
    to.piece().is_some() || t.rules.rulings.no_field_worlds == NoFieldWorlds::Allowed
}

fn no_fields(book: &mut Book) {
    book.advantage(Richese, Rule::RICHESE_NO_FIELD_SHIP)
        .works(&[Rule::RICHESE_NO_FIELD_PRESENCE])
        .stoppable(Span::Use)
        .amends(NO_FIELD_SHIPMENT, |t, token| token.allowed |= token.faction == Richese && can_land(t, token.to));

    book.advantage(Richese, Rule::RICHESE_NO_FIELD_PRESENCE).fixed().on(|e, entered: Entered| {
        if e.no_field_of(entered.faction) == Some(entered.place) {
            cite!(e, Rule::RICHESE_NO_FIELD_PRESENCE, "the No-Field in {} counts as one force", entered.place);
        }
    });

    book.advantage(Richese, Rule::RICHESE_NO_FIELD_REVEAL).asked_about(Reminder::Never).usable(any_time, |v, f| {
        let rule = f.draft.rule;
        let Some(place) = v.no_field_of(Richese) else { refuse!(f, rule, "no No-Field is on the board") };
        require!(f, v.phase < Phase::Battle, rule, "it can be revealed at will only before the Battle phase");
        does!(f, "reveals its No-Field");
        f.then(move |e| e.reveal_no_field_in(place.into()))
    });

    let rule = Rule::RICHESE_ALLIANCE_NO_FIELD;
    book.advantage(Richese, rule)
        .asked_about(Reminder::Once(Phase::Shipment))
        .stoppable(Span::Phase)
        .usable(|t, _| during(t, Phase::Shipment), consent)
        .amends(NO_FIELD_SHIPMENT, move |t, token| {
            if t.allied(Richese, token.faction) && t.marked(rule, token.faction) && can_land(t, token.to) {
                (token.allowed, token.revealed_at_once) = (true, true);
            }
        });
}

fn consent(v: &View, f: &mut Form) -> Quoted {
    let (rule, ally) = (f.draft.rule, ally(v, f)?);
    check!(f, ally != Fremen, rule, "the Fremen do not ship from off-planet");
    check!(f, !v.marked(rule, ally), rule, "that is already granted");
    check!(f, shipping_order::is_still_to_ship(v, ally), rule, "{ally} has had its shipment");
    does!(f, "lets {ally} ship under a No-Field");
    f.then(move |e| e.note(rule, ally, Span::Phase))
}

fn give_card(v: &View, f: &mut Form) -> Quoted {
    let (rule, ally) = (f.draft.rule, ally(v, f)?);
    check!(f, v.has_room(ally), rule, "{ally} has a full hand");
    let card = f.pick(Key::Card, v.hand().filter(Card::in_cache))?;
    f.secret([Richese, ally], format_args!("gives {ally} a Richese card"));
    does!(f, "gives {ally} {card}");
    f.then(move |e| e.give_card(card, Richese, ally, rule))
}

fn buy_from_cache(v: &View, f: &mut Form) -> Quoted {
    let (rule, card) = (f.draft.rule, f.pick(Key::Card, v.secrets.own.cache)?);
    f.secret(Richese, "buys a card from its cache");
    does!(f, "buys {card} from its cache");
    f.afford(CACHE_PRICE, rule);
    f.pay_all(v.settle(Bill { by_way_of: rule, ..Bill::new(CARD_PAYEE, Richese, CACHE_PRICE) }));
    f.then(move |e| e.move_card(card, CardPlace::Cache(Richese), CardPlace::Hand(Richese), rule))
}
