//! Each faction's advantages, alliance advantages and special Karama power.

pub(super) mod atreides;
pub(super) mod bene_gesserit;
pub(super) mod choam;
pub(super) mod duke;
pub(super) mod ecaz;
mod emperor;
pub(super) mod fremen;
mod guild;
pub(super) mod harkonnen;
pub(super) mod ixians;
pub(super) mod moritani;
pub(crate) mod richese;
pub(super) mod tleilaxu;

use crate::rules::Book;

pub(super) fn write(book: &mut Book) {
    atreides::write(book);
    harkonnen::write(book);
    fremen::write(book);
    emperor::write(book);
    guild::write(book);
    bene_gesserit::write(book);
    ixians::write(book);
    tleilaxu::write(book);
    choam::write(book);
    richese::write(book);
    ecaz::write(book);
    moritani::write(book);
    duke::write(book);
}
