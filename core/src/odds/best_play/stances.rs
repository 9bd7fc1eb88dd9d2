//! Where each skilled leader stands. That is chosen in the open, after any answer to Prescience and before the plans.

use super::OpeningMove;
use crate::odds::plays::Leadership;
use crate::odds::runner::Party;
use crate::odds::shields::{OpenShield, SHIELD};
use crate::odds::staging::StagedBattle;
use crate::rules::prelude::*;

/// One way in which a side can come to its plan: its skilled leader, and whether he is behind the shield. A side with
/// no such choice to show has one stance, which allows every plan.
#[derive(Clone, Copy)]
pub(super) struct Stance(Option<(OpenShield, bool)>);

impl Stance {
    pub(super) fn all(staged: &StagedBattle, party: Party) -> Vec<Self> {
        match staged.shields[party].filter(|shield| shield.is_shown) {
            Some(shield) => vec![Self(Some((shield, false))), Self(Some((shield, true)))],
            None => vec![Self(None)],
        }
    }

    pub(super) fn allows(self, lead: Leadership) -> bool {
        self.0.is_none_or(|(shield, is_behind)| shield.allows(lead, is_behind))
    }

    pub(super) fn chosen(self) -> Option<OpeningMove> {
        let (OpenShield { fighter, leader, is_behind: was_behind, .. }, is_behind) = self.0?;
        let words = match (was_behind, is_behind) {
            (false, false) => format!("{fighter} leaves {leader} in front of its shield"),
            (false, true) => format!("{fighter} takes {leader} behind its shield"),
            (true, false) => format!("{fighter} puts {leader} in front of its shield again"),
            (true, true) => format!("{fighter} leaves {leader} behind its shield"),
        };
        let action = if was_behind == is_behind { Action::pass() } else { Action::power(SHIELD) };
        Some(OpeningMove::new(fighter, action, words))
    }
}

/// The party that shows its choice first.
pub(super) fn first_to_show(staged: &StagedBattle) -> Party {
    if staged.battle.sides[0].fighter == staged.fighters[Party::Own] { Party::Own } else { Party::Foe }
}
