//! Lessons, which are scripts.
