//! Reading a map whose keys may hold closures and actions, with the key named in every fault.

use std::fmt::Display;
use std::ops::RangeInclusive;

use rhai::{Array, Dynamic, FnPtr, INT, Map, Variant};
use sandtable_core::{Action, nearest};

use crate::lessons::prose;
use crate::output::listed;

/// A value, or what is wrong with it.
pub(super) type KeyResult<T> = Result<T, String>;

/// The map given to a function such as `goal` or `find_line`.
pub(super) struct NamedKeys(Map);

impl NamedKeys {
    pub(super) fn new(map: Map, known: &[&str]) -> KeyResult<NamedKeys> {
        let Some(key) = map.keys().find(|key| !known.contains(&key.as_str())) else { return Ok(NamedKeys(map)) };
        Err(match nearest(key, known.iter().copied()) {
            Some(near) => format!("unknown key `{key}`; did you mean `{near}`?"),
            None => format!("unknown key `{key}`; it is one of {}", listed(known)),
        })
    }

    pub(super) fn optional<T>(&self, key: &str, read: impl Fn(&Dynamic) -> KeyResult<T>) -> KeyResult<Option<T>> {
        self.0.get(key).map(read).transpose().map_err(|fault| format!("`{key}`: {fault}"))
    }

    pub(super) fn required<T>(&self, key: &str, read: impl Fn(&Dynamic) -> KeyResult<T>) -> KeyResult<T> {
        self.optional(key, read)?.ok_or_else(|| format!("`{key}` is missing"))
    }

    pub(super) fn list<T>(&self, key: &str, read: impl Fn(&Dynamic) -> KeyResult<T>) -> KeyResult<Vec<T>> {
        Ok(self.optional(key, |value| list(value, &read))?.unwrap_or_default())
    }
}

/// An array's items, or one item that stands alone.
pub(super) fn list<T>(value: &Dynamic, read: impl Fn(&Dynamic) -> KeyResult<T>) -> KeyResult<Vec<T>> {
    cast::<Array>(value, "an array").unwrap_or_else(|_| vec![value.clone()]).iter().map(read).collect()
}

pub(super) fn cast<T: Variant + Clone>(value: &Dynamic, wanted: &str) -> KeyResult<T> {
    value.flatten_clone().try_cast().ok_or_else(|| format!("expected {wanted}"))
}

pub(super) fn string(value: &Dynamic) -> KeyResult<String> {
    cast(value, "a string")
}

pub(super) fn text(value: &Dynamic) -> KeyResult<String> {
    prose(&string(value)?)
}

/// A whole number in a range.
pub(super) fn number<T: TryFrom<INT> + PartialOrd + Display>(
    value: &Dynamic,
    range: RangeInclusive<T>,
) -> KeyResult<T> {
    let number = value.flatten_clone().as_int().ok().and_then(|number| T::try_from(number).ok());
    let wanted = || format!("expected a whole number from {} to {}", range.start(), range.end());
    number.filter(|number| range.contains(number)).ok_or_else(wanted)
}

pub(super) fn closure(value: &Dynamic) -> KeyResult<FnPtr> {
    cast(value, "a closure, which begins |g|")
}

pub(super) fn action(value: &Dynamic) -> KeyResult<Action> {
    cast(value, "an action, such as pass()")
}
