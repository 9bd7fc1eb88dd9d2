//! Treachery cards are neither made nor lost.

use sandtable_core::{Card, CardSet, Faction, Named, Phase, Set};

use super::{Checked, Property, Step, ensure, named, read};

/// Every Treachery card of the game's sets is in exactly one place.
pub const CARDS: Property = Property::new("cards", check);

fn check(step: &Step) -> Checked {
    let game = step.after();
    let decks = read(game, "decks");
    let piles = ["hands", "discards", "removed_cards", "cache"].map(|name| read(game, name));
    let cards: Vec<Card> = piles.iter().chain([&decks["treachery"]]).flat_map(named).collect();
    let sets: Set<CardSet> = named::<CardSet>(&read(game, "card_sets")).into_iter().collect();
    let has_cache = game.seats().contains(&Faction::Richese);
    // No reader shows the cards that are dealt face down.
    let is_dealing = matches!(game.phase(), Phase::Setup | Phase::Bidding);
    for &card in Card::ALL {
        let printed = usize::from(card.copies(sets)) + usize::from(has_cache && card.in_cache());
        let found = cards.iter().filter(|other| **other == card).count();
        ensure!(
            found == printed || is_dealing && found < printed,
            "every card is in one place",
            "there are {found} of {card}, not {printed}",
            "print([g.hands, g.decks.treachery, g.discards, g.removed_cards, g.cache, g.auction]);"
        );
    }
    Ok(())
}
