//! Threads with stacks deep enough for what they run.

use std::num::NonZeroUsize;

use crate::host::{STACK_SIZE, alarm};

/// A variant's function has a small share of a script's operations, and so cannot build as deep a value.
const STACK_FOR_GAMES: usize = STACK_SIZE / 8;

/// Does `work` with a rayon thread for each core, any of which may run scripts.
pub fn in_parallel<T: Send>(work: impl FnOnce() -> T + Send) -> Result<T, String> {
    on_threads(None, STACK_SIZE, work)
}

/// Does `work` with threads that play games but run no script other than a variant.
pub(crate) fn playing_on<T: Send>(count: Option<NonZeroUsize>, work: impl FnOnce() -> T + Send) -> Result<T, String> {
    on_threads(count, STACK_FOR_GAMES, work)
}

/// The threads have ended when it returns, so that calls in a loop do not pile up stacks.
fn on_threads<T: Send>(
    count: Option<NonZeroUsize>,
    stack: usize,
    work: impl FnOnce() -> T + Send,
) -> Result<T, String> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(count.map_or(0, NonZeroUsize::get)).stack_size(stack);
    let inherit_alarms = alarm::bequest();
    let pool = pool.start_handler(move |_| inherit_alarms());
    let result = pool.build_scoped(rayon::ThreadBuilder::run, |pool| pool.install(work));
    result.map_err(|error| format!("cannot start threads: {error}"))
}
