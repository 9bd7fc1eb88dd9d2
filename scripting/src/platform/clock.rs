//! The time for which the program has been running. Unlike the system's clock, it stands still while the program is
//! suspended or the machine is asleep, so neither can use up a limit.

use std::sync::Once;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(20);

/// A tick that takes longer than this was not spent running.
const LONGEST_TICK: Duration = Duration::from_millis(200);

static MILLISECONDS: AtomicU64 = AtomicU64::new(0);

/// In milliseconds, since it was first asked.
pub(crate) fn now() -> u64 {
    static START: Once = Once::new();
    START.call_once(|| drop(thread::spawn(keep_time)));
    MILLISECONDS.load(Relaxed)
}

fn keep_time() {
    let (mut last, mut running) = (Instant::now(), Duration::ZERO);
    loop {
        thread::sleep(TICK);
        let now = Instant::now();
        running += (now - last).min(LONGEST_TICK);
        last = now;
        MILLISECONDS.store(running.as_millis() as u64, Relaxed);
    }
}
