//! The table as one seat knows it. Quotes and options read nothing else, so they cannot leak.

use std::ops::Deref;

use super::Table;
use crate::catalog::{Card, Faction, Leader, Set};
use crate::rules::engine::leaders::DEATHS_FACE_DOWN;
use crate::rules::ruleset::query::CardUse;
use crate::state::{Auction, Battle, Bidding, Question, Secrets, Spice};

#[derive(Clone, Copy)]
pub(crate) struct SeatView<'a> {
    pub(crate) table: Table<'a>,
    pub(crate) seat: Faction,
    pub(crate) secrets: &'a Secrets,
}

impl SeatView<'_> {
    pub(crate) fn quiet(&self) -> Self {
        Self { table: self.table.quiet(), ..*self }
    }

    /// The cards that it is free to use.
    pub(crate) fn hand(&self) -> Set<Card> {
        self.secrets.hand.iter().copied().filter(|card| self.is_free_to_use(*card)).collect()
    }

    /// Whether a card that is in its hand is one of those. Copies need counting only while a battle has cards out.
    #[inline]
    pub(crate) fn is_free_to_use(&self, card: Card) -> bool {
        let has_cards_out = |battle: &Battle| battle.sides.iter().any(|side| !side.on_table.is_empty());
        !self.battle.as_ref().is_some_and(has_cards_out) || self.holds(card)
    }

    /// Whether it has a copy of a card that is not on the table in a battle.
    pub(crate) fn holds(&self, card: Card) -> bool {
        let mut sides = self.battle.iter().flat_map(|battle| &battle.sides);
        let on_table = sides.any(|side| side.fighter == self.seat && side.on_table.contains(&card));
        self.secrets.hand.iter().filter(|held| **held == card).count() > usize::from(on_table)
    }

    /// The cards that it has been shown to choose among.
    pub(crate) fn shown(&self) -> Set<Card> {
        self.secrets.learned.shown.iter().copied().collect()
    }

    /// How it would play a card.
    pub(crate) fn card_use(&self, card: Card) -> CardUse {
        self.peek(CardUse::of(self.seat, card)).value
    }

    /// Whether it has a card that it could play as a Karama.
    pub(crate) fn has_a_karama(&self) -> bool {
        self.secrets.hand.iter().any(|&card| self.is_free_to_use(card) && self.card_use(card).as_karama)
    }

    /// Its spice, less what stands behind its own or its ally's bid.
    #[inline]
    pub(crate) fn spendable(&self) -> Spice {
        match &self.auction {
            Some(auction) => self.spendable_during(auction),
            None => self.secrets.spice,
        }
    }

    fn spendable_during(&self, auction: &Auction) -> Spice {
        let Secrets { spice, promised, sealed, .. } = self.secrets;
        let bid = auction.top.filter(|(bidder, _)| *bidder == self.seat).map(|(_, bid)| bid).or(sealed.bid);
        spice.saturating_sub(bid.unwrap_or(0).saturating_sub(sealed.ally_pays.unwrap_or(*promised)).max(self.backing()))
    }

    /// The part of its promise that stands behind its ally's bid, and cannot be taken back. Of a secret bid, it is all.
    pub(crate) fn backing(&self) -> Spice {
        let Some((auction, ally)) = self.auction.as_ref().zip(self.ally(self.seat)) else { return 0 };
        match auction.top {
            Some((bidder, bid)) if bidder == ally => bid.min(self.secrets.pledged),
            None if auction.bidding == Bidding::Silent && !self.asks(ally, Question::Bid) => self.secrets.pledged,
            _ => 0,
        }
    }

    /// The living leaders that it controls.
    pub(crate) fn leaders(&self) -> Set<Leader> {
        (self.seats[self.seat].leaders - self.secrets.leaders.missing) | self.secrets.leaders.captives
    }

    /// The leaders that it knows to be in the Tanks.
    pub(crate) fn known_dead(&self) -> Set<Leader> {
        self.dead | self.secrets.leaders.buried
    }

    /// How often one of its regular leaders has died.
    pub(crate) fn deaths(&self, leader: Leader) -> u8 {
        let index = Leader::regulars(self.seat).iter().position(|own| own == leader);
        index.map_or(0, |index| self.secrets.leaders.deaths[index])
    }

    /// Whether one of its leaders has died again, and must still wait for the others to.
    pub(crate) fn lies_face_down(&self, leader: Leader) -> bool {
        let deaths = self.deaths(leader);
        let others = || Leader::regulars(self.seat) & (self.leaders() | self.known_dead());
        deaths >= DEATHS_FACE_DOWN && others().iter().any(|other| self.deaths(other) < deaths)
    }
}

impl<'a> Deref for SeatView<'a> {
    type Target = Table<'a>;

    fn deref(&self) -> &Table<'a> {
        &self.table
    }
}
