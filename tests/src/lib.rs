//! What the end-to-end tests share: running a scenario, and hunting through [`random`] games for a breach of the
//! [`properties`].

pub mod fixtures;
pub mod hunt;
pub mod properties;
pub mod random;

use std::{panic, thread};

use sandtable_scripting::{Bundle, Line, Outcome, STACK_SIZE, Script, Settings, record};

/// Every file under `scenarios/`.
pub const SCENARIOS: Bundle = Bundle(sandtable_scenarios::FILES);

/// The program's settings, but with no limit that a busy machine or another test could make a script pass. The limit
/// on operations still stops an endless loop.
pub fn settings() -> Settings {
    let mut settings = Settings::default();
    (settings.bundle, settings.limits.seconds, settings.limits.memory) = (SCENARIOS, u64::MAX, usize::MAX);
    settings
}

/// Runs a script as `sandtable run` would, and returns how it ended and its transcript.
pub fn play(script: &Script) -> (Outcome, String) {
    let settings = settings();
    let (outcome, lines) = thread::scope(|scope| {
        let thread = thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, || record(script, &settings));
        thread.expect("a thread can be started").join().unwrap_or_else(|cause| panic::resume_unwind(cause))
    });
    (outcome, lines.iter().map(Line::to_string).collect::<Vec<_>>().join("\n"))
}
