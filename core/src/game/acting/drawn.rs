//! Doing an action that is drawn at random. Drawing it has judged it, so it need not be judged again.

use std::borrow::Cow;

use super::commit::perform;
use super::judge::fill_in_form;
use crate::game::Game;
use crate::rules::prelude::*;
use crate::rules::{Filler, Log};

impl Game {
    /// Fills in the form of a verb at random, and says whether that gave a legal action. If it did, `admits` is shown
    /// the action, which is then done unless it objects. The judgement never leaves this function, so no bot can forge
    /// one. The game must have no variant.
    #[inline]
    pub(crate) fn act_at_random(
        &mut self,
        seat: Faction,
        verb: Verb,
        dice: &mut Dice,
        admits: impl FnOnce(&Game, &Action) -> bool,
    ) -> bool {
        let _catalog = self.catalog().in_force();
        let log = Log::default();
        let e = Engine::new(&mut self.state, &self.rules, &log);
        let v = &e.view(seat);
        let mut form = Form::new(v, Cow::Owned(verb.into()), Filler::Random(dice));
        let Ok(verdict) = fill_in_form(v, &mut form) else { return false };
        if admits(self, &form.action) {
            perform(&mut Engine::new(&mut self.state, &self.rules, &Log::default()), &form, verdict, &log);
            self.version += 1;
        }
        true
    }
}
