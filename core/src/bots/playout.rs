//! A game that bots are playing out: each answer is counted, shown to whoever watches, and done.

use std::ops::ControlFlow;

use super::Stall;
use super::easy::Answering;
use crate::catalog::{Faction, Verb};
use crate::game::{Game, View, Watchdog};
use crate::state::{Action, Dice};

/// Is shown each action with the game as it stands just before, and may call a halt.
pub(super) type Watcher<'a> = dyn FnMut(&Game, Faction, &Action) -> ControlFlow<()> + 'a;

pub(super) struct Playout<'a> {
    game: &'a mut Game,
    /// The seat whose answer is being chosen.
    seat: Faction,
    tally: PlayoutTally<'a>,
}

struct PlayoutTally<'a> {
    watch: &'a mut Watcher<'a>,
    watchdog: Watchdog,
    /// The actions so far, not counting passed windows.
    actions: u64,
    /// Set when play must stop before the game is over.
    ending: Option<Result<(), Stall>>,
}

impl PlayoutTally<'_> {
    /// Notes an action that is about to be done, and says whether to do it.
    #[inline(always)]
    fn admits(&mut self, game: &Game, seat: Faction, action: &Action) -> bool {
        if action.verb() != Verb::Pass || !game.is_at_window() {
            self.actions += 1;
        }
        if let Err(endless) = self.watchdog.watch(game, seat, action) {
            self.ending = Some(Err(Stall::Endless(endless)));
            return false;
        }
        if (self.watch)(game, seat, action).is_break() {
            self.ending = Some(Ok(()));
            return false;
        }
        true
    }
}

impl<'a> Playout<'a> {
    /// Has `answer` answer for one awaited seat after another. Returns the number of actions.
    #[inline]
    pub(super) fn run(
        game: &'a mut Game,
        watch: &'a mut Watcher<'a>,
        mut answer: impl FnMut(&mut Self),
    ) -> Result<u64, Stall> {
        let tally = PlayoutTally { watch, watchdog: Watchdog::default(), actions: 0, ending: None };
        let mut playout = Self { game, seat: Faction::default(), tally };
        while playout.tally.ending.is_none()
            && let Some(seat) = playout.game.awaited().first()
        {
            playout.seat = seat;
            answer(&mut playout);
        }
        playout.tally.ending.unwrap_or(Ok(())).map(|()| playout.tally.actions)
    }
}

impl Answering for Playout<'_> {
    #[inline(always)]
    fn view(&self) -> View<'_> {
        self.game.view(self.seat)
    }

    #[inline]
    fn try_at_random(&mut self, verb: Verb, dice: &mut Dice) -> bool {
        if self.game.variant().is_some() {
            // A homebrew rule can fail halfway, and only the ordinary way to act takes that back.
            let Some(action) = self.view().try_random(verb.into(), dice) else { return false };
            self.act(action);
            return true;
        }
        let Self { game, seat, tally } = self;
        game.act_at_random(*seat, verb, dice, |game, action| tally.admits(game, *seat, action))
    }

    #[inline(always)]
    fn pass_freely(&mut self) {
        if self.game.variant().is_some() {
            self.act(Action::pass());
        } else if self.tally.admits(self.game, self.seat, Action::PASS) {
            self.game.pass_freely(self.seat);
        }
    }

    fn act(&mut self, action: Action) {
        if self.tally.admits(self.game, self.seat, &action)
            && let Err(refusal) = self.game.act(self.seat, &action)
        {
            self.tally.ending = Some(Err(Stall::Refused(self.seat, Box::new(action), refusal)));
        }
    }
}
