//! Threads with stacks deep enough for scripts, which any game with a variant runs.

use std::num::NonZeroUsize;

use crate::host::STACK_SIZE;

/// Does `work` with a rayon thread for each core.
pub fn in_parallel<T: Send>(work: impl FnOnce() -> T + Send) -> Result<T, String> {
    on_threads(None, work)
}

pub(crate) fn on_threads<T: Send>(count: Option<NonZeroUsize>, work: impl FnOnce() -> T + Send) -> Result<T, String> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(count.map_or(0, NonZeroUsize::get)).stack_size(STACK_SIZE);
    Ok(pool.build().map_err(|error| format!("cannot start threads: {error}"))?.install(work))
}
