//! Playing a game on with nobody listening, and judging no action twice.

use std::borrow::Cow;

use super::commit::{self, perform};
use super::judge::{Verdict, fill_in_form};
use crate::catalog::CatalogInForce;
use crate::game::Game;
use crate::rules::prelude::*;
use crate::rules::{Draft, Filler, Log, Refusal};

/// A game, with what is worth keeping from one answer to the next. No judgement leaves it, so no bot can forge one.
pub(crate) struct SilentPlay<'a> {
    game: &'a mut Game,
    log: Log,
    room: ArgumentRoom,
    /// The verdict on the declared action whose window is open. It stands for as long as every seat only passes.
    declared: Option<Verdict>,
    /// The draft that goes with that verdict. It is large, so it stays here and is lent.
    draft: Draft,
    _catalog: CatalogInForce,
}

impl<'a> SilentPlay<'a> {
    pub(crate) fn new(game: &'a mut Game) -> Self {
        let _catalog = game.catalog().in_force();
        Self { game, log: Log::default(), room: ArgumentRoom::default(), declared: None, draft: Draft::BLANK, _catalog }
    }

    pub(crate) fn game(&self) -> &Game {
        self.game
    }

    /// A seat's view, which costs less than [`Game::view`]'s since the log and the catalog are at hand.
    #[inline(always)]
    pub(crate) fn quiet_view(&self, seat: Faction) -> SeatView<'_> {
        let Game { state, rules, .. } = &*self.game;
        SeatView { table: Table::new(&state.public, rules, &self.log).quiet(), seat, secrets: &state.secrets[seat] }
    }

    /// Acts in the ordinary way.
    pub(crate) fn act(&mut self, seat: Faction, action: &Action) -> Result<(), Refusal> {
        self.declared = None;
        self.game.act(seat, action)
    }

    /// Fills in the form of a verb, and says whether that gave a legal action. If it did, `admits` is shown the action,
    /// which is then done unless it objects. The game must have no variant.
    pub(crate) fn act_if_legal(
        &mut self,
        seat: Faction,
        verb: Verb,
        filler: Filler,
        admits: impl FnOnce(&Game, &Action) -> bool,
    ) -> bool {
        let Self { game, log, room, declared, draft, .. } = self;
        log.forget_uses();

        let table = Table::new(&game.state.public, &game.rules, log);
        let v = &SeatView { table, seat, secrets: &game.state.secrets[seat] };
        let mut form = Form::of_a_pass(v, filler);
        form.action = Cow::Owned(Action::in_room(verb, std::mem::take(room)));
        let verdict = fill_in_form(v, &mut form);
        let is_legal = verdict.is_ok();
        if let Ok(verdict) = verdict
            && admits(game, &form.action)
        {
            game.version += 1;
            *declared = perform(&mut Engine::new(&mut game.state, &game.rules, log), &form, verdict, log);
            if declared.is_some() {
                std::mem::swap(draft, &mut form.draft);
            }
        }
        if let Cow::Owned(action) = form.action {
            *room = action.into_room();
        }
        is_legal
    }

    /// Passes for a seat that is free to. If it has merely stopped waiting at a prompt that stays open, the result is
    /// the seats that are still awaited, and otherwise nobody. The game must have no variant.
    #[inline]
    pub(crate) fn pass_freely(&mut self, seat: Faction) -> Factions {
        self.game.version += 1;
        let others = self.game.leave_to_others(seat);
        if others.is_empty() {
            self.pass_and_run_on(seat);
        }
        others
    }

    #[inline(never)]
    fn pass_and_run_on(&mut self, seat: Faction) {
        if self.declared.is_some() {
            self.pass_at_declared_action(seat);
        } else {
            commit::pass_freely(&mut Engine::new(&mut self.game.state, &self.game.rules, &self.log), seat);
        }
    }

    #[inline(never)]
    fn pass_at_declared_action(&mut self, seat: Faction) {
        let is_last = self.game.awaited() == seat.into();
        let e = &mut Engine::new(&mut self.game.state, &self.game.rules, &self.log);
        match self.declared.take() {
            Some(verdict) if is_last => commit::close_unused_window(e, seat, &self.draft, verdict),
            _ => commit::pass_freely(e, seat),
        }
    }
}
