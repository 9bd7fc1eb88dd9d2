//! Cards and powers that are used unasked: when a bot thinks of them, and how it weighs one that it has no habit for.

use super::Level;
use super::advice::{Advice, Because};
use super::player::ThinkingBot;
use super::survey::BoardSurvey;
use crate::game::interjections;
use crate::rules::prelude::*;

impl ThinkingBot<'_> {
    pub(super) fn interject(&self, question: &Question) -> Option<Advice> {
        let is_a_moment = match question {
            Question::PhaseStart => !matches!(self.phase, Phase::Storm | Phase::Charity | Phase::Battle),
            Question::PhaseEnd | Question::StormWindow | Question::Sale | Question::Revive | Question::Ship => true,
            Question::Move | Question::BattleWindow | Question::Plan => true,
            Question::Interrupt { .. } | Question::Power(_) if self.is_hasty() => false,
            // These come often, and few things can be used at them.
            Question::Interrupt { .. } | Question::Power(_) if self.secrets.modules.nexus_card.is_some() => true,
            Question::Interrupt { .. } => {
                self.secrets.hand.iter().any(|it| it.is_worthless() || it.works_as() == Card::Karama)
            }
            Question::Power(step) => step.rule == Rule::TERROR_TRIGGER,
            _ => false,
        };
        if !is_a_moment && self.rules.homebrew.is_none() {
            return None;
        }
        interjections(self).into_iter().find_map(|verb| {
            let rule = match verb {
                Verb::Play(card) => self.card_use(card).rule,
                Verb::Power(rule) => rule,
                _ => return None,
            };
            match self.rules.homebrew_of(rule) {
                _ if self.rules.power(rule).is_some_and(|power| power.is_special_karama)
                    && !self.has_a_special_karama() =>
                {
                    None
                }
                Some(homebrew) if homebrew.is_always_timely() && !is_a_lull(question) => None,
                Some(_) => self.weigh_unasked(question, verb),
                None if is_a_moment => self.consider(question, verb, rule),
                None => None,
            }
        })
    }

    pub(super) fn weigh_at_its_moment(&self, question: &Question, verb: Verb, rule: Rule) -> Option<Advice> {
        let is_due = self.is_its_moment(question, rule) && !self.overlooks_a_chance();
        if is_due { self.weigh_unasked(question, verb) } else { None }
    }

    /// Whether a printed power is worth weighing now. Most can be used at many moments, and one of those is enough.
    fn is_its_moment(&self, question: &Question, rule: Rule) -> bool {
        let is_start_of = |phase| *question == Question::PhaseStart && self.phase == phase;
        match self.rules.power(rule).map_or(Reminder::Always, |power| power.reminder) {
            Reminder::Never => is_start_of(Phase::Revival),
            Reminder::Once(phase) => is_start_of(phase),
            Reminder::BeforeTheStorm => *question == Question::StormWindow,
            _ if rule == Rule::CARD_AMAL => is_start_of(Phase::Bidding),
            _ => true,
        }
    }

    /// To save time, `medium` at a larger table weighs a printed power that can wait at only every other chance.
    fn overlooks_a_chance(&self) -> bool {
        let can_wait =
            matches!(self.question(), Some(Question::PhaseStart | Question::Ship | Question::Move | Question::Revive));
        self.level == Level::Medium && can_wait && self.seated().len() > 2 && self.dice.split_off().below(2) == 0
    }

    pub(super) fn weigh_unasked(&self, question: &Question, verb: Verb) -> Option<Advice> {
        match *question {
            _ if self.is_hasty() => None,
            // A declared action is out of every view, so no game can be imagined around it.
            Question::Interrupt { deed, .. } if self.has_declared_action() => self.hinder(deed, verb),
            _ => self.weigh_interjection(verb),
        }
    }

    /// Uses a power that answers a declared action, if that is by a foe who is within one stronghold of a win.
    fn hinder(&self, deed: Deed, verb: Verb) -> Option<Advice> {
        let (Deed::Shipment { by, .. } | Deed::Move { by, .. } | Deed::Karama { by } | Deed::Use { by, .. }) = deed
        else {
            return None;
        };
        let is_harmless = matches!(deed, Deed::Move { to, .. } if !to.is_stronghold());
        if !self.foes().contains(by) || is_harmless {
            return None;
        }
        let at_foe = self.least(Action::from(verb).with(Key::Faction, by));
        let action = at_foe.or_else(|| self.least(verb))?;
        let is_near_a_win = BoardSurvey::new(self).shortfall(by) <= 1.0;
        is_near_a_win
            .then_some(action)
            .because(self.words(|| format!("This hinders {by}, whose side is close to winning.")))
    }
}

/// The moments at which it weighs a variant's power that can be used at any time.
fn is_a_lull(question: &Question) -> bool {
    matches!(question, Question::PhaseStart | Question::Ship | Question::Plan)
}
