//! Dealing again what one seat cannot see.

use crate::game::journal::JournalPage;
use crate::game::{Game, Journal, Memory, take_one};
use crate::phases::storm;
use crate::powers::components;
use crate::rules::Log;
use crate::rules::SecretHolder;
use crate::rules::prelude::*;

impl Game {
    /// Another game that `seat` cannot tell from this one: the cards, traitors, spice, sealed numbers, prediction and
    /// token faces that it cannot see are drawn afresh. What it remembers stays true, and cards that a sealed plan or a
    /// declared action needs stay put. The other seats forget what only they had seen.
    #[must_use]
    pub fn reshuffled(&self, seat: Faction, seed: u64) -> Self {
        let mut game = self.clone();
        let dice = &mut Dice::new(seed);
        let _catalog = self.catalog().in_force();
        let others = game.state.public.seated() - seat;
        let known = game.state.secrets[seat].learned;
        let memory = self.view(seat).memory();
        reshuffle_cards(&mut game.state, others, memory, dice);
        reshuffle_traitors(&mut game.state, others, memory, dice);
        let declaring = declaring(&game.state);
        let State { public, secrets, hidden, .. } = &mut game.state;
        hidden.chance = Chance::new(seed);
        let unseen = hidden.spice_deck.len().saturating_sub(known.next_spice_card.iter().count());
        dice.shuffle(&mut hidden.spice_deck[..unseen]);
        if hidden.next_storm.is_some() {
            hidden.next_storm = known.next_storm.or_else(|| Some(storm::draw_card(dice)));
        }
        for faction in others {
            let secrets = &mut secrets[faction];
            if secrets.learned.next_storm.is_some() {
                secrets.learned.next_storm = hidden.next_storm;
            }
            if secrets.learned.next_spice_card.is_some() {
                secrets.learned.next_spice_card = hidden.spice_deck.last().copied();
            }
            secrets.memory = PrivateMemory::default();
            // Spice is only added, so that the faction can still pay for every bid, plan and promise that it has made.
            secrets.spice = memory.spice(faction).nearest(secrets.spice.saturating_add(dice.below(4) as Spice));
            if let Some(dial) = &mut secrets.sealed.storm_dial {
                *dial = 1 + dice.below(3) as u8;
            }
            for component in components() {
                let holder = SecretHolder { faction, secrets, has_declared: declaring.contains(faction) };
                component.reshuffle(&Table::new(public, &self.rules, &Log::default()), holder, dice);
            }
        }
        for component in components() {
            component.redeal(&self.rules, &mut game.state, declaring | seat, dice);
        }
        game
    }

    /// The same game with other luck to come. Only what no seat has seen changes: the decks' order and later draws.
    #[must_use]
    pub fn reseeded(&self, seed: u64) -> Self {
        let mut game = self.clone();
        let State { secrets, hidden, .. } = &mut game.state;
        let top_is_seen = secrets.iter().any(|(_, secrets)| secrets.learned.next_spice_card.is_some());
        let unseen = hidden.spice_deck.len().saturating_sub(top_is_seen.into());
        hidden.chance = Chance::new(seed);
        hidden.chance.roll(|dice| {
            dice.shuffle(&mut hidden.deck);
            dice.shuffle(&mut hidden.spice_deck[..unseen]);
            hidden.modules.shuffle(dice);
        });
        game
    }
}

impl Journal {
    /// The same game and its past, with other luck to come: see [`Game::reseeded`].
    #[must_use]
    pub fn reseeded(&self, seed: u64) -> Self {
        let mut journal = self.clone();
        journal.later.push(JournalPage::loaded(self.game().reseeded(seed), Vec::new(), Vec::new()));
        journal.undone.clear();
        journal
    }
}

fn declaring(state: &State) -> Factions {
    state.declared.iter().map(|declared| declared.seat).collect()
}

/// Whether something that is pending may rest on a faction's hand being what it is.
fn hand_is_in_use(state: &State, faction: Faction) -> bool {
    let public = &state.public;
    let secrets = &state.secrets[faction];
    let has_sealed =
        public.battle.is_some_and(|battle| battle.fighters().contains(faction) && battle.side(faction).sealed);
    let is_in_a_step = public.agenda.iter().any(|step| match step {
        Step::Do(Task::Power(step)) | Step::Ask { question: Question::Power(step), .. } => {
            step.rule.chapter() == Chapter::Cards && [step.seat, step.about.faction].contains(&faction)
        }
        _ => false,
    });
    let top_bid = public.auction.and_then(|auction| auction.top);
    let has_overbid = top_bid.is_some_and(|(bidder, bid)| bidder == faction && bid > secrets.spice + secrets.promised);
    let is_bound = public.commitments.iter().copied().chain(secrets.learned.foreseen()).any(|it| it.faction == faction);
    has_sealed
        || is_in_a_step
        || has_overbid
        || is_bound
        || declaring(state).contains(faction)
        || secrets.learned.lot.is_some()
        || secrets.sealed.card.is_some()
        || !secrets.learned.shown.is_empty()
}

/// Shuffles together the deck and every card in the hands, the row and the lot that is free to change.
fn reshuffle_cards(state: &mut State, others: Factions, memory: Memory, dice: &mut Dice) {
    let redealt = others.filter(|faction| !hand_is_in_use(state, faction));
    let State { public, secrets, hidden, .. } = state;
    let row_is_seen = secrets.iter().any(|(_, secrets)| !secrets.learned.shown.is_empty());
    let lot_is_seen = public.auction.is_some_and(|auction| auction.face_up.is_some())
        || secrets.iter().any(|(_, secrets)| secrets.learned.lot.is_some());

    let mut slots: Vec<&mut Card> = Vec::new();
    for (faction, secrets) in secrets.order().into_iter().zip(secrets.values_mut()) {
        if !redealt.contains(faction) {
            continue;
        }
        let mut remembered = memory.hand(faction);
        for slot in &mut secrets.hand {
            if !take_one(&mut remembered, *slot) {
                slots.push(slot);
            }
        }
    }
    slots.extend(&mut hidden.deck);
    if !lot_is_seen {
        slots.extend(&mut hidden.lot);
    }
    if !row_is_seen {
        slots.extend(&mut hidden.row);
    }
    let mut cards: Vec<Card> = slots.iter().map(|slot| **slot).collect();
    dice.shuffle(&mut cards);
    for (slot, card) in slots.into_iter().zip(cards) {
        *slot = card;
    }
    for faction in redealt {
        secrets[faction].hand.sort_unstable();
    }
}

fn reshuffle_traitors(state: &mut State, others: Factions, memory: Memory, dice: &mut Dice) {
    let declaring = declaring(state);
    let State { public, secrets, hidden, .. } = state;
    let face_up: Set<Leader> = public.marks.iter().filter_map(|mark| mark.memo.leader()).collect();
    let seen = face_up | others.iter().map(|faction| memory.traitors(faction)).collect::<Set<Leader>>();
    let redealt = others.filter(|faction| !secrets[faction].sealed.calls_traitor && !declaring.contains(faction));
    let shown: Set<Leader> = secrets.iter().flat_map(|(_, it)| it.modules.traitors_shown).collect();
    let seen = seen | shown;
    let unseen: Set<Leader> = redealt.iter().map(|faction| secrets[faction].traitors - seen).collect();
    let mut cards: Vec<Leader> = (unseen | (hidden.traitor_deck - shown)).iter().collect();
    dice.shuffle(&mut cards);
    for faction in redealt {
        let held = secrets[faction].traitors;
        let drawn: Set<Leader> = cards.split_off(cards.len() - (held - seen).len()).into_iter().collect();
        secrets[faction].traitors = (held & seen) | drawn;
    }
    hidden.traitor_deck = (hidden.traitor_deck & shown) | cards.into_iter().collect::<Set<Leader>>();
}
