//! Limits that turn a runaway script into an error. They guard against accidents, and are not a sandbox.

pub(crate) mod alarm;

use std::cell::{Cell, RefCell};
use std::fmt::Display;
use std::rc::Rc;

use rhai::{Dynamic, Engine, EvalAltResult, Position, Token};

use super::{Fallible, ScriptContext, Settings};
use crate::platform::platform;
use alarm::Alarm;

/// The stack that a thread needs to run scripts. A chain of closures is dropped by recursion, and this holds the
/// longest that the default limit on operations allows.
pub const STACK_SIZE: usize = 256 << 20;

/// What each test costs the script around it. A test has its own allowance, so an endless loop of tests would
/// otherwise take very long to stop.
const OPERATIONS_FOR_A_TEST: u64 = 100;

/// After so many tests have run past a limit, the rest of their script is not waited for.
const MOST_RUNAWAYS: u8 = 3;

/// Asking the system about memory costs as much as hundreds of operations, so it is done only now and then.
const MILLISECONDS_BETWEEN_MEMORY_CHECKS: u64 = 10;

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

/// What is left of the limits. Rhai's own count of operations misses those in closures that Rust calls, and its
/// limits on size measure a whole array at every `push`.
pub(crate) struct RunBudget {
    limits: Limits,
    alarm: Alarm,
    spent: Cell<u64>,
    /// The milliseconds spent on reruns and searches.
    spent_on_long_calls: Cell<u64>,
    memory_checked_at: Cell<u64>,
    is_parsing: Cell<bool>,
    runaways: Cell<u8>,
    /// Why the work under way was stopped.
    ran_out: RefCell<Option<String>>,
}

impl RunBudget {
    pub(super) fn new(settings: &Settings) -> RunBudget {
        RunBudget {
            limits: settings.limits,
            alarm: Alarm::new(settings.interrupt.clone(), settings.limits.seconds),
            spent: Cell::new(0),
            spent_on_long_calls: Cell::new(0),
            memory_checked_at: Cell::new(platform().milliseconds()),
            is_parsing: Cell::new(false),
            runaways: Cell::new(0),
            ran_out: RefCell::default(),
        }
    }

    /// Gives `work` a whole allowance of its own, and charges none of it to what is under way.
    pub(crate) fn with_fresh_limits<T>(&self, work: impl FnOnce() -> T) -> T {
        let spent = self.spent.take();
        let spent_on_long_calls = self.spent_on_long_calls.take();
        let result = self.alarm.timing(work);
        self.spent.set(spent);
        self.spent_on_long_calls.set(spent_on_long_calls);
        result
    }

    /// Stops the script's clock for a call that has limits of its own: a search, or a `rerun` of many tests. Once such
    /// calls have taken the script's limit on time in all, the next is refused.
    pub(crate) fn for_a_long_call<T>(&self, work: impl FnOnce() -> T) -> Fallible<T> {
        if self.spent_on_long_calls.get() / 1000 >= self.limits.seconds {
            return Err(terminated(self.run_out(past_seconds(self.limits.seconds))));
        }
        let began = platform().milliseconds();
        let result = self.alarm.pausing(work);
        self.spent_on_long_calls.update(|spent| spent + (platform().milliseconds() - began));
        Ok(result)
    }

    /// Gives `work` operations of its own, but no more time.
    pub(crate) fn with_fresh_operations<T>(&self, work: impl FnOnce() -> T) -> T {
        let spent = self.spent.take();
        let result = work();
        self.spent.set(spent);
        result
    }

    /// Stops the script's clock for `work`.
    pub(crate) fn untimed<T>(&self, work: impl FnOnce() -> T) -> T {
        self.alarm.pausing(work)
    }

    /// Whether the script, or anything that it called, has run past a limit since this was last asked.
    pub(super) fn take_limit_met(&self) -> bool {
        self.alarm.take_limit_met()
    }

    /// Gives the body of a test its allowance.
    pub(crate) fn for_a_test<T>(&self, body: impl FnOnce() -> T) -> T {
        self.spent.update(|spent| spent.saturating_add(OPERATIONS_FOR_A_TEST));
        let result = self.with_fresh_limits(body);
        if self.ran_out.take().is_some() {
            self.runaways.update(|count| count.saturating_add(1));
        }
        result
    }

    /// Forgets the tests that ran past a limit, once their script is over.
    pub(super) fn reset_runaways(&self) {
        self.runaways.set(0);
        self.ran_out.take();
    }

    /// Gives a parse its allowance, or says why it was cut short. Rhai's parser is quadratic in a script's variables.
    pub(super) fn for_a_parse<T>(&self, parse: impl FnOnce() -> T) -> Result<T, String> {
        self.ran_out.take();
        self.is_parsing.set(true);
        let result = self.with_fresh_limits(parse);
        self.is_parsing.set(false);
        match self.ran_out.take() {
            Some(why) => Err(why),
            None => Ok(result),
        }
    }

    /// Stops the script if it is past a limit.
    pub(crate) fn check(&self) -> Fallible<()> {
        match self.spend() {
            Some(why) => Err(terminated(why)),
            None => Ok(()),
        }
    }

    /// Counts one operation, and says why the script must stop, if it must.
    fn spend(&self) -> Option<String> {
        self.spent.update(|spent| spent.saturating_add(1));
        self.overrun()
    }

    fn overrun(&self) -> Option<String> {
        let Limits { operations, memory, .. } = self.limits;
        let why = if let Some(why) = alarm::reason_to_stop() {
            why
        } else if self.runaways.get() >= MOST_RUNAWAYS {
            format!("{MOST_RUNAWAYS} tests ran past a limit, so the rest of the script is not run")
        } else if self.spent.get() > operations {
            past(format_args!("{operations} operations"), "--max-operations")
        } else if self.is_out_of_memory() {
            past(format_args!("{memory} MiB of memory"), "--max-memory")
        } else {
            return None;
        };
        Some(self.run_out(why))
    }

    fn run_out(&self, why: String) -> String {
        alarm::note_limit_met();
        self.ran_out.replace(Some(why.clone()));
        why
    }

    fn is_out_of_memory(&self) -> bool {
        let now = platform().milliseconds();
        if now < self.memory_checked_at.get() + MILLISECONDS_BETWEEN_MEMORY_CHECKS {
            return false;
        }
        self.memory_checked_at.set(now);
        platform().memory_in_use().is_some_and(|bytes| bytes >> 20 >= self.limits.memory)
    }
}

/// An error that `try` cannot catch.
pub(super) fn terminated(why: String) -> Box<EvalAltResult> {
    EvalAltResult::ErrorTerminated(why.into(), Position::NONE).into()
}

pub(super) fn past_seconds(seconds: u64) -> String {
    past(format_args!("{seconds} seconds"), "--max-seconds")
}

fn past(limit: impl Display, flag: &str) -> String {
    format!("the script ran past the limit of {limit}; {flag} raises it")
}

/// Sets the limits. Rhai's own defaults differ between debug and release builds.
pub(super) fn impose(engine: &mut Engine, context: &Rc<ScriptContext>) {
    let depth = context.settings.limits.depth.max(1);
    let running = Rc::clone(context);
    let parsing = Rc::clone(context);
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
