//! The ids that variants have declared.
//!
//! A [`Rule`] is two bytes, so a homebrew id is kept here and the rule is its number. Only the spelling is kept: what
//! the rule says and does belongs to each variant, and nothing orders or saves rules by their numbers.

use std::sync::{PoisonError, RwLock};

use super::Rule;
use crate::catalog::same_name;

static IDS: RwLock<Vec<&'static str>> = RwLock::new(Vec::new());

impl Rule {
    /// The homebrew rule with this id, unless every number is taken.
    pub(crate) fn declare(id: &str) -> Option<Rule> {
        let mut ids = IDS.write().unwrap_or_else(PoisonError::into_inner);
        let index = ids.iter().position(|known| *known == id).unwrap_or(ids.len());
        let rule = Self::homebrew(index)?;
        if index == ids.len() {
            ids.push(id.to_owned().leak());
        }
        Some(rule)
    }

    /// The declared rule that `text` spells.
    pub(super) fn declared(text: &str) -> Option<Rule> {
        let ids = IDS.read().unwrap_or_else(PoisonError::into_inner);
        let exact = ids.iter().position(|id| *id == text);
        Self::homebrew(exact.or_else(|| ids.iter().position(|id| same_name(id, text)))?)
    }

    pub(super) fn homebrew_id(self) -> &'static str {
        IDS.read().unwrap_or_else(PoisonError::into_inner)[self.slot() - Self::SLOTS]
    }

    fn homebrew(index: usize) -> Option<Rule> {
        (Self::SLOTS + index).try_into().ok().map(Rule)
    }
}
