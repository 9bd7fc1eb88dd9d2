//! A game on its way down one line of a search.

use super::SeatAction;
use crate::bots::Stall;
use crate::catalog::{Faction, Factions, Verb};
use crate::game::{Game, Watchdog};
use crate::state::Action;

/// A game, with what the line to it has cost.
#[derive(Clone)]
pub(super) struct TrailPoint {
    pub(super) game: Box<Game>,
    /// What the searching seats have paid since the search began.
    pub(super) spice: u32,
    /// How many times they have done other than give the default answer.
    pub(super) deeds: u32,
    /// How many times the other seats have done more than pass.
    pub(super) others_deeds: u32,
    /// A bit for each of the other seats' scripted moves that has been made.
    pub(super) scripted: u64,
}

/// The answers that lead to the point at which a search stands.
pub(super) struct Trail {
    pub(super) seats: Factions,
    pub(super) answers: Vec<SeatAction>,
    pub(super) watchdog: Watchdog,
}

/// Why a search goes no further.
pub(super) enum WalkEnd {
    Halted,
    Stalled(Stall),
}

impl From<Stall> for WalkEnd {
    fn from(stall: Stall) -> Self {
        Self::Stalled(stall)
    }
}

impl TrailPoint {
    pub(super) fn at(game: &Game) -> Self {
        Self { game: Box::new(game.clone()), spice: 0, deeds: 0, others_deeds: 0, scripted: 0 }
    }
}

impl Trail {
    pub(super) fn of(seats: Factions) -> Self {
        Self { seats, answers: Vec::new(), watchdog: Watchdog::default() }
    }

    /// Goes back to where so many answers had been given.
    pub(super) fn rewind(&mut self, answers: usize) {
        self.answers.truncate(answers);
        self.watchdog = Watchdog::default();
    }

    /// Gives an answer. One that was listed as legal is refused only if a variant's function fails.
    pub(super) fn give(&mut self, point: &mut TrailPoint, seat: Faction, action: Action) -> Result<(), Stall> {
        self.watchdog.watch(&point.game, seat, &action).map_err(Stall::Endless)?;
        if action.verb() != Verb::Pass {
            if !self.seats.contains(seat) {
                point.others_deeds += 1;
            } else if !is_a_default(&point.game, seat, &action) {
                point.deeds += 1;
            }
        }
        match point.game.act_tallying(seat, &action, self.seats) {
            Ok(paid) => point.spice += u32::from(paid),
            Err(refusal) => return Err(Stall::Refused(seat, Box::new(action), refusal)),
        }
        self.answers.push((seat, action));
        Ok(())
    }
}

fn is_a_default(game: &Game, seat: Faction, action: &Action) -> bool {
    let view = game.view(seat);
    !view.is_free_to_pass() && game.awaited().contains(seat) && view.default_answer().as_ref() == Some(action)
}
