//! Bots. A [`Policy`] gets a [`View`], never the [`Game`].
//!
//! `easy` plays at random. The other levels are one [`ThinkingBot`], which has a file for each kind of decision.
//!
//! It prices everything in spice by one table of `weights`: possessions in `worth`, places in `survey` and `site`, and
//! each side's chance of winning this turn in `race`. It then tries actions out under the real rules in a `rehearsal`,
//! to correct those prices (`surprises`) and to weigh powers that it knows nothing about (`uses`).

mod advice;
mod appraisal;
mod battles;
mod clash;
mod deployment;
mod diplomacy;
mod duel;
mod easy;
mod fronts;
mod guess;
mod habits;
mod hands;
mod interject;
mod lineups;
mod luck;
mod market;
mod moving;
mod outlook;
mod player;
mod playout;
mod policy;
mod powers;
mod race;
mod rehearsal;
mod search;
mod shipping;
mod site;
mod surprises;
mod survey;
mod treachery;
mod uses;
mod weather;
mod weights;
mod worth;

use std::ops::ControlFlow;

use crate::catalog::{ByFaction, Faction, Verb, table};
use crate::game::{Game, View};
use crate::state::{Action, Dice};
pub use advice::Advice;
use easy::Answering;
use luck::DecisionDice;
use player::{Manner, ThinkingBot};
use playout::{PassesShown, Playout, Watcher};
pub use policy::{Policy, Stall};
pub use weights::Weights;
use worth::PriceList;

table! {
    /// How well a bot plays.
    ///
    /// ```
    /// use sandtable_core::{Level, Named};
    ///
    /// assert_eq!(Level::parse("hard"), Ok(Level::Hard));
    /// assert!(Level::Hard > Level::Medium);
    /// ```
    #[non_exhaustive]
    pub enum Level("bot level", u8) {
        Easy "easy" "easy",
        Medium "medium" "medium",
        Hard "hard" "hard",
        Brutal "brutal" "brutal",
    }
}

/// Our own [`Policy`], which plays any seat. The same levels, seed and views give the same actions.
///
/// ```
/// use sandtable_core::{Bot, Faction, Game, Level, Setup};
///
/// let mut game = Game::start(&Setup::new_game_of([Faction::Fremen, Faction::Guild]).with_seed(1))?;
/// let mut bot = Bot::new(Level::Easy, 7).with_level(Faction::Guild, Level::Medium);
///
/// // One action at a time, or all that are left.
/// let seat = game.prompts()[0].seat;
/// let action = bot.choose(&game.view(seat));
/// game.act(seat, &action)?;
/// bot.play_out(&mut game)?;
/// assert!(game.victory().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Bot {
    levels: ByFaction<Level>,
    /// The factions that have other weights than the usual ones.
    weights: Vec<(Faction, Weights)>,
    budget: u64,
    luck: DecisionDice,
}

impl Bot {
    /// A bot with luck of its own, apart from the game's.
    pub fn new(level: Level, seed: u64) -> Self {
        Self {
            levels: ByFaction::from_fn(|_| level),
            weights: Vec::new(),
            budget: search::DEFAULT_BUDGET,
            luck: DecisionDice::new(seed),
        }
    }

    /// The same bot, playing one faction at another level.
    #[must_use]
    pub fn with_level(mut self, faction: Faction, level: Level) -> Self {
        self.levels[faction] = level;
        self
    }

    /// The same bot, with `brutal` searching for about so many steps a decision instead of 150,000.
    #[must_use]
    pub fn with_budget(self, steps: u64) -> Self {
        Self { budget: steps, ..self }
    }

    /// The same bot, playing one faction by other weights.
    #[must_use]
    pub fn with_weights(mut self, faction: Faction, weights: Weights) -> Self {
        self.weights.insert(0, (faction, weights));
        self
    }

    /// What it does for a seat that is awaited.
    pub fn choose(&mut self, view: &View) -> Action {
        self.decide(view, false).action
    }

    /// The same, with its reason.
    pub fn advise(&mut self, view: &View) -> Advice {
        self.decide(view, true)
    }

    fn decide(&mut self, view: &View, explains: bool) -> Advice {
        let dice = &mut self.luck.at_question(view.public()).dice_for(view.seat());
        match self.levels[view.seat()] {
            Level::Easy => Advice { action: easy::choose(view, dice), reason: "The easy bot picks at random.".into() },
            level => {
                let manner = Manner::Careful { budget: self.budget, explains };
                think(view, level, weights_of(&self.weights, view), manner, dice)
            }
        }
    }

    /// Plays every seat until the game is over. Returns the number of actions, not counting passed windows.
    pub fn play_out(&mut self, game: &mut Game) -> Result<u64, Stall> {
        self.play_with(game, None, PassesShown::FirstOfEachPhase)
    }

    /// The same, showing `watch` each seat's action with the game as it stands just before. It may call a halt.
    pub fn play_watched(
        &mut self,
        game: &mut Game,
        mut watch: impl FnMut(&Game, Faction, &Action) -> ControlFlow<()>,
    ) -> Result<u64, Stall> {
        self.play_with(game, Some(&mut watch), PassesShown::All)
    }

    /// The same, but `watch` may miss a pass that is not the first answer of its phase. Most answers are such passes.
    pub fn play_skimmed(
        &mut self,
        game: &mut Game,
        mut watch: impl FnMut(&Game, Faction, &Action) -> ControlFlow<()>,
    ) -> Result<u64, Stall> {
        self.play_with(game, Some(&mut watch), PassesShown::FirstOfEachPhase)
    }

    /// Not generic, so that the loop is compiled once, together with the engine that it calls.
    fn play_with<'a>(
        &mut self,
        game: &'a mut Game,
        watch: Option<&'a mut Watcher<'a>>,
        passes_shown: PassesShown,
    ) -> Result<u64, Stall> {
        let mut playout = Playout::new(game, watch, passes_shown);
        while let Some(prompt) = playout.next_prompt() {
            let question_dice = self.luck.at_question(playout.view().public());
            while let Some(seat) = playout.next_seat() {
                let dice = &mut question_dice.dice_for(seat);
                match self.levels[seat] {
                    Level::Easy => easy::answer(&mut playout, &prompt, dice),
                    level => {
                        // Beside a thinking bot's work a jump costs nothing, so the loop is laid out for `easy`.
                        std::hint::cold_path();
                        let (view, manner) = (playout.view(), Manner::Careful { budget: self.budget, explains: false });
                        match think(&view, level, weights_of(&self.weights, &view), manner, dice).action {
                            pass if pass.verb() == Verb::Pass && prompt.is_free_to_pass => playout.pass_freely(),
                            action => playout.act(action),
                        }
                    }
                }
            }
        }
        playout.finish()
    }
}

fn weights_of<'a>(special: &'a [(Faction, Weights)], view: &View) -> &'a Weights {
    let own = special.iter().find(|(faction, _)| *faction == view.seat());
    own.map_or_else(|| Weights::for_seats(view.public().seated().len()), |(_, weights)| weights)
}

/// What a bot above `easy` does.
#[inline(never)]
fn think(view: &View, level: Level, weights: &Weights, manner: Manner, dice: &mut Dice) -> Advice {
    view.quietly(|&v| ThinkingBot { view, prices: PriceList { v, weights }, level, manner, dice }.choose())
}

/// What any seat does in an imagined game.
fn think_hastily(view: &View, weights: &Weights, dice: &mut Dice) -> Action {
    think(view, Level::Medium, weights, Manner::Hasty, dice).action
}

impl Policy for Bot {
    #[inline]
    fn choose(&mut self, view: &View) -> Action {
        Bot::choose(self, view)
    }
}
