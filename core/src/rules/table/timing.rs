//! Whose turn it is, and what sort of moment the game rests at.

use super::Table;
use crate::catalog::{Faction, Factions, Phase};
use crate::rules::ruleset::query::TurnOrder;
use crate::state::{Deed, Order, PowerStep, Question, Step, Task};

impl Table<'_> {
    /// Storm order, as a card may have changed it for this phase.
    pub(crate) fn turn_order(&self) -> Order {
        self.peek(TurnOrder { order: self.storm_order() }).order
    }

    /// The first of `factions` in this phase's order.
    pub(crate) fn first_of(&self, factions: Factions) -> Option<Faction> {
        if factions.is_empty() {
            return None;
        }
        self.turn_order().iter().copied().find(|faction| factions.contains(*faction))
    }

    /// Whether the game rests between actions, where anything usable at any time may be used.
    pub(crate) fn is_between_actions(&self) -> bool {
        use Question::*;
        self.phase != Phase::Setup
            && self.question().is_some_and(|question| match question {
                PhaseStart | PhaseEnd | StormDial | StormWindow | Nexus | Charity | Bid | Revive | CutIn | Ship
                | Move | Fight | BattleWindow | Plan | RevisePlan => true,
                Power(step) => self.rules.prompt(*step).is_some_and(|prompt| prompt.between_actions),
                _ => false,
            })
    }

    /// Whether a battle has been named and its plans are not yet shown.
    pub(crate) fn is_planning(&self) -> bool {
        self.battle.as_ref().is_some_and(|battle| !battle.is_revealed())
    }

    /// The step of a power whose question the game rests on.
    pub(crate) fn asked_step(&self) -> Option<PowerStep> {
        if let Question::Power(step) = self.question()? { Some(*step) } else { None }
    }

    /// What the open window is for, if it is on a declared action or an advantage about to apply.
    pub(crate) fn declared_deed(&self) -> Option<Deed> {
        if let Question::Interrupt { deed, .. } = self.question()? { Some(*deed) } else { None }
    }

    /// Whether a declared action is waiting for its window to close.
    pub(crate) fn has_declared_action(&self) -> bool {
        self.agenda.iter().any(|step| matches!(step, Step::Do(Task::Resolve { .. })))
    }
}

/// The place in an order that follows `last`, or else the first.
pub(crate) fn place_after(order: Order, last: Option<Faction>) -> usize {
    // Every place is looked at, since a search would stop at a place that the processor cannot foresee.
    let places = order.into_inner().into_iter().zip(1..);
    let if_after_last = |(faction, next)| next * usize::from((Some(faction) == last) & (next <= order.len()));
    places.map(if_after_last).fold(0, usize::max)
}
