//! Plays a record from which some moves are gone, giving default answers wherever the rest no longer fit.

use sandtable_core::{Action, Game, PromptKind, Verb};

use super::breach::Breach;
use super::passive::{Clock, clock, passive_move};
use super::random::PlayedMove;

/// A move, with the sort of moment at which it was played.
#[derive(Clone)]
pub(super) struct Cue {
    played: PlayedMove,
    pub(super) clock: Clock,
    asked: Option<PromptKind>,
}

fn asked(game: &Game) -> Option<PromptKind> {
    game.prompts().first().map(|prompt| prompt.kind)
}

impl Cue {
    pub(super) fn new(game: &Game, played: &PlayedMove) -> Self {
        Self { played: played.clone(), clock: clock(game), asked: asked(game) }
    }

    /// The same, so many turns earlier.
    pub(super) fn earlier_by(&self, turns: u8) -> Self {
        Self { clock: (self.clock.0.saturating_sub(turns), self.clock.1), ..self.clone() }
    }

    /// The same with one key left out, for each key, and with a single force.
    pub(super) fn simpler(&self) -> Vec<Self> {
        let PlayedMove { seat, action } = &self.played;
        let mut actions: Vec<_> = action.args().map(|(key, _)| action.clone().without(key)).collect();
        let mut arguments = action.arguments();
        if let Some(forces) = arguments.last_mut().and_then(|keys| keys.get_mut("forces")).filter(|it| **it != 1) {
            *forces = 1.into();
            actions.extend(Action::parse(action.verb().name(), &arguments));
        }
        actions.into_iter().map(|action| Self { played: PlayedMove { seat: *seat, action }, ..self.clone() }).collect()
    }

    pub(super) fn is_pass(&self) -> bool {
        self.played.action.verb() == Verb::Pass
    }

    /// A move at which a variant's function fails is played for that very reason, if it is otherwise whole and legal.
    fn fits(&self, game: &Game) -> bool {
        let PlayedMove { seat, action } = &self.played;
        if (self.clock, self.asked) != (clock(game), asked(game)) {
            return false;
        }
        let Err(refusal) = game.quote(*seat, action) else { return true };
        let is_whole = |completed: Action| completed.args().count() <= action.args().count();
        Breach::behind(&refusal).is_some() && game.view(*seat).complete(&action.clone().into()).is_some_and(is_whole)
    }
}

/// Plays each cue at the first moment that it fits, and stops when the clock is past `end`.
pub(super) fn replay(mut cues: &[Cue], end: Clock) -> impl FnMut(&Game) -> Option<PlayedMove> {
    move |game| {
        while let Some((cue, rest)) = cues.split_first() {
            if cue.fits(game) {
                cues = rest;
                return Some(cue.played.clone());
            }
            if !cue.is_pass() && cue.clock >= clock(game) {
                break;
            }
            cues = rest;
        }
        let seat = game.prompts().first().filter(|_| clock(game) <= end)?.seat;
        // Where there is no answer, the refusal of a pass shows the stall.
        Some(passive_move(game).unwrap_or_else(|| PlayedMove { seat, action: Verb::Pass.into() }))
    }
}
