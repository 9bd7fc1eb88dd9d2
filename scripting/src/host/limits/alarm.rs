//! Stopping work at Ctrl-C or at its time limit, however deep the work has gone.
//!
//! A script calls the core, and the core calls a variant, perhaps on another thread. None of them knows of the others.
//! So each thread keeps the alarms that are set over what it is doing, and every Rhai operation listens for them all.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::past_seconds;
use crate::platform::clock;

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
    /// By [`clock::now`].
    deadline: AtomicU64,
    has_met_a_limit: AtomicBool,
}

thread_local! {
    static SET: RefCell<Vec<Alarm>> = const { RefCell::new(Vec::new()) };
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
        let began = clock::now();
        let deadline = self.0.deadline.swap(began.saturating_add(seconds.saturating_mul(1000)), Relaxed);
        SET.with_borrow_mut(|set| set.push(self.clone()));
        let result = work();
        SET.with_borrow_mut(Vec::pop);
        self.0.deadline.store(deadline.saturating_add(clock::now() - began), Relaxed);
        result
    }

    /// Whether work under this alarm has run past any limit since this was last asked.
    pub(super) fn take_limit_met(&self) -> bool {
        self.0.has_met_a_limit.swap(false, Relaxed)
    }

    fn complaint(&self) -> Option<String> {
        if self.0.interrupt.is_raised() {
            return Some("interrupted".into());
        }
        let is_late = clock::now() >= self.0.deadline.load(Relaxed);
        is_late.then(|| past_seconds(self.0.seconds))
    }
}

/// Why this thread's work must stop, if it must.
pub(crate) fn ringing() -> Option<String> {
    SET.with_borrow(|set| set.iter().find_map(Alarm::complaint))
}

/// Tells whoever is waiting for this thread's work that it has run past a limit.
pub(crate) fn note_limit_met() {
    SET.with_borrow(|set| set.iter().for_each(|alarm| alarm.0.has_met_a_limit.store(true, Relaxed)));
}

/// What a new thread must call for this thread's alarms to hold there too.
pub(crate) fn bequest() -> impl Fn() + Send + Sync + 'static {
    let alarms = SET.with_borrow(Vec::clone);
    move || SET.set(alarms.clone())
}
