//! The fields that a variant brings: its parameters, its slots and its tokens, and forces that are out of the game.

use sandtable_core::sheet::{DeclaredSlot, SlotHolds, SlotPer};
use sandtable_core::{Faction, Game, KeyNames, Location, MOST_SPICE, Named, Place};
use sandtable_scripting::{printable, sentence};
use serde_json::{Value as Json, json};

use super::PositionKeys;
use super::fields::{FieldControl, FieldGroup, FieldList, FieldOption, LayoutField};
use crate::id::Id;

const HIGHEST_PARAMETER: u64 = 1_000_000;
const HIGHEST_TOKEN: u64 = 99;

pub(super) fn of_the_parameters(list: &mut FieldList) {
    for (name, usual) in list.game.variant().into_iter().flat_map(|variant| variant.params()) {
        let (path, label) = (["params", name], sentence(name.replace('_', " ")));
        match usual {
            Json::Bool(_) => {
                list.one(&path, &label, vec![FieldOption::new(true, "yes"), FieldOption::new(false, "no")])
            }
            _ if usual.as_u64().is_some_and(|it| it <= HIGHEST_PARAMETER) => {
                list.number(&path, &label, 0, HIGHEST_PARAMETER)
            }
            _ => list.text(&path, &label),
        }
    }
}

/// A number that may be negative or have a fraction is typed as text.
pub(super) fn parameter(game: &Game, name: &str, typed: Json) -> Json {
    let usual = game.variant().and_then(|variant| variant.params().get(name));
    let number = typed.as_str().and_then(|text| text.trim().parse().ok()).map(Json::Number);
    number.filter(|_| usual.is_some_and(Json::is_number)).unwrap_or(typed)
}

pub(super) fn of_the_position(list: &mut FieldList) {
    let game = list.game;
    for slot in game.declared_slots() {
        of_a_slot(list, slot);
    }
    for seat in game.seats().into_iter().filter(|_| game.variant().is_some()) {
        list.group = FieldGroup::Seat(Id(seat));
        let (all, elites) = (game.rulebook().forces(seat), game.rulebook().starred(seat));
        list.number(&["removed_forces", seat.id(), "normal"], "Forces out of the game", 0, (all - elites).into());
        if elites > 0 {
            list.number(&["removed_forces", seat.id(), "elite"], "Elites out of the game", 0, elites.into());
        }
    }
    if !game.declared_tokens().is_empty() {
        of_the_tokens(list);
    }
}

fn of_a_slot(list: &mut FieldList, slot: DeclaredSlot) {
    let add = |list: &mut FieldList, subject: &[&str], label: &str| {
        let path = [&["slots", slot.name], subject].concat();
        let options = match slot.holds {
            SlotHolds::Number => return list.number(&path, label, 0, MOST_SPICE.into()),
            SlotHolds::Faction => list.options(KeyNames::Seats),
            SlotHolds::Leader => list.options(KeyNames::Leaders),
            SlotHolds::Card => list.options(KeyNames::Cards),
            SlotHolds::Place => {
                super::places(list.game).into_iter().map(|it| FieldOption::new(short_id(it), it)).collect()
            }
        };
        list.one_or_none(&path, label, options);
    };
    match slot.per {
        SlotPer::Table => {
            list.group = FieldGroup::Tokens;
            add(list, &[], slot.title);
        }
        SlotPer::Faction => {
            for seat in list.game.seats() {
                list.group = FieldGroup::Seat(Id(seat));
                add(list, &[seat.id()], &format!("{}{}", slot.title, if slot.is_secret { " (secret)" } else { "" }));
            }
        }
        SlotPer::Place => {
            if let Some(place) = list.selected.filter(|place| *place != Place::Tanks) {
                list.group = FieldGroup::Selected;
                add(list, &[place.area().id()], slot.title);
            }
        }
    }
}

/// As a game writes it: without a sector, if its territory has only one.
fn short_id(place: Place) -> &'static str {
    Location::Place(place).id()
}

fn place_of(token: &Json) -> Option<Place> {
    Location::parse(token["place"].as_str()?).ok()?.places().iter().next()
}

/// "Schemers Snare in Carthag, face down".
fn token_in_words(game: &Game, token: &Json) -> String {
    let name = game.declared_tokens().into_iter().find(|[id, ..]| token["token"] == *id).map(|[_, name, _]| name);
    let (Some(name), Some(place)) = (name, place_of(token)) else { return printable(&token.to_string()) };
    let owner = token["faction"].as_str().and_then(|id| Faction::parse(id).ok());
    let owner = owner.map(|owner| format!("{owner} ")).unwrap_or_default();
    format!("{owner}{name} in {place}{}", if token["face_down"] == true { ", face down" } else { "" })
}

/// The list of them all. Those that can be added lie in the selected place, where each also has its number.
fn of_the_tokens(list: &mut FieldList) {
    let game = list.game;
    let laid = list.keys.get("tokens").and_then(Json::as_array).cloned().unwrap_or_default();
    let option = |token: &Json| FieldOption::new(token, token_in_words(game, token));
    let field = |group, options| {
        let control = FieldControl::Many { chosen: laid.iter().map(option).collect(), options };
        LayoutField::new(group, vec!["tokens".into()], "Tokens of the variant".into(), control)
    };
    list.fields.push(field(FieldGroup::Tokens, Vec::new()));
    list.explain("To put one down, first point at its place.");

    let Some(place) = list.selected.filter(|place| *place != Place::Tanks) else { return };
    let here = || laid.iter().enumerate().filter(|(_, token)| place_of(token) == Some(place));
    let mut options = Vec::new();
    for [id, ..] in game.declared_tokens() {
        let owned = game.seats().into_iter().flat_map(|seat| [(Some(seat), false), (Some(seat), true)]);
        for (owner, face_down) in [(None, false)].into_iter().chain(owned) {
            if !here().any(|(_, token)| token["token"] == id && token["faction"] == json!(owner)) {
                let mut token =
                    json!({ "token": id, "place": short_id(place), "faction": owner, "face_down": face_down });
                token.as_object_mut().into_iter().for_each(|keys| keys.retain(|_, it| !it.is_null() && *it != false));
                options.push(option(&token));
            }
        }
    }
    list.fields.push(field(FieldGroup::Selected, options));
    for (index, token) in here() {
        let value = Some(token["number"].as_u64().unwrap_or_default());
        let path = vec!["tokens".into(), index.to_string(), "number".into()];
        let label = format!("Number on the {}", token_in_words(game, token));
        let control = FieldControl::Number { value, least: 0, most: HIGHEST_TOKEN };
        list.fields.push(LayoutField::new(FieldGroup::Selected, path, label, control));
    }
}

/// Sets one key of the token that has this index in the list.
pub(super) fn change_token(keys: &mut PositionKeys, index: &str, key: &str, value: Json) {
    let token = index.parse::<usize>().ok().and_then(|index| keys.get_mut("tokens")?.get_mut(index)?.as_object_mut());
    if let Some(token) = token {
        super::edits::write(token, &[key.into()], value);
    }
}
