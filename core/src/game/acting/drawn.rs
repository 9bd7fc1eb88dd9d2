//! An action that a bot has drawn at random. Drawing it has judged it, so the game need not judge it again.

use std::borrow::Cow;

use super::commit::perform;
use super::judge::{Judged, judge};
use crate::game::{Game, View};
use crate::rules::prelude::*;
use crate::rules::{Filler, Log, Refusal};

/// An action with its judgement. Only [`View::draw`] can make one, so a bot cannot forge it.
pub(crate) struct DrawnAction {
    seat: Faction,
    judged: Judged<'static>,
    /// The advantages that it uses, which a Karama may yet stop.
    used: Advantages,
}

impl DrawnAction {
    pub(crate) fn action(&self) -> &Action {
        &self.judged.action
    }

    pub(crate) fn into_action(self) -> Action {
        self.judged.action.into_owned()
    }
}

impl View<'_> {
    /// Fills in the form of a verb at random, in one pass. An unlucky draw gives nothing.
    #[inline]
    pub(crate) fn draw(&self, verb: Verb, dice: &mut Dice) -> Option<DrawnAction> {
        let log = Log::default();
        let judged = self.with(&log, |v| judge(v, Cow::Owned(verb.into()), Filler::Random(dice))).ok()?;
        let judged = Judged { action: Cow::Owned(judged.action.into_owned()), ..judged };
        Some(DrawnAction { seat: self.seat(), judged, used: log.used() })
    }
}

impl Game {
    /// Does an action that was drawn from a view of this game as it stands.
    #[inline]
    pub(crate) fn act_as_drawn(&mut self, drawn: DrawnAction) -> Result<(), (Action, Refusal)> {
        let DrawnAction { seat, judged, used } = drawn;
        if self.variant.is_some() {
            // A homebrew rule can fail halfway, and only the ordinary way to act takes that back.
            return self.act(seat, &judged.action).map_err(|refusal| (judged.action.into_owned(), refusal));
        }
        let _catalog = self.catalog().in_force();
        let log = Log::default();
        perform(&mut Engine::new(&mut self.state, &self.rules, &log), seat, judged, used, &log);
        self.version += 1;
        Ok(())
    }
}
