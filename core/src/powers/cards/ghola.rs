//! Tleilaxu Ghola.

use crate::phases::revival;
use crate::powers::any_time;
use crate::rules::prelude::*;

pub(super) fn write(book: &mut Book) {
    book.card(Card::Ghola).usable(any_time, |v, f| {
        let effect = revival::gift(v, f, 5)?;
        if f.has(Key::Leader) {
            cite!(v, Rule::GHOLA_LEADER, "any own dead leader qualifies, and may fight at once");
        }
        Ok(effect)
    });
}
