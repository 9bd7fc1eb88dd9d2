//! `rerun`: whole scenarios, as written and under other rules.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt;
use std::rc::Rc;

use rhai::{Array, Dynamic, INT, NativeCallContext as RhaiCall};
use serde_json::Value as Json;

use super::Registry;
use super::convert::{to_json, to_rhai};
use crate::ScriptError;
use crate::host::{Fallible, ScriptContext, Settings};
use crate::lab::{RuleChange, ScriptRun, TestImpact, TestVerdict};
use crate::platform::map_in_parallel;
use crate::source::{Folder, Script};

/// Each nested rerun adds a change, so reaching this many means that scenarios are rerunning one another.
const MOST_CHANGES: usize = 3;

/// Scenarios as they are written, by name. Those that are bundled are run once, however many changes are tried.
type BaselineRuns = RefCell<HashMap<String, ScriptRun>>;

/// What a change does to some scenarios.
#[derive(Clone)]
struct Reruns(Vec<TestImpact>);

pub(super) fn register(registry: &mut Registry, context: &Rc<ScriptContext>) {
    registry.printable::<Reruns>("reruns");
    let written = Rc::new(BaselineRuns::default());
    let of_named = Rc::clone(&written);
    registry
        .entry(
            "rerun(#{ rulings, patch, variant, params }, [files])",
            "Runs scenarios as written and under a change: an array of files from the script's folder or the bundle, \
             or else every bundled scenario but the examples. The result, `reruns`, prints as a list of the tests \
             that go otherwise.",
        )
        .call(with!(context, |call: RhaiCall, change: Dynamic| {
            let scripts = context.settings.bundle.scripts().filter(|script| !script.name.starts_with("examples/"));
            rerun(&context, &call, &written, &change, scripts.collect())
        }))
        .call(with!(context, |call: RhaiCall, change: Dynamic, files: Array| {
            let open =
                |name: &Dynamic| context.open(&name.to_string()).map_err(|why| format!("cannot rerun `{name}`: {why}"));
            rerun(&context, &call, &of_named, &change, files.iter().map(open).collect::<Result<_, _>>()?)
        }));
    registry.entry("reruns.tests", "How many tests were compared.").get(|it: &mut Reruns| Ok(it.0.len() as INT));
    registry
        .entry(
            "reruns.broken",
            "The tests that passed and now fail. Each has `.file`, `.test`, `.verdict`, `.failure`, the `.parting` \
             at which it first goes otherwise, and in `.own` whatever its games set for themselves against the \
             change.",
        )
        .get(with!(context, |it: &mut Reruns| to_rhai(&context, it.with(TestVerdict::Broken))));
    registry
        .entry(
            "reruns.differing",
            "The same for the tests in which a step goes otherwise, though they end as they did.",
        )
        .get(with!(context, |it: &mut Reruns| to_rhai(&context, it.with(TestVerdict::Differs))));
    registry
        .entry("reruns.mended", "The same for the tests that failed and now pass.")
        .get(with!(context, |it: &mut Reruns| to_rhai(&context, it.with(TestVerdict::Mended))));
}

fn rerun(
    context: &ScriptContext,
    call: &RhaiCall,
    written: &BaselineRuns,
    change: &Dynamic,
    scripts: Vec<Script>,
) -> Fallible<Reruns> {
    let Json::Object(mut keys) = to_json(change)? else {
        return Err("a change is a map, as in #{ patch: ... }".into());
    };
    let variant = context.variants_named(&keys.shift_remove("variant").unwrap_or_default())?;
    let change = RuleChange::for_scripts(keys, variant, context.settings.limits)?;
    if context.settings.changes.len() >= MOST_CHANGES || scripts.iter().any(|it| Some(it.name()) == call.call_source())
    {
        return Err("a scenario cannot rerun itself".into());
    }
    let changes = context.settings.changes.iter().cloned().chain([RuleChange::default()]).collect();
    let settings = Settings { changes, filter: None, keep_games: false, spectator: None, ..context.settings.clone() };

    let mut written = written.borrow_mut();
    let effects = context.budget.for_a_rerun(|| {
        let new: Vec<_> = scripts.iter().filter(|script| !written.contains_key(&script.name)).collect();
        for run in map_in_parallel(&new, |script| ScriptRun::of(script, &settings))? {
            written.insert(run.script.name.clone(), run);
        }
        let written = &*written;
        map_in_parallel(&scripts, |script| Ok(written[&script.name].under(&change)?.effects))
    })?;
    // Only whole runs of bundled scenarios are kept, since a file may be edited between two calls in the REPL.
    written.retain(|_, run| matches!(run.script.folder, Folder::None) && !settings.interrupt.is_raised());
    context.budget.check()?;
    // A scenario that runs past a limit has no verdict, so the script ends with an error that `try` cannot catch.
    let effects = effects.map_err(|limit| context.halt(call, ScriptError::new(limit).of_a_limit()))?;
    change.check_names()?;
    Ok(Reruns(effects.concat()))
}

impl Reruns {
    fn with(&self, verdict: TestVerdict) -> Vec<&TestImpact> {
        self.0.iter().filter(|effect| effect.verdict == verdict).collect()
    }
}

impl fmt::Display for Reruns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&TestImpact::tally(&self.0))?;
        let changed: Vec<_> = self.0.iter().filter(|effect| effect.verdict != TestVerdict::Same).collect();
        for effects in changed.chunk_by(|a, b| a.file == b.file) {
            write!(f, "\n  {}", effects[0].file)?;
            for TestImpact { verdict, test, parting, .. } in effects {
                let step = parting.as_ref().map(|parting| format!(" (from step {})", parting.step));
                write!(f, "\n    {verdict:8}{test}{}", step.unwrap_or_default())?;
            }
        }
        Ok(())
    }
}
