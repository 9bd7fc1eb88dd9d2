//! Bidding: the row, and the auction of one card.

use crate::rules::prelude::*;

/// How high a Karama lets a faction bid. The rulebook sets no limit, but the options must be finite.
const HIGHEST_OVERBID: Spice = 99;

/// A card for each seat, and room for powers to add some.
const LONGEST_ROW: u8 = CIRCLES as u8 + 2;

/// The factions with room for a card.
pub(crate) fn bidders(t: &Table) -> Factions {
    t.seated().filter(|faction| t.has_room(faction))
}

/// Whether there is any such faction.
pub(crate) fn has_a_bidder(t: &Table) -> bool {
    t.seated().iter().any(|faction| t.has_room(faction))
}

fn row_size(t: &Table) -> u8 {
    t.count(ROW_SIZE.of(None, bidders(t).len() as u8)).min(LONGEST_ROW)
}

pub(super) fn count_row(e: &mut Engine) {
    e.after_rehearsal(|t| _ = row_size(t), Task::DealRow);
}

fn tell_full_hands(t: &Table) {
    for faction in t.seated() - bidders(t) {
        let limit = t.cited_hand_limit(faction);
        tell!(t, Rule::BIDDING_HAND_LIMIT, faction, "{faction} has a full hand of {limit}, and cannot bid");
    }
}

pub(super) fn deal_row(e: &mut Engine) {
    if e.log.is_listening() {
        tell_full_hands(&e.table());
    }
    for _ in 0..row_size(&e.table()) {
        e.draw(CardPlace::Row, Rule::BIDDING_DEAL);
    }
    tell!(e, Rule::BIDDING_DEAL, None, "Dealt face down: {}", Counted(e.row.waiting, "card"));
    e.announce(RowDealt {});
    e.then(Task::NextLot);
}

/// This phase's order, starting with the next of some factions to open. One with a full hand is passed over.
pub(crate) fn opening_order(e: &mut Engine, among: Factions) -> Order {
    let t = e.table();
    let order = t.turn_order();
    let order = going_round(order, place_after(order, t.row.last_opener));
    let opener = order.iter().position(|&faction| among.contains(faction) && t.has_room(faction)).unwrap_or(0);
    let order = going_round(order, opener);
    e.row.last_opener = order.first().copied();
    order
}

pub(super) fn next_lot(e: &mut Engine) {
    let Some(card) = e.state.hidden.row.last().copied() else { return };
    e.lastly([Task::NextLot]);
    e.move_card(card, CardPlace::Row, CardPlace::Lot, Rule::BIDDING_DEAL);
    let order = opening_order(e, e.seated());
    tell!(e, Rule::BIDDING_OPENER, order[0], "A card is up, and {} opens", order[0]);
    open(e, Rule::BIDDING_DEAL, Bidding::Normal, None, None, order);
}

/// Auctions the card that is in the lot.
pub(crate) fn open(
    e: &mut Engine,
    rule: Rule,
    bidding: Bidding,
    seller: Option<Faction>,
    face_up: Option<Card>,
    order: Order,
) {
    e.row.auctions += 1;
    let number = e.row.auctions;
    let heard = Factions::EMPTY;
    e.auction = Some(Auction {
        rule,
        number,
        bidding,
        seller,
        face_up,
        order,
        asked: None,
        heard,
        top: None,
        by_karama: false,
    });
    e.announce(CardOffered { lot: rule });
    e.then(Task::NextBidder);
    e.then(Task::CloseAuction);
}

/// The next faction that has room and has not been heard, or in a silent auction all of them.
fn next_to_bid(t: &Table, auction: &Auction) -> Factions {
    if auction.by_karama {
        return Factions::EMPTY;
    }
    let start = if auction.bidding == Bidding::Normal { place_after(auction.order, auction.asked) } else { 0 };
    let mut unheard = each_going_round(&auction.order, start).filter(|faction| !auction.heard.contains(*faction));
    match auction.bidding {
        Bidding::Silent => unheard.filter(|faction| t.has_room(*faction)).collect(),
        _ => unheard.find(|faction| t.has_room(*faction)).into(),
    }
}

pub(super) fn next_bidder(e: &mut Engine) {
    let Some(auction) = &e.auction else { return };
    let asked = next_to_bid(&e.table(), auction);
    if asked.is_empty() {
        e.then(Task::Sell);
        return;
    }
    if let Some(auction) = &mut e.auction {
        auction.asked = asked.first();
        auction.heard |= asked;
    }
    e.lastly([Task::NextBidder]);
    e.ask(asked, Question::Bid);
}

/// Whether a card is up, and nobody has yet bid on it or passed.
pub(crate) fn is_unopened(p: &Public) -> bool {
    let asked = p.seated().filter(|faction| p.asks(faction, Question::Bid));
    p.auction.is_some_and(|auction| auction.top.is_none() && auction.heard == asked)
}

pub(super) fn bid(v: &SeatView, f: &mut Form) -> Quoted {
    let seat = v.seat;
    let Some(auction) = &v.auction else { refuse!(f, Rule::GAME_NOT_NOW, "no card is up") };
    require!(f, v.has_room(seat), Rule::BIDDING_HAND_LIMIT, "{seat} has a full hand");
    let silent = auction.bidding == Bidding::Silent;
    let top = auction.top.map_or(0, |(_, bid)| bid);
    let own = v.secrets.spice;
    let promised = v.secrets.promised;
    let has_karama = auction.seller.is_none() && v.has_a_karama();
    let funds = own.saturating_add(promised);
    let least = if silent { 0 } else { top + 1 };
    let most = if has_karama { funds.max(HIGHEST_OVERBID) } else { funds };
    let spice = f.given_number(Key::Spice, least..=most.min(MOST_SPICE))?;
    check!(f, spice >= least, Rule::BIDDING_RAISE, "the least bid is {least}");
    if spice > most {
        f.fault(Rule::BIDDING_FUNDS, Reason::Spice { needs: spice, has: funds });
    }
    let ally_pays = f.ally_pays(v, spice)?;
    check!(f, ally_pays == 0 || spice - ally_pays <= own, Rule::BIDDING_FUNDS, "{seat} cannot pay the rest itself");
    if spice > funds {
        // Only the bidder may know that it has bid more than it has.
        v.write(Rule::KARAMA_OVERBID, Some(seat.into()), || What::Term {
            text: format!("{seat} has only {funds}, but holds a card that serves as a Karama"),
            role: TermRole::Fact,
        });
    }
    if silent {
        f.secret(seat, "makes a secret bid");
    }
    does!(f, "bids {spice}");
    f.then(move |e| {
        e.secrets(seat).sealed.ally_pays = (ally_pays > 0).then_some(ally_pays);
        match &mut e.state.public.auction {
            Some(auction) if auction.bidding == Bidding::Normal => {
                auction.top = Some((seat, spice));
                auction.heard = seat.into();
            }
            Some(auction) if !silent => auction.top = Some((seat, spice)),
            _ => e.secrets(seat).sealed.bid = Some(spice),
        }
    })
}

pub(super) fn pass(v: &SeatView, f: &mut Form) -> Quoted {
    if v.auction.is_some_and(|auction| auction.bidding == Bidding::Silent) {
        f.secret(v.seat, "makes a secret bid");
    }
    f.done()
}

/// The highest secret bid wins. A tie goes to the faction that is earlier in storm order.
fn show_bids(e: &mut Engine, auction: &mut Auction) {
    for faction in e.storm_order().into_iter().filter(|faction| auction.heard.contains(*faction)) {
        let bid = e.secrets(faction).sealed.bid.take().unwrap_or(0);
        tell!(e, auction.bidding.rule(), faction, "{faction} shows a bid of {bid}");
        if bid > auction.top.map_or(0, |(_, top)| top) {
            auction.top = Some((faction, bid));
        }
    }
}

pub(super) fn sell(e: &mut Engine) {
    let Some(mut auction) = e.auction else { return };
    if auction.bidding == Bidding::Silent {
        show_bids(e, &mut auction);
        e.auction = Some(auction);
    }
    match (auction.top, auction.seller) {
        (None, Some(_)) => e.announce(CardUnsold { lot: auction.rule }),
        (None, None) => return_row(e),
        (Some((buyer, _)), seller) => {
            e.lastly([Task::CheckFunds]);
            if seller.is_none() && !auction.by_karama && e.hand_size(buyer) > 0 {
                e.ask(buyer, Question::Sale);
            }
        }
    }
}

fn return_row(e: &mut Engine) {
    tell!(e, Rule::BIDDING_ALL_PASS, None, "Nobody bids: {} back on the deck", Counted(e.row.waiting + 1, "card"));
    let hidden = e.hidden();
    let row = std::mem::take(&mut hidden.row);
    let lot = hidden.lot.take();
    hidden.deck.extend(row.into_iter().chain(lot));
    e.recount(CardPlace::Row);
}

/// What a legal bid would pay if it won.
pub(crate) fn stake(v: &SeatView, bid: &Action) -> Vec<Payment> {
    let number = |key| if let Some(Value::Number(number)) = bid.get(key) { *number } else { 0 };
    let spice = number(Key::Spice);
    let by_way_of = v.auction.map_or(Rule::BIDDING_SALE, |auction| auction.rule);
    let shortfall = spice.saturating_sub(v.secrets.spice);
    let ally_pays = number(Key::AllyPays).max(shortfall.min(v.secrets.promised));
    term!(v, Rule::BIDDING_SALE, "{spice} spice is paid only if this bid wins");
    v.quiet().settle(Bill { by_way_of, ally_pays, ..Bill::new(CARD_PAYEE, v.seat, spice) }).to_vec()
}

fn price(auction: &Auction, buyer: Faction, bid: Spice) -> CardPrice {
    CardPrice { buyer, lot: auction.rule, spice: bid, ally_pays: 0 }
}

/// What the top bidder owes, if it can pay. Its ally pays the share named in the bid, or more if that is needed.
fn debt(e: &Engine) -> Option<Bill> {
    let auction = e.auction.as_ref()?;
    let (buyer, bid) = auction.top?;
    let Secrets { spice: own, promised, sealed, .. } = &e.state.secrets[buyer];
    let bid = if auction.by_karama { 0 } else { bid };
    let price = e.table().peek(price(auction, buyer, bid));
    let spice = price.spice.min(bid);
    let named_share = sealed.ally_pays.unwrap_or(0).min(*promised);
    let shortfall = spice.saturating_sub(*own);
    let imposed = e.ally(buyer).map_or(0, |ally| price.ally_pays.min(e.state.secrets[ally].spice));
    let ally_pays = named_share.max(shortfall).max(imposed).min(spice);
    let bill = Bill { by_way_of: auction.rule, ally_pays, ..Bill::new(CARD_PAYEE, buyer, spice) };
    (ally_pays <= imposed.max(*promised) && e.table().has_room(buyer)).then_some(bill)
}

pub(super) fn check_funds(e: &mut Engine) {
    if let Some(Auction { top: Some((bidder, _)), seller: None, .. }) = e.auction
        && debt(e).is_none()
        && e.table().has_room(bidder)
    {
        e.announce(Overbid { bidder });
    }
    if e.heeds::<LotWon>() {
        e.then(Task::WinLot);
    }
    e.then(Task::Bill);
}

#[cold]
pub(super) fn win_lot(e: &mut Engine) {
    if let Some(Bill { buyer, spice, by_way_of: lot, .. }) = debt(e) {
        e.announce(LotWon { buyer, lot, spice });
    }
}

/// Discards the card that has just been won, so that nobody pays for it.
pub(crate) fn discard_lot(e: &mut Engine, rule: Rule) {
    if let Some(card) = e.state.hidden.lot {
        e.move_card(card, CardPlace::Lot, CardPlace::Discards, rule);
    }
    if let Some(auction) = &mut e.auction {
        auction.top = None;
    }
}

pub(super) fn bill(e: &mut Engine) {
    if e.state.hidden.lot.is_none() {
        return;
    }
    if let Some(bill) = debt(e) {
        e.after_rehearsal(|t| _ = t.settle(bill), Task::PayForCard);
        return;
    }
    tell!(e, Rule::KARAMA_OVERBID, None, "The top bidder cannot take the card, so its auction starts again");
    if let Some(auction) = &mut e.auction {
        auction.asked = None;
        auction.heard = Factions::EMPTY;
        auction.top = None;
        auction.by_karama = false;
    }
    e.then(Task::NextBidder);
}

pub(super) fn pay(e: &mut Engine) {
    let (Some(bill), Some(card)) = (debt(e), e.state.hidden.lot) else {
        e.then(Task::Bill);
        return;
    };
    let Bill { buyer, spice, by_way_of: lot, .. } = bill;
    if let Some(auction @ Auction { top: Some((_, bid)), .. }) = &e.auction {
        // Asking aloud is what cites the powers that have changed the price.
        let asked = e.table().ask(price(auction, buyer, *bid));
        if let Some((rule, ally)) = asked.by.zip(e.ally(buyer)).filter(|_| bill.ally_pays < asked.ally_pays.min(spice))
        {
            tell!(e, rule, ally, "{ally} has {} spice, so {buyer} pays the rest", bill.ally_pays);
        }
    }
    match spice {
        0 => tell!(e, Rule::BIDDING_SALE, buyer, "{buyer} gets the card without paying"),
        _ => tell!(e, Rule::BIDDING_SALE, buyer, "{buyer} buys the card for {spice}"),
    }
    e.make_all(buyer, &e.table().settle(bill));
    if let Some(auction) = &mut e.auction {
        auction.top = None;
    }
    e.move_card(card, CardPlace::Lot, CardPlace::Hand(buyer), Rule::BIDDING_SALE);
    e.secrets(buyer).learned.lot = Some(card);
    e.announce(CardBought { buyer, lot });
}

pub(super) fn close(e: &mut Engine) {
    e.auction = None;
    for secrets in e.state.secrets.values_mut() {
        secrets.learned.lot = None;
        secrets.sealed.ally_pays = None;
    }
}

/// Lets seats see the card on offer.
pub(crate) fn show_lot(e: &mut Engine, seats: Factions, rule: Rule) {
    let Some(card) = e.state.hidden.lot else { return };
    for seat in seats {
        e.secrets(seat).learned.lot = Some(card);
        whisper!(e, rule, seat, "{seat} sees that the card is {card}");
    }
}
