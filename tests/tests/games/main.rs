//! The tests that play many games. They are one program, so that the long ones run beside the short.

mod borrowing;
mod bots;
mod bots_and_variants;
mod catalogs;
mod positions;
mod properties;
mod rulings;
mod search;
mod twins;
mod unchanged;
mod variants;
mod whole_games;

/// The program's allocator, with which these games take less time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
