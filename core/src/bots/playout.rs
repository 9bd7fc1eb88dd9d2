//! A game that bots are playing out: each answer is counted, shown to whoever watches, and done.

use std::ops::ControlFlow;

use super::Stall;
use super::easy::Answering;
use crate::catalog::{Faction, Factions, Phase, Verb};
use crate::game::{Game, PromptFacts, SilentPlay, View, Watchdog};
use crate::rules::{Filler, SeatView, Urgency};
use crate::state::{Action, Dice};

/// Is shown each action with the game as it stands just before, and may call a halt.
pub(super) type Watcher<'a> = dyn FnMut(&Game, Faction, &Action) -> ControlFlow<()> + 'a;

/// Which passes a watcher is shown, of those that no rule could object to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PassesShown {
    All,
    FirstOfEachPhase,
}

pub(super) struct Playout<'a> {
    play: SilentPlay<'a>,
    /// A homebrew rule can fail halfway, and only the ordinary way to act takes that back.
    has_variant: bool,
    /// The seat whose answer is being chosen.
    seat: Faction,
    /// The seats that are awaited, if all that has happened at this prompt is that others have stopped waiting.
    waiting: Factions,
    tally: PlayoutTally<'a>,
}

struct PlayoutTally<'a> {
    watch: Option<&'a mut Watcher<'a>>,
    passes_shown: PassesShown,
    /// The turn and phase in which the watcher needs to see no more free passes.
    sated_in: Option<(u8, Phase)>,
    watchdog: Watchdog,
    is_at_window: bool,
    /// The actions so far, not counting passed windows.
    actions: u64,
    /// Set when play must stop before the game is over.
    ending: Option<Result<(), Stall>>,
}

impl PlayoutTally<'_> {
    /// Notes an action that is about to be done, and says whether to do it.
    #[inline(always)]
    fn admits(&mut self, game: &Game, seat: Faction, action: &Action) -> bool {
        if let Err(endless) = self.watchdog.watch(game, seat, action) {
            self.end(Err(Stall::Endless(endless)));
            return false;
        }
        self.actions += u64::from(action.verb() != Verb::Pass || !self.is_at_window);
        self.show(game, seat, action)
    }

    /// The same for a free pass. The watchdog is spared those, since under the printed rules they cannot keep a game
    /// from ending.
    #[inline(always)]
    fn admits_free_pass(&mut self, game: &Game, seat: Faction) -> bool {
        self.actions += u64::from(!self.is_at_window);
        let now = Some((game.turn(), game.phase()));
        if self.sated_in == now {
            return true;
        }
        if self.passes_shown == PassesShown::FirstOfEachPhase {
            self.sated_in = now;
        }
        self.show(game, seat, Action::PASS)
    }

    #[inline(always)]
    fn show(&mut self, game: &Game, seat: Faction, action: &Action) -> bool {
        if self.watch.as_mut().is_some_and(|watch| watch(game, seat, action).is_break()) {
            self.end(Ok(()));
            return false;
        }
        true
    }

    #[cold]
    fn end(&mut self, ending: Result<(), Stall>) {
        self.ending = Some(ending);
    }
}

impl<'a> Playout<'a> {
    pub(super) fn new(game: &'a mut Game, watch: Option<&'a mut Watcher<'a>>, passes_shown: PassesShown) -> Self {
        Self {
            has_variant: game.variant().is_some(),
            play: SilentPlay::new(game),
            seat: Faction::default(),
            waiting: Factions::EMPTY,
            tally: PlayoutTally {
                watch,
                passes_shown,
                sated_in: None,
                watchdog: Watchdog::default(),
                is_at_window: false,
                actions: 0,
                ending: None,
            },
        }
    }

    /// Turns to the first seat at the open prompt, unless play has ended.
    #[inline(always)]
    pub(super) fn next_prompt(&mut self) -> Option<PromptFacts> {
        if self.tally.ending.is_some() {
            return None;
        }
        self.waiting = self.play.game().awaited();
        self.seat = self.waiting.first()?;
        let prompt = self.view().prompt_facts();
        self.tally.is_at_window = prompt.urgency == Urgency::Window;
        Some(prompt)
    }

    /// Turns to the next seat to answer, as long as what was worked out about the prompt still holds.
    #[inline]
    pub(super) fn next_seat(&mut self) -> Option<Faction> {
        self.seat = std::mem::take(&mut self.waiting).first()?;
        Some(self.seat)
    }

    /// The number of actions, or why the game could not be finished.
    pub(super) fn finish(self) -> Result<u64, Stall> {
        self.tally.ending.unwrap_or(Ok(())).map(|()| self.tally.actions)
    }

    fn act_if_legal(&mut self, verb: Verb, filler: Filler) -> bool {
        let Self { play, seat, tally, .. } = self;
        play.act_if_legal(*seat, verb, filler, |game, action| tally.admits(game, *seat, action))
    }

    /// Does an action if there is one, and says whether there is.
    fn act_if_any(&mut self, action: Option<Action>) -> bool {
        let Some(action) = action else { return false };
        self.act(action);
        true
    }
}

impl Answering for Playout<'_> {
    #[inline(always)]
    fn view(&self) -> View<'_> {
        self.play.game().view(self.seat)
    }

    #[inline(always)]
    fn glance<T>(&self, look: impl FnOnce(&SeatView) -> T) -> T {
        look(&self.play.quiet_view(self.seat))
    }

    #[inline]
    fn try_at_random(&mut self, verb: Verb, dice: &mut Dice) -> bool {
        if self.has_variant {
            std::hint::cold_path();
            return self.act_if_any(self.view().try_random(verb.into(), dice));
        }
        self.act_if_legal(verb, Filler::Random(dice))
    }

    fn try_to_pass(&mut self) -> bool {
        if self.has_variant {
            return self.act_if_any(self.view().accepted(Action::pass()));
        }
        self.act_if_legal(Verb::Pass, Filler::Strict)
    }

    #[inline(always)]
    fn pass_freely(&mut self) {
        if self.has_variant {
            std::hint::cold_path();
            self.act(Action::pass());
        } else if self.tally.admits_free_pass(self.play.game(), self.seat) {
            self.waiting = self.play.pass_freely(self.seat);
        }
    }

    fn act(&mut self, action: Action) {
        if self.tally.admits(self.play.game(), self.seat, &action)
            && let Err(refusal) = self.play.act(self.seat, &action)
        {
            self.tally.end(Err(Stall::Refused(self.seat, Box::new(action), refusal)));
        }
    }
}
