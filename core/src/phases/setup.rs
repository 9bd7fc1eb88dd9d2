//! Setup, in order.

use crate::rules::prelude::*;

pub(crate) const NO_SEVENTH_SEAT: &str = "a seventh seat is not supported, since there are only 6 player circles";

/// The Traitor cards that each faction is dealt, to keep one.
pub(crate) const USUAL_TRAITORS: u8 = 4;

/// The most Treachery cards that a faction starts with, whatever the powers say.
const MOST_STARTING_CARDS: u8 = 8;

/// What every game starts from, a position too: all counters in reserve, and the decks shuffled.
pub(crate) fn open_box(e: &mut Engine) {
    let rules = e.rules;
    let traitors = traitor_cards(&e.table());
    for faction in e.seats.order() {
        let seat = &mut e.seats[faction];
        let elites = Forces::elites(rules.elites(faction));
        seat.leaders = traitors & Leader::of(faction);
        seat.forces.set(rules.home(faction), Forces::normals(rules.forces(faction) - elites.elite));
        seat.forces.set(rules.elite_home(faction), seat.forces.at(rules.elite_home(faction)) + elites);
    }
    let hidden = e.hidden();
    hidden.traitor_deck = traitors;
    for card in Card::known() {
        hidden.deck.extend(std::iter::repeat_n(card, rules.deck_copies(card).into()));
    }
    for card in SpiceCard::known() {
        hidden.spice_deck.extend(std::iter::repeat_n(card, rules.spice_copies(card)));
    }
    hidden.chance.roll(|dice| {
        dice.shuffle(&mut hidden.deck);
        dice.shuffle(&mut hidden.spice_deck);
    });
    cite_components(e);
}

/// The Traitor deck: a card for each leader that a faction starts with.
pub(crate) fn traitor_cards(t: &Table) -> Set<Leader> {
    let mut cards = (t.leaders_in_game() & Leader::DISCS).filter(|leader| !leader.starts_aside());
    if t.rules.card_sets.contains(CardSet::Ix) {
        cards.insert(Leader::CheapHero);
    }
    cards
}

fn cite_components(e: &Engine) {
    let rules = e.rules;
    let hidden = &e.state.hidden;
    if e.seated().iter().all(|faction| rules.forces(faction) == Faction::FORCES) {
        why_applied!(e, Rule::GAME_PIECES, "each faction has {} forces and its leaders", Faction::FORCES);
    }
    why_applied!(e, Rule::DECK_TREACHERY, "the Treachery deck has {} cards", hidden.deck.len());
    why_applied!(e, Rule::SPICE_DECK, "the Spice deck has {} cards", hidden.spice_deck.len());
    if rules.card_sets.contains(CardSet::Choam) {
        why_applied!(e, Rule::DECK_CHOAM, "the reprinted cards are in the deck");
    }
    if rules.is_advanced() {
        why_applied!(e, Rule::GAME_ADVANCED, "this is the Advanced game");
    }
    if e.seated().len() < CIRCLES {
        why_applied!(e, Rule::PLAYERS_ABSENT, "only {} are playing, and the other circles are skipped", e.seated());
    }
    for world in rules.worlds {
        let WorldCard { high_from, high_to, low_from, low_to, native, elites_only, .. } = rules.world_cards[world];
        why_applied!(e, Rule::HOMEWORLD_MODULE, "{world} is in play, since {native} is");
        why_applied!(e, Rule::HOMEWORLD_CUSTODY, "the {native} reserves are its forces on {}", rules.homes(native));
        why_applied!(
            e,
            Rule::MANIFEST_RANGES,
            "{world} is high at {high_from}-{high_to} and low at {low_from}-{low_to}"
        );
        if !elites_only && rules.stars_are_plain(native) && rules.starred(native) > 0 {
            why_applied!(
                e,
                Rule::HOMEWORLD_BASIC_ELITES,
                "{} {native} counters are starred, at strength 1",
                rules.starred(native)
            );
        }
    }
}

pub(crate) fn begin(e: &mut Engine) {
    e.write(Rule::SETUP_DECKS, None, || What::Began);
    e.observer().observe_position(Cause::Sole);
    let order = e.seats.order();
    let seated = order.iter().enumerate().map(|(seat, faction)| format!("{faction} at {}", Sector::circle(seat)));
    tell!(e, Rule::SETUP_SEATS, None, "Seated: {}", Listed(seated));
    e.announce(Seated {});
    let cards_first = deals_cards_first(&e.table());
    if cards_first {
        e.announce(Dealing {});
        e.then(Task::DealCards);
        e.announce(CardsDealt {});
    }
    e.then(Task::DealTraitors);
    e.then(Task::ReturnTraitors);
    e.announce(TraitorsKept {});
    e.then(Task::Deploy);
    if !cards_first {
        e.announce(Dealing {});
        e.then(Task::DealCards);
    }
    e.then(Task::BeginPhase(Phase::Storm));
}

/// Whether the starting Treachery cards come before the Traitor cards.
pub(crate) fn deals_cards_first(t: &Table) -> bool {
    t.peek(CARDS_FIRST.of(None, 0u8)).number > 0
}

/// Shuffles some of a faction's Traitor cards into the deck.
pub(crate) fn put_back_traitors(e: &mut Engine, faction: Faction, leaders: Set<Leader>) {
    e.forget_traitors_of(faction);
    e.secrets(faction).traitors = e.state.secrets[faction].traitors - leaders;
    e.hidden().traitor_deck |= leaders;
    e.announce(TraitorReturned { faction });
}

/// Notes that a faction has drawn from the deck since setup, and so may hold a card that another was dealt and put back.
pub(crate) fn note_exchange_of_traitors(e: &mut Engine, faction: Faction) {
    if !has_exchanged_traitors(e, faction) {
        e.note(Rule::SETUP_TRAITORS, faction, Span::Game);
    }
}

pub(crate) fn has_exchanged_traitors(p: &Public, faction: Faction) -> bool {
    p.marked(Rule::SETUP_TRAITORS, faction)
}

/// Draws Traitor cards into a faction's hand.
pub(crate) fn draw_traitors(e: &mut Engine, faction: Faction, count: u8, rule: Rule) {
    e.forget_traitors_of(faction);
    let deck = e.state.hidden.traitor_deck;
    let catalog = &e.rules.catalog;
    let mut left = deck;
    // Starting a roll is dear, so one serves for all the cards.
    e.roll(|dice| {
        for _ in 0..count {
            left = left - catalog.nth_leader(left, dice.below(left.len()));
        }
    });
    let drawn = deck - left;
    e.hidden().traitor_deck = left;
    e.secrets(faction).traitors |= drawn;
    if !drawn.is_empty() {
        let cards = if drawn.len() == 1 { "card" } else { "cards" };
        whisper!(e, rule, faction, "{faction} draws the Traitor {cards} of {drawn}");
    }
}

pub(super) fn deal_traitors(e: &mut Engine) {
    let mut choosers = Factions::EMPTY;
    for faction in e.seats.order() {
        let dealt = e.table().count(TRAITORS_DEALT.of(faction, USUAL_TRAITORS));
        draw_traitors(e, faction, dealt, Rule::SETUP_TRAITORS);
        let keeps_all = MAY_KEEP_ALL_TRAITORS.of(faction).if_granted();
        let has_a_choice = e.state.secrets[faction].traitors.len() > 1;
        choosers.set(faction, has_a_choice && !e.table().permits(keeps_all));
    }
    e.ask(choosers, Question::KeepTraitor);
}

pub(super) fn keep_traitor(v: &SeatView, f: &mut Form) -> Quoted {
    let seat = v.seat;
    let dealt = v.secrets.traitors;
    let kept: Leader = f.pick(Key::Value, dealt)?;
    f.secret(seat, "keeps one Traitor card");
    does!(f, "keeps the Traitor card of {kept}");
    f.then(move |e| {
        let secrets = e.secrets(seat);
        secrets.traitors = kept.into();
        secrets.learned.returned_traitors = dealt - kept;
    })
}

pub(super) fn return_traitors(e: &mut Engine) {
    let returned: Set<Leader> = e.state.secrets.iter().map(|(_, secrets)| secrets.learned.returned_traitors).collect();
    e.hidden().traitor_deck |= returned;
}

pub(super) fn deploy(e: &mut Engine) {
    for faction in e.seats.order() {
        e.pay(Purse::Bank, faction, e.rules.starting_spice(faction), Rule::SETUP_SPICE);
        why_applied!(e, faction.start_rule(), "{faction} starts with {} spice", e.rules.starting_spice(faction));
        why_applied!(e, Rule::SETUP_FORCES, "{faction} starts with its counters in {}", e.rules.homes(faction));
    }
    if e.rules.has_homeworlds() {
        tell!(e, Rule::HOMEWORLD_SETUP, None, "The worlds are filled: {}", e.rules.worlds);
    }
    e.announce(Deploying {});
}

/// Puts a faction's starting forces on the board. If a patch has left it too few of a type, it places those that it has.
pub(crate) fn place_start(e: &mut Engine, faction: Faction, to: Piece, forces: Forces) {
    let from = e.rules.home(faction);
    let forces = forces.within(e.forces(faction, from));
    e.transfer([Transfer { faction, from, to: to.into(), forces, rule: faction.start_rule() }]);
}

/// Brings each hand up to its starting size.
pub(super) fn deal_cards(e: &mut Engine) {
    for faction in e.seats.order() {
        let cards = e.table().count(STARTING_CARDS.of(faction, 1u8));
        let starting_size = cards.min(e.table().hand_limit(faction)).min(MOST_STARTING_CARDS);
        for _ in e.hand_size(faction)..starting_size {
            e.draw(CardPlace::Hand(faction), Rule::SETUP_CARDS);
        }
    }
}
