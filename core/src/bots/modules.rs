//! The plain gains of Leader Skills, Stronghold Cards and Nexus cards. Their other prompts are taken up at random, as
//! are those of Discoveries.

use super::player::ThinkingBot;
use crate::phases::battle::arsenal::available_leaders;
use crate::powers::leader_skills::shield;
use crate::rules::prelude::*;

impl ThinkingBot<'_> {
    /// The skill goes to its strongest leader, who fights most often. After a revival it has no such choice.
    pub(super) fn assign_skill(&mut self, verb: Verb) -> Option<Action> {
        let strongest = Leader::regulars(self.seat).iter().max_by_key(|leader| self.rules.strength(*leader))?;
        let to_strongest = self.view.try_random(Action::from(verb).with(Key::Leader, strongest), self.dice);
        to_strongest.or_else(|| self.view.try_random(verb.into(), self.dice))
    }

    /// Its skilled leader goes behind the shield if no stronger leader could fight.
    pub(super) fn take_leader_behind(&self) -> Option<Action> {
        if !self.rules.modules.contains(Module::LeaderSkills) {
            return None;
        }
        let leaders = available_leaders(self, self.battle.as_ref()?.area);
        let own = shield::available(self, self.seat).filter(|leader| leaders.contains(*leader))?;
        let is_strongest = leaders.iter().all(|other| self.rules.strength(other) <= self.rules.strength(own));
        let is_in_front = !shield::leaders_behind(self).contains(own);
        if is_strongest && is_in_front { self.legal(Action::power(Rule::SKILL_SHIELD)) } else { None }
    }

    /// First the cards that help to win, and then those that pay.
    pub(super) fn copy_stronghold_card(&self, verb: Verb) -> Option<Action> {
        use StrongholdCard::{Arrakeen, Carthag, HabbanyaSietch, SietchTabr, TueksSietch};
        let copy =
            |card: StrongholdCard| Action::from(verb).with(Key::Place, Area::from(card.stronghold()).into_value());
        [HabbanyaSietch, Arrakeen, SietchTabr, Carthag, TueksSietch].into_iter().find_map(|card| self.legal(copy(card)))
    }

    /// The two Cunnings that make its forces stronger.
    pub(super) fn strengthen_by_nexus_card(&self) -> Option<Action> {
        let card = self.secrets.modules.nexus_card?;
        let is_for_forces = matches!(card, NexusCard::Emperor | NexusCard::Ixians);
        if is_for_forces { self.legal(Action::power(card.effect(NexusMode::Cunning))) } else { None }
    }

    pub(super) fn revive_by_nexus_card(&self) -> Option<Action> {
        let has_use = self.secrets.modules.nexus_card == Some(NexusCard::Emperor) && self.tanks(self.seat).total() > 2;
        if has_use { self.revive_most(Verb::Power(Rule::NEXUS_CARD_EMPEROR_SECRET_ALLY), 3) } else { None }
    }
}
