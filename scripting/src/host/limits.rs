//! Limits that turn a runaway script into an error. They guard against accidents, and are not a sandbox.

use std::cell::{Cell, RefCell};
use std::fmt::Display;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rhai::{Dynamic, Engine, EvalAltResult, Position, Token};

use super::{Fallible, Settings, Stage};

/// The stack that a thread needs to run scripts. A chain of closures is dropped by recursion, and this holds the longest
/// that the default limit on operations allows.
pub const STACK_SIZE: usize = 256 << 20;

/// A test starts with an allowance of its own, so a loop of tests is bounded by what each costs the script around it.
const OPERATIONS_FOR_A_TEST: u64 = 100;

/// After so many tests have run past a limit, the rest of their script is not waited for.
const MOST_RUNAWAYS: u8 = 3;

/// Asking the system about memory costs as much as hundreds of operations, so it is done only now and then.
const TIME_BETWEEN_WEIGHINGS: Duration = Duration::from_millis(10);

/// How much a script may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Rhai operations in each test, and in the script around the tests.
    pub operations: u64,
    /// Seconds in each test, and in the script around the tests. One operation on a huge value can be slow.
    pub seconds: u64,
    /// The memory of the whole process, in MiB.
    pub memory: usize,
    /// The size of a file that is read, in MiB.
    pub file_size: usize,
    /// How deep calls and imports may nest. Expressions may nest twice as deep.
    pub depth: usize,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { operations: 5_000_000, seconds: 10, memory: 512, file_size: 32, depth: 64 }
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
    is_parsing: Cell<bool>,
    runaways: Cell<u8>,
    /// Why the work under way was stopped.
    ran_out: RefCell<Option<String>>,
}

impl Budget {
    pub(super) fn new(settings: &Settings) -> Budget {
        let (limits, interrupt, now) = (settings.limits, settings.interrupt.clone(), Cell::new(Instant::now()));
        Budget {
            limits,
            interrupt,
            spent: Cell::new(0),
            began: now.clone(),
            weighed: now,
            is_parsing: Cell::new(false),
            runaways: Cell::new(0),
            ran_out: RefCell::default(),
        }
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

    /// Gives the body of a test its allowance.
    pub(crate) fn for_a_test<T>(&self, body: impl FnOnce() -> T) -> T {
        self.spent.update(|spent| spent.saturating_add(OPERATIONS_FOR_A_TEST));
        let result = self.afresh(body);
        self.runaways.update(|count| count.saturating_add(self.ran_out.take().is_some().into()));
        result
    }

    /// Forgets the tests that ran past a limit, once their script is over.
    pub(super) fn forgive(&self) {
        self.runaways.set(0);
        self.ran_out.take();
    }

    /// Gives a parse its allowance, or says why it was cut short. Rhai's parser is quadratic in a script's variables.
    pub(super) fn for_a_parse<T>(&self, parse: impl FnOnce() -> T) -> Result<T, String> {
        self.ran_out.take();
        self.is_parsing.set(true);
        let result = self.afresh(parse);
        self.is_parsing.set(false);
        self.ran_out.take().map_or(Ok(result), Err)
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
        self.spent.update(|spent| spent.saturating_add(1));
        self.overrun()
    }

    fn overrun(&self) -> Option<String> {
        let (Limits { operations, seconds, memory, .. }, now) = (self.limits, Instant::now());
        let why = if self.interrupt.is_raised() {
            "interrupted".into()
        } else if self.runaways.get() >= MOST_RUNAWAYS {
            format!("{MOST_RUNAWAYS} tests ran past a limit, so the rest of the script is not run")
        } else if self.spent.get() > operations {
            past(format_args!("{operations} operations"), "--max-operations")
        } else if (now - self.began.get()).as_secs() >= seconds {
            past(format_args!("{seconds} seconds"), "--max-seconds")
        } else if self.is_overweight(now) {
            past(format_args!("{memory} MiB of memory"), "--max-memory")
        } else {
            return None;
        };
        self.ran_out.replace(Some(why.clone()));
        Some(why)
    }

    fn is_overweight(&self, now: Instant) -> bool {
        if now - self.weighed.get() < TIME_BETWEEN_WEIGHINGS {
            return false;
        }
        self.weighed.set(now);
        memory_stats::memory_stats().is_some_and(|used| used.physical_mem >> 20 >= self.limits.memory)
    }
}

fn past(limit: impl Display, flag: &str) -> String {
    format!("the script ran past the limit of {limit}; {flag} raises it")
}

/// Sets the limits. Rhai's own defaults differ between debug and release builds.
pub(super) fn impose(engine: &mut Engine, stage: &Rc<Stage>) {
    let (depth, running, parsing) = (stage.settings.limits.depth.max(1), Rc::clone(stage), Rc::clone(stage));
    engine
        .set_max_call_levels(depth)
        .set_max_expr_depths(depth.saturating_mul(2), depth.saturating_mul(2))
        .on_progress(move |_| running.budget.spend().map(Dynamic::from));
    #[expect(deprecated, reason = "Rhai marks it so only because it may change, and its version is pinned")]
    engine.on_parse_token(move |token, _, _| {
        let budget = &parsing.budget;
        if budget.is_parsing.get() && budget.overrun().is_some() { Token::EOF } else { token }
    });
}
