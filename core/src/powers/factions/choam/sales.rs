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
        |e: &mut Engine, step: PowerStep| e.remember(step.rule, Choam, Span::Phase, Memo::Card(step.about.card));

    book.advantage(Choam, Rule::CHOAM_SELL_DUPLICATES)
        .closes(|t| t.hand_size(Choam) > 1)
        .stoppable(Span::Use)
        .usable(at_phase_end, |v, f| {
            let spares = v.secrets.hand.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]);
            sell(v, f, spares.collect(), v.rules.figure(Figure::DuplicatePrice))
        })
        .if_stopped(withhold);

    book.advantage(Choam, Rule::CHOAM_SELL_WORTHLESS)
        .closes(|t| t.hand_size(Choam) > 0)
        .stoppable(Span::Use)
        .usable(at_phase_end, |v, f| {
            let worthless = v.secrets.hand.into_iter().filter(|it| it.is_worthless());
            sell(v, f, worthless.collect(), v.rules.figure(Figure::WorthlessPrice))
        })
        .if_stopped(withhold);

    book.special_karama(Choam, Rule::CHOAM_SPECIAL_KARAMA).asked_about(Reminder::Never).usable(any_time, |v, f| {
        let mut others = v.secrets.hand;
        take_copy(&mut others, Card::Karama);
        let cards = f.cards(Key::Cards, others, 1..=others.len().max(1) as u8)?;
        cash(f, cards, KARAMA_PRICE)
    });

    let rule = Rule::CHOAM_ALLIANCE_TRADE;
    book.advantage(Choam, rule)
        .stoppable(Span::Use)
        .usable(at_phase_end, propose_trade)
        .prompts(TRADE, Verb::Choose, Urgency::Optional, trade)
        .if_declined(|e, _| e.secrets(Choam).sealed.card = None);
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
    let rule = f.draft.rule;
    let ally = ally(v, f)?;
    check!(f, !v.marked(rule, Choam), rule, "they have traded this turn");
    check!(f, v.hand_size(ally) > 0, rule, "{ally} has no card to trade");
    let card = f.pick(Key::Card, v.hand())?;
    f.secret([Choam, ally], format_args!("offers {ally} a card in trade"));
    does!(f, "offers {ally} {card} in trade");
    f.then(move |e| {
        e.secrets(Choam).sealed.card = Some(card);
        e.then(PowerStep::new(rule, ally, TRADE));
    })
}

fn trade(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let ally = v.seat;
    let card = f.pick(Key::Value, v.hand())?;
    f.secret([Choam, ally], "trades a card with CHOAM");
    does!(f, "trades {card} for it");
    f.then(move |e| {
        if let Some(offered) = e.secrets(Choam).sealed.card.take() {
            e.give_card(offered, Choam, ally, step.rule);
        }
        e.give_card(card, ally, Choam, step.rule);
        e.note(step.rule, Choam, Span::Turn);
        turn::reopen_phase_end(e);
    })
}
