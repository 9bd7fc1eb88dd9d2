//! Distrans, Nullentropy Box and Semuta Drug, which move other cards.

use crate::phases::bidding;
use crate::powers::{any_time, card_in_play, first_step, open_card_window, with_card_in_play};
use crate::rules::prelude::*;

const BOX_PRICE: Spice = 2;

const CLOSE: Stage = Stage::named("close");

pub(super) fn write(book: &mut Book) {
    book.card(Card::Distrans).asked_about(Reminder::Never).usable(any_time, send_card);

    book.card(Card::NullentropyBox)
        .asked_about(Reminder::Never)
        .usable(any_time, open_box)
        .asks(Stage::USE, take_from_box);

    // While its window is open, marks name the cards that were just discarded.
    let rule = Rule::CARD_SEMUTA_DRUG;
    book.card(Card::SemutaDrug)
        .ranked(Rank::LAST)
        .on(move |e, Discarded { faction, cards, .. }| {
            let others = e.card_holders() - faction;
            if !others.is_empty()
                && e.top_discard.is_some()
                && cards.iter().all(|card| card.works_as() != Card::SemutaDrug)
            {
                for card in cards {
                    e.remember(rule, faction, Span::Phase, Memo::Card(card));
                }
                open_card_window(e, Card::SemutaDrug, others, |step| step.faction(faction));
                e.then(PowerStep::new(rule, faction, CLOSE));
            }
        })
        .prompts(Stage::USE, Verb::Play(Card::SemutaDrug), Urgency::Window, take_discard)
        .runs(CLOSE, |e, step| e.forget(step.rule, step.seat));
}

fn send_card(v: &SeatView, f: &mut Form) -> Quoted {
    let seat = v.seat;
    let rule = f.draft.rule;
    // No prompt comes between two auctions, so Distrans may be played until someone bids or passes on the new card.
    let is_between_cards = v.auction.is_none() || bidding::is_unopened(v);
    require!(f, is_between_cards, rule, "it cannot be played while a card is being bid on");
    f.alias(Key::To, Key::Faction);
    let to = f.pick(Key::Faction, v.seated() - seat)?;
    check!(f, v.has_room(to), rule, "{to} has a full hand");
    let card = f.pick(Key::Card, v.hand() - f.draft.spends)?;
    let played = f.played(Card::Distrans);
    f.secret([seat, to], format_args!("plays {played} to give {to} a card"));
    does!(f, "plays {played} to give {to} {card}");
    f.then(move |e| e.give_card(card, seat, to, rule))
}

/// The Box stays in hand until its card is chosen.
fn open_box(v: &SeatView, f: &mut Form) -> Quoted {
    let seat = v.seat;
    let rule = f.draft.rule;
    require!(f, v.top_discard.is_some(), rule, "there are no discards");
    cite_swap(v);
    does!(f, "plays {} to search the discards", f.played(Card::NullentropyBox));
    f.charge(Purse::Bank, BOX_PRICE, rule);
    let step = with_card_in_play(first_step(rule, seat), f.draft.spends.take());
    f.then(move |e| {
        let discards = e.state.hidden.discards;
        e.show_cards(seat, discards, rule);
        e.reveal_cards(Some(seat.into()), Whereabouts::Discards, &discards);
        e.then(step);
    })
}

fn take_from_box(v: &SeatView, f: &mut Form, step @ PowerStep { rule, seat, .. }: PowerStep) -> Quoted {
    let card = f.pick(Key::Value, v.shown())?;
    f.secret(seat, "takes one of the discards, and shuffles the rest");
    does!(f, "takes {card}, and shuffles the rest");
    f.then(move |e| {
        e.secrets(seat).learned.shown.clear();
        e.move_card(card, CardPlace::Discards, CardPlace::Hand(seat), rule);
        let hidden = e.hidden();
        hidden.chance.roll(|dice| dice.shuffle(&mut hidden.discards));
        e.discard(seat, [card_in_play(step, Card::NullentropyBox)], rule);
    })
}

fn take_discard(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let discarded = v.memos(step.rule, step.about.faction).filter_map(Memo::card);
    let seat = v.seat;
    let card = f.pick(Key::Card, discarded.collect::<Set<Card>>())?;
    cite_swap(v);
    does!(f, "plays {} to take {card}", f.played(Card::SemutaDrug));
    f.then(move |e| {
        if e.state.hidden.discards.contains(&card) {
            e.move_named_card(card, CardPlace::Discards, CardPlace::Hand(seat), step.rule);
        } else {
            tell!(e, step.rule, seat, "{card} has been shuffled into the deck");
        }
    })
}

fn cite_swap(v: &SeatView) {
    if !v.has_room(v.seat) {
        why_applied!(v, Rule::DECK_SWAP_ROOM, "the card that is played makes the room");
    }
}
