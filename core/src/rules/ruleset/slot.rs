//! A slot is something that a variant keeps: a number or a name, for each faction, for each place or for the table.

use serde_json::Value as Json;

use super::Ruleset;
use crate::catalog::{Faction, Factions, Named, Place, Rule};
use crate::state::input::{Read, location, named, number, text};
use crate::state::{Kept, MOST_SPICE, Memo, Public, Shown, Span};

#[derive(Clone, Debug)]
pub(crate) struct Slot {
    pub(crate) name: String,
    /// Its name as a heading.
    pub(crate) title: &'static str,
    /// The id under which the state holds it.
    pub(crate) id: Rule,
    pub(crate) span: Span,
    pub(crate) subject: SlotSubject,
    pub(crate) content: SlotContent,
    /// Whether only the faction that it belongs to knows it.
    pub(crate) is_secret: bool,
}

/// What a slot has a value for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SlotSubject {
    Faction,
    /// Each territory and world.
    Place,
    Table,
}

/// What sort of value a slot holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SlotContent {
    Number,
    Faction,
    Place,
    Leader,
    Card,
}

/// A faction that is playing.
fn seated_faction(json: &Json, seated: Factions) -> Read<Faction> {
    let faction = named(json)?;
    if seated.contains(faction) { Ok(faction) } else { Err(format!("{faction} is not playing")) }
}

fn first_place(json: &Json) -> Read<Place> {
    Ok(location(text(json)?)?.places().first().unwrap_or_default())
}

impl Slot {
    /// The slot of the faction or place that is named, or of the table, with nothing in it.
    pub(crate) fn at(&self, subject: Option<&Json>, seated: Factions) -> Read<Kept> {
        let of_table = Kept { id: self.id, span: self.span, faction: None, place: None, memo: None };
        let name = &self.name;
        match (self.subject, subject) {
            (SlotSubject::Table, None) => Ok(of_table),
            (SlotSubject::Faction, Some(json)) => Ok(Kept { faction: Some(seated_faction(json, seated)?), ..of_table }),
            (SlotSubject::Place, Some(json)) => {
                Ok(Kept { place: first_place(json)?.area().places().first(), ..of_table })
            }
            (SlotSubject::Table, Some(_)) => Err(format!("`{name}` belongs to the table, so name no faction or place")),
            (SlotSubject::Faction, None) => Err(format!("each faction has its own `{name}`, so name the faction")),
            (SlotSubject::Place, None) => Err(format!("each place has its own `{name}`, so name the place")),
        }
    }

    /// What it is to hold. It is empty at 0, or with no name.
    pub(crate) fn read(&self, json: &Json, seated: Factions) -> Read<Option<Memo>> {
        Ok(match self.content {
            SlotContent::Number => Some(number(json, MOST_SPICE)?).filter(|number| *number > 0).map(Memo::Number),
            _ if json.is_null() => None,
            SlotContent::Faction => Some(Memo::Faction(seated_faction(json, seated)?)),
            SlotContent::Place => Some(Memo::Place(first_place(json)?)),
            SlotContent::Leader => Some(Memo::Leader(named(json)?)),
            SlotContent::Card => Some(Memo::Card(named(json)?)),
        })
    }

    /// What it holds for one subject. `secrets` are those of that faction, if the slot is secret.
    pub(crate) fn get(&self, at: Kept, p: &Public, secrets: &[Kept]) -> Option<Memo> {
        match at.faction {
            Some(faction) if !self.is_secret => p.memo(self.id, faction),
            _ => p.kept.iter().chain(secrets).find(|kept| kept.is_at(&at))?.memo,
        }
    }

    /// That, as a script reads it.
    pub(crate) fn shown(&self, memo: Option<Memo>) -> Json {
        if memo.is_none() && self.content == SlotContent::Number { 0.into() } else { memo.shown() }
    }
}

impl Ruleset {
    /// A sentence that says what a slot now holds.
    pub(crate) fn slot_in_words(&self, kept: Kept) -> String {
        let Some(slot) = self.variant_slots().iter().find(|slot| slot.id == kept.id) else { return String::new() };
        let name = slot.name.replace('_', " ");
        let empty = if slot.content == SlotContent::Number { "0" } else { "empty" };
        let value = kept.memo.map_or(empty.into(), |memo| memo.to_string());
        match kept.faction.map(Named::name).or(kept.place.map(|place| place.area().name())) {
            Some(subject) => format!("The {name} of {subject} is now {value}"),
            None if slot.content == SlotContent::Number => format!("The count of {name} is now {value}"),
            None => format!("The {name} is now {value}"),
        }
    }
}
