//! The designer's lab: one question asked of many games.

pub(crate) mod sweep;

pub use sweep::Export;
