//! Reads the plain parts of what a script gave. Each fault says what was expected.

use std::fmt;

use serde::Deserialize;
use serde_json::{Map, Value as Json};

use super::rhai::Rhai;
use crate::catalog::{LAST_TURN, Location, Named, Piece, Set, UnknownName};

/// What was read, or what is wrong with it.
pub(crate) type Read<T = ()> = Result<T, String>;

pub(crate) fn flag(json: &Json) -> Read<bool> {
    json.as_bool().ok_or_else(|| format!("expected true or false, not {}", Brief(json)))
}

pub(crate) fn text(json: &Json) -> Read<&str> {
    json.as_str().ok_or_else(|| format!("expected a name in quotes, not {}", Brief(json)))
}

pub(crate) fn named<T: Named>(json: &Json) -> Read<T> {
    id(text(json)?)
}

pub(crate) fn set<T: Named>(json: &Json) -> Read<Set<T>> {
    list(json)?.iter().map(named::<T>).collect()
}

pub(crate) fn place(json: &Json) -> Read<Location> {
    location(text(json)?)
}

pub(crate) fn location(text: &str) -> Read<Location> {
    Location::parse(text).map_err(|error| error.to_string())
}

pub(crate) fn number(json: &Json, most: u16) -> Read<u16> {
    let number = u16::deserialize(json).ok().filter(|number| *number <= most);
    number.ok_or_else(|| format!("expected a whole number from 0 to {most}, not {}", Brief(json)))
}

pub(crate) fn piece(name: &str) -> Read<Piece> {
    location(name)?.exact()?.piece().ok_or_else(|| format!("{name} is not on Arrakis"))
}

/// A turn of a game whose last turn is `last`. A game that a patch shortens can still be laid out in any printed turn.
pub(crate) fn turn(json: &Json, last: u8) -> Read<u8> {
    let last = last.max(LAST_TURN);
    match number(json, last.into()) {
        Ok(turn) if turn > 0 => Ok(turn as u8),
        _ => Err(format!("turns run from 1 to {last}, not {}", Brief(json))),
    }
}

pub(crate) fn list(json: &Json) -> Read<&[Json]> {
    json.as_array().map(Vec::as_slice).ok_or_else(|| format!("expected a list, not {}", Brief(json)))
}

pub(crate) fn map(json: &Json) -> Read<&Map<String, Json>> {
    json.as_object().ok_or_else(|| format!("expected a map, not {}", Brief(json)))
}

/// A map with none but these keys.
pub(crate) fn record<'a>(json: &'a Json, keys: &[&'static str]) -> Read<&'a Json> {
    match map(json)?.keys().find(|key| !keys.contains(&key.as_str())) {
        Some(key) => Err(UnknownName::new("key", key, keys.iter().copied()).to_string()),
        None => Ok(json),
    }
}

pub(crate) fn id<T: Named>(text: &str) -> Read<T> {
    T::parse(text).map_err(|error| error.to_string())
}

/// Quotes the start of a mistaken value.
pub(crate) struct Brief<'a>(pub(crate) &'a Json);

impl fmt::Display for Brief<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let whole = Rhai(self.0).to_string();
        write!(f, "{whole:.60}{}", if whole.chars().count() > 60 { "..." } else { "" })
    }
}
