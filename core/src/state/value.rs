//! The keys of an action and the values that they take.

use std::fmt;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::forces::{Forces, Groups};
use super::spice::MOST_SPICE;
use super::strength::Strength;
use crate::catalog::{
    Ambassador, Area, Card, Faction, Kind, Leader, List, Location, Named, Place, Rule, TechToken, Terror, UnknownName,
    Word, nearest, table,
};

/// A few cards. No hand is ever larger.
pub(crate) type Cards = List<Card, 16>;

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

/// Forces as a user counts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, Deserialize)]
#[serde(untagged)]
pub enum Count {
    /// So many normals. Where starred counters fight like the rest, it runs on into them.
    Number(u8),
    /// So many of each type.
    Typed(Forces),
}

impl Count {
    /// The forces meant, out of `available`.
    pub(crate) fn of(self, available: Forces, runs_on: bool) -> Forces {
        match self {
            Self::Typed(forces) => forces,
            Self::Number(count) if runs_on && count <= available.total() => available.first(count),
            Self::Number(count) => Forces::normals(count),
        }
    }

    pub(crate) fn from_json(json: &Json) -> Result<Self, String> {
        let count = |json| number(json, Faction::FORCES.into()).map(|count| count as u8);
        let Json::Object(map) = json else { return count(json).map(Self::Number) };
        let mut forces = Forces::NONE;
        for (key, value) in map {
            match key.as_str() {
                "normal" => forces.normal = count(value)?,
                "elite" => forces.elite = count(value)?,
                _ => return Err(UnknownName::new("type of force", key, ["normal", "elite"].into_iter()).to_string()),
            }
        }
        Ok(Self::Typed(forces))
    }

    fn to_json(self) -> Json {
        match self {
            Self::Number(count) => json!(count),
            Self::Typed(Forces { normal: 0, elite }) => json!({ "elite": elite }),
            Self::Typed(Forces { normal, elite: 0 }) => json!({ "normal": normal }),
            Self::Typed(forces) => json!(forces),
        }
    }
}

impl From<Forces> for Count {
    fn from(forces: Forces) -> Self {
        if forces.elite == 0 { Self::Number(forces.normal) } else { Self::Typed(forces) }
    }
}

/// The value of one key of an action.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Value {
    /// Yes or no.
    Flag(bool),
    /// A whole number.
    Number(u16),
    /// A battle dial.
    Dial(Strength),
    /// A place or territory.
    Place(Location),
    /// A faction.
    Faction(Faction),
    /// A Treachery card.
    Card(Card),
    /// Several Treachery cards, in catalog order.
    Cards(Arc<[Card]>),
    /// A leader.
    Leader(Leader),
    /// Forces, from wherever the action takes them first.
    Forces(Count),
    /// Forces, place by place.
    ByPlace(Arc<[(Location, Count)]>),
    /// A rule.
    Rule(Rule),
    /// A kind of card.
    Kind(Kind),
    /// One of the ways to use a card or power.
    Word(Word),
    /// A Terror token.
    Terror(Terror),
    /// An Ambassador.
    Ambassador(Ambassador),
    /// A Tech Token.
    Tech(TechToken),
    /// Free text, which is only recorded.
    Text(Arc<str>),
}

/// Two values are equal if a script writes them alike: some ids name two things, and 3 may be a number or a dial.
impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Flag(one), Self::Flag(other)) => one == other,
            (Self::Cards(one), Self::Cards(other)) => one == other,
            (Self::ByPlace(one), Self::ByPlace(other)) => one == other,
            (Self::Text(one), Self::Text(other)) => one == other,
            (Self::Place(one), Self::Place(other)) => one == other,
            (Self::Faction(one), Self::Faction(other)) => one == other,
            (Self::Leader(one), Self::Leader(other)) => one == other,
            (Self::Forces(one), Self::Forces(other)) => one == other,
            (Self::Card(one), Self::Card(other)) => one == other,
            (Self::Word(one), Self::Word(other)) => one == other,
            _ if self.halves().is_some() => self.halves() == other.halves(),
            _ => self.id().is_some() && self.id() == other.id(),
        }
    }
}

impl Eq for Value {}

impl Default for Value {
    fn default() -> Self {
        Self::Flag(false)
    }
}

/// A catalog value that can be the value of a key.
pub(crate) trait Pick: Named + fmt::Display {
    fn into_value(self) -> Value;
    fn from_value(value: &Value) -> Option<Self>;
}

macro_rules! picks {
    ($($type:ident => $variant:ident,)*) => {$(
        impl Pick for $type {
            fn into_value(self) -> Value {
                Value::$variant(self)
            }

            fn from_value(value: &Value) -> Option<Self> {
                match value {
                    Value::$variant(pick) => Some(*pick),
                    // Some ids name two things, as "ecaz" does.
                    other => Self::parse(other.id()?).ok(),
                }
            }
        }

        impl From<$type> for Value {
            fn from(pick: $type) -> Self {
                Self::$variant(pick)
            }
        }
    )*};
}

picks! {
    Faction => Faction,
    Card => Card,
    Leader => Leader,
    Kind => Kind,
    Word => Word,
    Terror => Terror,
    Ambassador => Ambassador,
    TechToken => Tech,
}

impl Pick for Place {
    fn into_value(self) -> Value {
        Value::Place(Location::Place(self))
    }

    fn from_value(value: &Value) -> Option<Self> {
        value.location()?.places().only()
    }
}

impl Pick for Area {
    fn into_value(self) -> Value {
        Value::Place(self.into())
    }

    fn from_value(value: &Value) -> Option<Self> {
        value.location().map(Location::area)
    }
}

impl From<Groups> for Value {
    fn from(groups: Groups) -> Self {
        Self::ByPlace(groups.iter().map(|(place, forces)| (Location::Place(place), forces.into())).collect())
    }
}

impl From<Forces> for Value {
    fn from(forces: Forces) -> Self {
        Self::Forces(forces.into())
    }
}

impl Value {
    pub(crate) fn cards(mut cards: Cards) -> Self {
        cards.sort_unstable();
        Self::Cards(cards.as_slice().into())
    }

    fn halves(&self) -> Option<u32> {
        match self {
            Self::Number(number) => Some(2 * u32::from(*number)),
            Self::Forces(Count::Number(number)) => Some(2 * u32::from(*number)),
            Self::Dial(dial) => Some(dial.halves().into()),
            _ => None,
        }
    }

    /// The id of a value that is a name.
    pub fn id(&self) -> Option<&'static str> {
        Some(match self {
            Self::Place(location) => location.id(),
            Self::Faction(faction) => faction.id(),
            Self::Card(card) => card.id(),
            Self::Leader(leader) => leader.id(),
            Self::Rule(rule) => rule.id(),
            Self::Kind(kind) => kind.id(),
            Self::Word(word) => word.id(),
            Self::Terror(token) => token.id(),
            Self::Ambassador(token) => token.id(),
            Self::Tech(token) => token.id(),
            _ => return None,
        })
    }

    pub(crate) fn location(&self) -> Option<Location> {
        match self {
            Self::Place(location) => Some(*location),
            other => Location::parse(other.id()?).ok(),
        }
    }

    /// The value as a script writes it.
    pub fn to_json(&self) -> Json {
        match self {
            Self::Flag(flag) => json!(flag),
            Self::Number(number) => json!(number),
            Self::Dial(dial) => json!(dial),
            Self::Cards(cards) => json!(cards),
            Self::Forces(count) => count.to_json(),
            Self::ByPlace(groups) => groups.iter().map(|(place, count)| (place.id(), count.to_json())).collect(),
            Self::Text(text) => json!(text),
            name => json!(name.id()),
        }
    }

    /// Reads what a script gave for `key`.
    pub(super) fn from_json(key: Key, json: &Json) -> Result<Self, String> {
        Self::read(key.sort(), json)
    }

    fn read(sort: Sort, json: &Json) -> Result<Self, String> {
        let any = |sorts: &[Sort], kind| {
            let known = sorts.iter().find_map(|sort| Self::read(*sort, json).ok());
            let text = text(json)?;
            known.ok_or_else(|| UnknownName::new(kind, text, sorts.iter().flat_map(|sort| sort.ids())).to_string())
        };
        Ok(match (sort, json) {
            (Sort::Flag | Sort::Any, Json::Bool(flag)) => Self::Flag(*flag),
            (Sort::Flag, _) => return Err(format!("expected true or false, not {}", Brief(json))),
            (Sort::Any, Json::Number(n)) if n.is_f64() => Self::read(Sort::Dial, json)?,
            (Sort::Number, _) | (Sort::Any, Json::Number(_)) => Self::Number(number(json, MOST_SPICE)?),
            (Sort::Dial, Json::Number(n)) => Self::Dial(n.clone().try_into()?),
            (Sort::Dial, _) => return Err(format!("expected a number, not {}", Brief(json))),
            (Sort::Place, _) => Self::Place(location(text(json)?)?),
            (Sort::PlaceOrFaction, _) => Self::read(Sort::Place, json).or_else(|error| {
                Self::read(Sort::Faction, json).map_err(|other| {
                    let meant = nearest(json.as_str().unwrap_or_default(), Sort::PlaceOrFaction.ids());
                    if meant.is_some_and(|id| Location::parse(id).is_err()) { other } else { error }
                })
            })?,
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
                Self::ByPlace(map.iter().map(group).collect::<Result<_, String>>()?)
            }
            (Sort::Forces, _) | (Sort::Any, Json::Object(_)) => Self::Forces(Count::from_json(json)?),
            (Sort::Rule, _) => Self::Rule(Rule::parse(text(json)?).map_err(|error| error.to_string())?),
            (Sort::Kind, _) => Self::Kind(named(json)?),
            (Sort::Word, _) => Self::Word(named(json)?),
            (Sort::Token, _) => named(json)
                .map(Self::Terror)
                .or_else(|_| named(json).map(Self::Ambassador))
                .or_else(|_| named(json).map(Self::Tech))
                .map_err(|_| UnknownName::new("token", json.as_str().unwrap_or_default(), sort.ids()).to_string())?,
            (Sort::Text, _) => match text(json)? {
                text if text.chars().count() <= LONGEST_TEXT => Self::Text(text.into()),
                _ => return Err(format!("text may have at most {LONGEST_TEXT} characters")),
            },
            (Sort::Any, _) => {
                any(&[Sort::Word, Sort::Card, Sort::Leader, Sort::Faction, Sort::Place, Sort::Token], "choice")?
            }
        })
    }
}

impl Sort {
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
            _ => Vec::new(),
        };
        ids.into_iter()
    }
}

/// Whether a key of a map of forces is, or was meant as, a type of force and not a place.
fn names_a_type(key: &str) -> bool {
    Location::parse(key).is_err() && nearest(key, ["normal", "elite", "advisors"]).is_some()
}

pub(crate) fn text(json: &Json) -> Result<&str, String> {
    json.as_str().ok_or_else(|| format!("expected a name in quotes, not {}", Brief(json)))
}

pub(crate) fn named<T: Named>(json: &Json) -> Result<T, String> {
    T::parse(text(json)?).map_err(|error| error.to_string())
}

pub(crate) fn location(text: &str) -> Result<Location, String> {
    Location::parse(text).map_err(|error| error.to_string())
}

pub(crate) fn number(json: &Json, most: u16) -> Result<u16, String> {
    let number = u16::deserialize(json).ok().filter(|number| *number <= most);
    number.ok_or_else(|| format!("expected a whole number from 0 to {most}, not {}", Brief(json)))
}

/// Prints JSON as the Rhai that makes it: on one line or, with `{:#}`, on as many as it needs.
pub struct Rhai<'a>(pub &'a Json);

/// Short enough to indent in a test, and still fit a page.
const WIDEST_LINE: usize = 112;

impl Rhai<'_> {
    fn key(key: &str) -> String {
        if key.chars().all(|c| c.is_ascii_lowercase() || c == '_') { key.into() } else { json!(key).to_string() }
    }

    /// `column` is where it starts on a line that begins with `indent`.
    fn spread(&self, indent: &str, column: usize) -> String {
        let (flat, inner) = (self.to_string(), format!("{indent}    "));
        let mut lines: Vec<String> = Vec::new();
        let (open, close) = match self.0 {
            _ if column + flat.len() < WIDEST_LINE && (!indent.is_empty() || flat.len() < WIDEST_LINE / 2) => {
                return flat;
            }
            Json::Object(map) => {
                for (key, value) in map {
                    let start = format!("{inner}{}: ", Self::key(key));
                    lines.push(format!("{start}{},", Rhai(value).spread(&inner, start.len())));
                }
                ("#{", "}")
            }
            Json::Array(items) => {
                for item in items.iter().map(|item| format!("{},", Rhai(item))) {
                    match lines.last_mut().filter(|line| line.len() + item.len() < WIDEST_LINE) {
                        Some(line) => line.extend([" ", &item]),
                        None => lines.push(format!("{inner}{item}")),
                    }
                }
                ("[", "]")
            }
            _ => return flat,
        };
        format!("{open}\n{}\n{indent}{close}", lines.join("\n"))
    }
}

impl fmt::Display for Rhai<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let joined = |parts: Vec<String>| parts.join(", ");
        match self.0 {
            _ if f.alternate() => f.write_str(&self.spread("", 0)),
            Json::Null => f.write_str("()"),
            Json::Array(items) => write!(f, "[{}]", joined(items.iter().map(|item| Rhai(item).to_string()).collect())),
            Json::Object(map) if map.is_empty() => f.write_str("#{}"),
            Json::Object(map) => {
                let entry = |(key, value): (&String, _)| format!("{}: {}", Self::key(key), Rhai(value));
                write!(f, "#{{ {} }}", joined(map.iter().map(entry).collect()))
            }
            plain => plain.fmt(f),
        }
    }
}

/// Quotes the start of a mistaken value.
pub(crate) struct Brief<'a>(pub(crate) &'a Json);

impl fmt::Display for Brief<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let whole = Rhai(self.0).to_string();
        write!(f, "{whole:.60}{}", if whole.chars().count() > 60 { "..." } else { "" })
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Rhai(&self.to_json()).fmt(f)
    }
}
