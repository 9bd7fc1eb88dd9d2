//! The skilled leaders that may yet go behind a shield, or stay in front of it.
//!
//! In a staged battle each of them is behind the shield, so that the engine accepts a plan that he leads. He is put in
//! front again for a battle that another leader fights.

use super::plays::Leadership;
use crate::catalog::rulings::SkillShieldTiming;
use crate::game::Game;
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
        let log = Log::default();
        let mut e = Engine::new(&mut game.state, &game.rules, &log);
        e.remember(SHIELD, self.fighter, Span::Battle, Memo::Leader(self.leader));
    }

    pub(super) fn put_in_front(&self, game: &mut Game) {
        game.state.public.marks.retain(|mark| (mark.rule, mark.memo) != (SHIELD, Memo::Leader(self.leader)));
    }
}

/// Whether a skill can change who wins while its leader is in front of the shield. If it cannot, a side that only
/// wants to win gives up nothing by always taking him behind.
pub(super) fn helps_from_the_front(skill: Skill) -> bool {
    use Skill::*;
    matches!(skill, SwordmasterOfGinaz | MasterOfAssassins | PranaBinduAdept | KillerMedic | Warmaster | Diplomat)
}

/// Each skill that is in play, with its leader.
pub(super) fn skilled_leaders(p: &Public) -> impl Iterator<Item = (Skill, Leader)> {
    Skill::VALUES.into_iter().filter_map(|skill| Some((skill, p.modules.skills[skill]?)))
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
    pub(super) fn open_shield(
        &self,
        game: &Game,
        battle: &Battle,
        seat: Faction,
        fighter: Faction,
    ) -> Option<OpenShield> {
        let p = &game.state.public;
        let is_free_to_change = game.rules.rulings.skill_shield_timing == SkillShieldTiming::UntilPlan;
        let is_open = if is_free_to_change { !self.sealed.contains(fighter) } else { self.asked.contains(fighter) };
        let unavailable = p.dead | p.modules.open_captives() | p.fought_outside(battle.area);
        let is_own = |leader: Leader| leader.faction() == Some(fighter) && !unavailable.contains(leader);
        let (skill, leader) = skilled_leaders(p).find(|(_, leader)| is_open && is_own(*leader))?;
        // An opponent that may change its mind until it seals its plan can wait until the seat has sealed.
        let can_wait = is_free_to_change && fighter != seat;
        let is_shown = self.is_a_move && helps_from_the_front(skill) && !can_wait;
        Some(OpenShield { fighter, leader, is_behind: self.behind.contains(leader), is_shown })
    }
}
