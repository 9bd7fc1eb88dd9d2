//! A variant's `patch`: other values for printed numbers.

use std::ops::RangeInclusive;

use serde_json::Value as Json;

use super::printed;
use crate::rules::prelude::*;
use crate::state::input::{Brief, Read, map};

/// A number in the text of a rule, which a variant can patch.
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

pub(super) fn read(json: &Json) -> Read<Numbers> {
    let mut numbers = Numbers::default();
    for (subject, keys) in map(json)? {
        let own: Vec<_> = Printed::all().filter(|it| same_name(it.listing().subject, subject)).collect();
        if own.is_empty() {
            return Err(match Rule::parse_among(subject, &[]) {
                Ok(rule) => match printed::check_separable(rule) {
                    Ok(()) => format!("{rule} has no number that can be patched; rewrite it in `rules`"),
                    Err(fixed) => format!("{rule} has no number that can be patched. {fixed}"),
                },
                Err(_) => UnknownName::new("name", subject, Printed::all().map(|it| it.listing().subject)).to_string(),
            });
        }
        let name_subject = |fault: String| format!("{subject}: {fault}");
        for (key, json) in map(keys).map_err(name_subject)? {
            numbers.0.push(read_number(&own, key, json).map_err(name_subject)?);
        }
    }
    check(&numbers)?;
    Ok(numbers)
}

fn read_number(own: &[Printed], key: &str, json: &Json) -> Read<(Printed, u8)> {
    let unknown = || UnknownName::among("number", key, own.iter().map(|it| it.listing().key).collect()).to_string();
    let printed = *own.iter().find(|it| it.listing().key == key).ok_or_else(unknown)?;
    let range = printed.listing().range;
    match json.as_u64().and_then(|number| number.try_into().ok()).filter(|number| range.contains(number)) {
        Some(number) => Ok((printed, number)),
        None => {
            Err(format!("`{key}` is a whole number from {} to {}, not {}", range.start(), range.end(), Brief(json)))
        }
    }
}

fn check(numbers: &Numbers) -> Read {
    for (index, (printed, _)) in numbers.0.iter().enumerate() {
        if numbers.0[..index].iter().any(|(earlier, _)| earlier == printed) {
            let PatchListing { subject, key, .. } = printed.listing();
            return Err(format!("`{key}` of {subject} is given twice"));
        }
    }
    let copies = |card: Card| numbers.get(Printed::Copies(card)).unwrap_or(card.copies(Set::all()));
    let cards: usize = Card::known().iter().map(|card| usize::from(copies(card)) + usize::from(card.in_cache())).sum();
    let most = Stack::new().capacity();
    if cards > most {
        return Err(format!(
            "with every card set and the cache that makes {cards} Treachery cards, and {most} is the most"
        ));
    }
    Ok(())
}
