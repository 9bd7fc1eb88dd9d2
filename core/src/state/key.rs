//! The keys of an action, and how each one reads what a script gave for it.

use serde_json::Value as Json;

use super::count::Count;
use super::input::{Brief, Read, flag, location, named, number, text};
use super::value::{Cards, Pick, Value};
use crate::catalog::{
    Ambassador, Area, Card, Faction, Leader, Location, Named, Rule, TechToken, Terror, UnknownName, Word, nearest,
    table,
};

/// The most characters that free text may have.
pub const LONGEST_TEXT: usize = 500;

/// The sort of value that a key takes.
#[derive(Clone, Copy)]
pub(super) enum Sort {
    Flag,
    Number,
    Dial,
    Place,
    PlaceOrFaction,
    Faction,
    Card,
    Cards,
    Leader,
    Forces,
    Rule,
    Kind,
    Word,
    Token,
    Text,
    Any,
}

table! {
    /// A key of an action. Cards and powers share the same few.
    #[non_exhaustive]
    pub enum Key("key", u64) with fn sort -> Sort {
        Value "value" "value" => Sort::Any,
        Cancel "cancel" "cancel" => Sort::Rule,
        Faction "faction" "faction" => Sort::Faction,
        Ask "ask" "ask" => Sort::Word,
        Choice "choice" "choice" => Sort::Word,
        Token "token" "token" => Sort::Token,
        Place "place" "place" => Sort::Place,
        Against "against" "against" => Sort::Faction,
        From "from" "from" => Sort::Place,
        Via "via" "via" => Sort::Place,
        To "to" "to" => Sort::PlaceOrFaction,
        NoField "no_field" "no_field" => Sort::Any,
        Forces "forces" "forces" => Sort::Forces,
        Free "free" "free" => Sort::Forces,
        Offer "offer" "offer" => Sort::Flag,
        Dial "dial" "dial" => Sort::Dial,
        Spice "spice" "spice" => Sort::Number,
        AllyPays "ally_pays" "ally_pays" => Sort::Number,
        Leader "leader" "leader" => Sort::Leader,
        Weapon "weapon" "weapon" => Sort::Card,
        Defense "defense" "defense" => Sort::Card,
        KwisatzHaderach "kwisatz_haderach" "kwisatz_haderach" => Sort::Flag,
        Card "card" "card" => Sort::Card,
        Cards "cards" "cards" => Sort::Cards,
        Count "count" "count" => Sort::Number,
        Kind "kind" "kind" => Sort::Kind,
        Must "must" "must" => Sort::Kind,
        MustNot "must_not" "must_not" => Sort::Kind,
        Price "price" "price" => Sort::Word,
        Sectors "sectors" "sectors" => Sort::Number,
        Turn "turn" "turn" => Sort::Number,
        Text "text" "text" => Sort::Text,
    }
}

impl Value {
    /// Reads what was given for `key`, where a number may be at most `most`.
    pub(super) fn from_json(key: Key, json: &Json, most: u16) -> Read<Self> {
        Self::read(key.sort(), json, most)
    }

    fn read(sort: Sort, json: &Json, most: u16) -> Read<Self> {
        let one_of = |kind| {
            let name = text(json)?;
            sort.find(name).ok_or_else(|| UnknownName::new(kind, name, sort.ids()).to_string())
        };
        Ok(match (sort, json) {
            (Sort::Flag, _) | (Sort::Any, Json::Bool(_)) => Self::Flag(flag(json)?),
            (Sort::Any, Json::Number(n)) if n.is_f64() => Self::read(Sort::Dial, json, most)?,
            (Sort::Number, _) | (Sort::Any, Json::Number(_)) => Self::Number(number(json, most)?),
            (Sort::Dial, Json::Number(n)) => Self::Dial(n.clone().try_into()?),
            (Sort::Dial, _) => return Err(format!("expected a number, not {}", Brief(json))),
            (Sort::Place, _) => Self::Place(location(text(json)?)?),
            (Sort::PlaceOrFaction, _) => match sort.find(text(json)?) {
                Some(value) => value,
                // The fault is told as of whichever was meant.
                None => match nearest(text(json)?, sort.ids()).map(Location::parse) {
                    Some(Err(_)) => Self::read(Sort::Faction, json, most)?,
                    _ => Self::read(Sort::Place, json, most)?,
                },
            },
            (Sort::Faction, _) => Self::Faction(named(json)?),
            (Sort::Card, _) => Self::Card(named(json)?),
            (Sort::Cards | Sort::Any, Json::Array(cards)) if cards.len() <= Cards::new().capacity() => {
                Self::cards(cards.iter().map(named::<Card>).collect::<Result<_, _>>()?)
            }
            (Sort::Cards, _) | (Sort::Any, Json::Array(_)) => {
                return Err(format!("expected a list of at most 16 cards, not {}", Brief(json)));
            }
            (Sort::Leader, _) => Self::Leader(named(json)?),
            (Sort::Forces | Sort::Any, Json::Object(map)) if map.keys().any(|key| !names_a_type(key)) => {
                let group = |(place, count): (&String, _)| Ok((location(place)?, Count::from_json(count)?));
                Self::ByPlace(map.iter().map(group).collect::<Read<_>>()?)
            }
            (Sort::Forces, _) | (Sort::Any, Json::Object(_)) => Self::Forces(Count::from_json(json)?),
            (Sort::Rule, _) => Self::Rule(Rule::parse(text(json)?).map_err(|error| error.to_string())?),
            (Sort::Kind, _) => Self::Kind(named(json)?),
            (Sort::Word, _) => Self::Word(named(json)?),
            (Sort::Token, _) => one_of("token")?,
            (Sort::Text, _) => match text(json)? {
                text if text.chars().count() <= LONGEST_TEXT => Self::Text(text.into()),
                _ => return Err(format!("text may have at most {LONGEST_TEXT} characters")),
            },
            (Sort::Any, _) => one_of("choice")?,
        })
    }
}

impl Sort {
    /// The sorts of name that `Any` takes. Where an id names two things, the earlier is meant.
    const NAMES: [Self; 6] = [Self::Word, Self::Card, Self::Leader, Self::Faction, Self::Place, Self::Token];

    /// The value of this sort that has a name. A miss is expected, so it makes no message.
    fn find(self, name: &str) -> Option<Value> {
        fn of<T: Pick>(name: &str) -> Option<Value> {
            T::parse(name).ok().map(T::into_value)
        }
        match self {
            Self::Word => of::<Word>(name),
            Self::Card => of::<Card>(name),
            Self::Leader => of::<Leader>(name),
            Self::Faction => of::<Faction>(name),
            Self::Place => Location::parse(name).ok().map(Value::Place),
            Self::PlaceOrFaction => Self::Place.find(name).or_else(|| of::<Faction>(name)),
            Self::Token => of::<Terror>(name).or_else(|| of::<Ambassador>(name)).or_else(|| of::<TechToken>(name)),
            Self::Any => Self::NAMES.into_iter().find_map(|sort| sort.find(name)),
            _ => None,
        }
    }

    /// The ids that a value of this sort may have, to suggest from.
    fn ids(self) -> std::vec::IntoIter<&'static str> {
        fn of<T: Named>() -> Vec<&'static str> {
            T::ALL.iter().map(|value| value.id()).collect()
        }
        let ids = match self {
            Self::Word => of::<Word>(),
            Self::Card => of::<Card>(),
            Self::Leader => of::<Leader>(),
            Self::Faction => of::<Faction>(),
            Self::Place => of::<Area>(),
            Self::PlaceOrFaction => [of::<Area>(), of::<Faction>()].concat(),
            Self::Token => [of::<Terror>(), of::<Ambassador>(), of::<TechToken>()].concat(),
            Self::Any => Self::NAMES.into_iter().flat_map(Self::ids).collect(),
            _ => Vec::new(),
        };
        ids.into_iter()
    }
}

/// Whether a key of a map of forces is, or was meant as, a type of force and not a place.
fn names_a_type(key: &str) -> bool {
    Location::parse(key).is_err() && nearest(key, ["normal", "elite", "advisors"]).is_some()
}
