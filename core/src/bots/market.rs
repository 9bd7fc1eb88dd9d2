//! Spending and taking spice away from the board: charity, bids and revivals.

use super::player::ThinkingBot;
use super::site::BoardSurvey;
use super::worth::{self, Price};
use crate::phases::{charity, revival};
use crate::rules::prelude::*;

/// The spice that a seat keeps back for shipping and battles, unless it is rich.
const WAR_CHEST: Price = 2.0;

impl ThinkingBot<'_> {
    pub(super) fn claim_charity(&self) -> Option<Action> {
        if self.secrets.spice < charity::LEVEL { self.legal(Verb::Charity.into()) } else { None }
    }

    pub(super) fn bid(&mut self) -> Option<Action> {
        let auction = self.v.table.public.auction.as_ref()?;
        let (top, most) = (auction.top.map_or(0, |(_, bid)| bid), self.highest_bid(auction));
        let outbids_ally = auction.top.is_some_and(|(bidder, _)| self.allied(self.seat, bidder));
        let bid = match auction.bidding {
            Bidding::Normal => top + 1,
            Bidding::OnceAround | Bidding::Silent => (top + 1).max(most * 2 / 3),
        };
        if bid <= most && !outbids_ally { self.legal(Action::bid(bid)) } else { None }
    }

    fn highest_bid(&self, auction: &Auction) -> Spice {
        let mut worth = match auction.face_up.or(self.secrets.learned.lot) {
            Some(card) => worth::of_new_card(self, card),
            None => [3.8, 3.4, 2.8, 2.2].get(usize::from(self.hand_size(self.seat))).copied().unwrap_or(1.8),
        };
        if self.has(Rule::HARKONNEN_BONUS_CARD) && self.hand_size(self.seat) + 1 < self.hand_limit(self.seat) {
            worth *= 1.7;
        }
        let funds = self.secrets.spice + self.secrets.promised;
        // Even a poor seat spends what charity will give back.
        let spare = (Price::from(funds) - WAR_CHEST).max(Price::from(funds.min(1)));
        (worth / worth::of_spice(self)).min(spare).min(8.0) as Spice
    }

    pub(super) fn revive(&self) -> Option<Action> {
        self.revive_forces().or_else(|| self.revive_leader())
    }

    /// The free ones, and as many more as are worth their price, in the field or for the home that they return to.
    fn revive_forces(&self) -> Option<Action> {
        let (seat, dead) = (self.seat, self.tanks(self.seat));
        if dead.is_empty() || self.seats[seat].this_turn.revived > 0 {
            return None;
        }
        let elites = dead.elite.min(revival::elites_left(self, seat));
        let (free, limit) = (revival::free_rate(self, seat), self.peek(revival::limit(self, seat)).count());
        let price = self.peek(RevivalPrice { faction: seat, buyer: seat, normal: 2, elite: 2, halved: false });
        let each = Price::from(price.normal) * if price.halved { 0.5 } else { 1.0 };
        let most = limit.min(dead.normal + elites);
        let spare = Price::from(self.secrets.spice) - WAR_CHEST;
        let affordable = most.min(free.saturating_add((spare / each.max(0.1)) as u8));

        let mut count = free.min(most);
        if affordable > count {
            let survey = BoardSurvey::new(self);
            let (home, might) = (survey.site(self.rules.home(seat)), survey.might(seat));
            let in_the_field = if home.own.total() < 6 { 1.4 } else { 0.7 };
            let gain = |count: &u8| {
                let cost = worth::of_spice(self) * each * Price::from(count.saturating_sub(free));
                home.worth(home.own + Forces::normals(*count), might) + in_the_field * Price::from(*count) - cost
            };
            count = (count..=affordable).max_by(|one, other| gain(one).total_cmp(&gain(other)))?;
        }
        let revive = |forces: Forces| self.legal(Action::revive(Count::Typed(forces)));
        let with_elites = |count: u8| Forces::new(count - count.min(elites), count.min(elites));
        (1..=count).rev().find_map(|count| revive(with_elites(count)).or_else(|| revive(dead.first(count))))
    }

    fn revive_leader(&self) -> Option<Action> {
        let living = (self.leaders() & Leader::DISCS).iter().map(|it| self.rules.strength(it)).max();
        let spare = Price::from(self.secrets.spice) - if living.is_some() { WAR_CHEST } else { 0.0 };
        let is_wanted = |leader: Leader| {
            let terms = self.peek(revival::leader_terms(self, leader));
            let is_better =
                living.is_none_or(|best| self.rules.strength(leader) > best || self.living_leaders(self.seat) < 3);
            terms.allowed && is_better && Price::from(terms.spice) <= spare
        };
        let wanted = (self.known_dead() & Leader::DISCS).filter(is_wanted);
        let leader = wanted.iter().max_by_key(|leader| self.rules.strength(*leader))?;
        self.legal(Action::from(Verb::Revive).with(Key::Leader, leader))
    }
}
