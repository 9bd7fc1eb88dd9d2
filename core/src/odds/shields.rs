//! The skilled leaders that may yet go behind a shield, or stay in front of it.
//!
//! In a staged battle each of them is behind the shield, so that the engine accepts a plan that he leads. He is put in
//! front again for a battle that another leader fights.

use super::plays::Leadership;
use crate::game::Game;
use crate::powers::leader_skills::{shield, skill_of};
use crate::rules::Log;
use crate::rules::prelude::*;

pub(super) const SHIELD: Rule = Rule::SKILL_SHIELD;

/// A fighter's skilled leader, whose place is still open to choice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct OpenShield {
    pub(super) fighter: Faction,
    pub(super) leader: Leader,
    /// Whether he is behind the shield as things stand, which one ruling allows before the choice is final.
    pub(super) is_behind: bool,
    /// Whether the fighter chooses his place apart from its plan, where its opponent can see that.
    pub(super) is_shown: bool,
}

impl OpenShield {
    /// Whether a plan can have this leadership with the skilled leader in a given place.
    pub(super) fn allows(&self, lead: Leadership, is_behind: bool) -> bool {
        is_behind == (lead.bluffs || lead.leader == Some(self.leader))
    }

    pub(super) fn put_behind(&self, game: &mut Game) {
        self.put_in_front(game);
        shield::put_behind(&mut Engine::new(&mut game.state, &game.rules, &Log::default()), self.fighter, self.leader);
    }

    pub(super) fn put_in_front(&self, game: &mut Game) {
        shield::put_in_front(&mut game.state.public, self.leader);
    }
}

/// Whether a skill can change who wins while its leader is in front of the shield. If it cannot, a side that only
/// wants to win gives up nothing by always taking him behind.
pub(super) fn helps_from_the_front(skill: Skill) -> bool {
    use Skill::*;
    matches!(skill, SwordmasterOfGinaz | MasterOfAssassins | PranaBinduAdept | KillerMedic | Warmaster | Diplomat)
}

/// What staging has learned of who may still choose.
pub(super) struct ShieldChoosers {
    /// The fighters that were asked on the way to the plans.
    pub(super) asked: Factions,
    /// The fighters that have already sealed a plan.
    pub(super) sealed: Factions,
    /// The leaders that were behind a shield before staging began.
    pub(super) behind: Set<Leader>,
    /// Whether the choice is to be weighed as a move of its own.
    pub(super) is_a_move: bool,
}

impl ShieldChoosers {
    /// A staged battle asks a sealed opponent for its plan again, but its skilled leader has to stay put.
    pub(super) fn settle(&self, game: &mut Game, foe: Faction) {
        if self.sealed.contains(foe) && shield::is_free_to_change(&game.rules) {
            shield::leave_in_front(&mut Engine::new(&mut game.state, &game.rules, &Log::default()), foe);
        }
    }

    pub(super) fn open_shield(&self, game: &Game, seat: Faction, fighter: Faction) -> Option<OpenShield> {
        let p = &game.state.public;
        let is_free_to_change = shield::is_free_to_change(&game.rules);
        let is_open = if is_free_to_change {
            fighter == seat || !self.sealed.contains(fighter)
        } else {
            self.asked.contains(fighter)
        };
        let (skill, leader) = skill_of(p, fighter).filter(|_| is_open && shield::available(p, fighter).is_some())?;
        // An opponent that may change its mind until it seals its plan can wait until the seat has sealed.
        let can_wait = is_free_to_change && fighter != seat;
        let is_shown = self.is_a_move && helps_from_the_front(skill) && !can_wait;
        Some(OpenShield { fighter, leader, is_behind: self.behind.contains(leader), is_shown })
    }
}
