//! An action is a value: it can be quoted, done, listed, printed as the Rhai that makes it, and saved.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value as Json, json};

use super::input::{Brief, named, text};
use super::late_action::{UnreadArguments, names_an_addition};
use super::rhai::Rhai;
use super::spice::MOST_SPICE;
use super::value::Value;
use crate::catalog::Key;
use crate::catalog::{Catalog, Named, Rule, Set, UnknownName, Verb, same_name};

/// Something that a seat does. With keys left out it is a partial action, which options can complete.
///
/// ```
/// use sandtable_core::Action;
/// use serde_json::json;
///
/// let shipment = Action::parse("ship", &[json!({ "to": "Tuek's Sietch", "forces": 2 })])?;
/// assert_eq!(shipment.to_string(), r#"ship(#{ to: "tueks_sietch", forces: 2 })"#);
/// # Ok::<(), sandtable_core::BadAction>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Action {
    verb: Verb,
    /// The keys of `args`. Most keys that a form asks for are absent, and this says so without a search.
    keys: Set<Key>,
    /// In key order.
    args: Vec<(Key, Value)>,
    /// The arguments as they were written, if they name something that only a game can look up.
    pub(super) unread: Option<UnreadArguments>,
}

/// The emptied list of an action's arguments, which saves the next action an allocation.
#[derive(Default)]
pub(crate) struct ArgumentRoom(Vec<(Key, Value)>);

/// Why a call makes no action at all, whatever the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadAction(String);

impl fmt::Display for BadAction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for BadAction {}

impl From<Verb> for Action {
    fn from(verb: Verb) -> Self {
        Self { verb, keys: Set::EMPTY, args: Vec::new(), unread: None }
    }
}

impl Action {
    pub(crate) const PASS: &Self = &Self { verb: Verb::Pass, keys: Set::EMPTY, args: Vec::new(), unread: None };

    /// What it does.
    #[inline]
    pub fn verb(&self) -> Verb {
        self.verb
    }

    /// The value of `key`, if it has one.
    #[inline]
    pub fn get(&self, key: Key) -> Option<&Value> {
        if !self.keys.contains(key) {
            return None;
        }
        self.args.iter().find(|(has, _)| *has == key).map(|(_, value)| value)
    }

    /// The keys that it has.
    #[inline]
    pub(crate) fn keys(&self) -> Set<Key> {
        self.keys
    }

    /// Its keys and their values.
    pub fn args(&self) -> impl Iterator<Item = (Key, &Value)> {
        self.args.iter().map(|(key, value)| (*key, value))
    }

    /// The same action with `key` set.
    #[must_use]
    pub fn with(mut self, key: Key, value: impl Into<Value>) -> Self {
        self.set(key, value.into());
        self
    }

    /// The same action without `key`.
    #[must_use]
    pub fn without(mut self, key: Key) -> Self {
        self.remove(key);
        self
    }

    /// An action with no keys yet, which will put them in the room that another has left.
    pub(crate) fn in_room(verb: Verb, room: ArgumentRoom) -> Self {
        Self { verb, keys: Set::EMPTY, args: room.0, unread: None }
    }

    pub(crate) fn into_room(mut self) -> ArgumentRoom {
        self.args.clear();
        ArgumentRoom(self.args)
    }

    pub(crate) fn remove(&mut self, key: Key) {
        self.keys.remove(key);
        self.args.retain(|(has, _)| *has != key);
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, key: Key, value: Value) {
        // Forms read most keys in order. The value goes straight to the end, which spares a copy of it.
        let is_in_order = self.args.last().is_none_or(|(last, _)| *last < key);
        self.args.push((key, value));
        if !is_in_order {
            self.put_last_in_order();
        }
        self.keys.insert(key);
    }

    #[inline(never)]
    fn put_last_in_order(&mut self) {
        let Some((key, value)) = self.args.pop() else { return };
        let index = self.args.iter().take_while(|(has, _)| *has < key).count();
        if self.keys.contains(key) {
            self.args[index].1 = value;
        } else {
            self.args.insert(index, (key, value));
        }
    }

    /// Makes an action as the script function `name` does from its arguments. A key whose value is null is absent.
    ///
    /// If it names a faction, card or place that some [`Catalog`] adds, it is read by the game that judges it.
    pub fn parse(name: &str, arguments: &[Json]) -> Result<Self, BadAction> {
        let as_printed = |arguments: &[Json]| {
            let _printed = Catalog::PRINTED.in_force();
            Self::parse_within(name, arguments, MOST_SPICE)
        };
        as_printed(arguments).or_else(|fault| {
            match Verb::ALL.into_iter().find(|verb| verb.name() == name) {
                Some(verb) if verb != Verb::Pass && arguments.iter().any(names_an_addition) => {
                    // The first argument of `play` and `power` is part of the verb, and may well be a printed one.
                    let verb = as_printed(&arguments[..1]).map_or(verb, |it| it.verb);
                    Ok(Self { unread: Some(arguments.to_vec().into()), ..verb.into() })
                }
                // The catalog that is in force may know what a misspelt name was meant to be.
                _ => Err(Self::parse_within(name, arguments, MOST_SPICE).err().unwrap_or(fault)),
            }
        })
    }

    pub(super) fn parse_within(name: &str, arguments: &[Json], most: u16) -> Result<Self, BadAction> {
        let verb = Verb::ALL.into_iter().find(|verb| verb.name() == name);
        let verb = verb.ok_or_else(|| BadAction(UnknownName::new("action", name, Verb::names()).to_string()))?;
        Self::read(verb, arguments, most).map_err(|fault| BadAction(format!("{name}: {fault}")))
    }

    fn read(verb: Verb, arguments: &[Json], most: u16) -> Result<Self, String> {
        let (_, alone, keys) = verb.signature();
        let mut arguments = arguments.iter();
        let mut action = Self::from(match verb {
            Verb::Play(_) => Verb::Play(named(arguments.next().ok_or("which card?")?)?),
            Verb::Power(_) => {
                let id = text(arguments.next().ok_or("which rule?")?)?;
                Verb::Power(Rule::parse(id).map_err(|error| error.to_string())?)
            }
            verb => verb,
        });
        if let Some(key) = alone
            && let Some(json) = arguments.next().filter(|json| !json.is_null())
        {
            action.set(key, Value::from_json(key, json, most)?);
        }
        match (arguments.next(), arguments.next()) {
            (None, _) => {}
            (Some(Json::Object(map)), None) if !keys.is_empty() => action.read_keys(map, keys, most)?,
            (Some(other), None) if !keys.is_empty() => {
                return Err(format!("expected a map such as #{{ {}: ... }}, not {}", keys[0], Brief(other)));
            }
            _ => return Err("too many arguments".into()),
        }
        Ok(action)
    }

    fn read_keys(&mut self, map: &Map<String, Json>, keys: &[Key], most: u16) -> Result<(), String> {
        for (name, json) in map.iter().filter(|(_, json)| !json.is_null()) {
            let key = keys.iter().copied().find(|key| same_name(key.id(), name));
            let key = key.ok_or_else(|| UnknownName::new("key", name, keys.iter().map(|key| key.id())).to_string())?;
            // Several sources are forces named place by place.
            let key = if key == Key::From && json.is_object() { Key::Forces } else { key };
            if self.get(key).is_some() {
                return Err(match key {
                    Key::Forces => "a `from` with several sources counts the forces, so leave `forces` out".into(),
                    _ => format!("`{key}` is given twice"),
                });
            }
            let read = if matches!(self.verb, Verb::Power(_)) { Value::for_power } else { Value::from_json };
            self.set(key, read(key, json, most).map_err(|fault| format!("`{name}`: {fault}"))?);
        }
        Ok(())
    }

    /// The arguments with which its script function makes it.
    pub fn arguments(&self) -> Vec<Json> {
        if let Some(unread) = &self.unread {
            return unread.to_vec();
        }
        let (_, alone, _) = self.verb.signature();
        let mut arguments = match self.verb {
            Verb::Play(card) => vec![json!(card)],
            Verb::Power(rule) => vec![json!(rule)],
            _ => Vec::new(),
        };
        let names_sources = matches!(self.verb, Verb::Ship | Verb::Move) && self.get(Key::From).is_none();
        let entry = |(key, value): (Key, &Value)| match value {
            Value::ByPlace(_) if names_sources => (Key::From.id().to_owned(), value.to_json()),
            _ => (key.id().to_owned(), value.to_json()),
        };
        let map: Map<_, _> = self.args().filter(|(key, _)| Some(*key) != alone).map(entry).collect();
        match alone.map(|key| self.get(key)) {
            Some(Some(value)) => arguments.push(value.to_json()),
            Some(None) if !map.is_empty() => arguments.push(Json::Null),
            _ => {}
        }
        arguments.extend((!map.is_empty()).then_some(Json::Object(map)));
        arguments
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let arguments: Vec<_> = self.arguments().iter().map(|argument| Rhai(argument).to_string()).collect();
        write!(f, "{}({})", self.verb.name(), arguments.join(", "))
    }
}

/// Saved as its call: the function's name, then the arguments.
impl Serialize for Action {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq([json!(self.verb.name())].into_iter().chain(self.arguments()))
    }
}

impl<'de> Deserialize<'de> for Action {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Vec::<Json>::deserialize(deserializer)?.split_first() {
            // A log holds whatever was accepted, which in a stored game may be more than a script can name.
            Some((Json::String(name), arguments)) => {
                Self::parse_within(name, arguments, u16::MAX).map_err(serde::de::Error::custom)
            }
            _ => Err(serde::de::Error::custom("an action is a list that starts with its name")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fault(name: &str, argument: Json) -> String {
        Action::parse(name, &[argument]).unwrap_err().to_string()
    }

    #[test]
    fn several_sources_print_as_they_were_written() {
        let from = json!({ "from": { "kaitain": 2, "salusa_secundus": { "elite": 1 } }, "to": "carthag" });
        let action = Action::parse("ship", &[from]).unwrap();
        let printed = r#"ship(#{ to: "carthag", from: #{ kaitain: 2, salusa_secundus: #{ elite: 1 } } })"#;
        assert_eq!(action.to_string(), printed);
        assert_eq!(serde_json::from_value::<Action>(json!(action)).unwrap(), action);
    }

    #[test]
    fn a_fault_names_the_key_and_the_nearest_id() {
        assert_eq!(fault("ship", json!({ "forcse": 2 })), r#"ship: unknown key "forcse"; did you mean "forces"?"#);
        assert_eq!(
            fault("ship", json!({ "to": "arakeen" })),
            r#"ship: `to`: unknown place "arakeen"; did you mean "arrakeen"?"#
        );
        assert_eq!(
            fault("ship", json!({ "forces": -1 })),
            "ship: `forces`: expected a whole number from 0 to 20, not -1"
        );
    }
}
