//! Dealing again what one seat cannot see.

use crate::rules::SecretHolder;
use crate::powers::COMPONENTS;
use super::journal::Page;
use super::{Game, Journal};
use crate::phases::storm;
use crate::rules::prelude::*;

impl Game {
    /// Another game that `seat` cannot tell from this one: the cards, traitors, spice, sealed numbers, prediction and
    /// token faces that it cannot see are drawn afresh. Cards that a sealed plan or a declared action needs stay put.
    #[must_use]
    pub fn reshuffled(&self, seat: Faction, seed: u64) -> Self {
        let (mut game, dice) = (self.clone(), &mut Dice::new(seed));
        let others = game.state.public.seated() - seat;
        let known = game.state.secrets[seat].learned;
        cards(&mut game.state, others, &known.lot, !known.shown.is_empty(), dice);
        traitors(&mut game.state, others, dice);
        let declaring = declaring(&game.state);
        let State { public, secrets, hidden, .. } = &mut game.state;
        hidden.chance = Chance::new(seed);
        let unseen = hidden.spice_deck.len().saturating_sub(known.next_spice_card.iter().count());
        dice.shuffle(&mut hidden.spice_deck[..unseen]);
        let next_storm = hidden.next_storm.map(|_| known.next_storm.unwrap_or_else(|| storm::draw_card(dice)));
        hidden.next_storm = next_storm;
        for faction in others {
            let secrets = &mut secrets[faction];
            secrets.learned.next_storm = secrets.learned.next_storm.and(next_storm);
            secrets.learned.next_spice_card = secrets.learned.next_spice_card.and(hidden.spice_deck.last().copied());
            own_secrets(secrets, dice);
            for component in COMPONENTS {
                let holder = SecretHolder { faction, secrets, has_declared: declaring.contains(faction) };
                component.reshuffle(public, holder, dice);
            }
        }
        game
    }

    /// The same game with other luck to come. Only what no seat has seen changes: the decks' order and later draws.
    #[must_use]
    pub fn reseeded(&self, seed: u64) -> Self {
        let mut game = self.clone();
        let State { secrets, hidden, .. } = &mut game.state;
        let has_seen = |seen: fn(&Secrets) -> bool| secrets.iter().any(|(_, secrets)| seen(secrets));
        let unseen = hidden.spice_deck.len().saturating_sub(has_seen(|it| it.learned.next_spice_card.is_some()).into());
        hidden.chance = Chance::new(seed);
        hidden.chance.roll(|dice| {
            dice.shuffle(&mut hidden.deck);
            dice.shuffle(&mut hidden.spice_deck[..unseen]);
        });
        game
    }
}

impl Journal {
    /// The same game and its past, with other luck to come: see [`Game::reseeded`].
    #[must_use]
    pub fn reseeded(&self, seed: u64) -> Self {
        let mut journal = self.clone();
        journal.later.push(Page::loaded(self.game().reseeded(seed), Vec::new(), Vec::new()));
        journal.undone.clear();
        journal
    }
}

fn declaring(state: &State) -> Factions {
    state.declared.iter().map(|declared| declared.seat).collect()
}

fn cards(state: &mut State, others: Factions, known_lot: &Option<Card>, has_seen_piles: bool, dice: &mut Dice) {
    let declaring = declaring(state);
    let State { public, secrets, hidden, .. } = state;
    let choosing = has_seen_piles || secrets.iter().any(|(_, secrets)| !secrets.learned.shown.is_empty());
    let in_use = |faction: Faction, secrets: &Secrets| {
        let fighting =
            public.battle.is_some_and(|battle| battle.fighters().contains(faction) && battle.side(faction).sealed);
        let is_in_a_step = public.agenda.iter().any(|step| match step {
            Step::Do(Task::Power(step)) | Step::Ask { question: Question::Power(step), .. } => {
                step.rule.chapter() == Chapter::Cards && [step.seat, step.about.faction].contains(&faction)
            }
            _ => false,
        });
        let has_overbid = public
            .auction
            .and_then(|it| it.top)
            .is_some_and(|(bidder, bid)| bidder == faction && bid > secrets.spice + secrets.promised);
        let is_bound = public.commitments.iter().chain(&secrets.learned.foresight).any(|it| it.faction == faction);
        fighting
            || is_in_a_step
            || has_overbid
            || is_bound
            || declaring.contains(faction)
            || secrets.learned.lot.is_some()
            || secrets.sealed.card.is_some()
            || !secrets.learned.shown.is_empty()
    };
    let dealt = others.filter(|faction| !in_use(faction, &secrets[faction]));
    let face_up = known_lot.is_some() || public.auction.is_some_and(|auction| auction.face_up.is_some());
    let lot_is_free = !face_up && secrets.iter().all(|(_, secrets)| secrets.learned.lot.is_none());
    let order = secrets.order();
    let hands = order.iter().zip(secrets.values_mut()).filter(|(faction, _)| dealt.contains(**faction));
    let mut slots: Vec<&mut Card> = hands.flat_map(|(_, secrets)| &mut secrets.hand).collect();
    slots.extend(hidden.deck.iter_mut().chain(hidden.lot.as_mut().filter(|_| lot_is_free)));
    slots.extend(hidden.row.iter_mut().filter(|_| !choosing));
    let mut cards: Vec<Card> = slots.iter().map(|slot| **slot).collect();
    dice.shuffle(&mut cards);
    slots.into_iter().zip(cards).for_each(|(slot, card)| *slot = card);
    dealt.iter().for_each(|faction| secrets[faction].hand.sort_unstable());
}

fn traitors(state: &mut State, others: Factions, dice: &mut Dice) {
    let declaring = declaring(state);
    let State { public, secrets, hidden, .. } = state;
    let shown: Set<Leader> = public.marks.iter().filter_map(|mark| mark.memo.leader()).collect();
    let dealt = others.filter(|faction| !secrets[faction].sealed.calls_traitor && !declaring.contains(faction));
    let unseen =
        dealt.iter().map(|faction| secrets[faction].traitors - shown).collect::<Set<Leader>>() | hidden.traitor_deck;
    let mut cards: Vec<Leader> = unseen.iter().collect();
    dice.shuffle(&mut cards);
    for faction in dealt {
        let held = &mut secrets[faction].traitors;
        *held = (*held & shown) | cards.split_off(cards.len() - (*held - shown).len()).into_iter().collect::<Set<_>>();
    }
    hidden.traitor_deck = cards.into_iter().collect();
}

fn own_secrets(secrets: &mut Secrets, dice: &mut Dice) {
    // More spice keeps every bid, plan and promise good.
    secrets.spice += dice.below(4) as Spice;
    secrets.sealed.storm_dial = secrets.sealed.storm_dial.map(|_| 1 + dice.below(3) as u8);
}
