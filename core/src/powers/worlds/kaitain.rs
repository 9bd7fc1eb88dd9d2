//! Kaitain, home of the Emperor.

use super::common;
use crate::catalog::Faction::Emperor;
use crate::catalog::World::Kaitain;
use crate::phases::turn;
use crate::rules::prelude::*;

pub(super) fn write(book: &mut Book) {
    book.face(Kaitain, Face::High)
        .closes(Phase::Bidding, |t| t.hand_size(Emperor) > 0)
        .usable(|t, _| turn::is_end_of(t, Phase::Bidding), discard);

    let is_for_a_card = |split: &Split| split.due == Rule::BIDDING_SALE;
    book.face(Kaitain, Face::Low).amends(PAYMENT_SPLIT, common::halves(Kaitain, is_for_a_card));
    book.face(Kaitain, Face::Occupied).amends(PAYMENT_SPLIT, common::takes_the_rest(Kaitain, is_for_a_card));
}

fn discard(v: &SeatView, f: &mut Form) -> Quoted {
    let rule = f.draft.rule;
    let cards = f.cards(Key::Cards, v.secrets.hand, 1..=v.hand_size(Emperor))?;
    does!(f, "pays to discard {}", Listed(cards));
    f.charge(Purse::Bank, v.rules.figure::<Spice>(Figure::KaitainPrice) * cards.len() as Spice, rule);
    f.then(move |e| {
        e.discard(Emperor, cards, rule);
        turn::reopen_phase_end(e);
    })
}
