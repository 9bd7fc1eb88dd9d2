//! `interactions`.
