//! Asking for the cheapest line by which some seats reach a goal.

use super::usual::OtherSeats;
use super::{Patience, SeatAction, rounds};
use crate::bots::Stall;
use crate::catalog::{Factions, Phase};
use crate::game::Game;
use crate::state::Action;

/// Says whether a settled game meets the goal. It is also given the answers that led there.
pub type GoalTest<'a> = &'a mut dyn FnMut(&Game, &[SeatAction]) -> bool;

/// What a line should have least of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cheapest {
    /// The spice that the seats pay out, whatever they take in.
    #[default]
    Spice,
    /// Their actions, not counting passes and default answers. A battle plan has no default, so each counts.
    Actions,
}

/// A question for [`LineSearch::run`]. The seats never bribe or play Truthtrance unless `only` names it.
///
/// ```
/// use sandtable_core::search::LineSearch;
/// use sandtable_core::{Faction, Game, Phase, Setup, Territory};
///
/// let game = Game::start(&Setup::position_of([Faction::Atreides, Faction::Harkonnen]))?;
/// let mut goal = |game: &Game, _: &[_]| game.forces(Faction::Atreides, Territory::Basin.into()).total() >= 2;
/// let search = LineSearch::new(Faction::Atreides.into(), (2, Phase::Battle));
/// let finding = search.run(&game, &mut goal, &mut |_| true)?;
///
/// // Two forces land in Arrakeen at 1 each, and fly on from there.
/// assert_eq!(finding.line.map(|line| line.spice), Some(2));
/// assert!(finding.is_complete);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LineSearch {
    /// The seats that work together for the goal.
    pub seats: Factions,
    /// The turn and the phase at whose start the goal is tested for the last time.
    pub deadline: (u8, Phase),
    /// How the rest play.
    pub others: OtherSeats,
    /// Partial actions. If there are any, the seats choose to do nothing else. They still answer what they must.
    pub only: Vec<Action>,
    /// What is to be saved.
    pub cheapest: Cheapest,
    /// The most of that which a line may cost.
    pub budget: Option<u32>,
    /// Whether the goal asks how a game came about. Two ways to one game must then both be followed.
    pub reads_the_past: bool,
}

/// What a search has come to.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LineFinding {
    /// The cheapest line that it has seen.
    pub line: Option<FoundLine>,
    /// How many positions it has tried.
    pub searched: u64,
    /// Whether it has ruled out every cheaper line or, if it has none, every line.
    pub is_complete: bool,
}

/// A way to the goal.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FoundLine {
    /// Every answer on the way, passes included.
    pub answers: Vec<SeatAction>,
    /// What the seats pay.
    pub spice: u32,
    /// How many actions they choose to do.
    pub actions: u32,
}

impl LineSearch {
    /// A search for the least spice, in which the other seats pass.
    pub fn new(seats: Factions, deadline: (u8, Phase)) -> Self {
        let (others, cheapest) = Default::default();
        Self { seats, deadline, others, only: Vec::new(), cheapest, budget: None, reads_the_past: false }
    }

    /// Searches until it is complete or `patience` runs out. It fails only if a variant's rule fails or never ends.
    pub fn run(&self, game: &Game, goal: GoalTest, patience: Patience) -> Result<LineFinding, Stall> {
        rounds::search(self, game, goal, patience)
    }
}
