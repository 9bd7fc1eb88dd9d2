//! What becomes of the cards played in a battle.

use super::{current, update};
use crate::rules::prelude::*;

/// A plan has at most a Cheap Hero, a weapon and a defense.
pub(crate) const MOST_PLAYED: u8 = 3;

/// Takes cards off the table, back into hand.
pub(crate) fn keep(e: &mut Engine, fighter: Faction, cards: &[Card]) {
    clear(e, fighter, cards);
    update(e, |battle| battle.side_mut(fighter).kept.extend_from_slice(cards));
}

fn clear(e: &mut Engine, fighter: Faction, cards: &[Card]) {
    update(e, |battle| battle.side_mut(fighter).on_table.retain(|card| !cards.contains(card)));
}

pub(crate) fn discard(e: &mut Engine, fighter: Faction, cards: &[Card], rule: Rule) {
    clear(e, fighter, cards);
    e.discard(fighter, cards.iter().copied(), rule);
}

/// Whether a card goes even when its side wins.
pub(crate) fn must_go(t: &Table, faction: Faction, card: Card) -> bool {
    t.ask(MustDiscard { faction, card, must: card.is_one_use() }).must
}

pub(super) fn loser_discards(e: &mut Engine, battle: &Battle) {
    for side in battle.sides.iter().filter(|side| Some(side.fighter) != battle.winner) {
        discard(
            e,
            side.fighter,
            &side.on_table,
            if battle.explosion { Rule::EXPLOSION_RESULT } else { Rule::BATTLE_LOSSES },
        );
    }
}

pub(super) fn forced_discards(e: &mut Engine, battle: &Battle) {
    let Some(winner) = battle.winner else { return };
    let mut spent = battle.side(winner).on_table;
    spent.retain(|card| !battle.has_traitor() && must_go(&e.table(), winner, *card));
    cite!(e, Rule::AFTER_BATTLE_WINNER_CARDS, "the winner's forced discards come before its choice");
    discard(e, winner, &spent, Rule::DECK_DISCARD);
    e.announce(CardsKept { winner });
}

pub(super) fn ask_winner(e: &mut Engine, battle: &Battle) {
    if let Some(winner) = battle.winner.filter(|winner| !battle.side(*winner).on_table.is_empty()) {
        cite!(e, Rule::BATTLE_DISCARD, "{winner} may keep {}", Listed(battle.side(winner).on_table));
        e.ask(winner, Question::KeepCards);
    }
}

/// The winner names those that it discards; a pass keeps them all.
pub(in crate::phases) fn discard_some(v: &View, f: &mut Form) -> Quoted {
    let (seat, played) = (v.seat, current(v, f)?.side(v.seat).on_table);
    let cards = f.cards(Key::Value, played.into_iter().collect(), 0..=MOST_PLAYED)?;
    does!(f, "discards {}", Listed(cards));
    f.then(move |e| discard(e, seat, &cards, Rule::BATTLE_DISCARD))
}
