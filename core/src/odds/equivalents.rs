//! Which cards and leaders act alike in a battle, so that one can stand for the rest.

use super::hands::fits_a_plan;
use super::plays::{CardKit, Leadership};
use super::query::KnownPlan;
use super::runner::Party;
use super::shields::helps_from_the_front;
use super::staging::StagedBattle;
use crate::phases::battle::arsenal::leading;
use crate::powers::leader_skills::skills_in_play;
use crate::rules::prelude::*;

pub(super) struct Equivalents {
    /// Those that a commitment, an assumption or a variant names, and that are therefore like no other.
    cards: Set<Card>,
    leaders: Set<Leader>,
    /// The leaders that a kit may treat unlike the rest: under a variant, any.
    unusual: Set<Leader>,
    /// The leaders under whom a skill makes a kit do what it does under no other.
    apart: Set<Leader>,
    /// The special cards that do nothing in a plan but fill a slot, if some leader in the game may play them so.
    pub(super) fillers: Set<Card>,
    strengths: By<Leader, u8, { Leader::COUNT }>,
}

/// Leaderships of one class differ only in what they add to any kit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct LeadClass {
    has_leader: bool,
    /// What the class shares. It names a leader only if he is like no other.
    shared: Leadership,
}

/// The first card that is printed with the same part in a battle.
pub(super) fn printed_like(card: Card) -> Card {
    if card.class() == Class::Special {
        return card;
    }
    let part_of = |card: Card| (card.class(), card.weapon(), card.defense(), card.is_one_use());
    let part = part_of(card);
    Card::known().iter().find(|other| other.class() == part.0 && part_of(*other) == part).unwrap_or(card)
}

impl Equivalents {
    pub(super) fn new(staged: &StagedBattle, known_plan: &KnownPlan) -> Self {
        // Only by its id can a homebrew rule tell a card or leader from one that is printed alike. The id is in its
        // text, a parameter or a slot.
        let (game, seat) = (&staged.game, staged.fighters[Party::Own]);
        let source = game.variant.as_ref().map_or("", |variant| variant.source());
        let params = serde_json::Value::from(game.rules.params()).to_string();
        let is_named = |id: &str| source.contains(id) || params.contains(id);
        let mut cards = Set::all().filter(|card: Card| is_named(card.id()));
        let mut named = Set::all().filter(|leader: Leader| is_named(leader.id()));
        let secrets = game.state.secrets.iter().flat_map(|(_, secrets)| &secrets.kept);
        for kept in game.state.public.kept.iter().chain(secrets) {
            match kept.memo {
                Some(Memo::Card(card)) => cards.insert(card),
                Some(Memo::Leader(leader)) => named.insert(leader),
                _ => {}
            }
        }
        for commitment in &staged.commitments {
            match commitment.clause {
                Clause::PlaysCard(card) | Clause::Weapon(Some(card)) | Clause::Defense(Some(card)) => {
                    cards.insert(card)
                }
                _ => {}
            }
        }
        let mut strengths: By<Leader, u8, { Leader::COUNT }> = By::default();
        for leader in Leader::known() {
            strengths[leader] = game.rules.strength(leader);
        }
        // The leaders whose worth in a battle is not their printed strength.
        let variable = game.view(seat).quietly(|v| {
            let worth = |leader| v.peek(LeaderWorth { leader, against: None, strength: strengths[leader] }).strength;
            v.leaders_in_game().filter(|leader| worth(leader) != strengths[leader])
        });
        let public = &game.state.public;
        let skilled: Set<Leader> = skills_in_play(public).map(|(_, leader)| leader).collect();
        // A skill that helps a leader disc from in front of the shield may not help a Cheap Hero.
        let is_a_fighters = |leader: Leader| leader.faction().is_some_and(|it| staged.fighters.contains(&it));
        let helps = skills_in_play(public).any(|(skill, leader)| helps_from_the_front(skill) && is_a_fighters(leader));
        let takes_specials =
            game.view(seat).quietly(|v| skilled.iter().any(|leader| v.peek(leading(seat, leader)).with_specials));
        let cards = cards | known_plan.weapon.flatten() | known_plan.defense.flatten();
        Self {
            cards,
            leaders: variable | named | skilled | game.state.secrets[seat].traitors,
            apart: skilled | helps.then_some(Leader::CheapHero),
            fillers: (Card::known() - cards).filter(|card| takes_specials && !fits_a_plan(card)),
            unusual: if game.variant.is_some() { Set::all() } else { variable },
            strengths,
        }
    }

    pub(super) fn strength(&self, lead: Leadership) -> Option<u8> {
        lead.leader.map(|leader| self.strengths[leader])
    }

    /// The first card that acts like this one.
    pub(super) fn card(&self, card: Card) -> Card {
        if self.fillers.contains(card) {
            return self.fillers.first().unwrap_or(card);
        }
        let is_twin = |other: &Card| !self.cards.contains(*other) && printed_like(*other) == printed_like(card);
        if self.cards.contains(card) { card } else { Card::known().iter().find(is_twin).unwrap_or(card) }
    }

    /// One kit that stands for all that act like this one. It need not be one that can be played.
    pub(super) fn kit(&self, kit: CardKit) -> CardKit {
        CardKit { weapon: kit.weapon.map(|it| self.card(it)), defense: kit.defense.map(|it| self.card(it)), ..kit }
    }

    /// One leader that stands for all that act like this one.
    pub(super) fn lead(&self, lead: Leadership) -> Leadership {
        let first = |leader: Leader| {
            let plain = leader.faction().map_or(Set::EMPTY, Leader::regulars) - self.leaders;
            let twin = plain.iter().find(|other| self.strengths[*other] == self.strengths[leader]);
            twin.filter(|_| plain.contains(leader)).unwrap_or(leader)
        };
        Leadership { leader: lead.leader.map(first), ..lead }
    }

    pub(super) fn class(&self, lead: Leadership) -> LeadClass {
        let leader = lead.leader.filter(|leader| self.apart.contains(*leader));
        LeadClass { has_leader: lead.leader.is_some(), shared: Leadership { leader, companion: None, ..lead } }
    }

    /// A few leaders that show what a kit does under any of their class: the weakest, the unusual and the strongest.
    pub(super) fn sample_leaders(&self, leads: impl Iterator<Item = Leadership>) -> Vec<Leadership> {
        let mut leads: Vec<Leadership> = leads.filter(|lead| lead.leader.is_some()).collect();
        leads.sort_by_key(|lead| (self.strength(*lead), *lead));
        let ends = [leads.first().copied(), leads.last().copied()];
        leads.retain(|lead| ends.contains(&Some(*lead)) || self.unusual.meets(lead.leader.into()));
        leads.dedup_by_key(|lead| self.lead(*lead));
        leads
    }
}
