//! Spending and taking spice away from the board: charity, bids and revivals.

use super::advice::{Advice, Because};
use super::player::ThinkingBot;
use super::worth::Price;
use crate::phases::{charity, mentat, revival};
use crate::rules::prelude::*;

/// The most that it ever bids.
const HIGHEST_BID: Price = 12.0;

/// With fewer forces than this in reserve, each one that it revives is needed soon.
const FEW_RESERVES: u8 = 6;

impl ThinkingBot<'_> {
    pub(super) fn claim_charity(&self) -> Option<Advice> {
        let may_be_due = self.secrets.spice < charity::LEVEL || self.has(Rule::BENE_GESSERIT_CHARITY);
        may_be_due.then(|| self.legal(Verb::Charity.into()))?.because("Charity costs you nothing.")
    }

    pub(super) fn bid(&self) -> Option<Advice> {
        let auction = self.auction.as_ref()?;
        if auction.top.is_some_and(|(bidder, _)| self.allied(self.seat, bidder)) {
            return self.legal(Action::pass()).because("Your ally has the highest bid.");
        }
        let (top, most) = (auction.top.map_or(0, |(_, bid)| bid), self.highest_bid(auction));
        // A bid that cannot be raised later must be high enough the first time.
        let bid = if auction.bidding == Bidding::Normal { top + 1 } else { (top + 1).max(most * 2 / 3) };
        if bid > most {
            let reason =
                || format!("With what else you need spice for, this card is worth no more than {most} to you.");
            return Some(Action::pass()).because(self.words(reason));
        }
        self.legal(Action::bid(bid)).because(self.words(|| format!("This card is worth up to {most} spice to you.")))
    }

    fn highest_bid(&self, auction: &Auction) -> Spice {
        let w = self.weights;
        let decline = |card: &Card| match card.class() {
            Class::Weapon | Class::Defense => w.unseen_card_decline,
            _ => w.clutter,
        };
        let unseen = (w.unseen_card - self.secrets.hand.iter().map(decline).sum::<Price>()).max(1.0);
        let lot = auction.face_up.or(self.secrets.learned.lot);
        let mut worth = lot.map_or(unseen, |card| w.seen_card * self.new_card_worth(card));
        if self.has(Rule::HARKONNEN_BONUS_CARD) && self.hand_size(self.seat) + 1 < self.hand_limit(self.seat) {
            worth += 0.7 * unseen;
        }
        let funds = self.secrets.spice + self.secrets.promised;
        let (price, spare) = (
            (self.future() * worth / self.cost_if_paid_under(Rule::EMPEROR_INCOME)).min(HIGHEST_BID),
            Price::from(funds) - w.war_chest,
        );
        let is_tight = spare >= 1.0 && spare - w.alarm < price;
        price.min(if is_tight { spare - self.alarm() } else { spare }) as Spice
    }

    /// The spice that it keeps back because some side may win in this turn.
    fn alarm(&self) -> Price {
        let is_near_a_win = |faction: Faction| {
            let side = self.alliance(faction);
            let held = side.iter().map(|it| self.occupied_by(it)).collect::<Places>() & self.strongholds();
            held.len() + side.len() >= mentat::needed(self, side).1.into()
        };
        if self.seated().iter().any(is_near_a_win) { self.weights.alarm } else { 0.0 }
    }

    pub(super) fn revive(&self) -> Option<Advice> {
        self.revive_forces().or_else(|| self.revive_leader())
    }

    /// The free ones, and as many more as are worth their price, in the field or for the home that they return to.
    fn revive_forces(&self) -> Option<Advice> {
        let (seat, dead) = (self.seat, self.tanks(self.seat));
        if dead.is_empty() || self.seats[seat].this_turn.revived > 0 {
            return None;
        }
        let elites = dead.elite.min(revival::elites_left(self, seat));
        let (free, limit) = (revival::free_rate(self, seat), self.peek(revival::limit(self, seat)).count());
        let price = self.peek(RevivalPrice { faction: seat, buyer: seat, normal: 2, elite: 2, halved: false });
        let each = Price::from(price.normal) * if price.halved { 0.5 } else { 1.0 };
        let most = limit.min(dead.normal + elites);
        let spare = Price::from(self.secrets.spice) - self.weights.revival_chest;
        let affordable = most.min(free.saturating_add((spare / each.max(0.1)) as u8));

        let gain = |count: &u8| {
            self.recruits_worth(*count) - self.spice_worth() * each * Price::from(count.saturating_sub(free))
        };
        let count = (free.min(most)..=affordable).max_by(|one, other| gain(one).total_cmp(&gain(other)))?;
        let revive = |forces: Forces| self.legal(Action::revive(Count::Typed(forces)));
        let with_elites = |count: u8| Forces::new(count - count.min(elites), count.min(elites));
        let action =
            (1..=count).rev().find_map(|count| revive(with_elites(count)).or_else(|| revive(dead.first(count))));
        action.because(match count > free {
            true => "You need these forces more than the spice that they cost.",
            false => "These forces come back for nothing.",
        })
    }

    /// What so many revived forces are worth: more if it has few, if they turn its world high, or if that is invaded.
    fn recruits_worth(&self, count: u8) -> Price {
        let (w, home) = (self.weights, self.rules.home(self.seat));
        let reserves = self.forces(self.seat, home).total();
        let is_invaded = home.world().is_some() && self.occupants(home.into()).meets(self.foes());
        let each = if reserves < FEW_RESERVES { w.scarce_recruit } else { w.recruit } + w.reserve;
        let turns_high =
            |world: &World| !self.is_high(*world) && reserves + count >= self.rules.world_cards[*world].high_from;
        let high = home.world().filter(turns_high).map_or(0.0, |world| self.high_side_worth(world));
        self.future() * Price::from(count) * (each + if is_invaded { 2.0 * w.spice } else { 0.0 }) + high
    }

    fn revive_leader(&self) -> Option<Advice> {
        let dead = self.known_dead() & Leader::DISCS;
        if dead.is_empty() {
            return None;
        }
        let living = (self.leaders() & Leader::DISCS).iter().map(|it| self.rules.strength(it)).max();
        let spare = Price::from(self.secrets.spice) - if living.is_some() { self.weights.revival_chest } else { 0.0 };
        let is_wanted = |leader: Leader| {
            let terms = self.peek(revival::leader_terms(self, leader));
            let is_better =
                living.is_none_or(|best| self.rules.strength(leader) > best || self.living_leaders(self.seat) < 3);
            terms.allowed && is_better && Price::from(terms.spice) <= spare
        };
        let leader = dead.filter(is_wanted).iter().max_by_key(|leader| self.rules.strength(*leader))?;
        let action = self.legal(Action::from(Verb::Revive).with(Key::Leader, leader));
        action.because("You are short of good leaders, and this is the strongest that you can afford.")
    }
}
