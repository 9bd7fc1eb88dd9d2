//! Every rule, by id, with its text. Events, refusals and the terms of a sum all cite one.
//!
//! In a text, (A) marks the Advanced game, (FAQ) an official answer, and "reading" a point on which the print is
//! silent.

mod base;
mod cards;
mod expansions;
mod factions;
mod homeworlds;

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::names::{UnknownName, same_name, table};

table! {
    /// A part of the rulebook.
    #[non_exhaustive]
    pub enum Chapter("chapter", u8) with fn texts -> &'static [(&'static str, &'static str)] {
        Base "base" "Base rules" => base::TEXTS,
        Factions "factions" "The six base factions" => factions::TEXTS,
        Cards "cards" "Cards" => cards::TEXTS,
        Homeworlds "homeworlds" "Homeworlds" => homeworlds::TEXTS,
        Expansions "expansions" "Expansion factions and Tech Tokens" => expansions::TEXTS,
    }
}

/// One rule.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rule {
    chapter: Chapter,
    number: u8,
}

macro_rules! rules {
    ($chapter:ident: $($name:ident $id:literal $text:literal)*) => {
        use super::{Chapter, Rule};

        #[allow(non_camel_case_types)]
        enum Number {
            $($name,)*
        }

        impl Rule {
            $(#[doc = $text] pub const $name: Rule = Rule { chapter: Chapter::$chapter, number: Number::$name as u8 };)*
        }

        pub(super) const TEXTS: &[(&str, &str)] = &[$(($id, $text),)*];
    };
}

use rules;

impl Rule {
    /// One more than the greatest [`Self::slot`].
    pub(crate) const SLOTS: usize = Chapter::COUNT << u8::BITS;

    /// Every rule, in rulebook order.
    pub fn all() -> impl Iterator<Item = Rule> {
        Chapter::VALUES
            .into_iter()
            .flat_map(|chapter| (0..chapter.texts().len() as u8).map(move |number| Rule { chapter, number }))
    }

    /// Reads an id, forgiving case, spaces, hyphens and apostrophes.
    pub fn parse(text: &str) -> Result<Rule, UnknownName> {
        Self::all()
            .find(|rule| rule.id() == text)
            .or_else(|| Self::all().find(|rule| same_name(rule.id(), text)))
            .ok_or_else(|| UnknownName::new("rule", text, Self::all().map(Self::id)))
    }

    /// Its id, such as `"kaitain.high"`.
    pub fn id(self) -> &'static str {
        self.chapter.texts()[usize::from(self.number)].0
    }

    /// What it says.
    pub fn text(self) -> &'static str {
        self.chapter.texts()[usize::from(self.number)].1
    }

    /// The part of the rulebook that it is in.
    pub fn chapter(self) -> Chapter {
        self.chapter
    }

    /// Whether it only advises the table or describes the rules themselves, so that no play can reach it.
    pub fn is_commentary(self) -> bool {
        matches!(
            self,
            Self::GAME_PRECEDENCE
                | Self::ALLIANCE_VARIANTS
                | Self::SECRECY_SHARE
                | Self::PLAYERS_THREE
                | Self::PLAYERS_FOUR_FIVE
        )
    }

    /// Its index in a table by rule.
    pub(crate) fn slot(self) -> usize {
        (self.chapter as usize) << u8::BITS | usize::from(self.number)
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.id())
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl Serialize for Rule {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Rule {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_id_names_one_rule() {
        for rule in Rule::all() {
            assert_eq!(Rule::parse(&rule.id().to_uppercase()), Ok(rule));
        }
    }

    #[test]
    fn texts_cite_only_rules_that_exist() {
        for rule in Rule::all() {
            for cited in rule.text().split('`').skip(1).step_by(2).filter(|id| id.contains('.') && !id.ends_with('*')) {
                assert!(Rule::parse(cited).is_ok(), "{rule} cites {cited}");
            }
        }
    }
}
