//! Treachery cards are neither made nor lost.

use sandtable_core::{Card, Faction, Named};

use super::{CheckedAction, Property, PropertyResult, ensure, named, read, tally};

/// Every Treachery card of the game's sets is in exactly one place.
pub const CARDS: Property = Property::new("cards", check);

fn check(step: &CheckedAction) -> PropertyResult {
    let game = step.after();
    let decks = read(game, "decks");
    let piles = ["hands", "discards", "removed_cards", "cache", "row"].map(|name| read(game, name));
    let cards = tally(piles.iter().chain([&decks["treachery"]]).flat_map(named::<Card>));
    let sets = game.read().card_sets();
    let has_cache = game.seats().contains(&Faction::Richese);
    // An auction goes on naming its card after the sale, when that card is in a hand.
    let on_offer: Vec<Card> = named(&read(game, "auction")["card"]);
    for card in Card::known() {
        let printed = usize::from(card.copies(sets)) + usize::from(has_cache && card.in_cache());
        let found = cards[card.index()];
        ensure!(
            found == printed || on_offer == [card] && found + 1 == printed,
            "every card is in one place",
            "there are {found} of {card}, not {printed}",
            "print([g.hands, g.decks.treachery, g.discards, g.removed_cards, g.cache, g.row, g.auction]);"
        );
    }
    Ok(())
}
