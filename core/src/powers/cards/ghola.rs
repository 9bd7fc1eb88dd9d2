//! Tleilaxu Ghola.

use crate::phases::revival;
use crate::powers::any_time;
use crate::rules::prelude::*;

const MOST_FORCES: u8 = 5;

pub(super) fn write(book: &mut Book) {
    book.card(Card::Ghola)
        .amends(|_, played: &mut CardUse| {
            if played.card == Card::Ghola {
                played.revives = MOST_FORCES;
            }
        })
        .usable(any_time, |v, f| {
            let effect = revival::gift(v, f, MOST_FORCES)?;
            if f.has(Key::Leader) {
                cite!(v, Rule::GHOLA_LEADER, "any own dead leader qualifies, and may fight at once");
            }
            Ok(effect)
        });
}
