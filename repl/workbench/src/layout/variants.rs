//! Choosing a position's variants, and what else must change with them.

use sandtable_core::{Catalog, Faction, Named, Setup, Variant};
use sandtable_scripting::Settings;
use serde_json::{Value as Json, json};

use super::PositionKeys;
use super::edits::{LayoutEdit, forget_factions};
use super::faults::StartGame;
use super::fields::{FieldControl, FieldGroup, FieldOption, LayoutField};
use super::form::MOST_SEATS;
use crate::protocol::TextFile;
use crate::study::StudyVariant;

/// What makes a script a variant.
const MANIFEST: &str = "fn variant(";

/// A bundled variant is chosen by its name, and one of the user's own as `{ own: name }`.
fn option(name: &str, is_own: bool) -> FieldOption {
    if is_own {
        return FieldOption { value: json!({ "own": name }), label: name.into() };
    }
    FieldOption::new(name, name.trim_start_matches("variants/").trim_end_matches(".rhai").replace('_', " "))
}

fn option_of(variant: &StudyVariant) -> FieldOption {
    option(&variant.name, variant.text.is_some())
}

pub(super) fn field(variants: &[StudyVariant], scripts: &[TextFile], settings: &Settings) -> LayoutField {
    let chosen: Vec<_> = variants.iter().map(option_of).collect();
    let own = scripts.iter().filter(|file| file.text.contains(MANIFEST)).map(|file| option(&file.path, true));
    let bundled =
        settings.bundle.0.iter().filter(|(path, text)| path.starts_with("variants/") && text.contains(MANIFEST));
    let mut options: Vec<_> = own.chain(bundled.map(|(path, _)| option(path, false))).collect();
    options.retain(|option| chosen.iter().all(|it| it.value != option.value));
    LayoutField::new(
        FieldGroup::Game,
        vec!["variant".into()],
        "Variants".into(),
        FieldControl::Many { chosen, options },
    )
}

/// The variants after an edit, if it is an edit of them.
pub(super) fn after(edit: &LayoutEdit, variants: &[StudyVariant], scripts: &[TextFile]) -> Option<Vec<StudyVariant>> {
    let chosen = |value: &Json| {
        let kept = variants.iter().find(|variant| option_of(variant).value == *value).cloned();
        let own = || StudyVariant::among(scripts, value["own"].as_str()?);
        kept.or_else(own).or_else(|| value.as_str().map(StudyVariant::bundled))
    };
    match edit {
        LayoutEdit::Refresh => Some(up_to_date(variants, scripts)),
        LayoutEdit::Set { path, value } if *path == ["variant"] => {
            Some(value.as_array().into_iter().flatten().filter_map(chosen).collect())
        }
        _ => None,
    }
}

/// With a fresh copy of each that is one of these scripts.
pub(super) fn up_to_date(variants: &[StudyVariant], scripts: &[TextFile]) -> Vec<StudyVariant> {
    let fresh = |old: &StudyVariant| StudyVariant::among(scripts, &old.name).filter(|_| old.text.is_some());
    variants.iter().map(|old| fresh(old).unwrap_or_else(|| old.clone())).collect()
}

pub(super) fn catalog_of(variant: Option<&Variant>) -> Catalog {
    variant.map(|variant| variant.catalog().clone()).unwrap_or_default()
}

/// Seats the factions that have come with a change of variants, and takes out whatever has gone with it.
pub(super) fn refit(keys: &mut PositionKeys, earlier: Option<&Variant>, now: Option<&Variant>, start_game: StartGame) {
    let seated = keys.get("seats").and_then(Json::as_array).into_iter().flatten();
    let seated: Vec<String> = seated.filter_map(Json::as_str).map(String::from).collect();
    let catalog = catalog_of(now);
    let _catalog = catalog.in_force();
    let seats = seats_under(&catalog, &seated, &catalog_of(earlier));
    forget_factions(keys, &|id| seated.iter().any(|it| it == id) && !seats.iter().any(|seat| seat.id() == id));
    keys.insert("seats".into(), json!(seats));

    retain(keys, "params", &|name, _| now.is_some_and(|variant| variant.params().contains_key(name)));
    let mut bare = keys.clone();
    bare.retain(|key, _| Setup::GAME_KEYS.contains(&key.as_str()));
    let Ok(game) = start_game(&bare) else { return };
    retain(keys, "slots", &|name, _| game.declared_slots().iter().any(|slot| slot.name == name));
    retain(keys, "tokens", &|_, token| game.declared_tokens().iter().any(|[id, ..]| token["token"] == *id));
    retain(keys, "removed_forces", &|_, _| now.is_some());
}

/// A new faction takes the seat of the one that it replaces, or else a free one, or else the last printed faction's.
fn seats_under(catalog: &Catalog, seated: &[String], earlier: &Catalog) -> Vec<Faction> {
    let mut seats = Vec::new();
    for id in seated {
        let original = earlier.added_factions().find(|(_, added)| added.id == *id).and_then(|(_, it)| it.replaces);
        let seat = Faction::parse(id).ok().or(original).map(|seat| catalog.playing_as(seat));
        seats.extend(seat.filter(|seat| !seats.contains(seat)));
    }
    for (faction, added) in catalog.added_factions() {
        if seats.contains(&faction) || earlier.added_factions().any(|(_, known)| known.id == added.id) {
            continue;
        }
        if let Some(last) = seats.iter().rposition(|it| Faction::ALL.contains(it)).filter(|_| seats.len() >= MOST_SEATS)
        {
            seats.remove(last);
        }
        seats.push(faction);
    }
    for spare in catalog.factions() {
        if seats.len() < 2 && !seats.contains(&spare) {
            seats.push(spare);
        }
    }
    seats
}

/// Keeps some entries of a key's map or list, and takes the key out if none is left.
fn retain(keys: &mut PositionKeys, key: &str, is_kept: &dyn Fn(&str, &Json) -> bool) {
    match keys.get_mut(key) {
        Some(Json::Object(map)) => map.retain(|name, value| is_kept(name, value)),
        Some(Json::Array(list)) => list.retain(|value| is_kept("", value)),
        _ => {}
    }
    if keys.get(key).is_some_and(|left| *left == json!({}) || *left == json!([])) {
        keys.shift_remove(key);
    }
}
