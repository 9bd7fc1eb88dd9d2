//! Values on their way between Rhai and the core, which reads and writes JSON.

use rhai::{Array, Dynamic, Map};
use sandtable_core::{Faction, Game, Named, Rule};
use serde::Serialize;
use serde_json::Value as Json;

use crate::host::{Fallible, ScriptContext};

/// No position or action is nearly this deep. A map can contain itself through a closure's capture.
const DEEPEST: usize = 16;

/// Throws an error that the core has put into words.
pub(crate) fn thrown<T>(result: Result<T, impl ToString>) -> Fallible<T> {
    result.map_err(|error| error.to_string().into())
}

pub(crate) fn named<T: Named>(name: &str) -> Fallible<T> {
    thrown(T::parse(name))
}

/// A faction that plays in this game.
pub(super) fn seated(game: &Game, name: &str) -> Fallible<Faction> {
    let _catalog = game.catalog().in_force();
    let faction = named(name)?;
    if game.seats().contains(&faction) { Ok(faction) } else { Err(format!("{faction} is not playing").into()) }
}

/// A printed rule, or one of a variant that the script has played with.
pub(crate) fn rule(context: &ScriptContext, id: &str) -> Fallible<Rule> {
    thrown(context.variants.parse(id))
}

/// A script's plain data as JSON.
pub(crate) fn to_json(value: &Dynamic) -> Fallible<Json> {
    nested_json(value, DEEPEST)
}

fn nested_json(value: &Dynamic, depth: usize) -> Fallible<Json> {
    let depth = depth.checked_sub(1).ok_or("this value is nested too deeply")?;
    if let Some(array) = value.read_lock::<Array>() {
        array.iter().map(|item| nested_json(item, depth)).collect()
    } else if let Some(map) = value.read_lock::<Map>() {
        map.iter().map(|(key, item)| Ok((key.to_string(), nested_json(item, depth)?))).collect()
    } else if let Ok(float) = value.as_float() {
        Ok(serde_json::Number::from_f64(float).ok_or_else(|| format!("{float} is not a number"))?.into())
    } else if value.is_unit() {
        Ok(Json::Null)
    } else if let Ok(number) = value.as_int() {
        Ok(number.into())
    } else if let Ok(flag) = value.as_bool() {
        Ok(flag.into())
    } else if let Ok(text) = value.as_immutable_string_ref() {
        Ok(text.as_str().into())
    } else {
        Err("only numbers, strings, true, false, (), arrays and maps can be used here".into())
    }
}

/// What the core says, as a script's plain data.
pub(crate) fn to_rhai(context: &ScriptContext, value: impl Serialize) -> Fallible<Dynamic> {
    Ok(from_json(thrown(serde_json::to_value(value))?, context))
}

/// The same, for what is JSON already.
pub(crate) fn from_json(json: Json, context: &ScriptContext) -> Dynamic {
    match json {
        Json::Null => Dynamic::UNIT,
        Json::Bool(flag) => flag.into(),
        Json::Number(number) => {
            number.as_i64().map_or_else(|| number.as_f64().unwrap_or_default().into(), Dynamic::from)
        }
        Json::String(text) => text.into(),
        Json::Array(items) => items.into_iter().map(|item| from_json(item, context)).collect::<Array>().into(),
        Json::Object(map) => {
            for key in map.keys() {
                context.vocabulary.borrow_mut().learn_key(key);
            }
            map.into_iter().map(|(key, item)| (key.into(), from_json(item, context))).collect::<Map>().into()
        }
    }
}
