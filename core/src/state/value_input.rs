//! How each key of an action reads what a script gave for it.

use serde_json::Value as Json;

use super::count::Count;
use super::input::set;
use super::input::{Brief, Read, flag, location, named, number, text};
use super::value::{Cards, Pick, Value};
use crate::catalog::{
    Area, Card, Faction, Key, Leader, Location, Named, Rule, Skill, Token, UnknownName, ValueSort, Word, ensure,
    nearest,
};

/// The most characters that free text may have.
pub const LONGEST_TEXT: usize = 500;

impl Value {
    /// Reads what was given for `key`, where a number may be at most `most`.
    pub(super) fn from_json(key: Key, json: &Json, most: u16) -> Read<Self> {
        Self::read(key.sort(), json, most)
    }

    /// The same for a key of a power, which may also take a list of territories or a step backwards.
    pub(super) fn for_power(key: Key, json: &Json, most: u16) -> Read<Self> {
        match (key, json.as_i64()) {
            (Key::Place, _) if json.is_array() => Ok(Self::list(set::<Area>(json)?)),
            (Key::Sectors, Some(sectors @ -99..0)) => Ok(Self::Negative(sectors.unsigned_abs() as u16)),
            _ => Self::from_json(key, json, most),
        }
    }

    fn read(sort: ValueSort, json: &Json, most: u16) -> Read<Self> {
        let one_of = |kind| {
            let name = text(json)?;
            sort.find(name).ok_or_else(|| UnknownName::new(kind, name, sort.ids()).to_string())
        };
        Ok(match (sort, json) {
            (ValueSort::Flag, _) | (ValueSort::Any, Json::Bool(_)) => Self::Flag(flag(json)?),
            (ValueSort::Any, Json::Number(n)) if n.is_f64() => Self::read(ValueSort::Dial, json, most)?,
            (ValueSort::Number, _) | (ValueSort::Any, Json::Number(_)) => Self::Number(number(json, most)?),
            (ValueSort::Dial, Json::Number(n)) => Self::Dial(n.clone().try_into()?),
            (ValueSort::Dial, _) => return Err(format!("expected a number, not {}", Brief(json))),
            (ValueSort::Any, Json::Array(names)) if names.iter().any(names_only_a_leader) => {
                let leaders = set::<Leader>(json)?;
                ensure!(leaders.len() == names.len(), "a leader is named twice");
                Self::list(leaders)
            }
            (ValueSort::Place, _) => Self::Place(location(text(json)?)?),
            (ValueSort::PlaceOrFaction, _) => match sort.find(text(json)?) {
                Some(value) => value,
                // The fault is told as of whichever was meant.
                None => match nearest(text(json)?, sort.ids()).map(Location::parse) {
                    Some(Err(_)) => Self::read(ValueSort::Faction, json, most)?,
                    _ => Self::read(ValueSort::Place, json, most)?,
                },
            },
            (ValueSort::Faction, _) => Self::Faction(named(json)?),
            (ValueSort::Card, _) => Self::Card(named(json)?),
            (ValueSort::Cards | ValueSort::Any, Json::Array(cards)) if cards.len() <= Cards::new().capacity() => {
                Self::cards(cards.iter().map(named::<Card>).collect::<Result<_, _>>()?)
            }
            (ValueSort::Cards, _) | (ValueSort::Any, Json::Array(_)) => {
                return Err(format!("expected a list of at most 16 cards, not {}", Brief(json)));
            }
            (ValueSort::Leader, _) => Self::Leader(named(json)?),
            (ValueSort::Forces | ValueSort::Any, Json::Object(map)) if map.keys().any(|key| !names_a_type(key)) => {
                let group = |(place, count): (&String, _)| Ok((location(place)?, Count::from_json(count)?));
                Self::ByPlace(map.iter().map(group).collect::<Read<_>>()?)
            }
            (ValueSort::Forces, _) | (ValueSort::Any, Json::Object(_)) => Self::Forces(Count::from_json(json)?),
            (ValueSort::Rule, _) => Self::Rule(Rule::parse(text(json)?).map_err(|error| error.to_string())?),
            (ValueSort::Kind, _) => Self::Kind(named(json)?),
            (ValueSort::Word, _) => Self::Word(named(json)?),
            (ValueSort::Choice, _) => one_of("choice")?,
            (ValueSort::Token, _) => one_of("token")?,
            (ValueSort::Text, _) => match text(json)? {
                text if text.chars().count() <= LONGEST_TEXT => Self::Text(text.into()),
                _ => return Err(format!("text may have at most {LONGEST_TEXT} characters")),
            },
            (ValueSort::Any, _) => one_of("choice")?,
        })
    }
}

impl ValueSort {
    /// The sorts of name that `Any` takes. Where an id names two things, the earlier is meant.
    const NAMES: [Self; 6] = [Self::Word, Self::Card, Self::Leader, Self::Faction, Self::Place, Self::Token];

    /// The value of this sort that has a name. A miss is expected, so it makes no message.
    fn find(self, name: &str) -> Option<Value> {
        fn of<T: Pick>(name: &str) -> Option<Value> {
            T::parse(name).ok().map(T::into_value)
        }
        match self {
            Self::Word => of::<Word>(name),
            Self::Choice => of::<Word>(name).or_else(|| of::<Skill>(name)).or_else(|| of::<Card>(name)),
            Self::Card => of::<Card>(name),
            Self::Leader => of::<Leader>(name),
            Self::Faction => of::<Faction>(name),
            Self::Place => Location::parse(name).ok().map(Value::Place),
            Self::PlaceOrFaction => Self::Place.find(name).or_else(|| of::<Faction>(name)),
            Self::Token => Token::find(name).map(Value::Token),
            Self::Any => Self::NAMES.into_iter().find_map(|sort| sort.find(name)),
            _ => None,
        }
    }

    /// The ids that a value of this sort may have, to suggest from.
    fn ids(self) -> std::vec::IntoIter<&'static str> {
        fn of<T: Named>() -> Vec<&'static str> {
            T::known().iter().map(T::id).collect()
        }
        let ids = match self {
            Self::Word => of::<Word>(),
            Self::Choice => [of::<Word>(), of::<Skill>(), of::<Card>()].concat(),
            Self::Card => of::<Card>(),
            Self::Leader => of::<Leader>(),
            Self::Faction => of::<Faction>(),
            Self::Place => of::<Area>(),
            Self::PlaceOrFaction => [of::<Area>(), of::<Faction>()].concat(),
            Self::Token => Token::all().map(Token::id).collect(),
            Self::Any => Self::NAMES.into_iter().flat_map(Self::ids).collect(),
            _ => Vec::new(),
        };
        ids.into_iter()
    }
}

/// Whether a key of a map of forces is, or was meant as, a type of force and not a place.
fn names_a_type(key: &str) -> bool {
    Location::parse(key).is_err() && nearest(key, ["normal", "elite", super::Presence::BYSTANDERS]).is_some()
}

/// A Cheap Hero is a card as well, and so does not make a list one of leaders.
fn names_only_a_leader(json: &Json) -> bool {
    named::<Leader>(json).is_ok() && named::<Card>(json).is_err()
}
