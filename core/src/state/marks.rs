//! What powers remember, and which of them a Karama has stopped.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::forces::Forces;
use crate::catalog::{Card, Faction, Leader, Place, Rule, Word};

/// How long something lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Span {
    Use,
    Battle,
    Phase,
    Turn,
    Game,
}

/// A public fact that a rule keeps about a faction: a grant made, a use spent, a choice announced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Mark {
    pub(crate) rule: Rule,
    pub(crate) faction: Faction,
    pub(crate) span: Span,
    pub(crate) memo: Memo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stop {
    pub(crate) rule: Rule,
    pub(crate) span: Span,
    /// For a single use, the agenda step that is that use. The stop ends with it.
    pub(crate) step: usize,
}

impl Memo {
    pub(crate) fn card(self) -> Option<Card> {
        if let Self::Card(card) = self { Some(card) } else { None }
    }

    pub(crate) fn leader(self) -> Option<Leader> {
        if let Self::Leader(leader) = self { Some(leader) } else { None }
    }
}
