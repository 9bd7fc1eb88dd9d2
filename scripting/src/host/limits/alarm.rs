//! Stopping work at Ctrl-C or at its time limit, however deep the work has gone.
//!
//! A script calls the core, and the core calls a variant, perhaps on another thread. None of them knows of the others.
//! So each thread keeps the alarms that are set over what it is doing, and every Rhai operation listens for them all.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::past_seconds;
use crate::platform::platform;

/// A flag that stops running scripts, for a Ctrl-C handler to raise. Clones share the flag.
#[derive(Clone, Debug, Default)]
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// Stops every script that watches this flag.
    pub fn raise(&self) {
        self.0.store(true, Relaxed);
    }

    /// Whether the flag is up.
    pub fn is_raised(&self) -> bool {
        self.0.load(Relaxed)
    }

    /// Lowers the flag, and says whether it was up.
    pub fn clear(&self) -> bool {
        self.0.swap(false, Relaxed)
    }

    /// Does `work`, in which any variant's function fails once the flag is up or so many seconds have passed.
    pub fn over<T>(&self, seconds: Option<u64>, work: impl FnOnce() -> T) -> T {
        Alarm::new(self.clone(), seconds.unwrap_or(u64::MAX)).timing(work)
    }
}

#[derive(Clone)]
pub(crate) struct Alarm(Arc<AlarmState>);

struct AlarmState {
    interrupt: Interrupt,
    seconds: u64,
    /// By the platform's clock.
    deadline: AtomicU64,
    has_met_a_limit: AtomicBool,
}

thread_local! {
    static ALARMS: RefCell<Vec<Alarm>> = const { RefCell::new(Vec::new()) };
}

impl Alarm {
    pub(super) fn new(interrupt: Interrupt, seconds: u64) -> Alarm {
        Alarm(Arc::new(AlarmState { interrupt, seconds, deadline: u64::MAX.into(), has_met_a_limit: false.into() }))
    }

    /// Gives `work` the whole time, and charges none of it to what is under way.
    pub(super) fn timing<T>(&self, work: impl FnOnce() -> T) -> T {
        self.allowing(self.0.seconds, work)
    }

    /// Stops the clock for `work`, which an interrupt can still end.
    pub(super) fn pausing<T>(&self, work: impl FnOnce() -> T) -> T {
        self.allowing(u64::MAX, work)
    }

    fn allowing<T>(&self, seconds: u64, work: impl FnOnce() -> T) -> T {
        let began = platform().milliseconds();
        let deadline = self.0.deadline.swap(began.saturating_add(seconds.saturating_mul(1000)), Relaxed);
        ALARMS.with_borrow_mut(|alarms| alarms.push(self.clone()));
        let result = work();
        ALARMS.with_borrow_mut(Vec::pop);
        self.0.deadline.store(deadline.saturating_add(platform().milliseconds() - began), Relaxed);
        result
    }

    /// Whether work under this alarm has run past any limit since this was last asked.
    pub(super) fn take_limit_met(&self) -> bool {
        self.0.has_met_a_limit.swap(false, Relaxed)
    }

    fn reason_to_stop(&self, now: u64) -> Option<String> {
        if self.0.interrupt.is_raised() {
            return Some("interrupted".into());
        }
        let is_late = now >= self.0.deadline.load(Relaxed);
        is_late.then(|| past_seconds(self.0.seconds))
    }
}

/// Why this thread's work must stop, if it must.
pub(crate) fn reason_to_stop() -> Option<String> {
    let now = platform().milliseconds();
    ALARMS.with_borrow(|alarms| alarms.iter().find_map(|alarm| alarm.reason_to_stop(now)))
}

/// Tells whoever is waiting for this thread's work that it has run past a limit.
pub(crate) fn note_limit_met() {
    ALARMS.with_borrow(|alarms| {
        for alarm in alarms {
            alarm.0.has_met_a_limit.store(true, Relaxed);
        }
    });
}

/// The alarms that are set over this thread's work.
pub(crate) fn current() -> Vec<Alarm> {
    ALARMS.with_borrow(Vec::clone)
}

/// Does `work` whatever alarm has gone off, as when what a search has found must still be told.
pub(crate) fn unheeded<T>(work: impl FnOnce() -> T) -> T {
    let own = ALARMS.take();
    let result = work();
    ALARMS.set(own);
    result
}

/// Does `work` under the alarms of the thread that it is done for.
pub(crate) fn under(alarms: &[Alarm], work: impl FnOnce()) {
    let own = ALARMS.replace(alarms.to_vec());
    work();
    ALARMS.set(own);
}
