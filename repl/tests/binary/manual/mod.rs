//! The manual is true: its examples run, it shows what they print, and its links lead somewhere.
//!
//! CONTRIBUTING.md says what each kind of block is held to.

#[cfg(unix)]
mod examples;
mod links;
mod page;
