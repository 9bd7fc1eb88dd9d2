//! The battle calculator: each of a seat's plans against each plan that its opponent may make.
//!
//! It starts from the seat's [`View`], so it knows no more than the seat does. It has no battle rules of its own: the
//! engine says which plans are legal and fights the battles, so rulings, patches and variants count.
//!
//! ```
//! use sandtable_core::odds::Query;
//! use sandtable_core::{Faction, Game, Setup};
//! use serde_json::json;
//!
//! let game = Game::start(&Setup::position(json!({
//!     "seats": ["harkonnen", "atreides"],
//!     "forces": { "harkonnen": { "carthag": 8 }, "atreides": { "carthag": 4 } },
//! })))?;
//! let odds = game.view(Faction::Harkonnen).odds(&Query::default())?;
//! // Atreides can reach 4 + 5, and the aggressor wins a tie.
//! assert_eq!(odds.sure_win().unwrap().prospect.plan.to_string(), "dial 3, Feyd Rautha");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod assumptions;
mod bench;
mod case;
mod ending;
mod forecast;
mod guesses;
mod hands;
mod likeness;
mod matchups;
mod opponent;
mod plays;
mod query;
mod ranking;
mod repertoire;
mod staging;
#[cfg(test)]
mod tests;
mod tree;

use std::fmt;

pub use answer::{Change, Forecast, Odds, Prospect};
pub use query::Query;

use crate::catalog::Faction;
use crate::game::View;
use crate::rules::Refusal;
use assumptions::Grounds;
use bench::{Bench, Party};
use case::Case;
use guesses::Guesses;
use opponent::Opponent;
use repertoire::Repertoire;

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

type Reckoned<T> = Result<T, NoOdds>;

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
    pub fn odds(&self, query: &Query) -> Result<Odds, NoOdds> {
        let staged = staging::stage(self, query)?;
        let guesses = self.quietly(|v| Guesses::new(v, &staged, query))?;
        let benches = guesses.benches(&staged);
        let own = Repertoire::own(&benches[0], query)?;
        let cases = cases(&benches, &own, &guesses)?;

        let mut entries = ranking::by_cost(&own, &cases, &guesses)?;
        let sure = entries.iter().map(|entry| entry.prospect).find(|prospect| prospect.sure);
        let shortlist = ranking::shortlist(&entries, query.count());
        let best = shortlist.iter().map(|entry| forecast::forecast(entry, &own, &cases, &guesses.likeness));
        let best = best.collect::<Reckoned<Vec<_>>>()?;
        entries.sort_by(|one, other| other.prospect.chance.total_cmp(&one.prospect.chance));

        let callers = entries.iter().map(|entry| entry.callers).collect();
        let grounds = Grounds { staged: &staged, query, guesses: &guesses, cases: &cases, callers };
        Ok(Odds {
            seat: self.seat(),
            against: staged.fighters[Party::Foe],
            place: staged.battle.area,
            plans: entries.iter().map(|entry| entry.prospect).collect(),
            sure_win: best.iter().position(|forecast| Some(forecast.prospect) == sure),
            best,
            assumptions: grounds.assumptions(),
            heading: grounds.heading(),
            range: grounds.range(),
            unused_powers: grounds.unused_powers(),
            is_of_one_plan: query.plan.is_some(),
        })
    }
}

/// Works out each guess at the board that fits what the opponent has said, and what is stated of it.
fn cases<'a>(benches: &'a [Bench], own: &Repertoire, guesses: &Guesses) -> Reckoned<Vec<Case<'a>>> {
    let mut opponents = Vec::new();
    for bench in benches {
        opponents.extend(Opponent::new(bench, guesses)?.map(|opponent| (bench, opponent)));
    }
    let Some(fewest) = opponents.iter().map(|(_, opponent)| opponent.lapsed.len()).min() else {
        return because!("{} can make no plan that fits what is stated", benches[0].staged.fighters[Party::Foe]);
    };
    opponents.retain(|(_, opponent)| opponent.lapsed.len() == fewest);
    opponents.into_iter().map(|(bench, opponent)| Case::new(bench, own, opponent, &guesses.likeness)).collect()
}
