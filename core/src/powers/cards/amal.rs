//! Amal.

use crate::rules::prelude::*;

pub(super) fn write(book: &mut Book) {
    book.card(Card::Amal).usable(
        |t, _| t.question() == Some(&Question::PhaseStart),
        |_, f| {
            does!(f, "plays {}: every faction pays half its spice", f.played(Card::Amal));
            f.then(|e| {
                for faction in e.storm_order() {
                    e.pay_half(faction, Purse::Bank, Rule::CARD_AMAL);
                }
            })
        },
    );
}
