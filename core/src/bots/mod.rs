//! Policies. A bot gets a [`View`], never the [`Game`].
//!
//! `easy` plays at random. The other levels are one [`Player`], which prices everything in spice (`worth`, `site`) and
//! has a file for each kind of decision. They differ in what they expect of the other side (`guess`), and `brutal`
//! also tries its best ideas out (`search`).

mod campaign;
mod diplomacy;
mod duel;
mod easy;
mod guess;
mod interject;
mod market;
mod outlook;
mod player;
mod powers;
mod search;
mod site;
mod worth;

use std::fmt;
use std::ops::ControlFlow;

use crate::catalog::{ByFaction, Faction, table};
use crate::game::{Game, View};
use crate::rules::Refusal;
use crate::state::{Action, Dice, Verb};
use player::Player;

table! {
    /// How well a bot plays.
    #[non_exhaustive]
    pub enum Level("bot level", u8) {
        Easy "easy" "easy",
        Medium "medium" "medium",
        Hard "hard" "hard",
        Brutal "brutal" "brutal",
    }
}

/// A player of any seat. The same levels, seed and views give the same actions.
#[derive(Clone, Debug)]
pub struct Bot {
    levels: ByFaction<Level>,
    budget: u64,
    dice: Dice,
}

impl Bot {
    /// A bot with its own stream of chance, apart from the game's.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { levels: ByFaction::from_fn(|_| level), budget: search::DEFAULT_BUDGET, dice: Dice::new(!seed) }
    }

    /// The same bot, playing one faction at another level.
    #[must_use]
    pub fn with_level(mut self, faction: Faction, level: Level) -> Self {
        self.levels[faction] = level;
        self
    }

    /// The same bot, with `brutal` searching for about so many steps a decision instead of 120,000.
    #[must_use]
    pub fn with_budget(self, steps: u64) -> Self {
        Self { budget: steps, ..self }
    }

    /// What it does for a seat that is awaited.
    #[inline]
    pub fn choose(&mut self, view: &View) -> Action {
        let (level, dice) = (self.levels[view.seat()], &mut self.dice);
        match level {
            Level::Easy => easy::choose(view, dice),
            _ => view.quietly(|&v| Player { view, v, level, budget: self.budget, dice }.choose()),
        }
    }

    /// Plays every seat until the game is over. Returns the number of actions, not counting passed windows.
    pub fn play_out(&mut self, game: &mut Game) -> Result<u64, Stall> {
        self.play_watched(game, |_, _, _| ControlFlow::Continue(()))
    }

    /// The same, showing `watch` each seat's action with the game as it stands just before. It may call a halt.
    pub fn play_watched(
        &mut self,
        game: &mut Game,
        mut watch: impl FnMut(&Game, Faction, &Action) -> ControlFlow<()>,
    ) -> Result<u64, Stall> {
        let mut actions = 0;
        while let Some(seat) = game.awaited().first() {
            let action = self.choose(&game.view(seat));
            actions += u64::from(action.verb() != Verb::Pass || !game.is_at_window());
            if actions > MOST_ACTIONS {
                return Err(Stall::Endless);
            }
            if watch(game, seat, &action).is_break() {
                break;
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

impl fmt::Display for Stall {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Refused(seat, action, refusal) => write!(f, "{seat} could not {action}: {refusal}"),
            Self::Endless => write!(f, "the game went on past {MOST_ACTIONS} actions"),
        }
    }
}

impl std::error::Error for Stall {}
