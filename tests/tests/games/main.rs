//! The tests that play many games. They are one program, so that the long ones run beside the short.

mod bots;
mod catalogs;
mod positions;
mod properties;
mod unchanged;
mod variants;
mod whole_games;
