//! Reading the map that a teacher gives to `guess` or `goal`, with the key named in every fault.

use rhai::{Array, Dynamic, FnPtr, Map, Variant};
use sandtable_core::{Action, nearest};

use crate::lessons::prose;
use crate::output::listed;

/// A value, or what is wrong with it.
pub(super) type KeyResult<T> = Result<T, String>;

/// The map given to `guess` or `goal`.
pub(super) struct LessonKeys(Map);

impl LessonKeys {
    pub(super) fn new(map: Map, known: &[&str]) -> KeyResult<LessonKeys> {
        let Some(key) = map.keys().find(|key| !known.contains(&key.as_str())) else { return Ok(LessonKeys(map)) };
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

    pub(super) fn list<T>(&self, key: &str, read: fn(&Dynamic) -> KeyResult<T>) -> KeyResult<Vec<T>> {
        Ok(self.optional(key, |value| list(value, read))?.unwrap_or_default())
    }
}

/// An array's items, or one item that stands alone.
pub(super) fn list<T>(value: &Dynamic, read: fn(&Dynamic) -> KeyResult<T>) -> KeyResult<Vec<T>> {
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

pub(super) fn closure(value: &Dynamic) -> KeyResult<FnPtr> {
    cast(value, "a closure, which begins |g|")
}

pub(super) fn action(value: &Dynamic) -> KeyResult<Action> {
    cast(value, "an action, such as pass()")
}
