//! What becomes of the cards played in a battle.

use super::{current, under_way, under_way_mut};
use crate::rules::prelude::*;

/// A plan has at most a Cheap Hero, a weapon and a defense.
pub(crate) const MOST_PLAYED: u8 = 3;

fn on_table(p: &Public, fighter: Faction) -> List<Card, 3> {
    under_way(p).side(fighter).on_table
}

fn take_off_table(e: &mut Engine, fighter: Faction, cards: &[Card]) {
    under_way_mut(e).side_mut(fighter).on_table.retain(|card| !cards.contains(card));
}

/// Takes played cards back into hand.
pub(crate) fn keep(e: &mut Engine, fighter: Faction, cards: &[Card]) {
    take_off_table(e, fighter, cards);
    under_way_mut(e).side_mut(fighter).kept.extend_from_slice(cards);
}

pub(crate) fn discard(e: &mut Engine, fighter: Faction, cards: &[Card], rule: Rule) {
    take_off_table(e, fighter, cards);
    e.discard(fighter, cards.iter().copied(), rule);
}

/// Whether a card is discarded even when its side wins.
pub(crate) fn must_go(t: &Table, faction: Faction, card: Card) -> bool {
    t.ask(MustDiscard { faction, card, must: card.is_one_use() }).must
}

pub(super) fn loser_discards(e: &mut Engine) {
    let battle = under_way(e);
    let rule = if battle.explosion { Rule::EXPLOSION_RESULT } else { Rule::BATTLE_LOSSES };
    let winner = battle.winner;
    for fighter in battle.fighters_in_order() {
        if Some(fighter) != winner {
            discard(e, fighter, &on_table(e, fighter), rule);
        }
    }
}

pub(super) fn forced_discards(e: &mut Engine) {
    let Some(winner) = under_way(e).winner else { return };
    let mut spent = on_table(e, winner);
    spent.retain(|card| !under_way(e).has_traitor() && must_go(&e.table(), winner, *card));
    why_applied!(e, Rule::AFTER_BATTLE_WINNER_CARDS, "the winner's forced discards come before its choice");
    discard(e, winner, &spent, Rule::DECK_DISCARD);
    e.announce(CardsKept { winner });
}

pub(super) fn ask_winner(e: &mut Engine) {
    let Some(winner) = under_way(e).winner else { return };
    let played = on_table(e, winner);
    if !played.is_empty() {
        why_applied!(e, Rule::BATTLE_DISCARD, "{winner} may keep {}", Listed(played));
        e.ask(winner, Question::KeepCards);
    }
}

/// Whatever is still on the table at the end goes back into hand.
pub(super) fn keep_the_rest(e: &mut Engine) {
    for fighter in under_way(e).fighters_in_order() {
        keep(e, fighter, &on_table(e, fighter));
    }
}

/// The winner names those that it discards; a pass keeps them all.
pub(in crate::phases) fn discard_some(v: &SeatView, f: &mut Form) -> Quoted {
    let seat = v.seat;
    let played = current(v, f)?.side(v.seat).on_table;
    let cards = f.cards(Key::Value, played.into_iter().collect(), 0..=MOST_PLAYED)?;
    does!(f, "discards {}", Listed(cards));
    f.then(move |e| discard(e, seat, &cards, Rule::BATTLE_DISCARD))
}
