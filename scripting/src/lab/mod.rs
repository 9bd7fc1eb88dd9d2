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
pub use prune::prune;
pub use readings::Difference;
pub use recording::Recording;
pub use rerun::{Alternative, Dispute, Effect, OUTSIDE_TESTS, Parting, Run, Verdict, disputes};
pub use sweep::Export;

use crate::host::STACK_SIZE;

/// Does `work` where rayon's threads have stacks deep enough for scripts.
pub fn in_parallel<T: Send>(work: impl FnOnce() -> T + Send) -> Result<T, String> {
    let pool = rayon::ThreadPoolBuilder::new().stack_size(STACK_SIZE).build();
    Ok(pool.map_err(|error| format!("cannot start threads: {error}"))?.install(work))
}
