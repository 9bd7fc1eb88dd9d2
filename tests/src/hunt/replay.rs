//! Plays a record from which some moves are gone, giving default answers wherever the rest no longer fit.

use sandtable_core::{Game, Named, Phase, Refusal, Verb};

use super::catching;
use crate::random::Move;

/// A turn and a phase.
pub(super) type Clock = (u8, Phase);

pub(super) fn clock(game: &Game) -> Clock {
    (game.turn(), game.phase())
}

/// A move, with the sort of moment at which it was played.
#[derive(Clone)]
pub(super) struct Cue {
    pub(super) played: Move,
    pub(super) clock: Clock,
    asked: Option<&'static str>,
    /// How it was refused, if it is to be played for that.
    pub(super) refusal: Option<Refusal>,
}

fn asked(game: &Game) -> Option<&'static str> {
    game.prompts().first().map(|prompt| prompt.kind.id())
}

impl Cue {
    pub(super) fn new(game: &Game, played: &Move) -> Self {
        let refusal = catching(|| game.quote(played.seat, &played.action).err()).unwrap_or_default();
        Self { played: played.clone(), clock: clock(game), asked: asked(game), refusal }
    }

    pub(super) fn is_pass(&self) -> bool {
        self.played.action.verb() == Verb::Pass
    }

    fn fits(&self, game: &Game) -> bool {
        let Move { seat, action } = &self.played;
        (self.clock, self.asked) == (clock(game), asked(game)) && game.quote(*seat, action).err() == self.refusal
    }
}

/// Plays each cue at the first moment that it fits, and stops when the clock is past `end`.
pub(super) fn replay(mut cues: &[Cue], end: Clock) -> impl FnMut(&Game) -> Option<Move> {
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
        let view = game.view(seat);
        let action = view.default_answer().or_else(|| view.complete(&Verb::Plan.into()));
        Some(Move { seat, action: action.unwrap_or_else(|| Verb::Pass.into()) })
    }
}
