//! What another faction may hold, from what the seat has seen of the cards.

use super::guess::Chances;
use super::worth::Price;
use crate::game::Memory;
use crate::rules::prelude::*;

/// The chance that an opponent plays a weapon, or a defense, if it is known to hold one.
const PLAYS_A_CARD: Price = 0.9;

pub(super) struct HandGuess {
    known: Vec<Card>,
    /// How many more cards it holds.
    unknown: usize,
    /// The cards that those could be.
    unseen: Vec<Card>,
}

impl HandGuess {
    pub(super) fn of(v: &SeatView, faction: Faction) -> Self {
        let (memory, size) = (Memory::of(v), usize::from(v.hand_size(faction)));
        let known = memory.hand(faction);
        let unknown = size.saturating_sub(known.len());
        Self { known, unknown, unseen: if unknown == 0 { Vec::new() } else { memory.unseen_cards() } }
    }

    /// The chance that it holds a card of some kind.
    pub(super) fn chance_of(&self, kind: Kind) -> Price {
        let is_known = self.known.iter().any(|card| kind.covers(*card));
        if is_known { 1.0 } else { self.chance_of_any(self.share(|card| kind.covers(card))) }
    }

    /// What it may play in the slot of weapons or of defenses: a card that it is known to hold, another, or none.
    /// One card stands for all the unseen ones of each common kind, and the rarer ones go with the projectiles.
    pub(super) fn likely_plays(&self, class: Class) -> Chances<Option<Card>> {
        let (projectile, poison) =
            if class == Class::Weapon { (Card::Crysknife, Card::Chaumas) } else { (Card::Shield, Card::Snooper) };
        let is_like_poison = |card: Card| match class {
            Class::Weapon => card.weapon() == poison.weapon(),
            _ => card.defense() == poison.defense(),
        };
        let any = self.share(|card| card.class() == class);
        let poisons = self.share(|card| card.class() == class && is_like_poison(card));
        let holds_unseen = self.chance_of_any(any);

        // An unseen card is as likely to be played as any one that is known.
        let known: Set<Card> = self.known.iter().copied().filter(|card| card.class() == class).collect();
        let each = if known.is_empty() { 1.0 } else { PLAYS_A_CARD / (known.len() as Price + holds_unseen) };
        let mut plays: Chances<_> = known.iter().map(|card| (Some(card), each)).collect();
        if holds_unseen > 0.0 {
            let shares = [(projectile, any - poisons), (poison, poisons)];
            plays.extend(shares.map(|(card, share)| (Some(card), each * holds_unseen * share / any)));
        }
        plays.push((None, if known.is_empty() { 1.0 - holds_unseen } else { 1.0 - PLAYS_A_CARD }));
        plays
    }

    /// The share of the unseen cards that pass a test.
    fn share(&self, test: impl Fn(Card) -> bool) -> Price {
        self.unseen.iter().filter(|card| test(**card)).count() as Price / self.unseen.len().max(1) as Price
    }

    /// The chance that any of its unknown cards is among such a share.
    fn chance_of_any(&self, share: Price) -> Price {
        1.0 - (0..self.unknown).map(|_| 1.0 - share).product::<Price>()
    }
}
