//! Ids as users type them, and the macro that declares a table of printed things.

use std::fmt;

use super::Set;
use super::set::Bits;

/// One of a fixed list of things with an id for scripts and a name for people.
///
/// ```
/// use sandtable_core::{Faction, Named};
///
/// let faction = Faction::parse("Bene Gesserit")?;
/// assert_eq!((faction.id(), faction.name()), ("bene_gesserit", "Bene Gesserit"));
/// assert!(Faction::parse("harkonen").unwrap_err().to_string().contains("harkonnen"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Named: Copy + Eq + fmt::Debug + 'static {
    /// What one of these is called in a message.
    const KIND: &'static str;
    /// Every printed value, in catalog order.
    const ALL: &'static [Self];
    /// Every value that a catalog could have, by [`Self::index`].
    #[doc(hidden)]
    const SLOTS: &'static [Self] = Self::ALL;
    /// An integer with a bit for each value.
    #[doc(hidden)]
    type Bits: Bits;

    /// The id used in scripts and saves.
    fn id(self) -> &'static str;

    /// The name as printed.
    fn name(self) -> &'static str;

    /// Its bit in a [`Set`], which also gives the catalog's order. For a place this is not its index in [`Self::ALL`],
    /// since room is left for added places and worlds.
    fn index(self) -> usize;

    /// The value with an index, which must be below the number of slots.
    #[doc(hidden)]
    #[inline]
    fn at_index(index: usize) -> Self {
        Self::SLOTS[index]
    }

    /// Every value of the [`Catalog`](super::Catalog) that is in force: the printed ones, and any that it adds.
    #[inline]
    fn known() -> Set<Self> {
        Set::first_rows(Self::ALL.len())
    }

    /// Reads an id or a name, forgiving case, spaces, hyphens and apostrophes.
    fn parse(text: &str) -> Result<Self, UnknownName> {
        let all = || Self::known().iter();
        all()
            .find(|value| value.id() == text)
            .or_else(|| all().find(|value| same_name(value.id(), text) || same_name(value.name(), text)))
            .ok_or_else(|| UnknownName::new(Self::KIND, text, all().map(Self::id)))
    }
}

fn is_part_of_spelling(sign: char) -> bool {
    !sign.is_whitespace() && !matches!(sign, '_' | '-' | '\'' | '’' | '.' | ',' | '!')
}

fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|sign| is_part_of_spelling(*sign)).flat_map(char::to_lowercase)
}

/// Whether two spellings name the same thing.
pub fn same_name(one: &str, other: &str) -> bool {
    // A name is held against whole tables, and nearly always differs at once.
    if let (Some(first), Some(second)) = (one.bytes().next(), other.bytes().next())
        && first.is_ascii_alphanumeric()
        && second.is_ascii_alphanumeric()
        && !first.eq_ignore_ascii_case(&second)
    {
        return false;
    }
    letters(one).eq(letters(other))
}

/// The candidate that `text` most likely meant, if any is close.
pub fn nearest<'a>(text: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    nearest_of(text, &mut candidates.into_iter())
}

/// Not generic, so that it is compiled once, with the core.
fn nearest_of<'a>(text: &str, candidates: &mut dyn Iterator<Item = &'a str>) -> Option<&'a str> {
    let text: String = letters(text).take(LONGEST_NAME).collect();
    let likeness = |candidate: &str| {
        let candidate: String = letters(candidate).collect();
        let part = text.len() > 3 && candidate.contains(&text);
        // Between two that are equally near, swapped letters are the likelier slip.
        let swapped = text.len() == candidate.len()
            && candidate.chars().all(|letter| text.contains(letter))
            && text.chars().all(|letter| candidate.contains(letter));
        strsim::normalized_damerau_levenshtein(&text, &candidate)
            + if part { 0.4 } else { 0.0 }
            + if swapped { 0.01 } else { 0.0 }
    };
    let scored = candidates.map(|candidate| (likeness(candidate), candidate));
    scored.filter(|(score, _)| *score >= 0.5).min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, candidate)| candidate)
}

/// No id is longer, so no more of a mistaken one is compared or quoted.
const LONGEST_NAME: usize = 60;

/// A name that is not in the catalog.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownName {
    kind: &'static str,
    given: String,
    hint: NameHint,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum NameHint {
    /// The nearest of these is worked out only when someone reads it, since some failures are expected.
    NearestOf(Vec<&'static str>),
    OneOf(Vec<&'static str>),
}

impl UnknownName {
    pub(crate) fn new(kind: &'static str, given: &str, known: impl Iterator<Item = &'static str>) -> Self {
        Self::with(kind, given, NameHint::NearestOf(known.collect()))
    }

    /// A name that should have been one of a few.
    pub(crate) fn among(kind: &'static str, given: &str, known: Vec<&'static str>) -> Self {
        Self::with(kind, given, NameHint::OneOf(known))
    }

    fn with(kind: &'static str, given: &str, hint: NameHint) -> Self {
        Self { kind, given: given.chars().take(LONGEST_NAME).collect(), hint }
    }
}

impl fmt::Display for UnknownName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "unknown {} {:?}", self.kind, self.given)?;
        match &self.hint {
            NameHint::NearestOf(ids) if let Some(id) = nearest(&self.given, ids.iter().copied()) => {
                write!(f, "; did you mean {id:?}?")
            }
            NameHint::NearestOf(ids) if ids.len() > 13 => Ok(()),
            NameHint::NearestOf(ids) | NameHint::OneOf(ids) => write!(f, "; it is one of {}", ids.join(", ")),
        }
    }
}

impl std::error::Error for UnknownName {}

/// The schema of a string that is one of some ids.
#[cfg(test)]
pub(crate) fn one_of_ids(ids: impl Iterator<Item = &'static str>) -> schemars::Schema {
    schemars::json_schema!({ "enum": ids.collect::<Vec<_>>() })
}

/// Prints a [`Named`] type by its name, and saves and loads it by its id.
macro_rules! spelled_by_id {
    ($type:ty) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad($crate::catalog::Named::name(*self))
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str($crate::catalog::Named::id(*self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::catalog::Named::parse(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
            }
        }

        #[cfg(test)]
        impl schemars::JsonSchema for $type {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                $crate::catalog::one_of_ids(
                    <Self as $crate::catalog::Named>::ALL.iter().copied().map($crate::catalog::Named::id),
                )
            }
        }
    };
}

/// Declares a [`Named`] enum, one row a value, with an optional column of printed facts.
macro_rules! table {
    (
        $(#[$meta:meta])* $vis:vis enum $type:ident($kind:literal, $bits:ty) with fn $column:ident -> $facts:ty {
            $($value:ident $id:literal $name:literal => $fact:expr,)*
        }
    ) => {
        $crate::catalog::table! { $(#[$meta])* $vis enum $type($kind, $bits) { $($value $id $name,)* } }

        impl $type {
            #[inline]
            pub(super) const fn $column(self) -> $facts {
                const FACTS: [$facts; $type::COUNT] = [$($fact,)*];
                FACTS[self as usize]
            }
        }
    };
    (
        $(#[$meta:meta])* $vis:vis enum $type:ident($kind:literal, $bits:ty) {
            $($value:ident $id:literal $name:literal,)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $vis enum $type {
            $(#[doc = $name] $value,)*
        }

        impl $type {
            pub(crate) const COUNT: usize = [$($id,)*].len();
            pub(crate) const VALUES: [Self; Self::COUNT] = [$(Self::$value,)*];
        }

        /// The first value, which also pads fixed-size lists.
        impl Default for $type {
            fn default() -> Self {
                Self::VALUES[0]
            }
        }

        impl $crate::catalog::Named for $type {
            const KIND: &'static str = $kind;
            const ALL: &'static [Self] = &Self::VALUES;
            type Bits = $bits;

            fn id(self) -> &'static str {
                [$($id,)*][self as usize]
            }

            fn name(self) -> &'static str {
                [$($name,)*][self as usize]
            }

            #[inline]
            fn index(self) -> usize {
                self as usize
            }

            $crate::catalog::at_index!($($value)*);
        }

        $crate::catalog::spelled_by_id!($type);
    };
}

/// Writes [`Named::at_index`] for an enum as a match, which compiles to no more than a check of the range.
macro_rules! at_index {
    ($($value:ident)*) => {
        #[inline]

        fn at_index(index: usize) -> Self {
            match index {
                $(_ if index == Self::$value as usize => Self::$value,)*
                _ => unreachable!(),
            }
        }
    };
}

pub(crate) use {at_index, spelled_by_id, table};

/// With its first letter a capital.
pub fn sentence(text: impl fmt::Display) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// Prints things as "a, b and c".
pub struct Listed<I>(pub I);

impl<I: IntoIterator<Item: fmt::Display> + Clone> fmt::Display for Listed<I> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let count = self.0.clone().into_iter().count();
        for (index, item) in self.0.clone().into_iter().enumerate() {
            let joint = match index {
                0 => "",
                _ if index + 1 == count => " and ",
                _ => ", ",
            };
            write!(f, "{joint}{item}")?;
        }
        if count == 0 { f.write_str("none") } else { Ok(()) }
    }
}

/// Prints a number with its noun: "1 card", "2 cards".
pub(crate) struct Counted<N>(pub(crate) N, pub(crate) &'static str);

impl<N: fmt::Display + Copy + PartialEq + From<u8>> fmt::Display for Counted<N> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}{}", self.0, self.1, if self.0 == N::from(1) { "" } else { "s" })
    }
}

#[cfg(test)]
mod tests {
    use crate::catalog::{Leader, Named, Territory};

    #[test]
    fn spelling_is_forgiven() {
        assert_eq!(Territory::parse("Tuek's Sietch"), Ok(Territory::TueksSietch));
        assert_eq!(Leader::parse("FEYD-RAUTHA"), Ok(Leader::FeydRautha));
        assert_eq!(Leader::parse(" feyd rautha"), Ok(Leader::FeydRautha));
    }

    #[test]
    fn a_prefix_is_only_a_suggestion() {
        let error = Leader::parse("feyd").unwrap_err();
        assert_eq!(error.to_string(), r#"unknown leader "feyd"; did you mean "feyd_rautha"?"#);
    }
}
