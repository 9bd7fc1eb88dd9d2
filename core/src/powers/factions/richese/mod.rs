//! Richese: its cache, and cards for itself and its ally. Its auctions and its No-Field have files of their own.

pub(in crate::powers) mod auctions;
pub(crate) mod no_field;
mod no_field_component;

use crate::catalog::Faction::Richese;
use crate::powers::components::Components;
use crate::powers::{ally, any_time};
use crate::rules::component_prelude::*;

pub(in crate::powers) const COMPONENTS: Components = &[&RicheseCache, &no_field::NoField];

const CACHE_PRICE: Spice = 3;

pub(super) fn write(book: &mut Book) {
    book.does_not_lend(
        &["richese.no_field", "richese.alliance_no_field"],
        "the game has only one set of No-Field tokens",
    );
    book.does_not_lend(&["richese."], "it rests on the Richese cache and its auctions, which the game has only once");

    auctions::write(book);
    no_field::write(book);

    book.advantage(Richese, Rule::RICHESE_ALLIANCE_GIFT)
        .asked_about(Reminder::Never)
        .stoppable(Span::Use)
        .usable(any_time, give_card);
    book.special_karama(Richese, Rule::RICHESE_SPECIAL_KARAMA)
        .asked_about(Reminder::Never)
        .usable(any_time, buy_from_cache);
}

/// The cards that Richese has to sell.
pub(in crate::powers) struct RicheseCache;

impl Component for RicheseCache {
    /// A cache card that a position names without Richese is in the deck.
    fn open_box(&self, e: &mut Engine) {
        let store = if e.plays(Richese) { CardPlace::Cache(Richese) } else { CardPlace::DeckBottom };
        for card in e.rules.cache_cards {
            e.put(card, store);
        }
        if e.plays(Richese) {
            why_applied!(e, Rule::RICHESE_CACHE, "the cache holds {} cards", e.rules.cache_cards.len());
            why_applied!(e, Rule::DECK_CACHE, "they start outside the deck");
        }
    }

    fn notes(&self, _: &Sight, secrets: &Secrets, notes: &mut Vec<SeatNote>) {
        notes.extend(SeatNote::listing("Cache", secrets.own.cache));
    }
}

fn give_card(v: &SeatView, f: &mut Form) -> Quoted {
    let rule = f.draft.rule;
    let ally = ally(v, f)?;
    check!(f, v.has_room(ally), rule, "{ally} has a full hand");
    let card = f.pick(Key::Card, v.hand().filter(Card::in_cache))?;
    f.secret([Richese, ally], format_args!("gives {ally} a Richese card"));
    does!(f, "gives {ally} {card}");
    f.then(move |e| e.give_card(card, Richese, ally, rule))
}

fn buy_from_cache(v: &SeatView, f: &mut Form) -> Quoted {
    let rule = f.draft.rule;
    let card = f.pick(Key::Card, v.secrets.own.cache)?;
    f.secret(Richese, "buys a card from its cache");
    does!(f, "buys {card} from its cache");
    f.afford(CACHE_PRICE, rule);
    f.pay_all(v.settle(Bill { by_way_of: rule, ..Bill::new(CARD_PAYEE, Richese, CACHE_PRICE) }));
    f.then(move |e| e.move_card(card, CardPlace::Cache(Richese), CardPlace::Hand(Richese), rule))
}
