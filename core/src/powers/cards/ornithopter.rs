//! The Ornithopter card: one long move, or two of the usual length.

use crate::phases::allowance::Allowance;
use crate::powers::{before_own_move, first_step};
use crate::rules::prelude::*;

const RULE: Rule = Rule::CARD_ORNITHOPTER;

const FAR: u16 = 3;

pub(super) fn write(book: &mut Book) {
    book.card(Card::Ornithopter)
        .usable(before_own_move, |v, f| {
            let seat = v.seat;
            let way = f.pick(Key::Choice, [Word::Far, Word::Twice])?;
            let what = if way == Word::Far { "one group up to 3 territories" } else { "two groups" };
            does!(f, "plays {} to move {what}", f.played(Card::Ornithopter));
            f.then(move |e| e.remember(RULE, seat, Span::Phase, Memo::Word(way)))
        })
        .marked_amends(MOVE_RANGE, |t, range| {
            if range.faction.is_some_and(|faction| t.remembers(RULE, faction, Memo::Word(Word::Far))) {
                range.number = range.number.max(FAR);
            }
        })
        .ranked(Rank::SET)
        .on(after_move)
        .runs(Stage::USE, |e, step| e.forget(RULE, step.seat))
        .marked_amends(MAY_MOVE, |t, second| {
            let is_where_it_went = |memo| matches!(memo, Memo::Place(place) if Some(place.area()) == second.place);
            if t.memos(RULE, second.faction).any(is_where_it_went) {
                let is_fresh = |memo| matches!(memo, Memo::Forces(unmoved) if unmoved.covers(second.forces));
                let token_again = second.count > second.forces.total() && t.remembers(RULE, second.faction, Memo::Done);
                second.allowed &= t.memos(RULE, second.faction).any(is_fresh) && !token_again;
            }
        });
}

/// Offers the second move, which must be of another group. Marks record where the first group went, which forces
/// there have not moved, and whether a stand-in has moved.
fn after_move(e: &mut Engine, Moved { faction, to, forces, stand_in }: Moved) {
    let twice = e.remembers(RULE, faction, Memo::Word(Word::Twice));
    e.forget(RULE, faction);
    if twice {
        let unmoved = e.forces_in(faction, to.area().places()) - forces;
        e.remember(RULE, faction, Span::Phase, Memo::Place(to));
        e.remember(RULE, faction, Span::Phase, Memo::Forces(unmoved));
        if stand_in {
            e.remember(RULE, faction, Span::Phase, Memo::Done);
        }
        Allowance::MOVES.grant(e, faction);
        e.then(first_step(RULE, faction));
    }
}
