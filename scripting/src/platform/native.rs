//! The platform of an ordinary operating system.

use std::fs::File;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Once;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{panic, thread};

use super::{FileLocation, Platform};

const TICK: Duration = Duration::from_millis(10);

/// A tick that takes longer than this was not spent running: the program was suspended, or the machine asleep.
const LONGEST_TICK: Duration = Duration::from_millis(200);

/// Counted by a thread of its own, so that reading the time costs a script next to nothing.
static MILLISECONDS: AtomicU64 = AtomicU64::new(0);

/// The operating system's clock, memory, files and threads. It is used unless another [`Platform`] is set.
pub struct NativePlatform;

impl Platform for NativePlatform {
    fn milliseconds(&self) -> u64 {
        static START: Once = Once::new();
        START.call_once(|| drop(thread::spawn(keep_time)));
        MILLISECONDS.load(Relaxed)
    }

    fn memory_in_use(&self) -> Option<usize> {
        memory_stats::memory_stats().map(|used| used.physical_mem)
    }

    fn open_file(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(path)?))
    }

    fn locate_file(&self, folder: &Path, file: &Path) -> FileLocation {
        if file.symlink_metadata().is_err() {
            return FileLocation::Absent;
        }
        match (file.canonicalize(), Path::new(".").join(folder).canonicalize()) {
            (Ok(file), Ok(folder)) if !file.starts_with(&folder) => FileLocation::Outside,
            // A broken link counts as inside, so that opening it reports the fault.
            _ => FileLocation::Inside,
        }
    }

    fn run_on_threads(
        &self,
        count: Option<NonZeroUsize>,
        stack_size: usize,
        work: &(dyn Fn() + Sync),
    ) -> io::Result<()> {
        let count = count.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
        thread::scope(|scope| {
            let mut threads = Vec::new();
            for _ in 0..count {
                threads.push(thread::Builder::new().stack_size(stack_size).spawn_scoped(scope, work)?);
            }
            // Unlike the end of the scope, a join waits until the thread's own data has been freed.
            for thread in threads {
                thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
            }
            Ok(())
        })
    }
}

fn keep_time() {
    let mut last = Instant::now();
    let mut running = Duration::ZERO;
    loop {
        thread::sleep(TICK);
        let now = Instant::now();
        running += (now - last).min(LONGEST_TICK);
        last = now;
        MILLISECONDS.store(running.as_millis() as u64, Relaxed);
    }
}
