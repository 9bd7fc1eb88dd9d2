//! What Treachery cards and special Spice cards do. Plain weapons and defenses need nothing here: the catalog's matrix
//! is all there is to them.

mod ghola;
mod hajr;
pub(super) mod karama;
mod storm;
mod truthtrance;

use crate::rules::Book;

pub(super) fn write(book: &mut Book) {
    karama::write(book);
    truthtrance::write(book);
    ghola::write(book);
    hajr::write(book);
    storm::write(book);
}
