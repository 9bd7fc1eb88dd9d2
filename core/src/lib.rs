//! The rules of the Dune board game.
