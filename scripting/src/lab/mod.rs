//! The designer's lab: one question asked of many games.

mod change;
mod interactions;
mod prune;
mod readings;
mod recording;
mod rerun;
pub(crate) mod scenario;
pub(crate) mod sweep;

pub use change::Change;
pub use interactions::{Findings, Meeting, Search};
#[doc(hidden)]
pub use prune::prune;
pub use readings::Difference;
pub(crate) use readings::Snapshot;
pub use recording::Recording;
pub use rerun::{Alternative, Dispute, Effect, OUTSIDE_TESTS, Parting, Rerun, Run, Verdict, disputes};
pub use sweep::Export;

#[doc(hidden)]
pub use crate::threads::in_parallel;
