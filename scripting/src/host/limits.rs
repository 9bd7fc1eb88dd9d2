//! Limits that turn a runaway script into an error. They guard against accidents, and are not a sandbox.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rhai::{Dynamic, Engine, EvalAltResult, Position};

use super::{Fallible, Settings, Stage};

/// The stack that a thread needs to run scripts. A deeply nested value is dropped by recursion.
pub const STACK_SIZE: usize = 256 << 20;

pub(super) const CALL_DEPTH: usize = 64;
const EXPRESSION_DEPTH: usize = 128;

/// Asking the system about memory costs as much as hundreds of operations, so it is done only now and then.
const TIME_BETWEEN_WEIGHINGS: Duration = Duration::from_millis(10);

/// How much a script may use.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Rhai operations in each test, and in the script around the tests.
    pub operations: u64,
    /// Seconds in each test, and in the script around the tests. One operation on a huge value can be slow.
    pub seconds: u64,
    /// The memory of the whole process, in MiB.
    pub memory: usize,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { operations: 20_000_000, seconds: 10, memory: 1024 }
    }
}

/// A flag that stops running scripts, for a Ctrl-C handler to raise. Clones share the flag.
#[derive(Clone, Debug, Default)]
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// Stops every script that watches this flag.
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the flag is up.
    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    pub(crate) fn clear(&self) {
        self.0.store(false, Ordering::Relaxed);
    }
}

/// What is left of the limits. Rhai's own count of operations misses those in closures that Rust calls, and its
/// limits on size measure a whole array at every `push`.
pub(crate) struct Budget {
    limits: Limits,
    interrupt: Interrupt,
    spent: Cell<u64>,
    began: Cell<Instant>,
    weighed: Cell<Instant>,
}

impl Budget {
    pub(super) fn new(settings: &Settings) -> Budget {
        let (limits, interrupt, now) = (settings.limits, settings.interrupt.clone(), Cell::new(Instant::now()));
        Budget { limits, interrupt, spent: Cell::new(0), began: now.clone(), weighed: now }
    }

    /// Gives `work` a whole allowance of its own, and charges none of it to what is under way.
    pub(crate) fn afresh<T>(&self, work: impl FnOnce() -> T) -> T {
        let now = Instant::now();
        let (spent, began) = (self.spent.replace(0), self.began.replace(now));
        let result = work();
        self.spent.set(spent);
        self.began.set(began + now.elapsed());
        result
    }

    /// For long work outside Rhai, on any thread: says when the script is interrupted or out of time.
    pub(crate) fn alarm(&self) -> impl Fn() -> bool + Sync + use<> {
        let (interrupt, began, seconds) = (self.interrupt.clone(), self.began.get(), self.limits.seconds);
        move || interrupt.is_raised() || began.elapsed().as_secs() >= seconds
    }

    /// Stops the script if it is past a limit.
    pub(crate) fn check(&self) -> Fallible<()> {
        self.spend().map_or(Ok(()), |why| Err(EvalAltResult::ErrorTerminated(why.into(), Position::NONE).into()))
    }

    /// Counts one operation, and says why the script must stop, if it must.
    fn spend(&self) -> Option<String> {
        let Limits { operations, seconds, memory } = self.limits;
        let past = |limit: String, flag| Some(format!("the script ran past the limit of {limit}; {flag} raises it"));
        let now = Instant::now();
        self.spent.update(|spent| spent + 1);
        if self.interrupt.is_raised() {
            Some("interrupted".into())
        } else if self.spent.get() > operations {
            past(format!("{operations} operations"), "--max-operations")
        } else if (now - self.began.get()).as_secs() >= seconds {
            past(format!("{seconds} seconds"), "--max-seconds")
        } else if self.is_overweight(now) {
            past(format!("{memory} MiB of memory"), "--max-memory")
        } else {
            None
        }
    }

    fn is_overweight(&self, now: Instant) -> bool {
        if now - self.weighed.get() < TIME_BETWEEN_WEIGHINGS {
            return false;
        }
        self.weighed.set(now);
        memory_stats::memory_stats().is_some_and(|used| used.physical_mem >> 20 >= self.limits.memory)
    }
}

/// Sets the limits. Rhai's own defaults differ between debug and release builds.
pub(super) fn impose(engine: &mut Engine, stage: &Rc<Stage>) {
    let stage = Rc::clone(stage);
    engine
        .set_max_call_levels(CALL_DEPTH)
        .set_max_expr_depths(EXPRESSION_DEPTH, EXPRESSION_DEPTH)
        .on_progress(move |_| stage.budget.spend().map(Dynamic::from));
}
