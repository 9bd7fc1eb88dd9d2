//! What a seat remembers is true, and rests only on what it has seen.

use sandtable_core::{Card, Event, Faction, Game, Leader, Named, Set, SpiceRange, What};
use serde_json::Value as Json;

use super::{CheckedAction, Property, PropertyResult, ensure, kind, named, read};

/// A seat's memory agrees with the real hands, piles, traitors and purses. In a game that the seat cannot tell from
/// this one, an action that looks the same to it leaves it remembering the same.
pub const MEMORY: Property = Property::new("memory", |step| {
    if step.events.iter().all(|event| matches!(event.what, What::Passed { .. })) {
        return Ok(());
    }
    let moves_a_card = step.events.iter().any(|event| matches!(event.what, What::CardMoved { .. }));
    let (seats, truth) = (step.after().seats(), Truth::of(step.after()));
    for (index, &seat) in seats.iter().enumerate() {
        truth.bears_out(step.after(), seat)?;
        // Playing a second game is dear, so where no card moves the seats take turns.
        if moves_a_card || index == step.after().version() as usize % seats.len() {
            rests_on_what_was_seen(step, seat)?;
        }
    }
    Ok(())
});

/// All that a seat remembers.
#[derive(Debug, PartialEq)]
struct Recollection {
    seats: Vec<(Faction, Vec<Card>, Set<Leader>, SpiceRange)>,
    /// The discards, the removed cards and the cache.
    piles: [Vec<Card>; 3],
}

impl Recollection {
    fn of(game: &Game, seat: Faction) -> Self {
        let memory = game.view(seat).memory();
        let about = |other| (other, memory.hand(other), memory.traitors(other), memory.spice(other));
        Self {
            seats: game.seats().into_iter().map(about).collect(),
            piles: [memory.discards(), memory.removed_cards(), memory.cache()],
        }
    }
}

fn is_part_of(part: &[Card], whole: &[Card]) -> bool {
    let copies = |cards: &[Card], card: &Card| cards.iter().filter(|other| *other == card).count();
    part.iter().all(|card| copies(part, card) <= copies(whole, card))
}

/// The real hands and piles, as the readers give them.
struct Truth {
    hands: Json,
    traitors: Json,
    piles: [Vec<Card>; 3],
}

impl Truth {
    fn of(game: &Game) -> Self {
        let piles = ["discards", "removed_cards", "cache"].map(|reader| named(&read(game, reader)));
        Self { hands: read(game, "hands"), traitors: read(game, "traitors"), piles }
    }

    fn bears_out(&self, game: &Game, seat: Faction) -> PropertyResult {
        let Recollection { seats, piles } = Recollection::of(game, seat);
        for (other, cards, leaders, range) in seats {
            let hand: Vec<Card> = named(&self.hands[other.id()]);
            ensure!(is_part_of(&cards, &hand), "a remembered card is held", "{seat} gives {other} {cards:?}: {hand:?}");
            let held: Vec<Leader> = named(&self.traitors[other.id()]);
            let are_held = leaders.iter().all(|leader| held.contains(&leader));
            ensure!(are_held, "a remembered traitor is held", "{seat} gives {other} {leaders}: {held:?}");
            let spice = game.spice(other);
            ensure!(range.contains(spice), "a purse is in its range", "{seat} gives {other} {range}: {spice}");
        }
        for (cards, pile) in piles.iter().zip(&self.piles) {
            ensure!(is_part_of(cards, pile), "a card is in the pile remembered", "{seat} has {cards:?} in {pile:?}");
        }
        Ok(())
    }
}

fn rests_on_what_was_seen(step: &CheckedAction, seat: Faction) -> PropertyResult {
    let mut before = step.journal.clone();
    before.undo();
    let mut twin = before.reshuffled(seat, step.after().version());
    let (real, other) = (Recollection::of(step.before, seat), Recollection::of(twin.game(), seat));
    ensure!(real == other, "reshuffling keeps a memory", "{real:?} becomes {other:?}");
    Truth::of(twin.game()).bears_out(twin.game(), seat)?;

    let seen = |events: &[Event]| events.iter().filter(|event| event.is_for(Some(seat))).cloned().collect::<Vec<_>>();
    // An action that the seat cannot see may be another in the other game.
    let Ok(events) = twin.act(step.played.seat, &step.played.action) else { return Ok(()) };
    if seen(events) == seen(step.events) {
        let (real, other) = (Recollection::of(step.after(), seat), Recollection::of(twin.game(), seat));
        let kind = kind(step.played);
        // An ally's promise shrinks to the spice that the ally has left, and the seat sees that with no event.
        let promised = |game: &Game| game.view(seat).read().seat(seat).map(|facts| facts.promised);
        let is_explained = real == other || promised(step.after()) != promised(twin.game());
        ensure!(is_explained, "a memory of `{kind}` rests on what was seen", "for {seat}, {real:?} becomes {other:?}");
    }
    Ok(())
}
