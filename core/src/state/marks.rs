//! What powers remember, and which of them a Karama has stopped.

use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize, Serializer};

use super::forces::Forces;
use crate::catalog::{Card, Faction, Leader, Place, Rule, Word};

/// How long something lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Span {
    Use,
    Battle,
    Phase,
    Turn,
    Game,
}

/// A public fact that a rule keeps about a faction: a grant made, a use spent, a choice announced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Mark {
    pub(crate) rule: Rule,
    pub(crate) faction: Faction,
    pub(crate) span: Span,
    pub(crate) memo: Memo,
}

/// Every mark, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(from = "Vec<Mark>")]
pub(crate) struct Marks {
    all: Vec<Mark>,
    /// A bit for the rule of each mark. Rules share bits, but most that have no mark are told so without a search.
    rules: u64,
}

/// The bit that stands for a rule among the marks. The default stands for no rule, and is never missing.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct MarkBit(u64);

impl MarkBit {
    pub(crate) fn of(rule: Rule) -> Self {
        Self(1 << (rule.slot() % u64::BITS as usize))
    }
}

impl Marks {
    /// False if the bit's rule certainly has no mark.
    #[inline(always)]
    pub(crate) fn may_have(&self, bit: MarkBit) -> bool {
        bit.0 & !self.rules == 0
    }

    /// Those of one rule.
    #[inline]
    pub(crate) fn of(&self, rule: Rule) -> impl Iterator<Item = &Mark> {
        let candidates: &[Mark] = if self.may_have(MarkBit::of(rule)) { &self.all } else { &[] };
        candidates.iter().filter(move |mark| mark.rule == rule)
    }

    #[inline(always)]
    pub(crate) fn has_any_of(&self, rule: Rule) -> bool {
        self.may_have(MarkBit::of(rule)) && self.search_for(rule)
    }

    #[inline(never)]
    fn search_for(&self, rule: Rule) -> bool {
        self.all.iter().any(|mark| mark.rule == rule)
    }

    pub(crate) fn push(&mut self, mark: Mark) {
        self.rules |= MarkBit::of(mark.rule).0;
        self.all.push(mark);
    }

    pub(crate) fn retain(&mut self, keep: impl FnMut(&Mark) -> bool) {
        self.all.retain(keep);
        *self = std::mem::take(&mut self.all).into();
    }

    /// Drops every mark of a rule.
    pub(crate) fn clear_of(&mut self, rule: Rule) {
        if self.has_any_of(rule) {
            self.retain(|mark| mark.rule != rule);
        }
    }
}

impl From<Vec<Mark>> for Marks {
    fn from(all: Vec<Mark>) -> Self {
        Self { rules: all.iter().fold(0, |rules, mark| rules | MarkBit::of(mark.rule).0), all }
    }
}

impl Deref for Marks {
    type Target = [Mark];

    fn deref(&self) -> &[Mark] {
        &self.all
    }
}

impl Serialize for Marks {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.all.serialize(serializer)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Memo {
    Done,
    Number(u16),
    Forces(Forces),
    Word(Word),
    Place(Place),
    Faction(Faction),
    Leader(Leader),
    Card(Card),
}

/// An advantage stopped by a Karama.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Stop {
    pub(crate) rule: Rule,
    pub(crate) span: Span,
    /// For a single use, the agenda step that is that use. The stop ends with it.
    pub(crate) step: usize,
}

impl Memo {
    /// The number that it holds, or 0.
    pub(crate) fn number(self) -> u16 {
        if let Self::Number(number) = self { number } else { 0 }
    }

    pub(crate) fn faction(self) -> Option<Faction> {
        if let Self::Faction(faction) = self { Some(faction) } else { None }
    }

    pub(crate) fn card(self) -> Option<Card> {
        if let Self::Card(card) = self { Some(card) } else { None }
    }

    pub(crate) fn leader(self) -> Option<Leader> {
        if let Self::Leader(leader) = self { Some(leader) } else { None }
    }
}

impl fmt::Display for Memo {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Done => f.write_str("yes"),
            Self::Number(number) => number.fmt(f),
            Self::Forces(forces) => forces.fmt(f),
            Self::Word(word) => word.fmt(f),
            Self::Place(place) => place.fmt(f),
            Self::Faction(faction) => faction.fmt(f),
            Self::Leader(leader) => leader.fmt(f),
            Self::Card(card) => card.fmt(f),
        }
    }
}
