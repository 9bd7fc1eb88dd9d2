//! What the reference says of one printed rule, and the macros in which the entries are written.

use std::fmt;

use serde::Serialize;

use super::Rule;

/// One printed rule, in words for players. None of its words is an id.
///
/// ```
/// use sandtable_core::{Rule, RuleSource};
///
/// let entry = Rule::SHIPMENT_PRICE.entry().unwrap();
/// assert!(entry.example.is_some());
/// assert!(entry.sources.contains(&RuleSource::Rulebook));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleEntry {
    /// The rule's id.
    pub id: &'static str,
    /// What it is called in lists and menus.
    pub title: &'static str,
    /// The heart of the rule, under the default option of every ruling. It stands without any other text.
    pub text: &'static str,
    /// A case with numbers.
    pub example: Option<&'static str>,
    /// Its edge cases.
    pub details: &'static [RuleDetail],
    /// Related rules, the most useful first.
    pub see: &'static [Rule],
    /// The ids of the rulings that can change it.
    pub rulings: &'static [&'static str],
    /// What it rests on.
    pub sources: &'static [RuleSource],
    /// The pages of the rulebook, where they are known.
    pub pages: Option<&'static str>,
    /// Words by which a player might look for it, and which its text lacks. They are searched and never shown.
    pub keywords: &'static str,
    /// Whether all of it belongs to the Advanced game.
    pub is_advanced: bool,
}

/// One edge case of a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RuleDetail {
    /// The case.
    pub text: &'static str,
    /// What it rests on, if that is not the print.
    pub source: Option<RuleSource>,
}

/// What a rule rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RuleSource {
    /// The base game's rulebook of 2019, with its faction sheets.
    Rulebook,
    /// The rulebook of the first expansion.
    IxRulebook,
    /// The rulebook of the second.
    ChoamRulebook,
    /// The rulebook of the third, which has the Homeworlds module.
    EcazRulebook,
    /// The text of a card.
    Card,
    /// The publisher's answers of November 2020.
    Faq,
    /// What this project makes of a point on which the print is silent.
    Reading,
}

impl fmt::Display for RuleSource {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Rulebook => "the rulebook",
            Self::IxRulebook => "the Ixians & Tleilaxu rulebook",
            Self::ChoamRulebook => "the CHOAM & Richese rulebook",
            Self::EcazRulebook => "the Ecaz & Moritani rulebook",
            Self::Card => "a card",
            Self::Faq => "the official FAQ",
            Self::Reading => "our own reading",
        })
    }
}

impl fmt::Display for RuleDetail {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.text)?;
        match self.source {
            Some(source) => write!(f, " (From {source}.)"),
            None => Ok(()),
        }
    }
}

impl RuleEntry {
    /// What it rests on, as a sentence.
    pub fn basis(&self) -> String {
        let worded = |source: &RuleSource| match (source, self.pages) {
            (RuleSource::Rulebook, Some(pages)) if pages.contains(' ') => format!("{source} (pages {pages})"),
            (RuleSource::Rulebook, Some(page)) => format!("{source} (page {page})"),
            _ => source.to_string(),
        };
        format!("This rests on {}.", crate::catalog::Listed(self.sources.iter().map(worded)))
    }
}

/// A run of rules under one heading of a [`Chapter`](super::Chapter).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleSection {
    /// Its heading.
    pub title: &'static str,
    pub(super) first: Rule,
    pub(super) entries: &'static [RuleEntry],
}

impl RuleSection {
    /// Its rules, in order.
    pub fn rules(&self) -> impl Iterator<Item = Rule> + use<> {
        let first = self.first.0;
        (first..first + self.entries.len() as u16).map(Rule)
    }
}

/// Lists a chapter's sections, and numbers its rules straight through them.
macro_rules! chapter {
    ($chapter:ident: $($section:ident),*) => {
        #[allow(non_camel_case_types)]
        enum SectionNumber { $($section,)* }

        pub(super) const SECTIONS: &[super::RuleSection] = &[$($section::SECTION,)*];

        /// The rule that comes after all those of the sections before this one.
        const fn first_rule(section: SectionNumber) -> super::Rule {
            let counts = [$($section::COUNT,)*];
            let (mut earlier, mut number) = (section as usize, 0);
            while earlier > 0 {
                earlier -= 1;
                number += counts[earlier];
            }
            super::Rule::printed(super::Chapter::$chapter, number)
        }
    };
}

/// Writes a section's rules: a constant of [`Rule`] and a [`RuleEntry`] for each.
macro_rules! section {
    ($section:ident $heading:literal; $($name:ident $id:literal {
        title: $title:literal,
        text: $text:literal,
        $(example: $example:literal,)?
        $(details: [$($($detail_source:ident)? $detail:literal,)*],)?
        $(see: [$($see:ident),*],)?
        $(rulings: [$($ruling:ident),*],)?
        sources: [$($source:ident),+],
        $(pages: $pages:literal,)?
        $(keywords: $keywords:literal,)?
        $(advanced: $advanced:literal,)?
    })*) => {
        use $crate::catalog::rules::{Rule, RuleEntry, RuleSection, RuleSource, entry::or};

        #[allow(non_camel_case_types)]
        enum Number { $($name,)* }

        const FIRST: Rule = super::first_rule(super::SectionNumber::$section);

        pub(super) const COUNT: u8 = [$($id),*].len() as u8;

        impl Rule {
            $(#[doc = $text] pub const $name: Rule = Rule(FIRST.0 + Number::$name as u16);)*
        }

        pub(super) const SECTION: RuleSection = RuleSection { title: $heading, first: FIRST, entries: &[$(RuleEntry {
            id: $id,
            title: $title,
            text: $text,
            example: or!($(Some($example),)? None),
            details: &[$($($crate::catalog::RuleDetail {
                text: $detail,
                source: or!($(Some(RuleSource::$detail_source),)? None),
            },)*)?],
            see: &[$($(Rule::$see,)*)?],
            rulings: &[$($(stringify!($ruling),)*)?],
            sources: &[$(RuleSource::$source,)+],
            pages: or!($(Some($pages),)? None),
            keywords: or!($($keywords,)? ""),
            is_advanced: or!($($advanced,)? false),
        },)*] };
    };
}

/// The value that an entry gives, or else the default after it.
macro_rules! or {
    ($first:expr $(, $default:expr)?) => {
        $first
    };
}

pub(super) use {chapter, or, section};
