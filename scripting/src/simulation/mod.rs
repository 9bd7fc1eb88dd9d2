//! Many games played by bots, on every core.
//!
//! A [`Series`] says which games. Each depends only on the series and its own number, never on the thread that plays
//! it. [`simulate`] adds them up as a [`Summary`], and [`compare`] plays two series on the same seeds.
//!
//! ```
//! use sandtable_core::{Faction, Level};
//! use sandtable_scripting::simulation::{Run, Series, Start, simulate};
//! use serde_json::json;
//!
//! let series = Series::new(Start::keys(json!({ "seats": ["atreides", "guild"] }), None), vec![Level::Medium]);
//! let summary = simulate(&series, &Run::of(0..4), |_| {})?;
//! assert_eq!(summary.factions[&Faction::Guild].of, 4);
//! # Ok::<(), String>(())
//! ```

mod comparison;
mod record;
mod report;
mod run;
mod series;
mod statistics;
mod summary;
mod tally;

pub use comparison::{Comparison, compare};
pub use record::{Record, Seating, WorldRecord};
pub use run::Run;
#[doc(hidden)]
pub use series::drawn_seats;
pub use series::{Series, Start};
pub(crate) use series::{lay_over, seed_in_series};
pub use statistics::{Difference, Mean, Share};
pub use summary::{Summary, WorldSummary, simulate};
