//! What a query says of the four things that best play counts besides the plans.

use serde_json::Value as Json;

use super::hands::why_absent;
use super::staging::StagedBattle;
use super::{OddsResult, because};
use crate::powers::foresight::ELEMENTS;
use crate::rules::prelude::*;
use crate::state::input::{Brief, Read, named, set};

/// By default each is counted wherever the rules allow it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Extras {
    pub(super) leaves_out_voice: bool,
    pub(super) prescience: QuestionSupposal,
    pub(super) karama: CardSupposal,
    pub(super) sapho: CardSupposal,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum QuestionSupposal {
    #[default]
    Best,
    Never,
    About(Word),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum CardSupposal {
    #[default]
    IfHeld,
    Never,
    /// These fighters have one besides their other cards.
    HeldBy(Factions),
}

impl Extras {
    pub(super) const NONE: Self = Self {
        leaves_out_voice: true,
        prescience: QuestionSupposal::Never,
        karama: CardSupposal::Never,
        sapho: CardSupposal::Never,
    };

    /// Refuses what cannot be supposed of this battle.
    pub(super) fn check(&self, staged: &StagedBattle) -> OddsResult<()> {
        for (key, supposal, card) in [("karama", self.karama, Card::Karama), ("sapho", self.sapho, Card::JuiceOfSapho)]
        {
            if let Some(other) = (supposal.holders() - Factions::from(staged.fighters)).first() {
                return because!("`{key}`: {other} makes no plan in this battle, and only the fighters' cards count");
            }
            if let Some(absence) = why_absent(&staged.game.rules, card).filter(|_| !supposal.holders().is_empty()) {
                return because!("`{key}`: {absence}");
            }
        }
        let QuestionSupposal::About(element) = self.prescience else { return Ok(()) };
        match &staged.question {
            None => because!("`prescience`: nobody can use Prescience in this battle, or its moment has passed"),
            Some(question) if question.elements.contains(&element) => Ok(()),
            Some(question) => because!("`prescience`: {} cannot be asked for its {element} now", question.answerer),
        }
    }
}

impl QuestionSupposal {
    pub(super) fn read(json: &Json) -> Read<Self> {
        match (json.as_bool(), named::<Word>(json)) {
            (Some(true), _) => Ok(Self::Best),
            (Some(false), _) => Ok(Self::Never),
            (_, Ok(element)) if ELEMENTS.contains(&element) => Ok(Self::About(element)),
            _ => Err(format!(r#"expected true, false, "leader", "weapon", "defense" or "dial", not {}"#, Brief(json))),
        }
    }
}

impl CardSupposal {
    pub(super) fn read(json: &Json) -> Read<Self> {
        match json {
            Json::Bool(true) => Ok(Self::IfHeld),
            Json::Bool(false) => Ok(Self::Never),
            Json::String(_) => Ok(Self::HeldBy(named::<Faction>(json)?.into())),
            Json::Array(_) => set(json).map(Self::HeldBy),
            _ => Err(format!("expected true, false, or the fighters that are to hold one, not {}", Brief(json))),
        }
    }

    pub(super) fn holders(self) -> Factions {
        if let Self::HeldBy(holders) = self { holders } else { Factions::EMPTY }
    }
}
