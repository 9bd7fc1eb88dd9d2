//! The values that the keys of an action take.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use serde_json::{Value as Json, json};

use super::count::Count;
use super::forces::{Forces, Groups};
use super::rhai::Rhai;
use super::strength::Strength;
use crate::catalog::{
    Area, Card, Faction, Kind, Leader, List, Listed, Location, Named, Place, Rule, Set, Skill, Token, TokenKind, Word,
};

/// A few cards. No hand is ever larger.
pub(crate) type Cards = List<Card, 16>;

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
    /// A leader.
    Leader(Leader),
    /// Forces, from wherever the action takes them first.
    Forces(Count),
    /// A rule.
    Rule(Rule),
    /// A kind of card.
    Kind(Kind),
    /// One of the ways to use a card or power.
    Word(Word),
    /// A token.
    Token(Token),
    /// A Leader Skill.
    Skill(Skill),
    /// A whole number below 0: this much less.
    Negative(u16),
    // Those that own memory come together, so that dropping any other takes one comparison.
    /// Several Treachery cards, in catalog order.
    Cards(Arc<[Card]>),
    /// Forces, place by place.
    ByPlace(Arc<[(Location, Count)]>),
    /// Free text, which is only recorded.
    Text(Arc<str>),
    /// Several leaders or places, in catalog order.
    List(Arc<[Listing]>),
}

/// One of a list of values. It is no [`Value`] itself, since a type that holds itself is slower to drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Listing {
    /// A leader.
    Leader(Leader),
    /// A place.
    Place(Location),
}

impl Listing {
    /// The same as a value by itself.
    pub fn value(self) -> Value {
        match self {
            Self::Leader(leader) => Value::Leader(leader),
            Self::Place(place) => Value::Place(place),
        }
    }
}

/// Two values are equal if a script writes them alike: some ids name two things, and 3 may be a number or a dial.
impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Flag(one), Self::Flag(other)) => one == other,
            (Self::Cards(one), Self::Cards(other)) => one == other,
            (Self::ByPlace(one), Self::ByPlace(other)) => one == other,
            (Self::Text(one), Self::Text(other)) => one == other,
            (Self::Negative(one), Self::Negative(other)) => one == other,
            (Self::List(one), Self::List(other)) => one == other,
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

impl Hash for Value {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            _ if self.halves().is_some() => self.halves().hash(state),
            Self::Flag(flag) => flag.hash(state),
            Self::Cards(cards) => cards.hash(state),
            Self::ByPlace(groups) => groups.hash(state),
            Self::Text(text) => text.hash(state),
            Self::Negative(number) => number.hash(state),
            Self::List(values) => values.hash(state),
            Self::Forces(count) => count.hash(state),
            _ => self.id().hash(state),
        }
    }
}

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
    Skill => Skill,
}

impl<T: TokenKind> Pick for T {
    fn into_value(self) -> Value {
        Value::Token(self.into_token())
    }

    fn from_value(value: &Value) -> Option<Self> {
        let token = if let Value::Token(token) = value { T::from_token(*token) } else { None };
        token.or_else(|| T::parse(value.id()?).ok())
    }
}

impl<T: Into<Token>> From<T> for Value {
    fn from(token: T) -> Self {
        Self::Token(token.into())
    }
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
    pub(crate) fn list<T: Pick>(picks: Set<T>) -> Self {
        let listing = |pick: T| match pick.into_value() {
            Self::Leader(leader) => Listing::Leader(leader),
            Self::Place(place) => Listing::Place(place),
            other => unreachable!("no key takes a list of values such as {other}"),
        };
        Self::List(picks.iter().map(listing).collect())
    }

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
            Self::Token(token) => token.id(),
            Self::Skill(skill) => skill.id(),
            _ => return None,
        })
    }

    pub(crate) fn location(&self) -> Option<Location> {
        match self {
            Self::Place(location) => Some(*location),
            other => Location::parse(other.id()?).ok(),
        }
    }

    /// The value as a sentence has it.
    pub(crate) fn in_words(&self) -> String {
        let counted = |count: &Count| count.of(Forces::NONE, false);
        match self {
            Self::Place(location) => location.to_string(),
            Self::Faction(faction) => faction.to_string(),
            Self::Card(card) => card.to_string(),
            Self::Cards(cards) => Listed(cards.iter()).to_string(),
            Self::Leader(leader) => leader.to_string(),
            Self::Skill(skill) => skill.to_string(),
            Self::List(values) => Listed(values.iter().map(|it| it.value().in_words())).to_string(),
            Self::Forces(Count::Typed(forces)) if forces.elite > 0 => forces.to_string(),
            Self::Forces(count) => counted(count).normal.to_string(),
            Self::ByPlace(groups) => {
                Listed(groups.iter().map(|(place, count)| format!("{} from {place}", counted(count)))).to_string()
            }
            other => other.id().map_or_else(|| other.to_string(), |id| id.replace('_', " ")),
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
            Self::Negative(number) => json!(-i32::from(*number)),
            Self::List(values) => values.iter().map(|it| it.value().to_json()).collect(),
            name => json!(name.id()),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Rhai(&self.to_json()).fmt(f)
    }
}
