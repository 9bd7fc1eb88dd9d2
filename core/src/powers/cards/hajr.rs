//! Hajr. With `from`, `to` and `forces` it is the second move; without, it leads to a prompt for one.

use crate::phases::allowance::Allowance;
use crate::phases::movement;
use crate::powers::first_step;
use crate::rules::prelude::*;

pub(super) fn write(book: &mut Book) {
    book.card(Card::Hajr)
        .on(|e, Moved { faction, .. }| offer(e, faction))
        .prompts(Stage::USE, Verb::Play(Card::Hajr), Urgency::Optional, move_again)
        .between_actions();
}

/// Asks a faction whether it plays the card, if it might hold it and has something to move.
pub(in crate::powers) fn offer(e: &mut Engine, faction: Faction) {
    let could = e.hand_size(faction) > 0 && e.presence(faction).meets(e.clear());
    if could && !e.marked(Rule::CARD_HAJR, faction) {
        e.then(first_step(Rule::CARD_HAJR, faction));
    }
}

fn move_again(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let seat = v.seat;
    let move_now = movement::extra_move(v, f)?;
    if move_now.is_none() {
        does!(f, "plays {} for another move", f.played(Card::Hajr));
    }
    f.then(move |e| {
        e.note(step.rule, seat, Span::Phase);
        match move_now {
            Some(effect) => effect(e),
            None => Allowance::MOVES.grant(e, seat),
        }
    })
}
