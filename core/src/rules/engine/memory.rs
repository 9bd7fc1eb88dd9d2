//! Keeping the seats' memories true as cards and spice move.
//!
//! Whatever is written here may depend only on what its audience saw. As in the log, no audience means everyone.

use super::Engine;
use crate::catalog::{Card, Faction, Factions, Leader};
use crate::state::{CardPlace, Payment, Purse, SpiceRange, Stack, Whereabouts};

impl Engine<'_> {
    /// Starts the record of a game that has just been laid out. In a new game everyone has watched the purses and the
    /// cache being filled. A position has no past, so there only the top discard is known.
    pub(crate) fn start_memory(&mut self, is_new_game: bool) {
        if let Some(card) = self.top_discard {
            self.reveal_cards(None, Whereabouts::Discards, &[card]);
        }
        if !is_new_game {
            return;
        }
        for faction in self.seated() {
            let secrets = &self.state.secrets[faction];
            let (spice, cache) = (secrets.spice, secrets.own.cache.iter().collect::<Stack>());
            self.reveal_spice_range(faction, SpiceRange::exactly(spice));
            self.reveal_cards(None, Whereabouts::Cache, &cache);
        }
    }

    /// An audience sees that all these cards are in a place.
    pub(crate) fn reveal_cards(&mut self, audience: Option<Factions>, place: Whereabouts, cards: &[Card]) {
        let Some(seats) = audience else { return self.memory.cards.include(place, cards) };
        for seat in seats {
            if place != Whereabouts::Hand(seat) {
                self.secrets(seat).memory.cards.include(place, cards);
            }
        }
    }

    /// A seat sees the whole of another's hand.
    pub(crate) fn reveal_hand(&mut self, seat: Faction, holder: Faction) {
        let hand = self.state.secrets[holder].hand;
        self.reveal_cards(Some(seat.into()), Whereabouts::Hand(holder), &hand);
    }

    /// An audience sees that a faction holds a leader's Traitor card.
    pub(crate) fn reveal_traitor(&mut self, audience: Option<Factions>, holder: Faction, leader: Leader) {
        let sighting = (holder, leader);
        if self.memory.traitors.contains(&sighting) {
            return;
        }
        let Some(seats) = audience else {
            self.memory.traitors.try_push(sighting);
            return;
        };
        for seat in seats - holder {
            let traitors = &mut self.secrets(seat).memory.traitors;
            if !traitors.contains(&sighting) {
                traitors.try_push(sighting);
            }
        }
    }

    /// A faction is exchanging Traitor cards, so those that it was seen to hold may be gone.
    pub(crate) fn forget_traitors_of(&mut self, faction: Faction) {
        self.memory.traitors.retain(|(holder, _)| *holder != faction);
        for secrets in self.state.secrets.values_mut() {
            secrets.memory.traitors.retain(|(holder, _)| *holder != faction);
        }
    }

    /// Everyone learns that a faction's spice is in a range.
    pub(crate) fn reveal_spice_range(&mut self, faction: Faction, range: SpiceRange) {
        self.memory.purses[faction] = self.memory.purses[faction].within(range);
    }

    /// A seat learns how much spice another has.
    pub(crate) fn reveal_spice(&mut self, seat: Faction, owner: Faction) {
        let spice = self.state.secrets[owner].spice;
        let purses = &mut self.secrets(seat).memory.purses;
        purses.retain(|(known, _)| *known != owner);
        purses.try_push((owner, spice));
    }

    /// Every payment is public, so everyone can follow it.
    pub(in crate::rules) fn remember_payment(&mut self, Payment { from, to, spice, .. }: Payment) {
        if let Purse::Seat(payer) = from {
            self.memory.purses[payer] = self.memory.purses[payer].after_paying(spice);
        }
        if let Purse::Seat(payee) = to {
            self.memory.purses[payee] = self.memory.purses[payee].after_receiving(spice);
        }
        for secrets in self.state.secrets.values_mut() {
            for (owner, held) in &mut secrets.memory.purses {
                if from == Purse::Seat(*owner) {
                    *held = held.saturating_sub(spice);
                }
                if to == Purse::Seat(*owner) {
                    *held = held.saturating_add(spice);
                }
            }
        }
    }

    /// Everyone has seen which card moved.
    pub(in crate::rules) fn remember_open_move(&mut self, card: Card, from: CardPlace, to: CardPlace) {
        let (from, to) = (Whereabouts::of(from), Whereabouts::of(to));
        if let Some(from) = from {
            self.memory.cards.remove(from, card);
        }
        if let Some(to) = to {
            self.memory.cards.add(to, card);
        }
        for secrets in self.state.secrets.values_mut() {
            let known = &mut secrets.memory.cards;
            if known.is_empty() {
                continue;
            }
            if let Some(from) = from {
                known.remove(from, card);
            }
            // A seat that knew of other copies there now knows of one more than the table does.
            if let Some(to) = to.filter(|to| known.copies(*to, card) > 0) {
                known.add(to, card);
            }
        }
    }

    /// Only the `witnesses` have seen which card moved. The others saw where it came from.
    pub(in crate::rules) fn remember_hidden_move(
        &mut self,
        card: Card,
        from: CardPlace,
        to: CardPlace,
        witnesses: Factions,
    ) {
        if let Some(from) = Whereabouts::of(from) {
            // The table is about to lose track of these, and the witnesses are not.
            let common: Stack = self.memory.cards.at(from).collect();
            self.reveal_cards(Some(witnesses), from, &common);
            self.memory.cards.remove_unseen(from);
            for seat in self.seated() {
                let known = &mut self.secrets(seat).memory.cards;
                if witnesses.contains(seat) { known.remove(from, card) } else { known.remove_unseen(from) }
            }
        }
        let Some(to) = Whereabouts::of(to) else { return };
        for seat in witnesses.filter(|seat| to != Whereabouts::Hand(seat)) {
            let (common, private) = (&self.state.public.memory.cards, &mut self.state.secrets[seat].memory.cards);
            for _ in private.copies(to, card)..common.copies(to, card) {
                private.add(to, card);
            }
            private.add(to, card);
        }
    }

    /// The discards have been shuffled into a new deck.
    pub(in crate::rules) fn forget_discards(&mut self) {
        self.memory.cards.clear(Whereabouts::Discards);
        for secrets in self.state.secrets.values_mut() {
            secrets.memory.cards.clear(Whereabouts::Discards);
        }
    }
}
