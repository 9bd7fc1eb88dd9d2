//! One decision of a bot that thinks: which file decides it, and the ways that they all have to find a legal action.

use std::ops::Deref;

use super::worth::{self, Price};
use super::{Level, easy};
use crate::game::{self, Partial};
use crate::rules::prelude::*;

pub(super) struct ThinkingBot<'a> {
    /// For judging actions.
    pub(super) view: &'a game::View<'a>,
    /// The same view, for reading.
    pub(super) v: SeatView<'a>,
    pub(super) level: Level,
    /// The steps that one search may play. It has none when it is itself playing on in an imagined game.
    pub(super) budget: u64,
    pub(super) dice: &'a mut Dice,
}

impl ThinkingBot<'_> {
    pub(super) fn choose(&mut self) -> Action {
        let Some(question) = self.v.table.public.question() else { return Verb::Pass.into() };
        let chosen = self.interject(question).or_else(|| self.answer(question));
        chosen.unwrap_or_else(|| easy::give_up(self.view, self.dice))
    }

    /// Whether it is playing on in an imagined game, and so may not imagine another.
    pub(super) fn is_hasty(&self) -> bool {
        self.budget == 0
    }

    /// With no answer from here it passes or, if it cannot, gives the least one.
    fn answer(&mut self, question: &Question) -> Option<Action> {
        match question {
            Question::KeepTraitor => self.keep_traitor(),
            Question::StormDial => self.view.try_random(Verb::Dial.into(), self.dice),
            Question::Nexus => self.negotiate(),
            Question::Charity => self.claim_charity(),
            Question::Bid => self.bid(),
            Question::Revive => self.revive(),
            Question::Ship => self.ship(),
            Question::Move => self.take_move(),
            Question::Plan => self.plan(),
            Question::TraitorCall => self.legal(Verb::RevealTraitor.into()),
            Question::KeepCards => self.shed_worthless_cards(),
            Question::HandLimit(_) => self.least_valuable(Verb::Choose),
            Question::Power(step) => self.use_power(*step),
            _ => None,
        }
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
        self.best(action, |value| Some(worth::of_value(self, value)))
    }

    /// The same, for the least valuable.
    pub(super) fn least_valuable(&self, action: impl Into<Action>) -> Option<Action> {
        self.best(action, |value| Some(-worth::of_value(self, value)))
    }

    /// The same, for the cards that gain most if it gets `each` for every one. It keeps any that are worth more.
    pub(super) fn part_with(&self, action: impl Into<Action>, each: Price) -> Option<Action> {
        if self.secrets.hand.iter().all(|card| worth::of_held_card(self, *card) >= each) {
            return None;
        }
        self.best(action, |value| {
            let count = if let Value::Cards(cards) = value { cards.len() as Price } else { 1.0 };
            let gain = each * count - worth::of_value(self, value);
            (gain > 0.0).then_some(gain)
        })
    }

    /// The seats that are not on its side.
    pub(super) fn foes(&self) -> Factions {
        self.seated() - self.alliance(self.seat)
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
    type Target = SeatView<'a>;

    fn deref(&self) -> &SeatView<'a> {
        &self.v
    }
}
