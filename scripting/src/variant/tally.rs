//! Counting the calls of a variant's functions. The log cannot show a function that only forbids, or is never called.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use sandtable_core::Call;
use serde_json::Value as Json;

/// Whenever one of these does anything, the log cites its rule. So one that is called in vain need not count.
const EFFECTS_IN_THE_LOG: [&str; 6] = ["pay", "transfer", "kill", "draw", "discard", "offer"];

/// A variant of a stack, and one of its functions.
pub(crate) type FunctionNumber = (usize, usize);

/// Each function that has been called, and whether it has ever changed an answer or called for an effect.
pub(crate) type FunctionTally = BTreeMap<FunctionNumber, bool>;

thread_local! {
    static TALLY: RefCell<Option<FunctionTally>> = const { RefCell::new(None) };
    static IS_LOG_LOST: Cell<bool> = const { Cell::new(false) };
    static HAS_HAD_AN_EFFECT: Cell<bool> = const { Cell::new(false) };
}

/// Does `work`, and adds the calls that this thread makes in it to a tally.
pub(crate) fn keeping<T>(tally: &mut FunctionTally, work: impl FnOnce() -> T) -> T {
    TALLY.set(Some(std::mem::take(tally)));
    let result = work();
    *tally = TALLY.take().unwrap_or_default();
    result
}

/// The same for work that leaves no log, so that every effect must count.
pub(crate) fn keeping_every_effect(tally: &mut FunctionTally, work: &mut dyn FnMut()) {
    IS_LOG_LOST.set(true);
    keeping(tally, work);
    IS_LOG_LOST.set(false);
}

/// Makes a call, and counts it if a tally is being kept.
pub(super) fn count(
    function: FunctionNumber,
    call: &Call,
    make: &dyn Fn() -> Result<Json, String>,
) -> Result<Json, String> {
    let is_watched = TALLY.with_borrow(|tally| tally.as_ref().is_some_and(|it| it.get(&function) != Some(&true)));
    if !is_watched {
        return make();
    }
    let fields = || call.fields().into_iter().map(|name| call.field(name)).collect::<Vec<_>>();
    let before = fields();
    let of_the_caller = HAS_HAD_AN_EFFECT.replace(false);
    let returned = make();
    let has_acted = HAS_HAD_AN_EFFECT.replace(of_the_caller) || fields() != before;
    TALLY.with_borrow_mut(|tally| {
        if let Some(tally) = tally {
            *tally.entry(function).or_default() |= has_acted;
        }
    });
    returned
}

/// Notes that the function under way has called an effect.
pub(super) fn note_effect(name: &str) {
    if IS_LOG_LOST.get() || !EFFECTS_IN_THE_LOG.contains(&name) {
        HAS_HAD_AN_EFFECT.set(true);
    }
}
