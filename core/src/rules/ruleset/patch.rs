//! A `patch`, of a game or of a variant: other values for printed numbers, and other names.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Value as Json, json};

use crate::catalog::{
    Card, Faction, Leader, MOST_CARDS, Named, Numbers, PatchListing, Printed, Rule, Set, SpiceCard, Territory,
    UnknownName, World, ensure, same_name,
};
use crate::state::input::{Brief, Read, map, text};

/// The key under which a thing is renamed.
const NAME: &str = "name";

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Patch {
    /// In the order of [`Printed::all`].
    pub(crate) numbers: Numbers,
    /// By id.
    pub(crate) names: BTreeMap<String, String>,
}

/// The id of everything that has a name to change.
fn named_things() -> impl Iterator<Item = &'static str> {
    fn ids<T: Named>() -> impl Iterator<Item = &'static str> {
        T::known().iter().map(T::id)
    }
    let of_factions = ids::<Faction>().chain(ids::<Leader>()).chain(ids::<World>());
    of_factions.chain(ids::<Card>()).chain(ids::<Territory>()).chain(ids::<SpiceCard>())
}

impl Patch {
    /// Reads what is to be changed of one thing or rule. `advice` says what to do about a rule that has no numbers.
    pub(crate) fn add(&mut self, subject: &str, changes: &Json, advice: fn(Rule) -> String) -> Read {
        let own: Vec<_> = Printed::all().filter(|it| same_name(it.listing().subject, subject)).collect();
        let thing = named_things().find(|id| same_name(id, subject));
        if own.is_empty() && thing.is_none() {
            let known = named_things().chain(Printed::all().map(|it| it.listing().subject));
            return Err(match Rule::parse_among(subject, &[]) {
                Ok(rule) => format!("{rule} has no number that can be patched{}", advice(rule)),
                Err(_) => UnknownName::new("name", subject, known).to_string(),
            });
        }
        for (key, json) in map(changes)?.iter().filter(|(_, json)| !json.is_null()) {
            match (own.iter().find(|it| it.listing().key == key), thing) {
                (Some(printed), _) => self.set(*printed, json)?,
                (None, Some(id)) if key == NAME => _ = self.names.insert(id.into(), text(json)?.trim().into()),
                (None, _) => {
                    let keys = own.iter().map(|it| it.listing().key).chain(thing.map(|_| NAME));
                    return Err(UnknownName::among("key", key, keys.collect()).to_string());
                }
            }
        }
        Ok(())
    }

    fn set(&mut self, printed: Printed, json: &Json) -> Read {
        let PatchListing { subject, key, range, .. } = printed.listing();
        let number = json.as_u64().and_then(|number| number.try_into().ok()).filter(|number| range.contains(number));
        let Some(number) = number else {
            let (least, most) = range.into_inner();
            return Err(format!("`{key}` is a whole number from {least} to {most}, not {}", Brief(json)));
        };
        ensure!(self.numbers.get(printed).is_none(), "`{key}` of {subject} is given twice");
        self.numbers.0.push((printed, number));
        self.numbers.0.sort_by_cached_key(|(printed, _)| Printed::all().position(|other| other == *printed));
        Ok(())
    }

    /// Each thing that it changes, with the key and the new value.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (&str, &'static str, Json)> {
        let numbers = self.numbers.0.iter().map(|(printed, number)| (printed.listing(), number));
        let numbers = numbers.map(|(listing, number)| (listing.subject, listing.key, json!(number)));
        numbers.chain(self.names.iter().map(|(id, name)| (id.as_str(), NAME, json!(name))))
    }
}

impl Numbers {
    /// Refuses numbers that are each in range, and that together make no game.
    pub(crate) fn check(&self) -> Read {
        if self.0.is_empty() {
            return Ok(());
        }
        let copies = |card: Card| self.get(Printed::Copies(card)).unwrap_or(card.copies(Set::all()));
        let cards: usize = Card::known().iter().map(|card| usize::from(copies(card) + u8::from(card.in_cache()))).sum();
        ensure!(
            cards <= MOST_CARDS,
            "with every card set and the cache that makes {cards} Treachery cards, and {MOST_CARDS} is the most"
        );
        for faction in Faction::known() {
            let forces = self.get(Printed::Forces(faction)).unwrap_or(faction.forces());
            let elites = self.get(Printed::Elites(faction)).unwrap_or(faction.starred());
            ensure!(
                elites <= forces,
                "{faction} would have {elites} elites among {forces} forces; patch its `elites` too"
            );
        }
        Ok(())
    }
}

impl Serialize for Patch {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut all = json!({});
        for (subject, key, value) in self.entries() {
            all[subject][key] = value;
        }
        all.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Patch {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut patch = Self::default();
        for (subject, changes) in BTreeMap::<String, Json>::deserialize(deserializer)? {
            let added = patch.add(&subject, &changes, |_| String::new());
            added.map_err(|fault| serde::de::Error::custom(format_args!("{subject:.60}: {fault}")))?;
        }
        Ok(patch)
    }
}
