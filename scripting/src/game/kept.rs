//! What a variant keeps and sets, in words: its parameters, its slots and its tokens.

use sandtable_core::{Faction, Location, Reader};
use serde_json::Value as Json;

use crate::output::listed;

/// `bounty 1, greedy no`.
pub(super) fn params_in_words(reader: &Reader) -> String {
    let param = |(name, value): (&String, &Json)| match value {
        Json::String(text) => format!("{name} {text}"),
        Json::Bool(flag) => format!("{name} {}", if *flag { "yes" } else { "no" }),
        other => format!("{name} {other}"),
    };
    listed(reader.get("params").unwrap_or_default().as_object().into_iter().flatten().map(param))
}

/// The slots that hold something of which the reader knows: `rival (schemers guild), worms 2`.
pub fn slots_in_words(reader: &Reader) -> String {
    let entry = |(name, value): (&String, &Json)| match value {
        _ if is_blank(value) => None,
        Json::String(id) => Some(format!("{name} {id}")),
        number => Some(format!("{name} {number}")),
    };
    let slot = |(name, value): (&String, &Json)| match value {
        Json::Object(each) if !is_blank(value) => Some(format!("{name} ({})", listed(each.iter().filter_map(entry)))),
        _ => entry((name, value)),
    };
    listed(reader.get("slots").unwrap_or_default().as_object().into_iter().flatten().filter_map(slot))
}

/// Whether a slot holds nothing, for anyone or anywhere.
pub(crate) fn is_blank(slot: &Json) -> bool {
    match slot {
        Json::Object(each) => each.values().all(is_blank),
        value => value.is_null() || *value == 0,
    }
}

/// `Snare in Carthag (Schemers, face down, 1)`. The game's catalog must be in force.
pub(super) fn tokens_in_words(reader: &Reader) -> String {
    let catalog = reader.catalog();
    let token = |token: &Json| {
        let kind = catalog.additions()?.tokens.iter().find(|kind| token["token"] == kind.id)?;
        let place = Location::parse(token["place"].as_str()?).ok()?;
        let owner = token["faction"].as_str().and_then(|id| catalog.find::<Faction>(id).ok());
        let is_face_down = token["face_down"] == true;
        let notes = [
            owner.map(|owner| owner.to_string()),
            is_face_down.then(|| "face down".to_owned()),
            token["number"].as_u64().filter(|number| is_face_down || *number > 0).map(|number| number.to_string()),
        ];
        let notes = listed(notes.into_iter().flatten());
        let preposition = if place.area().world().is_some() { "on" } else { "in" };
        let lying = format!("{} {preposition} {place}", kind.name);
        Some(if notes.is_empty() { lying } else { format!("{lying} ({notes})") })
    };
    listed(reader.get("tokens").unwrap_or_default().as_array().into_iter().flatten().filter_map(token))
}
