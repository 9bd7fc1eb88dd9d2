//! What the end-to-end tests share: running a scenario, and hunting through random games for a breach of the
//! [`properties`].

pub mod fixtures;
mod forbidders;
pub mod hunt;
pub mod properties;

use std::{panic, thread};

use sandtable_core::Variant;
use sandtable_scripting::{Bundle, Line, Outcome, STACK_SIZE, Script, Settings, compile_variants, record};

/// Every file under `scenarios/`.
pub const SCENARIOS: Bundle = Bundle(sandtable_scenarios::FILES);

/// The program's settings, but with no limit that a busy machine or another test could make a script pass. The limit
/// on operations still stops an endless loop.
pub fn settings() -> Settings {
    let mut settings = Settings::default();
    (settings.bundle, settings.limits.seconds, settings.limits.memory) = (SCENARIOS, u64::MAX, usize::MAX);
    settings
}

/// Some files of `scenarios/variants`, stacked. It panics if they are not there or have a mistake.
pub fn bundled_variant(names: &[&str]) -> Variant {
    let script = |name: &str| {
        let path = format!("variants/{name}.rhai");
        SCENARIOS.scripts().find(|script| script.name() == path).unwrap_or_else(|| panic!("there is no {path}"))
    };
    let scripts: Vec<_> = names.iter().map(|name| script(name)).collect();
    compile_variants(&scripts, settings().limits).unwrap_or_else(|fault| panic!("{fault}")).expect("one is named")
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
