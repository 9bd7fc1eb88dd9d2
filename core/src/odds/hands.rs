//! The hands that the opponent may hold, as far as a battle tells them apart, with their exact chances.

use std::collections::BTreeMap;

use super::equivalents::Equivalents;
use super::query::OddsQuery;
use super::{OddsResult, because};
use crate::catalog::CardSet;
use crate::game::{Memory, include_all, take_one};
use crate::rules::Ruleset;
use crate::rules::prelude::*;

/// The printed cards make at most about 150,000. Each card that a variant names can double that.
const MOST_HANDS: usize = 1_000_000;

/// What is known of the opponent's hand, and what the rest is drawn from.
pub(super) struct PossibleHand {
    pub(super) held: Cards,
    /// Those of `held` that the seat has seen, and that the query does not state.
    pub(super) remembered: Cards,
    /// How many more it has.
    pub(super) unknown: usize,
    pub(super) unseen: Vec<Card>,
    /// Whether one of its leaders may have any special card as a weapon.
    pub(super) plays_specials: bool,
}

/// Cards that act alike.
#[derive(Default)]
struct AlikeCards {
    /// Those that stand for them all: as many as one plan can use.
    examples: Vec<Card>,
    held: usize,
    unseen: usize,
}

impl AlikeCards {
    /// A plan can use two only of cards that fit either slot.
    fn add_example(&mut self, card: Card) {
        let most = if card.fills_slot() { 2 } else { 1 };
        if self.examples.len() < most && !self.examples.contains(&card) {
            self.examples.push(card);
        }
    }
}

/// In how many ways each number of cards can be drawn.
type DrawCounts = Vec<f64>;

/// If a game has no copy of a card, says so, and how a game comes to have one.
pub(super) fn why_absent(rules: &Ruleset, card: Card) -> Option<String> {
    if rules.copies(card) > 0 {
        return None;
    }
    let adding = (Set::<CardSet>::all() - rules.card_sets).iter().find(|set| card.copies((*set).into()) > 0);
    let remedy = match adding {
        _ if card.in_cache() => {
            format!("it comes with the Richese cache, so seat Richese, or name {:?} in a position's `hands`", card.id())
        }
        Some(set) if rules.deck_copies(card) == card.copies(rules.card_sets) => {
            format!("add {:?} to the game's `card_sets`", set.id())
        }
        _ => "a variant or a patch has set its `copies` to 0".into(),
    };
    Some(format!("there is no {card} in this game; {remedy}"))
}

impl PossibleHand {
    /// What the query states overrides what the seat remembers.
    pub(super) fn new(v: &SeatView, foe: Faction, query: &OddsQuery, plays_specials: bool) -> OddsResult<Self> {
        let (memory, stated) = (Memory::of(v), &query.opponent);
        let mut unseen = v.rules.every_card();
        let mut in_sight = Vec::from_iter(v.top_discard);
        in_sight.extend(v.shield_wall_destroyed.then_some(Card::FamilyAtomics));
        for card in v.secrets.hand.into_iter().chain(v.secrets.own.cache).chain(in_sight.iter().copied()) {
            take_one(&mut unseen, card);
        }
        for card in stated.holds {
            if let Some(absence) = why_absent(v.rules, card) {
                return because!("{foe} cannot hold {card}: {absence}");
            }
            if stated.lacks.contains(card) || !take_one(&mut unseen, card) {
                return because!("{foe} cannot hold {card}: no copy of it is left for that hand in this game");
            }
        }
        let size = if stated.holds_no_more { stated.holds.len() } else { v.hand_size(foe).into() };
        if stated.holds.len() > size {
            return because!("`holds`: {foe} has only {}; `hand` states a hand of any size", Counted(size, "card"));
        }
        for card in elsewhere(v, foe, query, &in_sight) {
            take_one(&mut unseen, card);
        }
        unseen.retain(|card| !stated.lacks.contains(*card));

        let (mut held, mut remembered, mut unmatched) = (stated.holds, Cards::new(), stated.holds.to_vec());
        for card in memory.hand(foe) {
            let is_stated = take_one(&mut unmatched, card);
            if !is_stated && held.len() < size && take_one(&mut unseen, card) {
                held.push(card);
                remembered.push(card);
            }
        }
        let unknown = size - held.len();
        if unknown > unseen.len() {
            return because!("{foe} has {}, and too few are left for that", Counted(size, "card"));
        }
        Ok(Self { held, remembered, unknown, unseen, plays_specials })
    }

    /// Every card that it may hold.
    pub(super) fn cards(&self) -> Set<Card> {
        let drawn = self.unseen.iter().copied().filter(|_| self.unknown > 0);
        self.held.into_iter().chain(drawn).collect()
    }

    /// The groups of cards that have a part in a plan or are among `others`, and how many unseen cards are in none.
    fn groups(&self, equivalents: &Equivalents, others: Set<Card>) -> (Vec<AlikeCards>, usize) {
        let has_part = |card: &Card| self.plays_specials || fits_a_plan(*card) || others.contains(*card);
        let key = |card: Card| if others.contains(card) { (card, true) } else { (equivalents.card(card), false) };
        let mut groups: BTreeMap<(Card, bool), AlikeCards> = BTreeMap::new();
        for card in self.held.into_iter().filter(has_part) {
            let group = groups.entry(key(card)).or_default();
            group.add_example(card);
            group.held += 1;
        }
        if self.unknown > 0 {
            for card in self.unseen.iter().copied().filter(has_part) {
                let group = groups.entry(key(card)).or_default();
                group.add_example(card);
                group.unseen += 1;
            }
        }
        // A set holds a card once, so another special stands for the second Karama, which may fill a weapon slot.
        for ((card, _), group) in groups.iter_mut().filter(|((card, _), _)| others.contains(*card)) {
            if self.plays_specials && equivalents.fillers.contains(*card) && group.held + group.unseen > 1 {
                group.examples.extend((equivalents.fillers - others).first());
            }
        }
        (groups.into_values().collect(), self.unseen.iter().filter(|card| !has_part(card)).count())
    }

    /// Each different hand, as the examples of what it has, with its chance. Of the cards that do nothing in a
    /// plan, only the `others` are told apart.
    pub(super) fn hands(&self, equivalents: &Equivalents, others: Set<Card>) -> OddsResult<Vec<(Set<Card>, f64)>> {
        let (groups, idle) = self.groups(equivalents, others);
        let mut hands: Vec<(Set<Card>, DrawCounts)> = vec![(Set::EMPTY, self.draws(idle, |_| true))];
        for AlikeCards { examples, held, unseen } in groups {
            let mut holdings = Vec::new();
            for count in 0..=examples.len() {
                let ways = self.draws(unseen, |drawn| (held + drawn).min(examples.len()) == count);
                holdings.push((examples[..count].iter().copied().collect::<Set<Card>>(), ways));
            }
            for (hand, so_far) in std::mem::take(&mut hands) {
                for (cards, ways) in &holdings {
                    let ways = together(&so_far, ways);
                    if ways.iter().any(|ways| *ways > 0.0) {
                        hands.push((hand | *cards, ways));
                    }
                }
            }
            if hands.len() > MOST_HANDS {
                return because!("the opponent may hold over {MOST_HANDS} different hands; state some of its cards");
            }
        }
        let all = choose(self.unseen.len(), self.unknown);
        let chances = hands.into_iter().map(|(hand, ways)| (hand, ways[self.unknown] / all));
        Ok(chances.filter(|(_, chance)| *chance > 0.0).collect())
    }

    /// The ways to draw each number of cards from `among` so many, for the numbers that `counts` accepts.
    fn draws(&self, among: usize, counts: impl Fn(usize) -> bool) -> DrawCounts {
        (0..=self.unknown).map(|drawn| if counts(drawn) { choose(among, drawn) } else { 0.0 }).collect()
    }
}

pub(super) fn fits_a_plan(card: Card) -> bool {
    card.class() != Class::Special || card.fills_slot()
}

/// The cards that are remembered or stated to be in neither fighter's hand, besides those that are in sight.
fn elsewhere(v: &SeatView, foe: Faction, query: &OddsQuery, in_sight: &[Card]) -> Vec<Card> {
    let memory = Memory::of(v);
    let mut cards = [memory.discards(), memory.removed_cards()].concat();
    if v.secrets.own.cache.is_empty() {
        cards.extend(memory.cache());
    }
    for other in v.seated() - v.seat - foe {
        cards.extend(memory.hand(other));
    }
    include_all(&mut cards, &query.elsewhere);
    for card in in_sight {
        take_one(&mut cards, *card);
    }
    cards
}

/// The ways to draw each number of cards from two groups at once.
fn together(one: &[f64], other: &[f64]) -> DrawCounts {
    (0..one.len()).map(|drawn| (0..=drawn).map(|part| one[part] * other[drawn - part]).sum()).collect()
}

fn choose(among: usize, drawn: usize) -> f64 {
    (0..drawn).fold(1.0, |ways, index| ways * among.saturating_sub(index) as f64 / (index + 1) as f64)
}
