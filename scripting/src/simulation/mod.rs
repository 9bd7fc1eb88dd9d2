//! Many games played by bots, on every core.
//!
//! A [`Series`] says which games. Each depends only on the series and its own number, never on the thread that plays
//! it. [`simulate`] adds them up as a [`SeriesSummary`], and [`compare`] plays two series on the same seeds.
//!
//! ```
//! use sandtable_core::{Faction, Level};
//! use sandtable_scripting::simulation::{Batch, Series, SeriesStart, simulate};
//! use serde_json::json;
//!
//! let series = Series::new(SeriesStart::keys(json!({ "seats": ["atreides", "guild"] }), None), vec![Level::Medium]);
//! let summary = simulate(&series, &Batch::of(0..4), |_| {})?;
//! assert_eq!(summary.factions[&Faction::Guild].of, 4);
//! # Ok::<(), String>(())
//! ```

mod batch;
mod comparison;
mod condition;
mod csv;
mod firing;
mod homebrew;
mod homebrew_report;
mod merge;
mod part;
mod record;
mod report;
mod seating;
mod series;
mod statistics;
mod summary;
mod tally;

pub use batch::Batch;
pub(crate) use comparison::Baseline;
#[doc(hidden)]
pub use comparison::NO_CONDITION_FOR_PAIRS;
pub use comparison::{Comparison, compare};
#[doc(hidden)]
pub use csv::GameColumns;
pub use firing::RuleRecord;
pub use homebrew::RuleSummary;
#[doc(hidden)]
pub use merge::{MergedRun, merge};
#[doc(hidden)]
pub use part::{PartEnd, PartGame, PartHead};
pub use record::{BotSeat, GameRecord, WorldRecord};
pub(crate) use seating::draw_seats;
#[doc(hidden)]
pub use seating::{drawn_seats, newcomers};
pub use series::{Series, SeriesStart};
pub(crate) use series::{lay_over, seed_in_series};
pub use statistics::{Mean, RateDifference, Share};
pub use summary::{MissingGames, SeriesSummary, WorldSummary, simulate};
