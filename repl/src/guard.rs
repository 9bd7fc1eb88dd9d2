//! The last line of defence against a runaway script. Its limits are checked between operations, but one operation,
//! such as printing a huge array, can ask for any amount of memory. The program then ends with an error, not a signal.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{io, thread};

use sandtable_scripting::{Limits, NativePlatform, Platform};
use signal_hook::consts::SIGABRT;

use crate::output::{self, Status};

/// The program itself needs some memory, however low the limit is set.
const LEAST_CEILING: usize = 64 << 20;

/// A program can fill some tens of MiB in this time.
const TIME_BETWEEN_CHECKS: Duration = Duration::from_millis(20);

/// Sets the ceiling at twice the limit, so that the script's own error, which has a line, usually comes first.
pub(crate) fn arm(limits: Limits) -> io::Result<()> {
    let ceiling = limits.memory.saturating_mul(2 << 20).max(LEAST_CEILING);
    thread::Builder::new().name("memory guard".into()).spawn(move || watch_memory(ceiling))?;
    // Rust reports an exhausted stack or a refused allocation itself, and then aborts.
    let always = Arc::new(AtomicBool::new(true));
    signal_hook::flag::register_conditional_shutdown(SIGABRT, Status::Failed as i32, always).map(drop)
}

/// Ending at once harms no file, since files are replaced whole and tables by transaction.
fn watch_memory(ceiling: usize) -> ! {
    while NativePlatform.memory_in_use().is_none_or(|bytes| bytes <= ceiling) {
        thread::sleep(TIME_BETWEEN_CHECKS);
    }
    output::complain("one step needs far more than the limit on memory; --max-memory raises it");
    signal_hook::low_level::exit(Status::Failed as i32)
}
