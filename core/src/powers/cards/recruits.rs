//! Recruits.

use crate::catalog::rulings::RecruitsLowLimit;
use crate::phases::turn;
use crate::powers::during;
use crate::rules::prelude::*;

/// The limit that it sets, which also caps the free revival.
pub(in crate::powers) const LIMIT: u16 = 7;

pub(super) fn write(book: &mut Book) {
    book.card(Card::Recruits)
        .usable(|t, _| during(t, Phase::Revival), recruit)
        .ranked(Rank::SCALE)
        .marked_amends(FREE_REVIVAL, |t, free| {
            free.number = free.number.saturating_mul(2).min(limit_of(t, free.faction))
        })
        .marked_amends(REVIVAL_LIMIT, |t, limit| limit.number = limit.number.max(limit_of(t, limit.faction)));
}

fn limit_of(t: &Table, faction: Option<Faction>) -> u16 {
    let is_low = faction.is_some_and(|faction| t.low_home(faction).is_some());
    LIMIT + u16::from(is_low && t.rules.rulings.recruits_low_limit == RecruitsLowLimit::Eight)
}

fn recruit(v: &SeatView, f: &mut Form) -> Quoted {
    let seat = v.seat;
    let rule = f.draft.rule;
    let reviving = v.seated().filter(|faction| v.asks(faction, Question::Revive));
    let is_phase_end = turn::is_phase_end(v);
    does!(f, "plays {}: free revival doubles, and the limit is {LIMIT}", f.played(Card::Recruits));
    f.then(move |e| {
        e.note(rule, seat, Span::Turn);
        // It is for every faction, so those that have had their turn get another.
        e.to_act = e.seated() - reviving;
        if is_phase_end {
            e.then(Task::NextReviver);
            turn::reopen_phase_end(e);
        }
    })
}
