//! `rerun`: whole scenarios, as written and under other rules.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rhai::{Array, Dynamic, INT, NativeCallContext as RhaiCall};
use serde_json::{Value as Json, json};

use super::Registry;
use super::convert::{to_json, to_rhai};
use crate::ScriptError;
use crate::host::{Fallible, ScriptContext, Settings};
use crate::lab::{LabAnswer, Reruns, RuleChange, ScriptRun, TestImpact, TestVerdict};
use crate::source::{Folder, Script};

/// Each nested rerun adds a change, so reaching this many means that scenarios are rerunning one another.
const MOST_CHANGES: usize = 3;

/// Bundled scenarios as they are written, by name. Each is run once, however many changes are tried.
type BaselineRuns = Mutex<HashMap<String, Arc<ScriptRun>>>;

pub(super) fn register(registry: &mut Registry, context: &Rc<ScriptContext>) {
    registry.printable::<Reruns>("reruns");
    let written = Rc::new(BaselineRuns::default());
    let of_named = Rc::clone(&written);
    registry
        .entry(
            "rerun(#{ rulings, patch, variant, params }, [files])",
            "Runs scenarios as written and under a change: an array of files from the script's folder or the bundle, \
             or else every bundled scenario but the examples. The result, `reruns`, prints as a list of the tests \
             that go otherwise, with how each ends.",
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
    registry.entry("reruns.tests", "How many tests were compared.").get(|it: &mut Reruns| Ok(it.effects.len() as INT));
    registry
        .entry(
            "reruns.broken",
            "The tests that passed and now fail. Each has `.file`, `.test`, `.verdict`, `.failure`, the `.parting` \
             at which it first goes otherwise, how its `.end` differs in spice, forces and winners, and in `.own` \
             whatever its games set for themselves against the change.",
        )
        .get(with!(context, |it: &mut Reruns| to_rhai(&context, with_verdict(it, TestVerdict::Broken))));
    registry
        .entry(
            "reruns.differing",
            "The same for the tests in which a step goes otherwise, though they pass or fail as they did.",
        )
        .get(with!(context, |it: &mut Reruns| to_rhai(&context, with_verdict(it, TestVerdict::Differs))));
    registry
        .entry("reruns.mended", "The same for the tests that failed and now pass.")
        .get(with!(context, |it: &mut Reruns| to_rhai(&context, with_verdict(it, TestVerdict::Mended))));
}

fn rerun(
    context: &ScriptContext,
    call: &RhaiCall,
    written: &BaselineRuns,
    change: &Dynamic,
    scripts: Vec<Script>,
) -> Fallible<Reruns> {
    context.expect_games();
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
    let settings = Settings {
        changes,
        filter: None,
        keep_games: false,
        keep_answers: false,
        spectator: None,
        ..context.settings.clone()
    };

    let compare = |script: &Script| baseline(written, script, &settings)?.under(&change);
    let count = context.progress("scenarios", scripts.len());
    let halt = || settings.interrupt.is_raised();
    let reruns = context.budget.for_a_long_call(|| Reruns::of(&scripts, &compare, &halt, &count))?;
    // A scenario that runs past a limit has no verdict, so the script ends with an error that `try` cannot catch.
    let reruns = reruns.map_err(|limit| context.halt(call, ScriptError::new(limit).of_a_limit()))?;
    if reruns.complete {
        change.check_names()?;
    }
    context.deliver(Arc::new(reruns.clone()))?;
    Ok(reruns)
}

impl LabAnswer for Reruns {
    fn function(&self) -> &'static str {
        "rerun"
    }

    fn to_json(&self) -> Json {
        json!(self)
    }
}

fn baseline(written: &BaselineRuns, script: &Script, settings: &Settings) -> Result<Arc<ScriptRun>, String> {
    // A file may be edited between two calls in the REPL.
    let is_bundled = matches!(script.folder, Folder::None);
    if let Some(run) = locked(written).get(&script.name).filter(|_| is_bundled) {
        return Ok(Arc::clone(run));
    }
    let run = Arc::new(ScriptRun::of(script, settings)?);
    if is_bundled && !settings.interrupt.is_raised() {
        locked(written).insert(script.name.clone(), Arc::clone(&run));
    }
    Ok(run)
}

fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

fn with_verdict(reruns: &Reruns, verdict: TestVerdict) -> Vec<&TestImpact> {
    reruns.effects.iter().filter(|effect| effect.verdict == verdict).collect()
}
