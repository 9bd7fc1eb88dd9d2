//! Policies. A bot gets a [`View`], never the [`Game`].

mod easy;

use crate::catalog::{Faction, table};
use crate::game::{Game, View};
use crate::rules::Refusal;
use crate::state::{Action, Dice, Verb};

table! {
    /// How well a bot plays.
    #[non_exhaustive]
    pub enum Level("bot level", u8) {
        Easy "easy" "easy",
    }
}

/// A player of any seat. The same level, seed and views give the same actions.
#[derive(Clone, Debug)]
pub struct Bot {
    level: Level,
    dice: Dice,
}

impl Bot {
    /// A bot with its own stream of chance, apart from the game's.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, dice: Dice::new(!seed) }
    }

    /// What it does for a seat that is awaited.
    pub fn choose(&mut self, view: &View) -> Action {
        match self.level {
            Level::Easy => easy::choose(view, &mut self.dice),
        }
    }

    /// Plays every seat until the game is over. Returns the number of actions, not counting passed windows.
    pub fn play_out(&mut self, game: &mut Game) -> Result<u64, Stall> {
        let mut actions = 0;
        while let Some(seat) = game.awaited().first() {
            let action = self.choose(&game.view(seat));
            actions += u64::from(action.verb() != Verb::Pass || !game.is_at_window());
            if actions > MOST_ACTIONS {
                return Err(Stall::Endless);
            }
            game.act(seat, &action).map_err(|refusal| Stall::Refused(seat, Box::new(action), refusal))?;
        }
        Ok(actions)
    }
}

/// Some fifty times the length of a game.
const MOST_ACTIONS: u64 = 50_000;

/// Why a game of bots did not end. Without a variant, either is a fault in the engine.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stall {
    /// A seat had no legal answer.
    Refused(Faction, Box<Action>, Refusal),
    /// The game went on far too long.
    Endless,
}

impl std::fmt::Display for Stall {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Refused(seat, action, refusal) => write!(f, "{seat} could not {action}: {refusal}"),
            Self::Endless => write!(f, "the game went on past {MOST_ACTIONS} actions"),
        }
    }
}

impl std::error::Error for Stall {}
