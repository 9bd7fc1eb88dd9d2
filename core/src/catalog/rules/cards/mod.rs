//! The rules of the cards, a section to a file.

mod battle_cards;
mod decks;
mod karama;
mod special_cards;
mod spice_deck;
mod voice;
mod weapons;

super::chapter!(Cards: decks, battle_cards, weapons, voice, special_cards, karama, spice_deck);
