//! What the Ixians do with Treachery cards: at setup, to the row, to a lot, and for their ally.

use crate::catalog::Faction::Ixians;
use crate::powers::{first_step, is_ally_of};
use crate::rules::prelude::*;

/// The stage at which one card of the row goes back.
pub(in crate::powers) const SIFT: Stage = Stage::named("sift");

/// Each faction that sifts the row sees it as the last one left it.
const LOOK: Stage = Stage::named("look");

points! {
    POINTS;

    /// May the Ixians see the row of cards?
    MAY_SEE_ROW "may_see_row": Permit[IXIANS_BIDDING] "see the row" (faction) -> (allowed), Forbids;
}

pub(super) fn write(book: &mut Book) {
    book.declares(POINTS);
    book.lendable(Ixians, Rule::IXIANS_STARTING_CARD)
        .on(|e, _: Dealing| {
            let rule = Rule::IXIANS_STARTING_CARD;
            for _ in e.seated() {
                e.draw(CardPlace::Row, rule);
            }
            offer_starting_cards(e, e.rules.users(rule));
        })
        .demands(Stage::USE, keep_starting_card);

    let rule = Rule::IXIANS_BIDDING;
    book.lendable(Ixians, rule)
        .stoppable(Span::Phase)
        .ranked(Rank::LAST)
        .amends_with_users(ROW_SIZE, |t, users, row| {
            for _ in users.filter(|user| t.quiet().permits(MAY_SEE_ROW.of(user))) {
                draw_one_more(row);
            }
        })
        .on_for(move |e, user, _: RowDealt| {
            if e.table().permits(MAY_SEE_ROW.of(user)) {
                e.then(PowerStep::new(rule, user, LOOK));
            }
        })
        .runs(LOOK, |e, step| show_row(e, step.seat, step.rule))
        .demands(SIFT, sift);

    book.lendable(Ixians, Rule::IXIANS_ALLIANCE)
        .stoppable(Span::Use)
        .ranked(Rank::SET)
        .on(|e, CardBought { buyer, lot }| {
            if !is_ally_of(e, e.rules.users(Rule::IXIANS_ALLIANCE), buyer) {
                why_not!(e, Rule::IXIANS_ALLIANCE, "{buyer} is not the {}' ally", e.rules.users(Rule::IXIANS_ALLIANCE));
            } else if lot == Rule::RICHESE_CACHE_AUCTION {
                why_not!(e, Rule::IXIANS_ALLIANCE, "a cache card cannot be exchanged");
            } else {
                e.then(first_step(Rule::IXIANS_ALLIANCE, buyer));
            }
        })
        .offers(Stage::USE, exchange_purchase);

    book.lendable(Ixians, Rule::IXIANS_TECHNOLOGY)
        .only_advanced()
        .stoppable(Span::Phase)
        .ranked(Rank::SET)
        .on_for(offer_technology)
        .offers(Stage::USE, swap_lot)
        .between_actions();
}

/// Takes one card out of the row that a seat was shown, and shuffles the rest.
fn take_from_row(e: &mut Engine, seat: Faction, card: Card, to: CardPlace, rule: Rule) {
    e.move_card(card, CardPlace::Row, to, rule);
    e.secrets(seat).learned.shown.clear();
    let hidden = e.hidden();
    hidden.chance.roll(|dice| dice.shuffle(&mut hidden.row));
}

/// Shows the cards that are left to the first of those who have yet to pick one.
fn offer_starting_cards(e: &mut Engine, pickers: Factions) {
    let Some(picker) = pickers.first() else { return };
    e.show_cards(picker, e.state.hidden.row, Rule::IXIANS_STARTING_CARD);
    e.then(first_step(Rule::IXIANS_STARTING_CARD, picker));
}

fn keep_starting_card(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let (seat, users) = (v.seat, v.rules.users(step.rule));
    let card = f.pick(Key::Card, v.shown())?;
    f.secret(seat, "keeps one of the starting cards");
    does!(f, "keeps {card}");
    f.then(move |e| {
        take_from_row(e, seat, card, CardPlace::Hand(seat), step.rule);
        let pickers = users.filter(|user| user > seat);
        if !pickers.is_empty() {
            return offer_starting_cards(e, pickers);
        }
        let others = e.seats.order().into_iter().filter(|faction| !users.contains(*faction));
        for (faction, card) in others.zip(e.state.hidden.row) {
            e.move_card(card, CardPlace::Row, CardPlace::Hand(faction), step.rule);
        }
    })
}

pub(in crate::powers) fn draw_one_more(row: &mut Quantity) {
    row.number += u16::from(row.number > 0);
}

pub(in crate::powers) fn show_row(e: &mut Engine, seat: Faction, rule: Rule) {
    if e.row.waiting > 0 {
        e.show_cards(seat, e.state.hidden.row, rule);
        e.then(PowerStep::new(rule, seat, SIFT));
    }
}

pub(in crate::powers) fn sift(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let seat = v.seat;
    let card = f.pick(Key::Card, v.shown())?;
    let end = f.pick(Key::Choice, [Word::Top, Word::Bottom])?;
    f.secret(seat, "puts one card back, and shuffles the row");
    does!(f, "puts {card} on the {end} of the deck, and shuffles the row");
    let to = if end == Word::Top { CardPlace::Deck } else { CardPlace::DeckBottom };
    f.then(move |e| take_from_row(e, seat, card, to, step.rule))
}

pub(in crate::powers) fn exchange_purchase(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let seat = v.seat;
    let card = f.pick(Key::Card, v.secrets.learned.lot.filter(|card| v.holds(*card)))?;
    f.secret(seat, "exchanges the card that it bought");
    does!(f, "exchanges {card} for the top of the deck");
    f.then(move |e| {
        e.discard(seat, [card], step.rule);
        e.draw(CardPlace::Hand(seat), step.rule);
    })
}

fn offer_technology(e: &mut Engine, user: Faction, CardOffered { lot }: CardOffered) {
    let rule = Rule::IXIANS_TECHNOLOGY;
    if lot != Rule::BIDDING_DEAL {
        why_not!(e, rule, "only a card of the row can be swapped");
    } else if e.marked(rule, user) {
        why_not!(e, rule, "it has been used in this phase");
    } else if e.hand_size(user) == 0 {
        why_not!(e, rule, "the {user} have no card to put up");
    } else {
        e.then(first_step(rule, user));
    }
}

fn swap_lot(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let (rule, user) = (step.rule, v.seat);
    let card = f.pick(Key::Card, v.hand())?;
    f.secret(user, "swaps the card on offer for one from its hand");
    does!(f, "swaps the card on offer for {card}");
    f.then(move |e| {
        e.note(rule, user, Span::Phase);
        if let Some(lot) = e.state.hidden.lot {
            e.move_card(lot, CardPlace::Lot, CardPlace::Hand(user), rule);
        }
        // Whoever swapped before no longer knows what is on offer.
        for other in e.rules.users(rule) - user {
            e.secrets(other).learned.lot = None;
        }
        e.move_card(card, CardPlace::Hand(user), CardPlace::Lot, rule);
        e.secrets(user).learned.lot = Some(card);
    })
}
