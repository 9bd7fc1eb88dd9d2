//! Residual Poison.

use crate::phases::battle::{self, arsenal, sealing};
use crate::rules::prelude::*;

pub(super) fn write(book: &mut Book) {
    book.card(Card::ResidualPoison).usable(|t, _| t.is_planning() && t.is_between_actions(), poison);
}

fn poison(v: &SeatView, f: &mut Form) -> Quoted {
    let rule = f.draft.rule;
    let battle = battle::current(v, f)?;
    require!(f, battle.fighters().contains(v.seat), rule, "{} is not fighting this battle", v.seat);
    require!(f, battle.sides.iter().all(|side| !side.sealed), rule, "a leader has been chosen");
    let area = battle.area;
    let opponent = battle.against(v.seat).fighter;
    does!(f, "plays {} against {opponent}", f.played(Card::ResidualPoison));
    f.then(move |e| match e.draw_leader(arsenal::available_leaders(&e.view(opponent), area)) {
        Some(leader) => {
            e.kill_leader(leader, rule);
            sealing::announce_missing_leaders(e);
        }
        None => tell!(e, rule, opponent, "{opponent} has no leader for this battle"),
    })
}
