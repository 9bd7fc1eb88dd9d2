//! Finding the shortest scenario that really fails as a game did, by running it.

use sandtable_core::Variant;

use super::Check;
use super::breach::Breach;
use super::invariant::OwnInvariant;
use super::panics::catching;
use super::play::shrink;
use super::trial::FailedGame;
use crate::host::{Limits, Settings, alarm, run_quietly};
use crate::source::ScriptFiles;
use crate::variant::compile_variants;

/// No file of a designer's has this name.
const SCENARIO: &str = "(the scenario).rhai";

/// How many times smaller the allowance of a hasty variant is.
const HASTE: u64 = 20;

/// A failure, made as small as it can be.
pub(super) struct ShownFailure {
    pub(super) breach: Breach,
    pub(super) scenario: String,
    /// Whether the scenario has been run, and has failed in this way.
    pub(super) is_confirmed: bool,
}

impl Check {
    pub(super) fn show(
        &self,
        failure: &FailedGame,
        invariants: &[OwnInvariant],
        settings: &Settings,
        halt: &dyn Fn() -> bool,
    ) -> ShownFailure {
        let _catalog = self.random.catalog().in_force();
        let invariant = invariants.iter().find(|it| it.assertion == failure.breach.evidence);
        let definitions = invariant.map_or("", |invariant| &invariant.definitions);
        let mut to_shrink = failure.clone();
        if let Some(hasty) = failure.breach.is_a_runaway().then(|| self.hasty_variant(settings)).flatten() {
            to_shrink.start.setup = to_shrink.start.setup.with_variant(hasty);
        }
        let shown = self.written_out(&shrink(&to_shrink, invariant, halt), definitions, settings);
        if shown.is_confirmed {
            return shown;
        }
        let whole = self.written_out(failure, definitions, settings);
        if whole.is_confirmed { whole } else { shown }
    }

    /// The variant with a small allowance for each call. A function that never ends spends the whole of it each time.
    pub(super) fn hasty_variant(&self, settings: &Settings) -> Option<Variant> {
        let limits = Limits { operations: settings.limits.operations / HASTE, ..settings.limits };
        compile_variants(&self.variants(), limits).ok().flatten()
    }

    fn written_out(&self, failure: &FailedGame, definitions: &str, settings: &Settings) -> ShownFailure {
        let mut shown = ShownFailure { breach: failure.breach.clone(), scenario: String::new(), is_confirmed: false };
        // What has been found is written out even after Ctrl-C.
        alarm::under(&[], || {
            let mut scenarios = failure.scenarios().into_iter().map(|test| format!("{definitions}{test}"));
            let confirmed = scenarios.find(|scenario| self.fails(scenario, &failure.breach, settings));
            shown.is_confirmed = confirmed.is_some();
            shown.scenario = confirmed.unwrap_or_else(|| format!("{definitions}{}", failure.exact_scenario()));
        });
        shown
    }

    /// Whether a scenario, in a folder with the files that are being checked, fails with this breach.
    fn fails(&self, scenario: &str, breach: &Breach, settings: &Settings) -> bool {
        let files = self.files.iter().cloned().chain([(SCENARIO.into(), scenario.into())]);
        let script = ScriptFiles::new(files).script(SCENARIO);
        let settings = Settings { limits: settings.limits, bundle: settings.bundle, ..Settings::default() };
        match catching(|| run_quietly(&script, &settings)) {
            Ok(outcome) => {
                let mut errors = outcome.tests.iter().filter_map(|test| test.failure.as_ref());
                errors.any(|error| error.message().contains(&*breach.symptom))
            }
            Err(panic) => panic.claim == breach.claim,
        }
    }
}
