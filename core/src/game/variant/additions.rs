//! Reading the factions, cards, places, Spice cards and tokens that a stack of variants adds, into one catalog.
//!
//! A thing that has a mistake is still added if it can be, so that the rules that name it have no mistake of their own.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use serde_json::Value as Json;

use super::faults::{FaultList, VariantFault};
use super::functions::VariantLayer;
use crate::powers;
use crate::rules::prelude::*;
use crate::state::input::{Brief, Read, flag, named, piece, text};

/// More of any kind than a catalog has room for. The catalog says what the room is.
const MOST_OF_A_KIND: usize = 100;

/// The keys of a variant that add things.
pub(super) const KEYS: [&str; 5] = ["factions", "cards", "places", "spice_cards", "tokens"];

pub(super) fn read(layers: &[VariantLayer], faults: &mut FaultList) -> Catalog {
    let _printed = Catalog::PRINTED.in_force();
    let mut all = Additions::default();
    for (index, VariantLayer { manifest, .. }) in layers.iter().enumerate() {
        faults.layer = index;
        all.factions.extend(each(manifest, "factions", faults, read_faction));
        all.cards.extend(each(manifest, "cards", faults, read_card));
        all.places.extend(each(manifest, "places", faults, read_place));
        all.spice_cards.extend(each(manifest, "spice_cards", faults, read_spice_card));
        all.tokens.extend(each(manifest, "tokens", faults, read_token));
    }
    // A catalog names the first thing that it cannot take, so each is left out in turn.
    loop {
        let BadAddition { id, problem } = match Catalog::new(all.clone()) {
            Ok(catalog) => return catalog,
            Err(bad) => bad,
        };
        for faction in all.factions.extract_if(.., |it| it.id == id) {
            faults.left_out.extend(faction.leaders.into_iter().map(|leader| leader.id).chain([faction.world.id]));
        }
        faults.left_out.push(id.clone());
        all.cards.retain(|it| it.id != id);
        all.places.retain(|it| it.id != id);
        all.spice_cards.retain(|it| it.id != id);
        all.tokens.retain(|it| it.id != id);
        faults.found.extend(locate(layers, id, problem));
    }
}

fn locate(layers: &[VariantLayer], id: String, problem: String) -> Option<VariantFault> {
    let mut keys = (0..layers.len()).flat_map(|layer| KEYS.map(|key| (layer, key)));
    let (layer, key) = keys.find(|(layer, key)| layers[*layer].manifest[key].get(&id).is_some())?;
    Some(VariantFault { layer, path: vec![key.into(), id], problem })
}

fn each<T>(
    json: &Json,
    key: &str,
    faults: &mut FaultList,
    read: fn(&mut FaultList, &str, &Json) -> Option<T>,
) -> Vec<T> {
    let mut things = Vec::new();
    faults.entries(json, key, MOST_OF_A_KIND, |faults, id, json| {
        let subject =
            if key == "spice_cards" { format!("the Spice card {id:.60}") } else { format!("the id {id:.60}") };
        if faults.decides(subject, None) {
            things.extend(read(faults, id, json));
        }
    });
    things
}

fn in_range(range: RangeInclusive<u8>) -> impl FnOnce(&Json) -> Read<u8> {
    move |json| {
        let number = json.as_u64().and_then(|number| number.try_into().ok()).filter(|number| range.contains(number));
        let (least, most) = range.into_inner();
        number.ok_or_else(|| format!("expected a whole number from {least} to {most}, not {}", Brief(json)))
    }
}

fn words(json: &Json) -> Read<String> {
    Ok(text(json)?.trim().into())
}

/// A thing's name. Without one it goes by the words of its id.
fn name(faults: &mut FaultList, id: &str, json: &Json) -> String {
    let of_id = || id.split('_').map(sentence).collect::<Vec<_>>().join(" ");
    faults.key(json, "name", words).unwrap_or_else(of_id)
}

fn read_faction(faults: &mut FaultList, id: &str, json: &Json) -> Option<AddedFaction> {
    let keys = [
        "name",
        "forces",
        "elites",
        "spice",
        "free_revival",
        "start",
        "leaders",
        "world",
        "borrows",
        "replaces",
        "colour",
    ];
    faults.record(json, &keys).then_some(())?;
    let name = name(faults, id, json);
    let forces = faults.key(json, "forces", in_range(1..=Faction::FORCES)).unwrap_or(Faction::FORCES);

    let mut start = Vec::new();
    faults.entries(json, "start", Faction::FORCES.into(), |faults, place, json| {
        start.extend(faults.note(in_range(1..=forces)(json)).map(|count| (place.to_owned(), count)));
    });
    let elites = faults.key(json, "elites", in_range(0..=forces)).unwrap_or(0);
    let mut borrows = Vec::new();
    faults.items(json, "borrows", MOST_OF_A_KIND, |faults, json| {
        borrows.extend(faults.note(read_borrowed(json, elites)))
    });

    Some(AddedFaction {
        id: id.into(),
        forces,
        elites,
        spice: faults.required(json, ("spice", "5"), in_range(0..=99)).unwrap_or(0),
        free_revival: faults.required(json, ("free_revival", "2"), in_range(0..=Faction::FORCES)).unwrap_or(0),
        start,
        leaders: read_leaders(faults, id, json),
        world: faults.within("world", |faults| read_world(faults, id, forces, &json["world"])),
        borrows,
        replaces: faults.key(json, "replaces", named),
        colour: faults.key(json, "colour", words),
        name,
    })
}

fn read_borrowed(json: &Json, elites: u8) -> Read<Rule> {
    let id = text(json)?;
    let borrowable = || Rule::all().filter(|rule| rule.is_borrowable()).map(Rule::id);
    let rule = Rule::parse_among(id, &[]).map_err(|_| UnknownName::new("advantage", id, borrowable()).to_string())?;
    powers::additions::check_borrowed(rule)?;
    powers::additions::check_elites(rule, elites)?;
    Ok(rule)
}

/// The strongest first, as the printed ones are listed.
fn read_leaders(faults: &mut FaultList, faction: &str, json: &Json) -> Vec<AddedLeader> {
    let mut leaders = Vec::new();
    faults.required(json, ("leaders", "#{ karr: #{ name: \"Karr\", strength: 5 } }"), Ok);
    faults.entries(json, "leaders", MOST_OF_A_KIND, |faults, id, json| {
        if faults.record(json, &["name", "strength"]) && faults.decides(format!("the id {id:.60}"), None) {
            let strength = faults.required(json, ("strength", "3"), in_range(0..=20)).unwrap_or(0);
            leaders.push(AddedLeader { id: id.into(), name: name(faults, id, json), strength });
        }
    });
    leaders.sort_by_key(|leader| Reverse(leader.strength));

    let has_none_on_purpose = json["leaders"].as_object().is_some_and(|leaders| leaders.is_empty());
    if leaders.is_empty() && !has_none_on_purpose {
        let id = format!("{faction:.30}_leader");
        leaders.push(AddedLeader { name: id.clone(), id, strength: 0 });
    }
    leaders
}

/// What a faction does not say of its world is as on most printed cards.
fn read_world(faults: &mut FaultList, faction: &str, forces: u8, json: &Json) -> AddedWorld {
    if !json.is_null() {
        faults.record(json, &["id", "name", "high_from", "high_battle", "low_battle", "occupied_spice"]);
    }
    let own_id = faults.key(json, "id", words).filter(|id| faults.decides(format!("the id {id:.60}"), None));
    let id = own_id.unwrap_or_else(|| format!("{faction:.30}_world"));
    let mut number = |key| faults.key(json, key, in_range(0..=21)).unwrap_or(2);
    AddedWorld {
        high_battle: number("high_battle"),
        low_battle: number("low_battle"),
        occupied_spice: number("occupied_spice"),
        high_from: faults.key(json, "high_from", in_range(1..=forces)).unwrap_or(forces.div_ceil(4)),
        name: name(faults, &id, json),
        id,
    }
}

fn read_card(faults: &mut FaultList, id: &str, json: &Json) -> Option<AddedCard> {
    faults.record(json, &["name", "like", "copies"]).then_some(())?;
    let read_like = |json| named(json).and_then(|like| powers::additions::check_like(like).map(|()| like));
    Some(AddedCard {
        id: id.into(),
        name: name(faults, id, json),
        like: faults.key(json, "like", read_like),
        copies: faults.key(json, "copies", in_range(1..=8)).unwrap_or(1),
    })
}

fn read_place(faults: &mut FaultList, id: &str, json: &Json) -> Option<AddedPlace> {
    faults.record(json, &["name", "inside", "stronghold", "income", "faction"]).then_some(())?;
    let inside = faults.required(json, ("inside", "\"pasty_mesa:7\""), |json| piece(text(json)?));
    Some(AddedPlace {
        id: id.into(),
        name: name(faults, id, json),
        inside: inside.unwrap_or(Piece::PolarSink),
        is_stronghold: faults.key(json, "stronghold", flag).unwrap_or(false),
        income: faults.key(json, "income", in_range(0..=20)).unwrap_or(0),
        faction: faults.key(json, "faction", words),
    })
}

fn read_spice_card(faults: &mut FaultList, id: &str, json: &Json) -> Option<AddedSpiceCard> {
    faults.record(json, &["name", "place", "spice"]).then_some(())?;
    let place = faults.required(json, ("place", "\"basin:9\""), |json| piece(text(json)?));
    let spice = faults.required(json, ("spice", "8"), in_range(0..=99));
    Some(AddedSpiceCard { id: id.into(), name: name(faults, id, json), place: place?, spice: spice? })
}

fn read_token(faults: &mut FaultList, id: &str, json: &Json) -> Option<AddedToken> {
    faults.record(json, &["name"]).then(|| AddedToken { id: id.into(), name: name(faults, id, json) })
}
