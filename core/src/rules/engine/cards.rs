//! The one way that Treachery cards change place, and how many a hand has room for.

use super::Engine;
use crate::catalog::{Card, Class, Faction, Factions, Figure, List, Listed, Rule, Weapon};
use crate::rules::ruleset::general_points::HAND_LIMIT;
use crate::rules::ruleset::query::Quantity;
use crate::rules::table::Table;
use crate::rules::table::log::{tell, whisper};
use crate::state::moment::{CardTaken, Discarded};
use crate::state::{CardPlace, Cards, Stack, What};

/// Removes the topmost copy of a card, and says whether there was one.
pub(crate) fn take_copy<const N: usize>(pile: &mut List<Card, N>, card: Card) -> bool {
    let Some(index) = pile.iter().rposition(|held| *held == card) else { return false };
    pile.remove(index);
    true
}

/// The seats whose hand or cache is at either end of a move.
fn holders(from: CardPlace, to: CardPlace) -> Factions {
    let holder = |place| if let CardPlace::Hand(seat) | CardPlace::Cache(seat) = place { Some(seat) } else { None };
    Factions::from(holder(from)) | holder(to)
}

impl Table<'_> {
    #[inline(always)]
    pub(crate) fn hand_limit(&self, faction: Faction) -> u8 {
        self.peek(self.printed_hand_limit(faction)).count()
    }

    /// The hand limit, with each rule that shapes it written as a term.
    pub(crate) fn cited_hand_limit(&self, faction: Faction) -> u8 {
        self.count(self.printed_hand_limit(faction))
    }

    fn printed_hand_limit(&self, faction: Faction) -> Quantity {
        HAND_LIMIT.of(faction, self.rules.figure::<u8>(Figure::HandLimit))
    }

    #[inline]
    pub(crate) fn has_room(&self, faction: Faction) -> bool {
        self.hand_size(faction) < self.hand_limit(faction)
    }
}

impl Engine<'_> {
    /// Moves a card. One that reaches the discards, leaves the game or is sold face up is seen by all; any other only
    /// by the hands that it leaves and joins, and by those who have looked at it on offer.
    pub(crate) fn move_card(&mut self, card: Card, from: CardPlace, to: CardPlace, rule: Rule) {
        self.carry_card(card, from, to, rule);
        if self.moves_face_up(from, to) {
            return self.remember_open_move(card, from, to);
        }
        let mut witnesses = holders(from, to);
        if from == CardPlace::Lot {
            witnesses |= self.seated().filter(|seat| self.state.secrets[seat].learned.lot.is_some());
        }
        self.remember_hidden_move(card, from, to, witnesses);
    }

    /// Moves a card that an action has named for all to hear.
    pub(crate) fn move_named_card(&mut self, card: Card, from: CardPlace, to: CardPlace, rule: Rule) {
        self.carry_card(card, from, to, rule);
        self.remember_open_move(card, from, to);
    }

    fn moves_face_up(&self, from: CardPlace, to: CardPlace) -> bool {
        match (from, to) {
            (_, CardPlace::Discards | CardPlace::Removed) | (CardPlace::Cache(_), CardPlace::Lot) => true,
            (CardPlace::Lot, _) => self.auction.as_ref().is_some_and(|auction| auction.face_up.is_some()),
            _ => false,
        }
    }

    /// Changes a card's place, and logs that.
    fn carry_card(&mut self, card: Card, from: CardPlace, to: CardPlace, rule: Rule) {
        let was_there = self.lift(card, from);
        assert!(was_there, "{rule} takes {card} from {from}, where it is not");
        self.put(card, to);
        if let CardPlace::Hand(faction) = to {
            self.announce(CardTaken { faction, rule });
        }
        let witnesses = holders(from, to);
        if self.moves_face_up(from, to) {
            self.write(rule, None, || What::CardMoved { card: Some(card), from, to });
        } else if !witnesses.is_empty() {
            self.log.write_outward(self, rule, witnesses, || What::CardMoved { card: None, from, to });
            self.write(rule, Some(witnesses), || What::CardMoved { card: Some(card), from, to });
        }
    }

    /// Takes a card from a place unlogged, and says whether it was there.
    pub(crate) fn lift(&mut self, card: Card, from: CardPlace) -> bool {
        let hidden = &mut self.state.hidden;
        let found = match from {
            CardPlace::Deck | CardPlace::DeckBottom => take_copy(&mut hidden.deck, card),
            CardPlace::Discards => take_copy(&mut hidden.discards, card),
            CardPlace::Row => take_copy(&mut hidden.row, card),
            CardPlace::Removed => take_copy(&mut hidden.removed, card),
            CardPlace::Lot => hidden.lot.take_if(|lot| *lot == card).is_some(),
            CardPlace::Hand(seat) => take_copy(&mut self.secrets(seat).hand, card),
            CardPlace::Cache(seat) => {
                let cache = &mut self.secrets(seat).own.cache;
                let was_there = cache.contains(card);
                cache.remove(card);
                was_there
            }
        };
        self.recount(from);
        found
    }

    pub(crate) fn put(&mut self, card: Card, to: CardPlace) {
        let hidden = &mut self.state.hidden;
        match to {
            CardPlace::Deck => hidden.deck.push(card),
            CardPlace::DeckBottom => hidden.deck.insert(0, card),
            CardPlace::Discards => hidden.discards.push(card),
            CardPlace::Row => hidden.row.insert(0, card),
            CardPlace::Removed => hidden.removed.push(card),
            CardPlace::Lot => hidden.lot = Some(card),
            CardPlace::Hand(seat) => {
                let hand = &mut self.secrets(seat).hand;
                hand.insert(hand.partition_point(|held| *held < card), card);
            }
            CardPlace::Cache(seat) => self.secrets(seat).own.cache.insert(card),
        }
        self.recount(to);
    }

    /// Keeps what the table can see of a pile in step with it.
    pub(crate) fn recount(&mut self, place: CardPlace) {
        match place {
            CardPlace::Hand(seat) => self.seats[seat].hand_size = self.state.secrets[seat].hand.len() as u8,
            CardPlace::Discards => self.top_discard = self.state.hidden.discards.last().copied(),
            CardPlace::Row => self.row.waiting = self.state.hidden.row.len() as u8,
            _ => {}
        }
    }

    /// Draws the top card, rebuilding an empty deck first. There is none only if every card is in a hand.
    pub(crate) fn draw(&mut self, to: CardPlace, rule: Rule) -> Option<Card> {
        let hidden = &mut self.state.hidden;
        if hidden.deck.is_empty() && !hidden.discards.is_empty() {
            std::mem::swap(&mut hidden.deck, &mut hidden.discards);
            hidden.chance.roll(|dice| dice.shuffle(&mut hidden.deck));
            self.recount(CardPlace::Discards);
            self.forget_discards();
            tell!(self, Rule::GAME_RESHUFFLE, None, "The discards are shuffled into a new Treachery deck");
        }
        let card = *self.state.hidden.deck.last()?;
        self.move_card(card, CardPlace::Deck, to, rule);
        Some(card)
    }

    pub(crate) fn give_card(&mut self, card: Card, from: Faction, to: Faction, rule: Rule) {
        self.move_card(card, CardPlace::Hand(from), CardPlace::Hand(to), rule);
    }

    /// Discards cards together, and lets powers react.
    pub(crate) fn discard(&mut self, faction: Faction, cards: impl IntoIterator<Item = Card>, rule: Rule) {
        let cards: Cards = cards.into_iter().collect();
        let poison_weapons = cards.iter().filter(|card| self.is_poison_weapon(faction, **card)).count() as u8;
        for card in cards {
            self.move_card(card, CardPlace::Hand(faction), CardPlace::Discards, rule);
        }
        if !cards.is_empty() {
            self.announce(Discarded { faction, cards, poison_weapons });
        }
    }

    /// Whether a card is a poison weapon by its type, or has just been played as one.
    fn is_poison_weapon(&self, faction: Faction, card: Card) -> bool {
        let battle = self.battle.as_ref().filter(|battle| battle.is_revealed() && battle.fighters().contains(faction));
        let played = battle.map(|battle| battle.side(faction)).filter(|side| side.plan.weapon == Some(card));
        let printed = card.weapon().filter(|_| card.class() == Class::Weapon);
        [printed, played.and_then(|side| side.weapon)].into_iter().flatten().any(Weapon::is_poison)
    }

    /// Shows a seat some cards that it is to choose among.
    pub(crate) fn show_cards(&mut self, seat: Faction, cards: impl IntoIterator<Item = Card>, rule: Rule) {
        let mut cards: Stack = cards.into_iter().collect();
        cards.sort_unstable();
        whisper!(self, rule, seat, "{seat} sees {}", Listed(cards));
        self.secrets(seat).learned.shown = cards;
    }

    /// Up to `count` of `cards`, at random.
    pub(crate) fn some_of(&mut self, mut cards: Cards, count: usize) -> Cards {
        self.roll(|dice| dice.shuffle(&mut cards));
        cards.truncate(count);
        cards
    }

    pub(crate) fn discard_at_random(&mut self, faction: Faction, count: usize, rule: Rule) {
        let cards = self.some_of(self.state.secrets[faction].hand, count);
        self.discard(faction, cards, rule);
    }
}
