//! The controls of the layout form, and how the shape of a key unfolds into them.

use sandtable_core::{Card, Faction, Game, KeyNames, KeyShape, Leader, Named, Place, Territory};
use sandtable_scripting::sentence;
use serde::Serialize;
use serde_json::{Value as Json, json};
use ts_rs::TS;

use super::PositionKeys;
use super::edits::value_at;
use super::modules;
use crate::id::Id;

#[derive(Serialize, TS)]
pub(super) struct LayoutField {
    group: FieldGroup,
    path: Vec<String>,
    label: String,
    help: &'static str,
    control: FieldControl,
}

#[derive(Clone, Copy, PartialEq, Serialize, TS)]
#[serde(tag = "kind", content = "seat", rename_all = "snake_case")]
pub(super) enum FieldGroup {
    /// Of the place that is selected.
    Selected,
    /// Who plays, and by which rules. A new game has only these and the rulings.
    Game,
    Moment,
    Seat(Id<Faction>),
    Tokens,
    Decks,
    Rulings,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(super) enum FieldControl {
    /// Off, the key is taken out.
    Toggle {
        on: bool,
        when_on: Json,
    },
    Number {
        value: Option<u64>,
        least: u64,
        most: u64,
    },
    Text {
        value: String,
    },
    One {
        chosen: Json,
        options: Vec<FieldOption>,
    },
    /// The options are what can still be added.
    Many {
        chosen: Vec<FieldOption>,
        options: Vec<FieldOption>,
    },
}

#[derive(Clone, Serialize, TS)]
pub(super) struct FieldOption {
    pub(super) value: Json,
    pub(super) label: String,
}

impl FieldOption {
    pub(super) fn new(value: impl Serialize, label: impl std::fmt::Display) -> FieldOption {
        FieldOption { value: json!(value), label: sentence(label) }
    }

    pub(super) fn all<T: Named>(values: impl IntoIterator<Item = T>) -> Vec<FieldOption> {
        values.into_iter().map(|value| FieldOption::new(value.id(), value.name())).collect()
    }
}

impl LayoutField {
    pub(super) fn new(group: FieldGroup, path: Vec<String>, label: String, control: FieldControl) -> LayoutField {
        LayoutField { group, path, label, help: "", control }
    }

    /// Lets nothing more be added to a list.
    pub(super) fn close(&mut self) {
        if let FieldControl::Many { options, .. } = &mut self.control {
            options.clear();
        }
    }
}

/// The fields of a position, as they are gathered.
pub(super) struct FieldList<'a> {
    pub(super) keys: &'a PositionKeys,
    /// What the game has for the keys that have a default.
    pub(super) defaults: PositionKeys,
    pub(super) game: &'a Game,
    pub(super) selected: Option<Place>,
    pub(super) group: FieldGroup,
    pub(super) fields: Vec<LayoutField>,
}

impl FieldList<'_> {
    fn value(&self, path: &[String]) -> Json {
        let is_stated = self.keys.contains_key(&path[0])
            && !matches!(path[0].as_str(), "spice" | "board_spice" | "rulings" | "params");
        let default = || value_at(&self.defaults, path).filter(|_| !is_stated);
        value_at(self.keys, path).or_else(default).cloned().unwrap_or_default()
    }

    fn add(&mut self, path: &[&str], label: &str, control: impl FnOnce(Json) -> FieldControl) {
        let path: Vec<String> = path.iter().map(|part| (*part).into()).collect();
        let control = control(self.value(&path));
        self.fields.push(LayoutField::new(self.group, path, label.into(), control));
    }

    /// Puts a sentence under the field that was added last.
    pub(super) fn explain(&mut self, help: &'static str) {
        if let Some(field) = self.fields.last_mut() {
            field.help = help;
        }
    }

    pub(super) fn number(&mut self, path: &[&str], label: &str, least: u64, most: u64) {
        self.add(path, label, |value| FieldControl::Number { value: value.as_u64(), least, most });
    }

    pub(super) fn text(&mut self, path: &[&str], label: &str) {
        let text = |value: Json| value.as_str().map_or_else(|| value.to_string(), String::from);
        self.add(path, label, |value| FieldControl::Text { value: text(value) });
    }

    pub(super) fn one(&mut self, path: &[&str], label: &str, options: Vec<FieldOption>) {
        self.add(path, label, |chosen| FieldControl::One { chosen, options });
    }

    pub(super) fn one_or_none(&mut self, path: &[&str], label: &str, options: Vec<FieldOption>) {
        self.one(path, label, [vec![FieldOption::new(Json::Null, "none")], options].concat());
    }

    /// `repeats` is whether an option may be chosen more than once.
    pub(super) fn many(&mut self, path: &[&str], label: &str, mut options: Vec<FieldOption>, repeats: bool) {
        self.add(path, label, |value| {
            let known = |value: &Json| options.iter().find(|option| option.value == *value).cloned();
            let unknown =
                |value: &Json| FieldOption::new(value, value.as_str().map_or(value.to_string(), String::from));
            let values = value.as_array().cloned().unwrap_or_default();
            let chosen = values.iter().map(|value| known(value).unwrap_or_else(|| unknown(value))).collect();
            options.retain(|option| repeats || !values.contains(&option.value));
            FieldControl::Many { chosen, options }
        });
    }

    pub(super) fn shaped(&mut self, path: &[&str], label: &str, shape: KeyShape) {
        match shape {
            KeyShape::Flag => self.add(path, label, |it| FieldControl::Toggle { on: it == true, when_on: json!(true) }),
            KeyShape::Number(least, most) => self.number(path, label, least.into(), most.into()),
            KeyShape::OneNumber(numbers) => {
                self.one_or_none(path, label, numbers.iter().map(|it| FieldOption::new(it, it)).collect())
            }
            KeyShape::One(names) => {
                self.one_or_none(path, label, self.options_under(path, names));
                if let Some(here) = self.selected_among(names) {
                    let toggle = |it: Json| FieldControl::Toggle { on: it == here, when_on: json!(here) };
                    self.for_the_selected(|list| list.add(path, label, toggle));
                }
            }
            KeyShape::Many(names) => {
                self.many(path, label, self.options_under(path, names), matches!(names, KeyNames::Cards))
            }
            KeyShape::Map(names, &inner) => {
                let options = self.options_under(path, names);
                for option in &options {
                    let id = option.value.as_str().unwrap_or_default();
                    let (group, label) = match modules::seat_of(path, id) {
                        Some((seat, label)) => (FieldGroup::Seat(Id(seat)), label),
                        None => (self.group, format!("{label}: {}", option.label)),
                    };
                    self.in_group(group, |list| list.shaped(&[path, &[id]].concat(), &label, inner));
                }
                let territory = self.selected.and_then(Place::territory).map(Named::id);
                let is_listed =
                    |id: &&str| matches!(names, KeyNames::Listed(_)) && options.iter().any(|it| it.value == *id);
                if let Some(here) = self.selected_among(names).or(territory.filter(is_listed)) {
                    self.for_the_selected(|list| list.shaped(&[path, &[here]].concat(), label, inner));
                }
            }
            // Only a variant knows the shape of these, and `homebrew` has their fields.
            KeyShape::Free => {}
            KeyShape::Record(parts) => {
                for &(key, title, inner) in parts {
                    self.shaped(&[path, &[key]].concat(), &format!("{label}: {title}"), inner);
                }
            }
        }
    }

    pub(super) fn for_the_selected(&mut self, add: impl FnOnce(&mut Self)) {
        self.in_group(FieldGroup::Selected, add);
    }

    fn in_group(&mut self, group: FieldGroup, add: impl FnOnce(&mut Self)) {
        let earlier = std::mem::replace(&mut self.group, group);
        add(self);
        self.group = earlier;
    }

    /// The id under which the selected place is among these names.
    fn selected_among(&self, names: KeyNames) -> Option<&'static str> {
        let place = self.selected.filter(|place| place.piece().is_some())?;
        match names {
            KeyNames::Places => Some(place.id()),
            KeyNames::StrongholdsUnless(module) if self.game.read().modules().contains(module) => {
                place.territory().map(Named::id)
            }
            KeyNames::Strongholds | KeyNames::StrongholdsUnless(_) => {
                place.territory().filter(|it| it.is_stronghold()).map(Named::id)
            }
            _ => None,
        }
    }

    fn options_under(&self, path: &[&str], names: KeyNames) -> Vec<FieldOption> {
        let mut options = self.options(names);
        options.retain(|option| modules::is_offered(self.game, path, option.value.as_str().unwrap_or_default()));
        options
    }

    pub(super) fn options(&self, names: KeyNames) -> Vec<FieldOption> {
        let reader = self.game.read();
        let mut options = match names {
            KeyNames::Seats => return FieldOption::all(self.game.seats()),
            KeyNames::Leaders => {
                let is_here = |leader: &Leader| leader.faction().is_none_or(|it| self.game.seats().contains(&it));
                let owner = |leader: Leader| leader.faction().map(|it| format!(" ({it})")).unwrap_or_default();
                let option = |leader: Leader| FieldOption::new(leader, format!("{leader}{}", owner(leader)));
                return Leader::known().iter().filter(is_here).map(option).collect();
            }
            KeyNames::Listed(all) => return all().into_iter().map(|(id, name)| FieldOption::new(id, name)).collect(),
            KeyNames::Cards => FieldOption::all(Card::known()),
            KeyNames::Places => FieldOption::all(reader.arrakis().iter()),
            KeyNames::StrongholdsUnless(module) if self.game.read().modules().contains(module) => FieldOption::all(
                Territory::known().iter().filter(|it| it.places().iter().any(|place| reader.arrakis().contains(place))),
            ),
            KeyNames::Strongholds | KeyNames::StrongholdsUnless(_) => {
                let is_here = |it: &Territory| it.places().iter().any(|place| reader.strongholds().contains(place));
                FieldOption::all(Territory::known().iter().filter(is_here))
            }
        };
        options.sort_by(|one, other| one.label.cmp(&other.label));
        options
    }
}
