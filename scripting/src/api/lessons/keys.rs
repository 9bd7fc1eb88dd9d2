//! Reading the map that a teacher gives to `guess` or `goal`, with the key named in every fault.

use rhai::{Array, Dynamic, FnPtr, Map, Variant};
use sandtable_core::{Action, nearest};

use crate::lessons::prose;
use crate::wording::listed;

/// A value, or what is wrong with it.
pub(super) type Read<T> = Result<T, String>;

/// The map given to `guess` or `goal`.
pub(super) struct Keys(Map);

impl Keys {
    pub(super) fn new(map: Map, known: &[&str]) -> Read<Keys> {
        let Some(key) = map.keys().find(|key| !known.contains(&key.as_str())) else { return Ok(Keys(map)) };
        Err(match nearest(key, known.iter().copied()) {
            Some(near) => format!("unknown key `{key}`; did you mean `{near}`?"),
            None => format!("unknown key `{key}`; it is one of {}", listed(known)),
        })
    }

    pub(super) fn optional<T>(&self, key: &str, read: impl Fn(&Dynamic) -> Read<T>) -> Read<Option<T>> {
        self.0.get(key).map(read).transpose().map_err(|fault| format!("`{key}`: {fault}"))
    }

    pub(super) fn required<T>(&self, key: &str, read: impl Fn(&Dynamic) -> Read<T>) -> Read<T> {
        self.optional(key, read)?.ok_or_else(|| format!("`{key}` is missing"))
    }

    pub(super) fn list<T>(&self, key: &str, read: fn(&Dynamic) -> Read<T>) -> Read<Vec<T>> {
        Ok(self.optional(key, |value| list(value, read))?.unwrap_or_default())
    }
}

/// An array's items, or one item that stands alone.
pub(super) fn list<T>(value: &Dynamic, read: fn(&Dynamic) -> Read<T>) -> Read<Vec<T>> {
    cast::<Array>(value, "an array").unwrap_or_else(|_| vec![value.clone()]).iter().map(read).collect()
}

pub(super) fn cast<T: Variant + Clone>(value: &Dynamic, wanted: &str) -> Read<T> {
    value.flatten_clone().try_cast().ok_or_else(|| format!("expected {wanted}"))
}

pub(super) fn string(value: &Dynamic) -> Read<String> {
    cast(value, "a string")
}

pub(super) fn text(value: &Dynamic) -> Read<String> {
    prose(&string(value)?)
}

pub(super) fn closure(value: &Dynamic) -> Read<FnPtr> {
    cast(value, "a closure, which begins |g|")
}

pub(super) fn action(value: &Dynamic) -> Read<Action> {
    cast(value, "an action, such as pass()")
}
