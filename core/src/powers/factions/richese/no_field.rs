//! The No-Field.

use crate::rules::prelude::*;

points! {
    POINTS;

    /// May it ship a No-Field, and may forces come too?
    NO_FIELD_SHIPMENT "no_field": Concealment[RICHESE_NO_FIELD_SHIP] "a No-Field"
        (faction, to) -> (allowed, with_forces), None, window;
    /// May a faction move its No-Field?
    MAY_MOVE_NO_FIELD "may_move_no_field": Permit[RICHESE_NO_FIELD_PRESENCE] "move its No-Field"
        (faction) -> (allowed), Forbids;
}

pub(super) fn write(book: &mut Book) {
    book.declares(POINTS);
}
