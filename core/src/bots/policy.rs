//! What it takes to be a bot.

use std::fmt;

use super::easy::Answering;
use super::playout::{PassesShown, Playout};
use crate::catalog::Faction;
use crate::game::{Endless, Game, View};
use crate::rules::Refusal;
use crate::state::Action;

/// A way to choose actions. It is given a seat's [`View`] and never the [`Game`], so it cannot peek.
///
/// [`Bot`](super::Bot) is one, at each of its levels. This one never ships or moves, and leaves the rest to a `Bot`:
///
/// ```
/// use sandtable_core::{Action, Bot, Faction, Game, Level, Phase, Policy, Setup, View};
///
/// struct Homebody(Bot);
///
/// impl Policy for Homebody {
///     fn choose(&mut self, view: &View) -> Action {
///         match view.default_answer() {
///             Some(pass) if view.read().phase() == Phase::Shipment => pass,
///             _ => self.0.choose(view),
///         }
///     }
/// }
///
/// let mut game = Game::start(&Setup::new_game_of([Faction::Atreides, Faction::Harkonnen]))?;
/// Homebody(Bot::new(Level::Medium, 0)).play_out(&mut game)?;
/// assert!(game.victory().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Policy {
    /// What it does for a seat that is awaited.
    fn choose(&mut self, view: &View) -> Action;

    /// Plays every seat until the game is over. Returns the number of actions, not counting passed windows.
    fn play_out(&mut self, game: &mut Game) -> Result<u64, Stall> {
        let mut playout = Playout::new(game, None, PassesShown::FirstOfEachPhase);
        while playout.next_prompt().is_some() {
            let action = self.choose(&playout.view());
            playout.act(action);
        }
        playout.finish()
    }
}

/// Why a game of bots did not end. With our own bots and no variant, either is a fault in the engine.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stall {
    /// A seat's action was refused.
    Refused(Faction, Box<Action>, Refusal),
    /// One phase went on far too long.
    Endless(Endless),
}

impl fmt::Display for Stall {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Refused(seat, action, refusal) => write!(f, "{seat} could not {action}: {refusal}"),
            Self::Endless(endless) => endless.fmt(f),
        }
    }
}

impl std::error::Error for Stall {}
