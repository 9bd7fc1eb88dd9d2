//! What the end-to-end tests share: running a scenario, and hunting through [`random`] games for a breach of the
//! [`properties`].

pub mod hunt;
pub mod properties;
pub mod random;

use std::{panic, thread};

use sandtable_scripting::{Bundle, Limits, Line, Outcome, STACK_SIZE, Script, Settings, record};

/// Every file under `scenarios/`.
pub const SCENARIOS: Bundle = Bundle(sandtable_scenarios::FILES);

/// Runs a script as `sandtable run` would, and returns how it ended and its transcript.
pub fn play(script: &Script) -> (Outcome, String) {
    // A busy machine must not fail a test. The limit on operations still stops an endless loop.
    let limits = Limits { seconds: u64::MAX, ..Limits::default() };
    let settings = Settings { limits, bundle: SCENARIOS, ..Settings::default() };
    let (outcome, lines) = thread::scope(|scope| {
        let thread = thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, || record(script, &settings));
        thread.expect("a thread can be started").join().unwrap_or_else(|cause| panic::resume_unwind(cause))
    });
    (outcome, lines.iter().map(Line::to_string).collect::<Vec<_>>().join("\n"))
}
