//! The Black Market and the cache auction, and what they do to the row.

use crate::catalog::Faction::Richese;
use crate::phases::bidding;
use crate::powers::{before_bidding, first_step};
use crate::rules::prelude::*;

const CACHE: Rule = Rule::RICHESE_CACHE_AUCTION;
const BLACK_MARKET: Rule = Rule::RICHESE_BLACK_MARKET;
const ORDER: Rule = Rule::RICHESE_BIDDING_ORDER;

const OFFER: Stage = Stage::named("offer");

const SINGLE_ROUNDS: [Word; 3] = [Word::OnceAround, Word::OnceAroundClockwise, Word::Silent];

points! {
    POINTS;

    /// May Richese pick the card for its cache auction? If nobody does, there is none.
    MAY_PICK_CACHE_CARD "may_pick_cache_card": Permit[RICHESE_CACHE_AUCTION] "pick the card"
        (faction) -> (allowed), Forbids;
}

pub(super) fn write(book: &mut Book) {
    book.declares(POINTS);
    book.advanced(Richese, BLACK_MARKET)
        .stoppable(Span::Turn)
        .ranked(before_bidding::BLACK_MARKET)
        .during(Phase::Bidding, move |e, _: PhaseBegan| {
            if e.hand_size(Richese) > 0 {
                e.then(first_step(BLACK_MARKET, Richese));
            }
        })
        .offers(Stage::USE, open_black_market)
        .between_actions()
        .on(|e, bought: CardBought| {
            if bought.lot == BLACK_MARKET {
                e.note(BLACK_MARKET, Richese, Span::Phase);
            }
        })
        .on(|e, unsold: CardUnsold| {
            if unsold.lot == BLACK_MARKET
                && let Some(card) = e.state.hidden.lot
            {
                tell!(e, BLACK_MARKET, Richese, "Nobody bids, so Richese keeps the card");
                e.move_card(card, CardPlace::Lot, CardPlace::Hand(Richese), BLACK_MARKET);
                e.then(Task::TrimHands);
            }
        });

    book.advantage(Richese, CACHE)
        .works(&[Rule::RICHESE_BIDDING_ORDER, Rule::RICHESE_NO_BIDS])
        .stoppable(Span::Turn)
        .ranked(before_bidding::CACHE)
        .during(Phase::Bidding, move |e, _: PhaseBegan| {
            if has_a_lot(e) {
                e.open_window([CACHE].into_iter().collect());
            }
        })
        .during(Phase::Bidding, |e, _: PhaseEnding| {
            if e.remembers(CACHE, Richese, Memo::Word(Word::Last)) && has_a_lot(e) {
                e.then(PowerStep::new(CACHE, Richese, OFFER));
            }
        })
        .demands(OFFER, offer_cache_card)
        .between_actions();

    book.advantage(Richese, ORDER)
        .fixed()
        .ranked(before_bidding::ROW)
        .during(Phase::Bidding, move |e, _: PhaseBegan| count_row(e))
        .asks(Stage::USE, announce_timing)
        .between_actions()
        .ranked(Rank::SET)
        .amends(ROW_SIZE, |t, row| row.number = t.tally(ORDER, Richese));

    book.advantage(Richese, Rule::RICHESE_NO_BIDS)
        .fixed()
        .on(|e, unsold: CardUnsold| match (unsold.lot, e.table().has_room(Richese)) {
            (CACHE, true) => e.then(first_step(Rule::RICHESE_NO_BIDS, Richese)),
            (CACHE, false) => move_unsold_card(e, CardPlace::Removed),
            _ => {}
        })
        .asks(Stage::USE, |_, f, _| {
            let keeps = f.pick(Key::Value, [Word::Keep, Word::Remove])? == Word::Keep;
            does!(f, "{} the card that nobody bid on", if keeps { "takes" } else { "removes" });
            f.then(move |e| move_unsold_card(e, if keeps { CardPlace::Hand(Richese) } else { CardPlace::Removed }))
        });

    book.advantage(Richese, Rule::RICHESE_PAYMENT).ranked(Rank::SET).amends(CARD_PAYEE, |_, price| {
        if [CACHE, BLACK_MARKET].contains(&price.by_way_of) && price.buyer != Richese && price.funder != Richese {
            price.payee = Some(Richese);
        }
    });
}

/// Whether there is a cache card to sell, and anyone with room for it. The size of the cache can be counted from
/// public events.
fn has_a_lot(e: &Engine) -> bool {
    let t = e.table();
    !e.state.secrets[Richese].own.cache.is_empty() && t.in_force(CACHE) && bidding::has_a_bidder(&t)
}

/// The row is counted now, though a cache auction may fill a hand before it is drawn.
fn count_row(e: &mut Engine) {
    let replaced = u16::from(has_a_lot(e)) + u16::from(e.marked(BLACK_MARKET, Richese));
    let bidders = bidding::bidders(&e.table()).len() as u16;
    why_applied!(e, ORDER, "{bidders} can bid, and Richese's own lots take the place of {replaced}");
    e.remember(ORDER, Richese, Span::Phase, Memo::Number(bidders.saturating_sub(replaced)));
    if has_a_lot(e) {
        e.then(first_step(ORDER, Richese));
    }
}

fn announce_timing(_: &SeatView, f: &mut Form, _: PowerStep) -> Quoted {
    let timing = f.pick(Key::Value, [Word::First, Word::Last])?;
    does!(f, "will auction its cache card {timing}");
    f.then(move |e| match timing {
        Word::First => e.then(PowerStep::new(CACHE, Richese, OFFER)),
        _ => e.remember(CACHE, Richese, Span::Phase, Memo::Word(timing)),
    })
}

fn offer_cache_card(v: &SeatView, f: &mut Form, _: PowerStep) -> Quoted {
    require!(f, bidding::has_a_bidder(v), CACHE, "every hand is full");
    require!(f, !v.secrets.own.cache.is_empty(), CACHE, "the cache is empty");
    let form = f.pick(Key::Choice, SINGLE_ROUNDS)?;
    if let Some(rule) = v.forbidder(MAY_PICK_CACHE_CARD.of(Richese)) {
        require!(f, !f.has(Key::Card), rule, "Richese does not pick the card");
        does!(f, "opens its cache for an auction: {form}");
        return f.then(move |e| {
            e.remember(CACHE, Richese, Span::Phase, Memo::Word(form));
            e.announce(Diverted { advantage: CACHE });
        });
    }
    let card = f.pick(Key::Card, v.secrets.own.cache)?;
    does!(f, "auctions {card} from its cache: {form}");
    f.then(move |e| auction_cache_card(e, card, form))
}

/// The kind of auction that Richese has named for a cache card that another faction picks.
pub(in crate::powers) fn named_form(p: &Public) -> Word {
    if let Some(Memo::Word(form)) = p.memo(CACHE, Richese) { form } else { Word::OnceAround }
}

pub(in crate::powers) fn auction_cache_card(e: &mut Engine, card: Card, form: Word) {
    e.move_card(card, CardPlace::Cache(Richese), CardPlace::Lot, CACHE);
    open(e, CACHE, form, Some(card));
}

fn open_black_market(v: &SeatView, f: &mut Form, _: PowerStep) -> Quoted {
    let card = f.pick(Key::Card, v.hand())?;
    let form = f.pick(Key::Choice, Set::from(SINGLE_ROUNDS) | Word::Normal)?;
    let pitch = f.text()?.map(|text| format!(", saying {text}")).unwrap_or_default();
    f.secret(Richese, format_args!("puts a card on the Black Market: {form}{pitch}"));
    does!(f, "puts {card} on the Black Market: {form}{pitch}");
    f.then(move |e| {
        e.move_card(card, CardPlace::Hand(Richese), CardPlace::Lot, BLACK_MARKET);
        e.secrets(Richese).learned.lot = Some(card);
        open(e, BLACK_MARKET, form, None);
    })
}

fn open(e: &mut Engine, lot: Rule, form: Word, face_up: Option<Card>) {
    let (bidding, mut order) = match form {
        Word::Normal => (Bidding::Normal, bidding::opening_order(e, e.seated() - Richese)),
        Word::Silent => (Bidding::Silent, e.storm_order()),
        _ => (Bidding::OnceAround, once_around(&e.table(), form)),
    };
    order.retain(|bidder| *bidder != Richese || lot == CACHE);
    if bidding == Bidding::OnceAround {
        tell!(
            e,
            bidding.rule(),
            None,
            "Each may bid once: {}",
            Listed(order.iter().filter(|it| e.table().has_room(**it)))
        );
    }
    bidding::open(e, lot, bidding, Some(Richese), face_up, order);
}

/// The order of bidding once around the table. It starts beside Richese, which bids last.
fn once_around(t: &Table, direction: Word) -> Order {
    let mut order = t.seats.order();
    if direction == Word::OnceAroundClockwise {
        order.reverse();
    }
    let next = place_after(order, Some(Richese));
    order.rotate_left(next);
    t.ask(TurnOrder { order }).order
}

fn move_unsold_card(e: &mut Engine, to: CardPlace) {
    if let Some(card) = e.state.hidden.lot {
        e.move_card(card, CardPlace::Lot, to, Rule::RICHESE_NO_BIDS);
    }
}
