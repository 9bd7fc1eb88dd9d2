//! One decision of a bot that thinks: which file decides it, and the ways that they all have to find a legal action.

use std::ops::Deref;

use super::advice::{Advice, Because, reason_to_pass};
use super::worth::{Price, PriceList};
use super::{Level, easy};
use crate::game::{self, Partial};
use crate::rules::prelude::*;

pub(super) struct ThinkingBot<'a> {
    /// For judging actions.
    pub(super) view: &'a game::View<'a>,
    /// The same view, for reading and pricing.
    pub(super) prices: PriceList<'a>,
    pub(super) level: Level,
    pub(super) manner: Manner,
    pub(super) dice: &'a mut Dice,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Manner {
    /// It is playing in an imagined game, and so may not imagine another.
    Hasty,
    /// A `brutal` search may play so many steps. Reasons are put into words only if it `explains`.
    Careful { budget: u64, explains: bool },
}

impl ThinkingBot<'_> {
    pub(super) fn choose(&mut self) -> Advice {
        let Some(question) = self.v.table.public.question() else {
            return Advice { action: Action::pass(), reason: "The game is over.".into() };
        };
        if let Some(interjection) = self.interject(question) {
            return interjection;
        }
        let advice = self.answer(question).unwrap_or_else(|| self.give_up(question));
        let is_open_to_doubt =
            matches!(question, Question::Nexus | Question::Charity | Question::Bid | Question::Revive);
        if is_open_to_doubt && self.heeds_homebrew() {
            self.reconsider(&advice.action).unwrap_or(advice)
        } else {
            advice
        }
    }

    pub(super) fn is_hasty(&self) -> bool {
        self.manner == Manner::Hasty
    }

    /// A reason's words, if anyone will read them.
    pub(super) fn words(&self, words: impl FnOnce() -> String) -> String {
        if matches!(self.manner, Manner::Careful { explains: true, .. }) { words() } else { String::new() }
    }

    fn answer(&mut self, question: &Question) -> Option<Advice> {
        match question {
            Question::KeepTraitor => self.keep_traitor(),
            Question::StormDial => self.dial_storm(),
            Question::Nexus => self.negotiate(),
            Question::Charity => self.claim_charity(),
            Question::Bid => self.bid(),
            Question::Revive => self.revive(),
            Question::Ship => self.ship(),
            Question::Move => self.take_move(),
            Question::Fight => self.pick_battle(),
            Question::Plan => self.plan(),
            Question::TraitorCall => self.call_traitor(),
            Question::KeepCards => self.shed_worthless_cards(),
            Question::HandLimit(_) => self.least_valuable(Verb::Choose).because("You will miss these cards least."),
            Question::Power(step) => self.use_power(*step),
            Question::Casualties { .. } | Question::WinnerLosses | Question::Blast => {
                self.least_valuable(Verb::Lose).because("These are the forces that you can best spare.")
            }
            Question::Dialed | Question::Added(_) | Question::Return => {
                self.weigh_answer(*self.view.answer_verbs().first()?)
            }
            Question::PhaseStart
            | Question::PhaseEnd
            | Question::Interrupt { .. }
            | Question::StormWindow
            | Question::Sale
            | Question::CutIn
            | Question::BattleWindow
            | Question::RevisePlan => None,
        }
    }

    /// A pass or, if it may not pass, the least answer.
    fn give_up(&mut self, question: &Question) -> Advice {
        let action = easy::give_up(self.view, self.dice);
        let reason = match action.verb() {
            Verb::Pass => reason_to_pass(question),
            _ => "You may not pass here, and this is the least that you can do.",
        };
        Advice { action, reason: reason.into() }
    }

    pub(super) fn legal(&self, action: Action) -> Option<Action> {
        self.view.accepted(action)
    }

    /// The least legal action that completes this one.
    pub(super) fn least(&self, action: impl Into<Action>) -> Option<Action> {
        self.view.complete(&Partial::from(action))
    }

    /// Gives the action's next key the legal value that scores most, and completes it. A value without a score is not
    /// wanted at all.
    pub(super) fn best(&self, action: impl Into<Action>, score: impl Fn(&Value) -> Option<Price>) -> Option<Action> {
        let partial = Partial::from(action);
        let (key, values) = self.view.candidates(&partial)?;
        let mut scored = Vec::with_capacity(values.len());
        for value in values {
            if let Some(score) = score(&value) {
                scored.push((score, value));
            }
        }
        scored.sort_by(|(one, _), (other, _)| other.total_cmp(one));
        scored.into_iter().find_map(|(_, value)| self.view.complete(&partial.with(key, Some(value))))
    }

    /// The same, for the most valuable card, cards or leader.
    pub(super) fn most_valuable(&self, action: impl Into<Action>) -> Option<Action> {
        self.best(action, |value| Some(self.value_worth(value)))
    }

    /// The same, for the least valuable.
    pub(super) fn least_valuable(&self, action: impl Into<Action>) -> Option<Action> {
        self.best(action, |value| Some(-self.value_worth(value)))
    }

    /// The same, for the cards that gain most if it gets `each` for every one. It keeps any that are worth more.
    pub(super) fn part_with(&self, action: impl Into<Action>, each: Price) -> Option<Action> {
        if self.secrets.hand.iter().all(|card| self.held_card_worth(*card) >= each) {
            return None;
        }
        self.best(action, |value| {
            let count = if let Value::Cards(cards) = value { cards.len() as Price } else { 1.0 };
            let gain = each * count - self.value_worth(value);
            (gain > 0.0).then_some(gain)
        })
    }

    /// Whether a power is this seat's, and in force.
    pub(super) fn has(&self, rule: Rule) -> bool {
        self.rules.users(rule).contains(self.seat) && self.in_force(rule)
    }

    /// The side that it, or else its ally, faces in the battle under way.
    pub(super) fn opponent(&self) -> Option<&Combatant> {
        let battle = self.battle.as_ref()?;
        let own = battle.sides.iter().find(|side| side.members.contains(self.seat));
        let own = own.or_else(|| battle.sides.iter().find(|side| self.allied(side.fighter, self.seat)))?;
        Some(battle.against(own.fighter))
    }
}

impl<'a> Deref for ThinkingBot<'a> {
    type Target = PriceList<'a>;

    fn deref(&self) -> &PriceList<'a> {
        &self.prices
    }
}
