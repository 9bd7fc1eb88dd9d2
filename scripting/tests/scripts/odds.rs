//! `odds`.
