//! What a bot has decided, and the loop that plays its decisions until the game is over.

use std::ops::ControlFlow;

use super::Stall;
use crate::catalog::{Faction, Verb};
use crate::game::{DrawnAction, Game, View, Watchdog};
use crate::rules::Refusal;
use crate::state::Action;

/// An action, with as much as is already known of its legality.
#[expect(clippy::large_enum_variant, reason = "it lives for one step, and a box would cost an allocation for each")]
pub(super) enum Decision {
    /// A pass where no rule can object to one.
    FreePass,
    Drawn(DrawnAction),
    /// An action that the game has yet to judge.
    Proposed(Action),
}

impl Decision {
    pub(super) fn into_action(self) -> Action {
        match self {
            Self::FreePass => Action::pass(),
            Self::Drawn(drawn) => drawn.into_action(),
            Self::Proposed(action) => action,
        }
    }

    #[inline]
    fn carry_out(self, game: &mut Game, seat: Faction) -> Result<(), (Action, Refusal)> {
        match self {
            Self::FreePass if game.variant().is_none() => {
                game.pass_freely(seat);
                Ok(())
            }
            Self::Drawn(drawn) => game.act_as_drawn(drawn),
            _ => {
                let action = self.into_action();
                game.act(seat, &action).map_err(|refusal| (action, refusal))
            }
        }
    }
}

/// Plays every seat, showing `watch` each action with the game as it stands just before. It may call a halt.
pub(super) fn play_watched(
    game: &mut Game,
    mut decide: impl FnMut(&View) -> Decision,
    mut watch: impl FnMut(&Game, Faction, &Action) -> ControlFlow<()>,
) -> Result<u64, Stall> {
    let pass = Action::pass();
    let mut actions = 0;
    let mut watchdog = Watchdog::default();
    while let Some(seat) = game.awaited().first() {
        let decision = decide(&game.view(seat));
        let action = match &decision {
            Decision::FreePass => &pass,
            Decision::Drawn(drawn) => drawn.action(),
            Decision::Proposed(action) => action,
        };
        if action.verb() != Verb::Pass || !game.is_at_window() {
            actions += 1;
        }
        watchdog.watch(game, seat, action).map_err(Stall::Endless)?;
        if watch(game, seat, action).is_break() {
            break;
        }
        if let Err((action, refusal)) = decision.carry_out(game, seat) {
            return Err(Stall::Refused(seat, Box::new(action), refusal));
        }
    }
    Ok(actions)
}
