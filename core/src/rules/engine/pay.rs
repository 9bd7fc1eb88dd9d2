//! The one way that spice changes hands, and who gets which share of a price.

use super::Engine;
use crate::catalog::rulings::SplitRounding;
use crate::catalog::{Face, Faction, List, Piece, Places, Rule};
use crate::rules::ruleset::point::Point;
use crate::rules::ruleset::query::{Payee, Split};
use crate::rules::table::Table;
use crate::rules::table::log::{tell, why_applied};
use crate::state::Price;
use crate::state::moment::PricePaid;
use crate::state::moment::{Paid, TributeTaken};
use crate::state::{Payment, Purse, Spice, SpiceRange, What};

pub(crate) type Payments = tinyvec::TinyVec<[Payment; 4]>;

pub(crate) const NO_PAYMENTS: Payments = Payments::Inline(List::from_array_empty([Payment::NOTHING; _]));

/// A price to be paid, perhaps partly by an ally.
#[derive(Clone, Copy)]
pub(crate) struct Bill {
    /// The general rule that sets the price.
    pub(crate) due: Rule,
    /// The hook point that says who is paid.
    pub(crate) payee: Point<Payee>,
    /// The route of a shipment, or the rule under which a card was offered.
    pub(crate) by_way_of: Rule,
    pub(crate) buyer: Faction,
    pub(crate) spice: Spice,
    pub(crate) ally_pays: Spice,
}

impl Bill {
    pub(crate) fn new(payee: Point<Payee>, buyer: Faction, spice: Spice) -> Self {
        Self { due: payee.rule(), payee, by_way_of: payee.rule(), buyer, spice, ally_pays: 0 }
    }
}

/// What the buyer, or its ally, pays of a bill, and to whom.
#[derive(Clone, Copy)]
struct BillShare {
    funder: Faction,
    spice: Spice,
    payee: Option<Faction>,
    /// Whether the payee's part goes to the bank instead.
    is_forfeit: bool,
    rule: Rule,
}

impl Table<'_> {
    /// Each payment that settles a bill: every funder's part, to its payee, split as a Homeworld may have it.
    pub(crate) fn settle(&self, bill: Bill) -> Payments {
        let mut payments = NO_PAYMENTS;
        let own = self.share_of(&bill, Some(bill.buyer), bill.spice - bill.ally_pays);
        if bill.ally_pays == 0 {
            self.pay_shares(&bill, own.as_slice(), &mut payments);
            return payments;
        }
        let allys = self.share_of(&bill, self.ally(bill.buyer), bill.ally_pays);
        let is_pooled = self.rules.rulings.split_rounding == SplitRounding::PerPayment;
        match (own, allys) {
            (Some(own), Some(allys)) if is_pooled && own.payee == allys.payee => {
                self.pay_shares(&bill, &[own, allys], &mut payments);
            }
            _ => {
                self.pay_shares(&bill, own.as_slice(), &mut payments);
                self.pay_shares(&bill, allys.as_slice(), &mut payments);
            }
        }
        payments
    }

    #[inline]
    fn share_of(&self, bill: &Bill, funder: Option<Faction>, spice: Spice) -> Option<BillShare> {
        let funder = funder.filter(|_| spice > 0)?;
        let answer = self.ask(bill.payee.of(bill.due, bill.buyer, funder, bill.by_way_of));
        let rule = answer.by.unwrap_or(bill.due);
        Some(BillShare { funder, spice, payee: answer.payee, is_forfeit: answer.forfeit, rule })
    }

    /// Adds the payments of shares that have one payee, and are split as one sum.
    #[inline]
    fn pay_shares(&self, bill: &Bill, shares: &[BillShare], payments: &mut Payments) {
        let Some(&BillShare { payee, is_forfeit, rule, .. }) = shares.first() else { return };
        let (mut kept, rest_to, split_by) = self.split(bill, payee, shares.iter().map(|share| share.spice).sum());
        for &BillShare { funder, spice, .. } in shares {
            let to_payee = spice.min(kept);
            kept -= to_payee;
            if to_payee > 0 {
                payments.push(Payment::new(funder, payee.filter(|_| !is_forfeit), to_payee, rule));
            }
            if spice > to_payee {
                payments.push(Payment::new(funder, rest_to, spice - to_payee, split_by));
            }
        }
    }

    /// What the payee keeps, who gets the rest, and by which rule.
    fn split(&self, bill: &Bill, payee: Option<Faction>, spice: Spice) -> (Spice, Option<Faction>, Rule) {
        let Some(payee) = payee else { return (spice, None, bill.due) };
        let split =
            self.ask(Split { payee, by_way_of: bill.by_way_of, due: bill.due, spice, kept: spice, rest_to: None });
        if split.by.and_then(|rule| self.rules.power(rule)).is_some_and(|power| power.gate.face.is_some()) {
            why_applied!(self, Rule::OCCUPATION_SPLIT, "of {spice} due to {payee}, it keeps {}", split.kept);
        }
        (split.kept.min(spice), split.rest_to.filter(|faction| self.plays(*faction)), split.by.unwrap_or(bill.due))
    }
}

impl Engine<'_> {
    #[inline]
    pub(crate) fn spice_in(&self, purse: Purse) -> Spice {
        match purse {
            Purse::Bank => Spice::MAX,
            Purse::Seat(faction) => self.state.secrets[faction].spice,
            Purse::Held(faction) => self.seats[faction].held,
            Purse::Board(piece) => self.board_spice[piece],
        }
    }

    #[inline]
    fn purse(&mut self, purse: Purse) -> Option<&mut Spice> {
        match purse {
            Purse::Bank => None,
            Purse::Seat(faction) => Some(&mut self.secrets(faction).spice),
            Purse::Held(faction) => Some(&mut self.seats[faction].held),
            Purse::Board(piece) => Some(&mut self.board_spice[piece]),
        }
    }

    pub(crate) fn pay(&mut self, from: impl Into<Purse>, to: impl Into<Purse>, spice: impl Into<Spice>, rule: Rule) {
        self.make(Payment::new(from, to, spice, rule));
    }

    /// Has a faction pay half its spice, rounded up. That tells everyone what it has left, to within one.
    pub(crate) fn pay_half(&mut self, payer: Faction, to: impl Into<Purse>, rule: Rule) {
        let half = self.spice_in(payer.into()).div_ceil(2);
        let (least, most) = (half.saturating_add(half.saturating_sub(1)), half.saturating_mul(2));
        self.reveal_spice_range(payer, SpiceRange::at_least(least).within(SpiceRange::at_most(most)));
        self.pay(payer, to, half, rule);
    }

    #[inline]
    pub(crate) fn make(&mut self, payment: Payment) {
        if payment.spice > 0 {
            self.move_spice(payment);
        }
    }

    fn move_spice(&mut self, payment: Payment) {
        let Payment { from, to, spice, rule } = payment;
        assert!(self.spice_in(from) >= spice, "{rule} overdraws: {payment}");
        if let Some(purse) = self.purse(from) {
            *purse -= spice;
        }
        if let Some(purse) = self.purse(to) {
            *purse = purse.saturating_add(spice);
        }
        self.remember_payment(payment);
        self.write(rule, None, || What::Paid(payment));
        self.announce(Paid { from, to, spice, rule });
        if let Purse::Seat(payer) = from {
            self.log.note_payment(payer, spice);
            // A promise is only ever for spice that is there.
            let (pledged, spice) = (self.state.secrets[payer].pledged, self.state.secrets[payer].spice);
            if pledged > spice {
                self.pledge(payer, spice);
            }
        }
    }

    /// Makes the payments of `buyer`'s action. What its ally pays uses up its promise, and the bank covers what any
    /// other payer turns out to lack.
    pub(crate) fn make_all(&mut self, buyer: Faction, payments: &[Payment]) {
        let mut tribute = None;
        for payment in payments {
            let spice = payment.spice.min(self.spice_in(payment.from));
            if let Some(ally) = self.ally(buyer).filter(|ally| payment.from == Purse::Seat(*ally)) {
                let pledged = self.secrets(ally).pledged;
                if pledged > 0 {
                    tell!(self, Rule::ALLIANCE_PAY, ally, "{ally} pays {spice} for its ally");
                }
                self.pledge(ally, pledged.saturating_sub(spice));
            }
            self.make(Payment { spice, ..*payment });
            self.make(Payment { from: Purse::Bank, spice: payment.spice - spice, ..*payment });
            let face = self.rules.power(payment.rule).and_then(|power| power.gate.face);
            if let (Some((_, Face::Occupied)), Some(faction)) = (face, payment.to.faction()) {
                tribute.get_or_insert(TributeTaken { faction, spice: 0 }).spice += payment.spice;
            }
        }
        if self.heeds::<PricePaid>() {
            self.announce_price(buyer, payments);
        }
        if let Some(tribute) = tribute {
            self.announce(tribute);
        }
    }

    #[cold]
    fn announce_price(&mut self, buyer: Faction, payments: &[Payment]) {
        let paid = payments.iter().filter(|payment| matches!(payment.from, Purse::Seat(_)) && payment.spice > 0);
        let payments: Price = paid.copied().take(Price::new().capacity()).collect();
        if payments.first().is_some_and(|first| self.alliance(buyer).meets(first.from.faction().into())) {
            self.announce(PricePaid { buyer, payments });
        }
    }

    /// Returns all the spice in some places to the bank.
    pub(crate) fn destroy_spice(&mut self, places: Places, rule: Rule) {
        for piece in Piece::among(places) {
            self.pay(Purse::Board(piece), Purse::Bank, self.board_spice[piece], rule);
        }
    }

    /// Sets what a faction has promised its ally.
    pub(crate) fn pledge(&mut self, faction: Faction, spice: Spice) {
        self.secrets(faction).pledged = spice;
        if let Some(ally) = self.ally(faction) {
            self.secrets(ally).promised = spice;
        }
    }
}
