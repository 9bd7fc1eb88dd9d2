//! The battle calculator: each of a seat's plans against each plan that its opponent may make.
//!
//! It starts from the seat's [`View`], so it knows just what the seat sees and [remembers](crate::Memory). It has no
//! battle rules of its own: the engine says which plans are legal, and the battle resolver who wins, so rulings,
//! patches and variants count.
//!
//! ```
//! use sandtable_core::odds::OddsQuery;
//! use sandtable_core::{Faction, Game, Setup, Territory};
//!
//! let setup = Setup::position_of([Faction::Harkonnen, Faction::Atreides])
//!     .with_forces(Faction::Harkonnen, Territory::Carthag, 8)
//!     .with_forces(Faction::Atreides, Territory::Carthag, 4);
//! let odds = Game::start(&setup)?.view(Faction::Harkonnen).odds(&OddsQuery::default())?;
//! // Atreides can reach 4 + 5, and the aggressor wins a tie.
//! assert_eq!(odds.sure_win().unwrap().prospect.plan.to_string(), "dial 3, Feyd Rautha");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// A plan is split into a *play*, its leader and cards, and a *stake*, its dial and spice (`plays`). Then, in order:
// `staging` imagines a game that waits for both plans; `shields` leaves open where each skilled leader stands;
// `unknowns` and `hands` list what the opponent may have;
// `legal_plans` and `opponent` list what each side may play; `matchups` finds which stakes win, by the few battles
// that `runner` plays; `ranking` orders the seat's plans; and `forecast` works out what the best of them cost.
// `best_play` makes a game of the same parts, and `equilibrium` solves it.

mod answer;
mod assumptions;
mod best_play;
mod board;
mod ending;
mod equilibrium;
mod equivalents;
mod extras;
mod forecast;
mod hands;
mod legal_plans;
mod matchups;
mod opponent;
mod plays;
mod query;
mod ranking;
mod runner;
mod shields;
mod staging;
#[cfg(test)]
mod tests;
mod tree;
mod unknowns;

use std::fmt;

#[doc(hidden)]
pub use answer::Percent;
pub use answer::{Forecast, Odds, Prospect, WorldChange};
pub use best_play::{BestPlay, OpeningMove, PlanShare, PlayCase};
pub use query::OddsQuery;

use crate::catalog::Faction;
use crate::game::View;
use crate::powers::leader_skills::shield;
use crate::rules::Refusal;
use assumptions::Assumptions;
use board::BoardGuess;
use legal_plans::LegalPlans;
use opponent::OpposingPlays;
use runner::{BattleRunner, Party};
use unknowns::Unknowns;

/// Why there are no odds to give.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoOdds {
    /// The seat has no battle anywhere.
    Peace(Faction),
    /// A variant ties the two sides' dials together, so that plans cannot be weighed in bulk.
    Entangled,
    /// Anything else, in words.
    Because(String),
}

impl fmt::Display for NoOdds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Peace(seat) => write!(f, "{seat} has no battle to fight"),
            Self::Entangled => f.write_str(
                "under this variant a result does not follow from each side's own dial, so plans can be weighed only a \
                 pair at a time: give `plan`, and the opponent's whole `plan`",
            ),
            Self::Because(words) => words.fmt(f),
        }
    }
}

impl std::error::Error for NoOdds {}

impl From<Refusal> for NoOdds {
    fn from(refusal: Refusal) -> Self {
        Self::Because(refusal.to_string())
    }
}

type OddsResult<T> = Result<T, NoOdds>;

/// Gives up, and says why.
macro_rules! because {
    ($($words:tt)+) => { Err($crate::odds::NoOdds::Because(format!($($words)+))) };
}
use because;

/// Rounds off what adding many small chances leaves, so that a certainty is exactly 1.
fn tidy(number: f64) -> f64 {
    (number * 1e10).round() / 1e10 + 0.0
}

impl View<'_> {
    /// Weighs this seat's plans in the battle that it is planning, or in one that stands on the board.
    pub fn odds(&self, query: &OddsQuery) -> Result<Odds, NoOdds> {
        let _catalog = self.catalog().in_force();
        let staged = staging::stage(self, query)?;
        let unknowns = self.quietly(|v| Unknowns::new(v, &staged, query))?;
        let runners = unknowns.runners(&staged);
        let own = LegalPlans::own(&runners[0], query)?;
        let boards = boards(&runners, &own, &unknowns)?;

        let mut ranked = ranking::by_cost(&own, &boards, &unknowns)?;
        let sure = ranked.iter().map(|plan| plan.prospect).find(|prospect| prospect.sure);
        let shortlist = ranking::shortlist(&ranked, query.count());
        let best = shortlist.iter().map(|plan| forecast::forecast(plan, &own, &boards, &unknowns.equivalents));
        let best = best.collect::<OddsResult<Vec<_>>>()?;
        ranked.sort_by(|one, other| other.prospect.chance.total_cmp(&one.prospect.chance));

        let callers = ranked.iter().map(|plan| plan.callers).collect();
        let assumptions = Assumptions { staged: &staged, query, unknowns: &unknowns, boards: &boards, callers };
        let in_front = staged.shields[Party::Own].filter(|shield| !shield.is_behind).map(|shield| shield.leader);
        let must_go_behind = in_front.filter(|_| !shield::is_free_to_change(&staged.game.rules));
        Ok(Odds {
            seat: self.seat(),
            against: staged.fighters[Party::Foe],
            place: staged.battle.area,
            plans: ranked.iter().map(|plan| plan.prospect).collect(),
            sure_win: best.iter().position(|forecast| Some(forecast.prospect) == sure),
            best,
            assumptions: assumptions.sentences(),
            heading: assumptions.heading(),
            range: assumptions.range(),
            unused_powers: assumptions.unused_powers(),
            must_go_behind,
            is_of_one_plan: query.plan.is_some(),
        })
    }
}

/// Works out each guess at the board that fits.
fn boards<'a>(runners: &'a [BattleRunner], own: &LegalPlans, unknowns: &Unknowns) -> OddsResult<Vec<BoardGuess<'a>>> {
    let board = |(index, opponent)| BoardGuess::new(&runners[index], own, opponent, &unknowns.equivalents);
    opponents(runners, unknowns)?.into_iter().map(board).collect()
}

/// The opponent's plays under each guess that fits what it has said and what is stated of it, by the guess's index.
fn opponents(runners: &[BattleRunner], unknowns: &Unknowns) -> OddsResult<Vec<(usize, OpposingPlays)>> {
    let mut opponents = Vec::new();
    for (index, runner) in runners.iter().enumerate() {
        if let Some(opponent) = OpposingPlays::new(runner, unknowns)? {
            opponents.push((index, opponent));
        }
    }
    let Some(fewest) = opponents.iter().map(|(_, opponent)| opponent.lapsed.len()).min() else {
        return because!("{} can make no plan that fits what is stated", runners[0].staged.fighters[Party::Foe]);
    };
    // An answer was true when it was given, which rules out a board on which it could not be kept.
    opponents.retain(|(_, opponent)| opponent.lapsed.len() == fewest);
    Ok(opponents)
}
