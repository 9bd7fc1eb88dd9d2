//! Trying the choices that a game offers: every legal action, every ending of an action, and the cheapest line to a goal.
//!
//! Unlike a bot or the battle calculator, a search is the designer's, and sees the whole [`Game`](crate::Game). Cards
//! and storms fall as the game's seed has them.

mod actions;
mod explore;
mod find;
mod fingerprint;
mod line;
mod oddness;
mod repertoire;
mod rounds;
mod trail;
mod usual;

pub use actions::{MOST_ACTIONS, TooManyActions};
pub use explore::{ChoiceBranch, ChoiceFork, Exploration, ExploredEnding, Exploring, Sequel};
pub use find::{Cheapest, FoundLine, GoalTest, LineFinding, LineSearch};
pub use line::{LineFault, LineOfPlay, LineStep};
pub use usual::OtherSeats;

use crate::catalog::Faction;
use crate::state::Action;

/// One answer that a game accepts: an action, or a pass.
pub type SeatAction = (Faction, Action);

/// Is told how many positions a search has tried, after each, and says whether the search may go on.
pub type Patience<'a> = &'a mut dyn FnMut(u64) -> bool;

/// Whether something other than the count of positions has called a halt. That may also have made a variant's function
/// fail, so the search then neither reports such a failure nor claims to have tried everything.
fn is_halted(patience: Patience) -> bool {
    !patience(0)
}

/// A line with more choices than this is not followed. Only a variant's loop leads to one.
const MOST_CHOICES: usize = 200;
