//! Which cards and leaders act alike in a battle, so that one can stand for the rest.

use super::bench::Party;
use super::plays::{Kit, Lead};
use super::query::Sketch;
use super::staging::Staged;
use crate::rules::prelude::*;

pub(super) struct Likeness {
    /// Those that a commitment, an assumption or a variant names, and that are therefore like no other.
    cards: Set<Card>,
    leaders: Set<Leader>,
    /// The leaders that a kit may treat unlike the rest: under a variant, any.
    unusual: Set<Leader>,
    strengths: By<Leader, u8, { Leader::COUNT }>,
}

/// The first card that is printed with the same part in a battle.
pub(super) fn printed_like(card: Card) -> Card {
    let part = |card: Card| (card.class(), card.weapon(), card.defense(), card.is_one_use());
    let twin = Card::known().iter().find(|other| part(*other) == part(card));
    twin.filter(|_| card.class() != Class::Special).unwrap_or(card)
}

impl Likeness {
    pub(super) fn new(staged: &Staged, sketch: &Sketch) -> Self {
        // Only by its id can a homebrew rule tell a card or leader from one that is printed alike.
        let (game, seat) = (&staged.game, staged.fighters[Party::Own]);
        let source = game.variant.as_ref().map_or("", |variant| variant.source());
        let mut cards = Set::all().filter(|card: Card| source.contains(card.id()));
        for commitment in &staged.commitments {
            match commitment.clause {
                Clause::PlaysCard(card) | Clause::Weapon(Some(card)) | Clause::Defense(Some(card)) => {
                    cards |= card.into()
                }
                _ => {}
            }
        }
        let strengths = By::from_fn(|leader| game.rules.strength(leader));
        let fickle = game.view(seat).quietly(|v| {
            let worth = |leader| v.peek(LeaderWorth { leader, against: None, strength: strengths[leader] }).strength;
            v.leaders_in_game().filter(|leader| worth(leader) != strengths[leader])
        });
        let named = Set::all().filter(|leader: Leader| source.contains(leader.id()));
        Self {
            cards: cards | sketch.weapon.flatten() | sketch.defense.flatten(),
            leaders: fickle | named | game.state.secrets[seat].traitors,
            unusual: if game.variant.is_some() { Set::all() } else { fickle },
            strengths,
        }
    }

    pub(super) fn strength(&self, lead: Lead) -> Option<u8> {
        lead.leader.map(|leader| self.strengths[leader])
    }

    /// The first card that acts like this one.
    pub(super) fn card(&self, card: Card) -> Card {
        let is_twin = |other: &Card| !self.cards.contains(*other) && printed_like(*other) == printed_like(card);
        if self.cards.contains(card) { card } else { Card::known().iter().find(is_twin).unwrap_or(card) }
    }

    /// The same for each kit that acts like this one. It may not be one that can be played.
    pub(super) fn kit(&self, kit: Kit) -> Kit {
        Kit { weapon: kit.weapon.map(|it| self.card(it)), defense: kit.defense.map(|it| self.card(it)), ..kit }
    }

    /// The same for each lead that acts like this one.
    pub(super) fn lead(&self, lead: Lead) -> Lead {
        let first = |leader: Leader| {
            let plain = leader.faction().map_or(Set::EMPTY, Leader::regulars) - self.leaders;
            let twin = plain.iter().find(|other| self.strengths[*other] == self.strengths[leader]);
            twin.filter(|_| plain.contains(leader)).unwrap_or(leader)
        };
        Lead { leader: lead.leader.map(first), ..lead }
    }

    /// The few leads that show all that a kit does to any: the strongest and the unusual, with the weakest first.
    pub(super) fn witnesses(&self, leads: impl Iterator<Item = Lead>) -> Vec<Lead> {
        let mut leads: Vec<Lead> = leads.filter(|lead| lead.leader.is_some()).collect();
        leads.sort_by_key(|lead| (self.strength(*lead), *lead));
        let ends = [leads.first().copied(), leads.last().copied()];
        leads.retain(|lead| ends.contains(&Some(*lead)) || self.unusual.meets(lead.leader.into()));
        leads.dedup_by_key(|lead| self.lead(*lead));
        leads
    }
}
