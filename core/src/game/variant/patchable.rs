//! The numbers in the texts of rules, as a patch names them.

use std::ops::RangeInclusive;

use crate::rules::prelude::*;

/// A number in the text of a rule, which a game or a variant can patch.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Patchable {
    /// The rule.
    pub rule: Rule,
    /// What the patch calls the number.
    pub key: &'static str,
    /// Its value as printed.
    pub printed: u8,
    /// What it may be.
    pub range: RangeInclusive<u8>,
}

impl Patchable {
    /// All of them. The numbers of worlds, factions, leaders, cards and territories can be patched too.
    pub fn all() -> impl Iterator<Item = Self> {
        Printed::all().filter_map(|printed| {
            let (Printed::Figure(figure), PatchListing { rule, key, range, .. }) = (printed, printed.listing()) else {
                return None;
            };
            Some(Self { rule, key, printed: figure.printed(), range })
        })
    }
}
