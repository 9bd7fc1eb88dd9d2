//! What Treachery cards and special Spice cards do. Plain weapons and defenses need nothing here: the catalog's matrix
//! is all there is to them.

mod amal;
mod ghola;
pub(super) mod hajr;
mod hands;
pub(super) mod karama;
mod maneuvers;
mod ornithopter;
pub(super) mod recruits;
mod residual_poison;
mod sapho;
mod spice;
mod storm;
pub(super) mod truthtrance;
pub(super) mod weapons;

use crate::rules::Book;

pub(super) fn write(book: &mut Book) {
    karama::write(book);
    truthtrance::write(book);
    ghola::write(book);
    hajr::write(book);
    storm::write(book);
    spice::write(book);
    amal::write(book);
    recruits::write(book);
    ornithopter::write(book);
    sapho::write(book);
    hands::write(book);
    residual_poison::write(book);
    weapons::write(book);
    maneuvers::write(book);
}
