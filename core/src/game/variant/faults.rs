//! Gathering every mistake in a stack of variants, each with where it stands.

use std::fmt;

use serde_json::Value as Json;

use super::reading::absence;
use crate::phases::alliance::NO_THIRD_ALLY;
use crate::phases::setup::NO_SEVENTH_SEAT;
use crate::rules::prelude::*;
use crate::state::input::{Read, list, map};

/// So many mistakes are enough to go on with, and a file that is all mistakes is refused quickly.
const MOST_FAULTS: usize = 50;

/// One mistake in what a variant says that it changes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct VariantFault {
    /// Which variant of the stack has it.
    pub layer: usize,
    /// The keys that lead to it. A rule goes by its id.
    pub path: Vec<String>,
    /// What is wrong.
    pub problem: String,
}

impl fmt::Display for VariantFault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for key in &self.path {
            write!(f, "{key:.60}: ")?;
        }
        f.write_str(&self.problem)
    }
}

/// Something that only one variant of a stack may decide.
struct SettledPoint {
    subject: String,
    /// Another variant may decide it too, if it gives this same value.
    value: Option<Json>,
    layer: usize,
}

/// Reads the parts of a variant's map, and notes each mistake without stopping.
pub(super) struct FaultList {
    /// The name of each variant.
    layers: Vec<String>,
    pub(super) layer: usize,
    path: Vec<String>,
    decisions: Vec<SettledPoint>,
    /// The ids of added things that a mistake has kept out of the catalog. To name one is no further mistake.
    pub(super) left_out: Vec<String>,
    pub(super) found: Vec<VariantFault>,
    /// How many have been met, whether or not they are listed.
    pub(super) met: usize,
}

impl FaultList {
    pub(super) fn new(layers: Vec<String>) -> Self {
        Self {
            layers,
            layer: 0,
            path: Vec::new(),
            decisions: Vec::new(),
            left_out: Vec::new(),
            found: Vec::new(),
            met: 0,
        }
    }

    pub(super) fn add(&mut self, problem: impl Into<String>) {
        self.met += 1;
        let problem: String = problem.into();
        let unknown = problem.split_once("unknown ").and_then(|(_, rest)| rest.split(['"', '.']).nth(1));
        if self.found.len() < MOST_FAULTS && !self.left_out.iter().any(|id| unknown == Some(id)) {
            self.found.push(VariantFault { layer: self.layer, path: self.path.clone(), problem });
        }
    }

    pub(super) fn note<T>(&mut self, read: Read<T>) -> Option<T> {
        read.map_err(|problem| self.add(problem)).ok()
    }

    /// Reads what lies under a key.
    pub(super) fn within<T>(&mut self, key: &str, read: impl FnOnce(&mut Self) -> T) -> T {
        self.path.push(key.into());
        let result = read(self);
        self.path.pop();
        result
    }

    /// Whether a value is a map. Any key of it but these is a mistake.
    pub(super) fn record(&mut self, json: &Json, keys: &[&'static str]) -> bool {
        let Some(map) = self.note(map(json)) else { return false };
        for key in map.keys().filter(|key| !keys.contains(&key.as_str())).take(MOST_FAULTS) {
            if let Some(why) = beyond_any_variant(key).filter(|_| self.path.is_empty()) {
                self.add(format!("{why}; take `{key:.60}` out"));
                continue;
            }
            let unknown = match nearest(key, keys.iter().copied()) {
                Some(_) => UnknownName::new("key", key, keys.iter().copied()),
                None => UnknownName::among("key", key, keys.to_vec()),
            };
            self.add(unknown.to_string());
        }
        true
    }

    /// Reads a key that may be absent.
    pub(super) fn key<'a, T>(
        &mut self,
        json: &'a Json,
        key: &str,
        read: impl FnOnce(&'a Json) -> Read<T>,
    ) -> Option<T> {
        let given = json.get(key).filter(|json| !json.is_null())?;
        self.within(key, |faults| faults.note(read(given)))
    }

    /// Reads a key that must be there. `example` is a value for it.
    pub(super) fn required<'a, T>(
        &mut self,
        json: &'a Json,
        (key, example): (&str, &str),
        read: impl FnOnce(&'a Json) -> Read<T>,
    ) -> Option<T> {
        // A misspelling of it has been reported already.
        let is_misspelt =
            json.as_object().into_iter().flatten().any(|(other, _)| other != key && self.has_suggested(other, key));
        if json[key].is_null() && !is_misspelt {
            let remedy = if json.get(key).is_some() { "give it a value" } else { "add it" };
            self.add(format!("{}; {remedy}, as in `{key}: {example}`", absence(json, key, "nothing")));
        }
        self.key(json, key, read)
    }

    fn has_suggested(&self, given: &str, meant: &str) -> bool {
        let suggestion = format!("unknown key {given:?}; did you mean {meant:?}?");
        self.found.iter().any(|fault| fault.path == self.path && fault.problem == suggestion)
    }

    /// Reads each entry of the map under a key, which may have at most so many.
    pub(super) fn entries<'a>(
        &mut self,
        json: &'a Json,
        key: &str,
        most: usize,
        mut read: impl FnMut(&mut Self, &'a str, &'a Json),
    ) {
        let entries = self.key(json, key, |json| at_most(most, map(json)?.iter()));
        for (name, json) in entries.into_iter().flatten() {
            self.within(key, |faults| faults.within(name, |faults| read(faults, name, json)));
        }
    }

    /// Reads each item of the list under a key, which may have at most so many.
    pub(super) fn items<'a>(
        &mut self,
        json: &'a Json,
        key: &str,
        most: usize,
        mut read: impl FnMut(&mut Self, &'a Json),
    ) {
        let items = self.key(json, key, |json| at_most(most, list(json)?.iter()));
        for json in items.into_iter().flatten() {
            self.within(key, |faults| read(faults, json));
        }
    }

    /// Says that this variant decides something, and returns whether it is the first to. It is a clash if another has
    /// decided otherwise.
    pub(super) fn decides(&mut self, subject: String, value: Option<Json>) -> bool {
        let is_anothers = |it: &&SettledPoint| it.layer != self.layer && same_name(&it.subject, &subject);
        let Some(earlier) = self.decisions.iter().find(is_anothers) else {
            self.decisions.push(SettledPoint { subject, value, layer: self.layer });
            return true;
        };
        if value.is_none() || earlier.value != value {
            let (one, other) = (&self.layers[earlier.layer], &self.layers[self.layer]);
            self.add(format!("{one} and {other} clash over {subject}; take it out of one of them, or play only one"));
        }
        false
    }
}

/// Why a variant cannot have a key, if it asks for what no game has room for.
fn beyond_any_variant(key: &str) -> Option<&'static str> {
    let wishes = [("seat", NO_SEVENTH_SEAT), ("player", NO_SEVENTH_SEAT), ("alli", NO_THIRD_ALLY)];
    wishes.into_iter().find(|(word, _)| key.contains(word)).map(|(_, why)| why)
}

fn at_most<I: ExactSizeIterator>(most: usize, items: I) -> Read<I> {
    if items.len() <= most { Ok(items) } else { Err(format!("there may be at most {most}")) }
}
