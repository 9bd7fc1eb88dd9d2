//! Catches a panic with its place in the source, and without printing it: shrinking repeats one hundreds of times.

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use super::breach::Breach;

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
    static CAUGHT: RefCell<Option<Breach>> = const { RefCell::new(None) };
}

pub(super) fn catching<T>(work: impl FnOnce() -> T) -> Result<T, Breach> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| match panic.location().filter(|_| IS_CATCHING.get()) {
            Some(place) => {
                let words = panic.payload_as_str().unwrap_or_default();
                CAUGHT.set(Some(Breach::new(format!("nothing panics at {place}"), words)));
            }
            None => usual(panic),
        }));
    });
    let was_catching = IS_CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CATCHING.set(was_catching);
    result.map_err(|_| CAUGHT.take().unwrap_or_else(|| Breach::new("nothing panics", "something did")))
}
