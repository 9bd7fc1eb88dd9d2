//! Turning cards into spice, and trading them with the ally.

use crate::catalog::Faction::Choam;
use crate::phases::turn;
use crate::powers::{ally, any_time};
use crate::rules::prelude::*;

const TRADE: Stage = Stage::named("trade");

/// What the special Karama power pays for each card.
const KARAMA_PRICE: Spice = 3;

points! {
    POINTS;

    /// May a faction turn Worthless cards into spice?
    MAY_SELL_WORTHLESS "may_sell_worthless": Permit[CHOAM_SELL_WORTHLESS] "sell Worthless cards"
        (faction) -> (allowed), Forbids;
}

pub(super) fn write(book: &mut Book) {
    book.declares(POINTS);
    let at_phase_end = |t: &Table, _| turn::is_phase_end(t) && t.phase != Phase::Setup;
    let withhold =
        |e: &mut Engine, step: PowerStep| e.remember(step.rule, step.seat, Span::Phase, Memo::Card(step.about.card));

    book.lendable(Choam, Rule::CHOAM_SELL_DUPLICATES)
        .closes_for(|t, user| t.hand_size(user) > 1)
        .stoppable(Span::Use)
        .usable(at_phase_end, |v, f| {
            let spares = v.secrets.hand.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]);
            sell(v, f, spares.collect(), v.rules.figure(Figure::DuplicatePrice))
        })
        .if_stopped(withhold);

    book.lendable(Choam, Rule::CHOAM_SELL_WORTHLESS)
        .closes_for(|t, user| t.hand_size(user) > 0)
        .stoppable(Span::Use)
        .usable(at_phase_end, |v, f| {
            let worthless = v.secrets.hand.into_iter().filter(|it| it.is_worthless());
            sell(v, f, worthless.collect(), v.rules.figure(Figure::WorthlessPrice))
        })
        .if_stopped(withhold);

    book.lendable(Choam, Rule::CHOAM_SPECIAL_KARAMA).costs_a_karama().asked_about(Reminder::Never).usable(
        any_time,
        |v, f| {
            let mut others = v.secrets.hand;
            take_copy(&mut others, f.draft.spends.unwrap_or(Card::Karama));
            let cards = f.cards(Key::Cards, others, 1..=others.len().max(1) as u8)?;
            cash(f, cards, KARAMA_PRICE)
        },
    );

    let rule = Rule::CHOAM_ALLIANCE_TRADE;
    book.lendable(Choam, rule)
        .stoppable(Span::Use)
        .usable(at_phase_end, propose_trade)
        .prompts(TRADE, Verb::Choose, Urgency::Optional, trade)
        .if_declined(|e, step| {
            if let Some(user) = e.ally(step.seat) {
                e.secrets(user).sealed.card = None;
            }
        });
}

/// Sells some of `stock` for `each` spice a card.
pub(in crate::powers) fn sell(v: &SeatView, f: &mut Form, stock: Cards, each: Spice) -> Quoted {
    let seat = v.seat;
    let rule = f.draft.rule;
    let cards = f.cards(Key::Cards, stock, 1..=stock.len().max(1) as u8)?;
    if cards.iter().any(|card| card.is_worthless())
        && let Some(rule) = v.forbidder(MAY_SELL_WORTHLESS.of(seat))
    {
        refuse!(f, rule, "{seat} cannot turn Worthless cards into spice");
    }
    for card in cards {
        let withheld = v.remembers(rule, seat, Memo::Card(card));
        check!(f, !withheld, Rule::KARAMA_REDO, "a Karama keeps {card} from being sold in this phase");
    }
    cash(f, cards, each)
}

fn cash(f: &mut Form, cards: Cards, each: Spice) -> Quoted {
    let seat = f.seat;
    let rule = f.draft.rule;
    does!(f, "discards {} for {each} spice{}", Listed(cards), if cards.len() > 1 { " each" } else { "" });
    f.pay(Purse::Bank, seat, each * cards.len() as Spice, rule);
    f.then(move |e| {
        e.discard(seat, cards, rule);
        turn::reopen_phase_end(e);
    })
}

fn propose_trade(v: &SeatView, f: &mut Form) -> Quoted {
    let (rule, user) = (f.draft.rule, v.seat);
    let ally = ally(v, f)?;
    check!(f, !v.marked(rule, user), rule, "they have traded this turn");
    check!(f, v.hand_size(ally) > 0, rule, "{ally} has no card to trade");
    let card = f.pick(Key::Card, v.hand())?;
    f.secret([user, ally], format_args!("offers {ally} a card in trade"));
    does!(f, "offers {ally} {card} in trade");
    f.then(move |e| {
        e.secrets(user).sealed.card = Some(card);
        e.then(PowerStep::new(rule, ally, TRADE));
    })
}

fn trade(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let Some(user) = v.ally(v.seat) else { refuse!(f, step.rule, "{} has no ally", v.seat) };
    let ally = v.seat;
    let card = f.pick(Key::Value, v.hand())?;
    f.secret([user, ally], format_args!("trades a card with {user}"));
    does!(f, "trades {card} for it");
    f.then(move |e| {
        if let Some(offered) = e.secrets(user).sealed.card.take() {
            e.give_card(offered, user, ally, step.rule);
        }
        e.give_card(card, ally, user, step.rule);
        e.note(step.rule, user, Span::Turn);
        turn::reopen_phase_end(e);
    })
}
