//! Every rule, by id, with its entry in the reference. Events, refusals and the terms of a sum all cite one.

mod base;
mod cards;
mod discoveries;
mod entry;
mod expansions;
mod factions;
mod homebrew;
mod homeworlds;
mod leader_skills;
mod nexus_cards;
mod stronghold_cards;

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Module;
use super::names::{UnknownName, same_name, sentence, table};

pub use entry::{RuleDetail, RuleEntry, RuleSection, RuleSource};
use entry::{chapter, section};

table! {
    /// A part of the rulebook.
    #[non_exhaustive]
    pub enum Chapter("chapter", u16) with fn printed_sections -> &'static [RuleSection] {
        Base "base" "Base rules" => base::SECTIONS,
        Factions "factions" "The six base factions" => factions::SECTIONS,
        Cards "cards" "Cards" => cards::SECTIONS,
        Homeworlds "homeworlds" "Homeworlds" => homeworlds::SECTIONS,
        Expansions "expansions" "Expansion factions and Tech Tokens" => expansions::SECTIONS,
        LeaderSkills "leader_skills" "Leader Skills" => leader_skills::SECTIONS,
        StrongholdCards "stronghold_cards" "Stronghold Cards" => stronghold_cards::SECTIONS,
        NexusCards "nexus_cards" "Nexus cards" => nexus_cards::SECTIONS,
        Discoveries "discoveries" "Discoveries" => discoveries::SECTIONS,
        Homebrew "homebrew" "Homebrew rules" => &[],
    }
}

impl Chapter {
    /// Its sections, in order.
    pub fn sections(self) -> &'static [RuleSection] {
        self.printed_sections()
    }

    /// The module whose rules it has, if it has just those.
    pub fn module(self) -> Option<Module> {
        match self {
            Self::Homeworlds => Some(Module::Homeworlds),
            Self::LeaderSkills => Some(Module::LeaderSkills),
            Self::StrongholdCards => Some(Module::StrongholdCards),
            Self::NexusCards => Some(Module::NexusCards),
            Self::Discoveries => Some(Module::Discoveries),
            Self::Base | Self::Factions | Self::Cards | Self::Expansions | Self::Homebrew => None,
        }
    }
}

/// One rule, printed or homebrew.
///
/// ```
/// use sandtable_core::{Chapter, Rule};
///
/// let rule = Rule::parse("Kaitain.High")?;
/// assert_eq!((rule, rule.id()), (Rule::KAITAIN_HIGH, "kaitain.high"));
/// assert_eq!(rule.chapter(), Chapter::Homeworlds);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Rule(u16);

impl Rule {
    /// One more than the greatest [`Self::slot`] of a printed rule.
    pub(crate) const SLOTS: usize = (Chapter::Homebrew as usize) << u8::BITS;

    const fn printed(chapter: Chapter, number: u8) -> Rule {
        Rule(u16::from_be_bytes([chapter as u8, number]))
    }

    /// Every printed rule, in rulebook order.
    pub fn all() -> impl Iterator<Item = Rule> {
        Chapter::VALUES.into_iter().flat_map(Chapter::sections).flat_map(RuleSection::rules)
    }

    /// Reads an id, forgiving case, spaces, hyphens and apostrophes. Once a [`Variant`](crate::Variant) is made, its
    /// ids are read too, though they mean nothing to a game without it.
    pub fn parse(text: &str) -> Result<Rule, UnknownName> {
        Self::parse_among(text, &[]).or_else(|unknown| Self::declared(text).ok_or(unknown))
    }

    /// Reads the id of a printed rule, or of one of `homebrew`.
    pub fn parse_among(text: &str, homebrew: &[Rule]) -> Result<Rule, UnknownName> {
        let known = || Self::all().chain(homebrew.iter().copied());
        let sections = Chapter::VALUES.into_iter().flat_map(Chapter::sections);
        let mut printed = sections.flat_map(|section| section.rules().zip(section.entries));
        printed
            .find_map(|(rule, entry)| (entry.id == text).then_some(rule))
            .or_else(|| homebrew.iter().copied().find(|rule| rule.id() == text))
            .or_else(|| known().find(|rule| same_name(rule.id(), text)))
            .ok_or_else(|| UnknownName::new("rule", text, known().map(Self::id)))
    }

    /// Its id, such as `"kaitain.high"`.
    pub fn id(self) -> &'static str {
        self.entry().map_or_else(|| self.homebrew_id(), |entry| entry.id)
    }

    /// What it is called as printed. A homebrew rule goes by the words of its id, unless its variant
    /// [gives it a title](crate::Rulebook::title).
    pub fn title(self) -> Cow<'static, str> {
        self.entry().map_or_else(|| self.id_in_words().into(), |entry| entry.title.into())
    }

    /// "Fremen water debt", for `fremen.water_debt`.
    pub(crate) fn id_in_words(self) -> String {
        sentence(self.id().trim_start_matches("house.").replace(['.', '_'], " "))
    }

    /// What it says as printed. [`Rulebook::text`](crate::Rulebook::text) gives what it says in one game.
    pub fn text(self) -> &'static str {
        self.entry().map_or("A homebrew rule, whose text is in its variant.", |entry| entry.text)
    }

    /// All that the reference says of it, if it is printed.
    pub fn entry(self) -> Option<&'static RuleEntry> {
        let section = self.chapter().sections().iter().rfind(|section| section.first.0 <= self.0)?;
        section.entries.get(usize::from(self.0 - section.first.0))
    }

    /// The part of the rulebook that it is in.
    pub fn chapter(self) -> Chapter {
        Chapter::VALUES.get(self.slot() >> u8::BITS).copied().unwrap_or(Chapter::Homebrew)
    }

    /// Whether it is a variant's own.
    pub fn is_homebrew(self) -> bool {
        self.slot() >= Self::SLOTS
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
        self.0.into()
    }
}

/// Rulebook order, and then homebrew rules by id, whichever was declared first.
impl Ord for Rule {
    fn cmp(&self, other: &Self) -> Ordering {
        if self.is_homebrew() && other.is_homebrew() { self.id().cmp(other.id()) } else { self.0.cmp(&other.0) }
    }
}

impl PartialOrd for Rule {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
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
    fn homebrew_rules_sort_by_id_whichever_came_first() {
        let [late, early] = ["sorting.b", "sorting.a"].map(|id| Rule::declare(id).unwrap());
        assert!(Rule::TECH_SETUP < early && early < late);
        assert_eq!(Rule::declare("sorting.b"), Some(late));
        assert_eq!(Rule::parse_among("Sorting.A", &[early]), Ok(early));
        assert!(Rule::parse_among("sorting.a", &[late]).is_err());
    }

    #[test]
    fn each_title_names_one_rule_and_each_link_leads_elsewhere() {
        let mut titles = std::collections::BTreeSet::new();
        for rule in Rule::all() {
            let entry = rule.entry().unwrap();
            assert!(titles.insert(entry.title), "the title of {rule} is used twice");
            assert!(!entry.see.contains(&rule), "{rule} links to itself");
            for id in entry.rulings {
                assert!(
                    crate::catalog::Rulings::ALL.iter().any(|ruling| ruling.id == *id),
                    "{rule} cites the ruling {id}"
                );
            }
        }
    }
}
