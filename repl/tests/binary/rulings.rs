//! `rulings`.
