//! Reading what a seat remembers.

use crate::game::View;
use crate::rules::{self, Ruleset, prelude::*};
use crate::rules::{Checked, ensure};

/// What one seat has seen or can count, and is still certain. It never says anything false, and says nothing that the
/// seat could not know.
///
/// It holds the cards that were shown in battle, seen at auction, shown by a power or discarded, the Traitor cards
/// that were shown, and the range of each purse. When a card leaves a hand unseen, it forgets whatever that card may
/// have been.
///
/// ```
/// use sandtable_core::{Faction, Game, Setup};
///
/// let mut game = Game::start(&Setup::new_game_of([Faction::Atreides, Faction::Emperor]))?;
/// while let Some(seat) = game.awaited().iter().next().filter(|_| !game.is_at_phase_start()) {
///     game.act(seat, &game.view(seat).default_answer().unwrap())?;
/// }
/// let memory = game.view(Faction::Atreides).memory();
/// assert_eq!(memory.spice(Faction::Emperor).exact(), Some(10)); // every payment is public
/// assert_eq!(memory.hand(Faction::Emperor), []);
/// assert_eq!(memory.unknown_cards(Faction::Emperor), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Memory<'a> {
    public: &'a Public,
    rules: &'a Ruleset,
    seat: Faction,
    secrets: &'a Secrets,
}

impl<'a> View<'a> {
    /// What this seat has seen of the others' cards, traitors and spice.
    pub fn memory(&self) -> Memory<'a> {
        Memory { public: self.public, rules: self.rules, seat: self.seat, secrets: self.secrets }
    }
}

impl<'a> Memory<'a> {
    pub(crate) fn of(v: &rules::SeatView<'a>) -> Self {
        Self { public: v.table.public, rules: v.table.rules, seat: v.seat, secrets: v.secrets }
    }

    /// The cards that a faction is known to hold, in catalog order. Of the seat's own hand, that is all of them.
    pub fn hand(&self, faction: Faction) -> Vec<Card> {
        if faction == self.seat { self.secrets.hand.to_vec() } else { self.recall(Whereabouts::Hand(faction), &[]) }
    }

    /// How many more cards a faction holds besides those.
    pub fn unknown_cards(&self, faction: Faction) -> usize {
        usize::from(self.public.hand_size(faction)).saturating_sub(self.hand(faction).len())
    }

    /// The cards that are known to be in the discard pile, in catalog order.
    pub fn discards(&self) -> Vec<Card> {
        self.recall(Whereabouts::Discards, self.public.top_discard.as_slice())
    }

    /// The cards that are known to have left the game, in catalog order.
    pub fn removed_cards(&self) -> Vec<Card> {
        self.recall(Whereabouts::Removed, &[])
    }

    /// The cards that are known to be in the Richese cache, in catalog order.
    pub fn cache(&self) -> Vec<Card> {
        self.recall(Whereabouts::Cache, &self.secrets.own.cache.iter().collect::<Stack>())
    }

    /// Every copy of a card that the seat cannot place in a hand, the discards or the cache, or out of the game.
    pub fn unseen_cards(&self) -> Vec<Card> {
        let mut placed: By<Card, u8, { Card::COUNT }> = By::default();
        let hands = self.public.seated().iter().map(|faction| self.hand(faction));
        for cards in hands.chain([self.discards(), self.removed_cards(), self.cache()]) {
            cards.into_iter().for_each(|card| placed[card] += 1);
        }
        self.rules.every_card_but(|card| placed[card])
    }

    /// The leaders whose Traitor cards a faction is known to hold.
    pub fn traitors(&self, faction: Faction) -> Set<Leader> {
        if faction == self.seat {
            return self.secrets.traitors;
        }
        let sightings = self.public.memory.traitors.iter().chain(&self.secrets.memory.traitors);
        let used = self.public.memos(Rule::SKILL_UNUSED_TRAITOR, faction).filter_map(Memo::leader);
        sightings.filter(|(holder, _)| *holder == faction).map(|(_, leader)| *leader).chain(used).collect()
    }

    /// How much spice a faction may have behind its shield. In a game that was played from setup, it is one amount.
    pub fn spice(&self, faction: Faction) -> SpiceRange {
        if faction == self.seat {
            return SpiceRange::exactly(self.secrets.spice);
        }
        if let Some((_, spice)) = self.secrets.memory.purses.iter().find(|(owner, _)| *owner == faction) {
            return SpiceRange::exactly(*spice);
        }
        let promised = if self.public.allied(self.seat, faction) { self.secrets.promised } else { 0 };
        self.public.memory.purses[faction].within(SpiceRange::at_least(promised))
    }

    /// The cards that either record has in a place, with some that are in sight there now.
    fn recall(&self, place: Whereabouts, in_sight: &[Card]) -> Vec<Card> {
        let mut cards: Vec<Card> = self.public.memory.cards.at(place).collect();
        if !self.secrets.memory.cards.is_empty() {
            include_all(&mut cards, &self.secrets.memory.cards.at(place).collect::<Stack>());
        }
        include_all(&mut cards, in_sight);
        cards.sort_unstable();
        cards
    }
}

/// Removes one copy of a card, and says whether there was one.
pub(crate) fn take_one(cards: &mut Vec<Card>, card: Card) -> bool {
    let Some(index) = cards.iter().position(|other| *other == card) else { return false };
    cards.remove(index);
    true
}

/// Adds as few copies as it takes for `cards` to have all of `wanted`.
pub(crate) fn include_all(cards: &mut Vec<Card>, wanted: &[Card]) {
    for &card in wanted {
        let copies = |cards: &[Card]| cards.iter().filter(|other| **other == card).count();
        if copies(cards) < copies(wanted) {
            cards.push(card);
        }
    }
}

impl Ruleset {
    /// Each copy of each Treachery card of this game, in catalog order.
    pub(crate) fn every_card(&self) -> Vec<Card> {
        self.every_card_but(|_| 0)
    }

    /// The same, less so many copies of each card.
    fn every_card_but(&self, left_out: impl Fn(Card) -> u8) -> Vec<Card> {
        let _catalog = self.catalog.in_force();
        let mut cards = Vec::with_capacity(Card::COUNT);
        for card in Set::<Card>::all() {
            (left_out(card)..self.copies(card)).for_each(|_| cards.push(card));
        }
        cards
    }
}

/// Everything that is remembered is so.
pub(in crate::game) fn check(state: &State) -> Checked {
    let common = &state.public.memory;
    check_cards(state, common.cards.all())?;
    check_traitors(state, &common.traitors)?;
    for (faction, secrets) in state.secrets.iter() {
        let range = common.purses[faction];
        ensure!(range.contains(secrets.spice), "the table remembers {range} spice for {faction}, which is not so");
        check_cards(state, secrets.memory.cards.all())?;
        check_traitors(state, &secrets.memory.traitors)?;
        for &(owner, spice) in &secrets.memory.purses {
            ensure!(
                state.secrets[owner].spice == spice,
                "{faction} remembers {spice} spice for {owner}, which is not so"
            );
        }
    }
    Ok(())
}

fn check_cards(state: &State, sightings: &[(Whereabouts, Card)]) -> Checked {
    for &(place, card) in sightings {
        let copies_in = |pile: &[Card]| pile.iter().filter(|other| **other == card).count();
        let there = match place {
            Whereabouts::Hand(faction) => copies_in(&state.secrets[faction].hand),
            Whereabouts::Cache => state.secrets.iter().filter(|(_, secrets)| secrets.own.cache.contains(card)).count(),
            Whereabouts::Discards => copies_in(&state.hidden.discards),
            Whereabouts::Removed => copies_in(&state.hidden.removed),
        };
        let remembered = sightings.iter().filter(|other| **other == (place, card)).count();
        ensure!(remembered <= there, "{card} is remembered where it is not");
    }
    Ok(())
}

fn check_traitors(state: &State, sightings: &[(Faction, Leader)]) -> Checked {
    for &(holder, leader) in sightings {
        let holds = state.secrets[holder].traitors.contains(leader);
        ensure!(holds, "{holder} is remembered to hold the Traitor card of {leader}, and does not");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use Card::{Chaumas, Hajr, Karama, Kulon, Lasgun, NullentropyBox, Shield, Snooper};
    use Faction::{Atreides, Emperor, Guild, Harkonnen};

    use crate::game::{Game, Setup};
    use crate::rules::Log;
    use crate::rules::prelude::*;

    fn position(hands: &[(Faction, &[Card])]) -> Setup {
        let mut setup = Setup::position_of([Atreides, Harkonnen, Emperor, Guild]).with_mode(Mode::Advanced);
        for (faction, cards) in hands {
            setup = setup.with_hand(*faction, cards.iter().copied());
        }
        setup.at(2, Phase::Bidding)
    }

    fn with_engine(game: &mut Game, work: impl FnOnce(&mut Engine)) {
        work(&mut Engine::new(&mut game.state, &game.rules, &Log::default()));
        assert_eq!(super::check(&game.state), Ok(()));
    }

    /// Lets everything else go by until an action is accepted, and then its windows.
    fn act(game: &mut Game, seat: Faction, action: Action) {
        while game.act(seat, &action).is_err() {
            pass(game);
        }
        while matches!(game.state.public.question(), Some(Question::Interrupt { .. })) {
            pass(game);
        }
    }

    fn pass(game: &mut Game) {
        let seat = game.awaited().first().unwrap();
        game.act(seat, &game.view(seat).default_answer().unwrap()).unwrap();
    }

    fn known_hand(game: &Game, seat: Faction, holder: Faction) -> Vec<Card> {
        game.view(seat).memory().hand(holder)
    }

    #[test]
    fn only_atreides_knows_who_has_a_card_from_the_auction() {
        let mut game = Game::start(&position(&[])).unwrap();
        act(&mut game, Guild, Action::bid(2));
        while game.state.secrets[Guild].hand.is_empty() {
            pass(&mut game);
        }
        assert_eq!(known_hand(&game, Atreides, Guild), game.state.secrets[Guild].hand.as_slice());
        assert_eq!(known_hand(&game, Emperor, Guild), []);
        assert_eq!(game.view(Atreides).memory().spice(Emperor), SpiceRange::at_least(2), "it was paid for the card");
    }

    #[test]
    fn after_a_theft_an_onlooker_is_sure_only_of_a_second_copy() {
        let hands: [(_, &[_]); 2] = [(Harkonnen, &[Karama]), (Guild, &[Lasgun, Shield, Shield])];
        let mut game = Game::start(&position(&hands)).unwrap();
        with_engine(&mut game, |e| e.reveal_cards(None, Whereabouts::Hand(Guild), &[Lasgun, Shield, Shield]));
        let theft = Action::power(Rule::HARKONNEN_SPECIAL_KARAMA).with(Key::Faction, Guild);
        act(&mut game, Harkonnen, theft.with(Key::Count, Value::Number(1)));

        assert_eq!(known_hand(&game, Emperor, Guild), [Shield]);
        assert_eq!(known_hand(&game, Emperor, Harkonnen), []);
        for (seat, holder) in [(Harkonnen, Guild), (Guild, Harkonnen)] {
            assert_eq!(known_hand(&game, seat, holder), game.state.secrets[holder].hand.as_slice());
        }
    }

    #[test]
    fn only_whoever_searches_the_discards_knows_what_is_left() {
        let hands: [(_, &[_]); 2] = [(Emperor, &[NullentropyBox]), (Guild, &[Chaumas, Hajr, Kulon])];
        let mut game = Game::start(&position(&hands)).unwrap();
        with_engine(&mut game, |e| e.discard(Guild, [Chaumas, Hajr, Kulon], Rule::DECK_DISCARD));
        game.state.public.agenda.retain(|step| !matches!(step, Step::Do(Task::Announce { .. })));
        assert_eq!(game.view(Atreides).memory().discards(), [Chaumas, Kulon, Hajr]);

        act(&mut game, Emperor, Action::play(NullentropyBox));
        act(&mut game, Emperor, Action::choose(Chaumas));
        assert_eq!(game.view(Atreides).memory().discards(), [NullentropyBox]);
        assert_eq!(game.view(Emperor).memory().discards(), [Kulon, Hajr, NullentropyBox]);
    }

    #[test]
    fn discards_that_become_the_deck_are_unseen_again() {
        let mut game = Game::start(&position(&[(Guild, &[Lasgun, Snooper])])).unwrap();
        with_engine(&mut game, |e| e.discard(Guild, [Lasgun, Snooper], Rule::DECK_DISCARD));
        assert!(!game.view(Emperor).memory().unseen_cards().contains(&Lasgun));
        with_engine(&mut game, |e| {
            e.hidden().removed = std::mem::take(&mut e.hidden().deck);
            e.draw(CardPlace::Hand(Guild), Rule::BIDDING_DEAL);
        });
        assert_eq!(game.view(Emperor).memory().discards(), []);
        assert!(game.view(Emperor).memory().unseen_cards().contains(&Lasgun));
    }

    #[test]
    fn paying_half_tells_what_is_left_to_within_one() {
        let setup = position(&[(Atreides, &[Card::Amal])]).with_spice(Guild, 7).with_spice(Emperor, 0);
        let mut game = Game::start(&setup).unwrap();
        act(&mut game, Atreides, Action::play(Card::Amal));
        // Both 7 and 8 pay 4.
        assert_eq!(game.view(Harkonnen).memory().spice(Guild).to_string(), "3 to 4");
        assert_eq!(game.view(Harkonnen).memory().spice(Emperor).exact(), Some(0));
    }

    #[test]
    fn an_imagined_game_agrees_with_the_memory() {
        let mut game = Game::start(&position(&[(Guild, &[Lasgun, Hajr, Snooper]), (Harkonnen, &[Kulon])])).unwrap();
        with_engine(&mut game, |e| {
            e.reveal_cards(Some(Emperor.into()), Whereabouts::Hand(Guild), &[Lasgun]);
            e.reveal_spice(Emperor, Guild);
            e.discard(Guild, [Hajr], Rule::DECK_DISCARD);
            e.discard(Harkonnen, [Kulon], Rule::DECK_DISCARD);
        });
        game.state.public.agenda.retain(|step| !matches!(step, Step::Do(Task::Announce { .. })));
        for seed in 0..20 {
            let imagined = game.view(Emperor).imagine(&mut Dice::new(seed)).unwrap();
            assert_eq!(imagined.check_invariants(), Ok(()));
            assert!(imagined.state.secrets[Guild].hand.contains(&Lasgun));
            assert_eq!(imagined.state.hidden.discards.as_slice(), [Hajr, Kulon]);
            assert_eq!(imagined.spice(Guild), game.spice(Guild));
        }
    }
}
