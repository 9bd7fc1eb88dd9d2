//! Reading the map that a game is made from.

use std::fmt;

use serde_json::{Map, Value as Json};

use crate::catalog::{Named, same_name};
use crate::state::input::{Read, list, map, named};

/// Reads keys, gathering every fault instead of stopping at the first.
pub(crate) struct SetupKeys<'a> {
    map: &'a Map<String, Json>,
    faults: Vec<String>,
}

impl<'a> SetupKeys<'a> {
    pub(crate) fn new(map: &'a Map<String, Json>) -> Self {
        Self { map, faults: Vec::new() }
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &'a String> + use<'a> {
        self.map.keys()
    }

    /// Notes a fault that names its own key.
    pub(crate) fn fault(&mut self, fault: impl fmt::Display) {
        self.faults.push(fault.to_string());
    }

    pub(crate) fn take_faults(&mut self) -> Vec<String> {
        std::mem::take(&mut self.faults)
    }

    pub(crate) fn get(&self, key: &str) -> Option<&'a Json> {
        self.map.get(key).filter(|json| !json.is_null())
    }

    /// Whether a key is a list that has `value` in it.
    pub(crate) fn lists<T: Named>(&self, key: &str, value: T) -> bool {
        let items = self.get(key).and_then(Json::as_array);
        items.is_some_and(|items| items.iter().any(|item| named(item) == Ok(value)))
    }

    pub(crate) fn note<T>(&mut self, path: impl fmt::Display, read: Read<T>) -> Option<T> {
        read.map_err(|fault| self.fault(format_args!("{path}: {fault}"))).ok()
    }

    pub(crate) fn is_faultless(&self) -> bool {
        self.faults.is_empty()
    }

    pub(crate) fn one<T>(&mut self, key: &str, read: impl FnOnce(&'a Json) -> Read<T>) -> Option<T> {
        self.get(key).and_then(|json| self.note(key, read(json)))
    }

    /// Reads each item of a list.
    pub(crate) fn each(&mut self, key: &str, mut read: impl FnMut(&'a Json) -> Read) {
        for item in self.one(key, list).unwrap_or_default() {
            self.note(key, read(item));
        }
    }

    /// Reads each entry of a map.
    pub(crate) fn entries(&mut self, key: &str, mut read: impl FnMut(&mut Self, &'a str, &'a Json) -> Read) {
        let mut seen: Vec<&str> = Vec::new();
        for (name, json) in self.one(key, map).into_iter().flatten().filter(|(_, json)| !json.is_null()) {
            let twin = seen.iter().find(|other| same_name(other, name));
            let read = twin.map_or_else(|| read(self, name, json), |twin| Err(format!("it is also given as {twin:?}")));
            seen.extend(read.is_ok().then_some(name.as_str()));
            self.note(format_args!("{key}.{name:.60}"), read);
        }
    }
}
