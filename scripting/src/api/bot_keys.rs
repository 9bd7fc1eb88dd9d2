//! The keys that say which games bots play. They stand in one map with the keys of a game.

use rhai::Map;
use sandtable_core::{Level, Setup, nearest};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value as Json;

use super::convert::named;
use crate::host::Fallible;

/// What [`take`] wants of a count or a seed.
pub(super) const WHOLE: &str = "a whole number, 0 or more";

/// Refuses a key that is neither one of `own` nor a game's. The game would too, but could suggest only its own.
pub(super) fn check(keys: &Map, own: &[&str]) -> Fallible<()> {
    let known = || own.iter().chain(Setup::GAME_KEYS).chain(Setup::position_keys()).copied();
    let Some(key) = keys.keys().find(|key| !known().any(|known| known == *key)) else { return Ok(()) };
    let hint = nearest(key, known()).map(|near| format!("; did you mean {near:?}?"));
    Err(format!("unknown key {key:?}{}", hint.unwrap_or_default()).into())
}

/// Takes a key out, so that only the game's are left in the end.
pub(super) fn take<T: DeserializeOwned>(keys: &mut Json, key: &str, wanted: &str) -> Fallible<Option<T>> {
    let json = keys.as_object_mut().and_then(|keys| keys.shift_remove(key)).unwrap_or_default();
    Ok(Option::deserialize(&json).map_err(|_| format!("{key}: expected {wanted}, not {json}"))?)
}

/// Takes out `bots`.
pub(super) fn take_levels(keys: &mut Json) -> Fallible<Option<Vec<Level>>> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum OneOrMoreLevels {
        One(String),
        Several(Vec<String>),
    }
    let read = |levels| match levels {
        OneOrMoreLevels::One(name) => Ok(vec![named(&name)?]),
        OneOrMoreLevels::Several(names) if names.is_empty() => Err("bots: name at least one level of bot".into()),
        OneOrMoreLevels::Several(names) => names.iter().map(|name| named(name)).collect(),
    };
    take(keys, "bots", "a level, or a list of them")?.map(read).transpose()
}
