//! Each faction's advantages, alliance advantages and special Karama power.

pub(super) mod atreides;
mod bene_gesserit;
mod emperor;
mod fremen;
mod guild;
mod harkonnen;

use crate::rules::Book;

pub(super) fn write(book: &mut Book) {
    atreides::write(book);
    harkonnen::write(book);
    fremen::write(book);
    emperor::write(book);
    guild::write(book);
    bene_gesserit::write(book);
}
