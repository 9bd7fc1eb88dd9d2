//! Tools that explore a position, a ruling or a pair of rules.
