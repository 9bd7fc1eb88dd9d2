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
mod luck;
mod market;
mod outlook;
mod player;
mod powers;
mod search;
mod site;
mod worth;

use std::fmt;
use std::ops::ControlFlow;

use crate::catalog::{ByFaction, Faction, Verb, table};
use crate::game::{Endless, Game, View, Watchdog};
use crate::rules::Refusal;
use crate::state::Action;
use luck::Luck;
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
    luck: Luck,
}

impl Bot {
    /// A bot with luck of its own, apart from the game's.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { levels: ByFaction::from_fn(|_| level), budget: search::DEFAULT_BUDGET, luck: Luck::new(seed) }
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
        let (level, dice) = (self.levels[view.seat()], &mut self.luck.dice_for(view.public(), view.seat()));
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
        let (mut actions, mut watchdog) = (0, Watchdog::default());
        while let Some(seat) = game.awaited().first() {
            let action = self.choose(&game.view(seat));
            actions += u64::from(action.verb() != Verb::Pass || !game.is_at_window());
            watchdog.watch(game, seat, &action).map_err(Stall::Endless)?;
            if watch(game, seat, &action).is_break() {
                break;
            }
            game.act(seat, &action).map_err(|refusal| Stall::Refused(seat, Box::new(action), refusal))?;
        }
        Ok(actions)
    }
}

/// Why a game of bots did not end. Without a variant, either is a fault in the engine.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stall {
    /// A seat had no legal answer.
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
