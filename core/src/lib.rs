//! The rules of the Dune board game.

mod catalog;

pub use catalog::*;
