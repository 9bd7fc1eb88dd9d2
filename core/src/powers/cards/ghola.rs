//! Tleilaxu Ghola.

use crate::phases::revival;
use crate::powers::any_time;
use crate::rules::prelude::*;

pub(super) fn write(book: &mut Book) {
    book.card(Card::Ghola)
        .asked_about(Reminder::Never)
        .amends_about(Card::Ghola.with_likes(), CARD_USE, |t, played| {
            played.revives = t.rules.figure(Figure::GholaForces)
        })
        .usable(any_time, |v, f| {
            let effect = revival::gift(v, f, v.rules.figure(Figure::GholaForces))?;
            if f.has(Key::Leader) {
                why_applied!(v, Rule::GHOLA_LEADER, "any own dead leader qualifies, and may fight at once");
            }
            Ok(effect)
        });
}
