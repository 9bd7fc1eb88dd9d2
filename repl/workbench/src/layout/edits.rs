//! One change to a position's keys, with what must change along with it.

use sandtable_core::{Faction, MOST_SPICE, Named, Place, Setup};
use serde::Deserialize;
use serde_json::{Value as Json, json};
use ts_rs::TS;

use super::PositionKeys;
use super::faults::{SoundPart, StartGame};
use super::forces::{self, BrushKind, ForceGroup};
use super::{homebrew, modules};

/// No key lies deeper.
const DEEPEST_PATH: usize = 4;

#[derive(Deserialize, TS)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum LayoutEdit {
    /// A null takes the key out.
    Set { path: Vec<String>, value: Json },
    /// Adds to what the selected place has, or with a negative number takes from it.
    Brush { kind: BrushKind, by: i8 },
    /// Takes a fresh copy of each variant that is one of the user's scripts.
    Refresh,
}

impl LayoutEdit {
    pub(super) fn apply(
        self,
        keys: &mut PositionKeys,
        selected: Option<Place>,
        sound: &SoundPart,
        start_game: StartGame,
    ) {
        match (self, selected) {
            (LayoutEdit::Set { path, .. }, _) if path.len() > DEEPEST_PATH => {}
            (LayoutEdit::Set { path, value }, _) => match (ForceGroup::at(&path), path.as_slice()) {
                (Some(group), _) => {
                    let count = value.as_u64().unwrap_or_default().min(u8::MAX.into()) as u8;
                    forces::change(keys, sound, group, |_| count, start_game);
                }
                (_, [top, index, key]) if top == "tokens" => homebrew::change_token(keys, index, key, value),
                (_, [top, name]) if top == "params" => {
                    write(keys, &path, homebrew::parameter(&sound.game, name, value))
                }
                _ => set(keys, &path, value, sound, start_game),
            },
            (LayoutEdit::Brush { kind: BrushKind::Forces(faction, kind), by }, Some(place)) => {
                let Ok(faction) = faction.read() else { return };
                let group = ForceGroup { faction, place, kind };
                forces::change(keys, sound, group, |count| count.saturating_add_signed(by), start_game);
            }
            (LayoutEdit::Brush { kind: BrushKind::Spice, by }, Some(place)) if place.piece().is_some() => {
                let spice = sound.game.read().spice_at(place).saturating_add_signed(by.into()).min(MOST_SPICE);
                set(keys, &["board_spice".into(), place.id().into()], json!(spice), sound, start_game);
            }
            (LayoutEdit::Brush { kind: BrushKind::Storm, .. }, Some(place)) => {
                keys.extend(place.piece().and_then(|it| it.sector()).map(|sector| ("storm".into(), json!(sector))));
            }
            (LayoutEdit::Brush { .. } | LayoutEdit::Refresh, _) => {}
        }
    }
}

fn set(keys: &mut PositionKeys, path: &[String], mut value: Json, sound: &SoundPart, start_game: StartGame) {
    let Some(top) = path.first().map(String::as_str) else { return };
    let is_of_a_component = Setup::component_keys().any(|key| key.name == top);
    // A key with a default, such as the Tech Tokens' owners, keeps the rest of it when one entry is changed.
    if is_of_a_component && path.len() > 1 && !keys.contains_key(top) {
        let mut standing = sound.game.read().get(top).and_then(|it| it.as_object().cloned()).unwrap_or_default();
        standing.retain(|_, value| !value.is_null() && *value != json!([]));
        keys.insert(top.into(), standing.into());
    }
    let keeps_an_empty_list = path.len() == 1 && (is_of_a_component || Setup::GAME_KEYS.contains(&top));
    if (value == json!([]) && !keeps_an_empty_list) || (top == "board_spice" && value == 0) {
        value = Json::Null;
    }
    write(keys, path, value);
    if top == "seats" {
        let seats = keys.get("seats").and_then(Json::as_array).cloned().unwrap_or_default();
        forget_factions(keys, &|id| Faction::parse(id).is_ok() && !seats.contains(&json!(id)));
    }
    if Setup::GAME_KEYS.contains(&top) {
        forget_what_left_the_game(keys, start_game);
    }
    if matches!(top, "modules" | "locations") {
        modules::forget_forces_in_lost_locations(keys);
    }
}

/// Takes out all that speaks of factions that have left their seats.
pub(super) fn forget_factions(keys: &mut PositionKeys, has_left: &dyn Fn(&str) -> bool) {
    let names_one = |json: &Json| json.as_str().is_some_and(has_left);
    let forget_in = |json: &mut Json| match json {
        Json::Object(map) => map.retain(|key, value| !has_left(key) && !names_one(value)),
        Json::Array(list) => list
            .retain(|it| !names_one(&it["faction"]) && !it.as_array().is_some_and(|pair| pair.iter().any(names_one))),
        _ => {}
    };
    for (key, value) in keys.iter_mut().filter(|(key, _)| *key != "params") {
        forget_in(value);
        if let ("slots", Json::Object(slots)) = (key.as_str(), value) {
            slots.values_mut().for_each(forget_in);
        }
    }
}

/// The keys of a faction or a module that is no longer played have no fields, so they could not be cleared by hand.
fn forget_what_left_the_game(keys: &mut PositionKeys, start_game: StartGame) {
    let mut bare = keys.clone();
    bare.retain(|key, _| Setup::GAME_KEYS.contains(&key.as_str()));
    let Ok(game) = start_game(&bare) else { return };
    for key in Setup::component_keys().filter(|key| game.absence_of(key.rule).is_some()) {
        keys.shift_remove(key.name);
    }
    modules::forget_decks(keys, &game);
}

pub(super) fn value_at<'a>(keys: &'a PositionKeys, path: &[String]) -> Option<&'a Json> {
    let (top, rest) = path.split_first()?;
    rest.iter().try_fold(keys.get(top)?, |json, part| json.get(part))
}

/// A null takes the key out, and with it any map that this leaves empty.
pub(super) fn write(keys: &mut PositionKeys, path: &[String], value: Json) {
    let Some((key, rest)) = path.split_first() else { return };
    let value = if rest.is_empty() {
        value
    } else {
        let mut inner = keys.get(key).and_then(Json::as_object).cloned().unwrap_or_default();
        write(&mut inner, rest, value);
        if inner.is_empty() { Json::Null } else { inner.into() }
    };
    if value.is_null() {
        keys.shift_remove(key);
    } else {
        keys.insert(key.clone(), value);
    }
}
