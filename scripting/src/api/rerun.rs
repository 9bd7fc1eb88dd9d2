//! `rerun`: whole scenarios, as written and under other rules.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt;
use std::rc::Rc;

use rayon::prelude::*;
use rhai::{Array, Dynamic, INT, NativeCallContext as Context};
use serde_json::Value as Json;

use super::Registry;
use super::convert::{to_json, to_rhai};
use crate::ScriptError;
use crate::host::{Fallible, Settings, Stage};
use crate::lab::{Change, Effect, Run, Verdict, in_parallel};
use crate::script::{Folder, Script};

/// Each rerun adds a change, so this many mean scenarios that rerun one another.
const MOST_CHANGES: usize = 3;

/// Scenarios as they are written, by name. Those that are bundled are run once, however many changes are tried.
type Written = RefCell<HashMap<String, Run>>;

/// What a change does to some scenarios.
#[derive(Clone)]
struct Reruns(Vec<Effect>);

pub(super) fn register(registry: &mut Registry, stage: &Rc<Stage>) {
    registry.printable::<Reruns>("reruns");
    let written = Rc::new(Written::default());
    let of_named = Rc::clone(&written);
    registry
        .entry(
            "rerun(#{ rulings, patch, variant }, [files])",
            "Runs scenarios as written and under a change: an array of files from the script's folder or the bundle, \
             or else every bundled scenario but the examples. The result, `reruns`, prints as a list of the tests \
             that go otherwise.",
        )
        .call(with!(stage, |call: Context, change: Dynamic| {
            let scripts = stage.settings.bundle.scripts().filter(|script| !script.name.starts_with("examples/"));
            rerun(&stage, &call, &written, &change, scripts.collect())
        }))
        .call(with!(stage, |call: Context, change: Dynamic, files: Array| {
            let open =
                |name: &Dynamic| stage.open(&name.to_string()).map_err(|why| format!("cannot rerun `{name}`: {why}"));
            rerun(&stage, &call, &of_named, &change, files.iter().map(open).collect::<Result<_, _>>()?)
        }));
    registry.entry("reruns.tests", "How many tests were compared.").get(|it: &mut Reruns| Ok(it.0.len() as INT));
    registry
        .entry(
            "reruns.broken",
            "The tests that passed and now fail. Each has `.file`, `.test`, `.verdict`, `.failure`, the `.parting` \
             at which it first goes otherwise, and in `.own` whatever its games set for themselves against the \
             change.",
        )
        .get(with!(stage, |it: &mut Reruns| to_rhai(&stage, it.with(Verdict::Broken))));
    registry
        .entry(
            "reruns.differing",
            "The same for the tests in which a step goes otherwise, though they end as they did.",
        )
        .get(with!(stage, |it: &mut Reruns| to_rhai(&stage, it.with(Verdict::Differs))));
    registry
        .entry("reruns.mended", "The same for the tests that failed and now pass.")
        .get(with!(stage, |it: &mut Reruns| to_rhai(&stage, it.with(Verdict::Mended))));
}

fn rerun(stage: &Stage, call: &Context, written: &Written, change: &Dynamic, scripts: Vec<Script>) -> Fallible<Reruns> {
    let Json::Object(mut keys) = to_json(change)? else {
        return Err("a change is a map, as in #{ patch: ... }".into());
    };
    let variant = stage.variant_named(&keys.shift_remove("variant").unwrap_or_default())?;
    let change = Change::new(keys, variant, stage.settings.limits)?;
    if stage.settings.changes.len() >= MOST_CHANGES || scripts.iter().any(|it| Some(it.name()) == call.call_source()) {
        return Err("a scenario cannot rerun itself".into());
    }
    let changes = stage.settings.changes.iter().cloned().chain([Change::default()]).collect();
    let settings = Settings { changes, filter: None, keep_games: false, ..stage.settings.clone() };

    let mut written = written.borrow_mut();
    let written = &mut *written;
    let work = || {
        let new = scripts.par_iter().filter(|script| !written.contains_key(&script.name));
        let new = new.map(|script| Ok((script.name.clone(), Run::of(script, &settings)?)));
        let new: Vec<_> = new.collect::<Result<_, String>>()?;
        written.extend(new);
        let effects = |script: &Script| Ok(written[&script.name].under(&change)?.effects);
        scripts.par_iter().map(effects).collect::<Result<Vec<_>, String>>()
    };
    let effects = stage.budget.apart(|| in_parallel(work))?;
    // A file may be edited between two calls in the REPL, and a run that was interrupted is no standard.
    written.retain(|_, run| matches!(run.script.folder, Folder::None) && !settings.interrupt.is_raised());
    stage.budget.check()?;
    // A scenario that runs past a limit has no verdict, and `try` cannot make one of it.
    let effects = effects?.map_err(|limit| stage.halt(call, ScriptError::new(limit).of_a_limit()))?;
    Ok(Reruns(effects.concat()))
}

impl Reruns {
    fn with(&self, verdict: Verdict) -> Vec<&Effect> {
        self.0.iter().filter(|effect| effect.verdict == verdict).collect()
    }
}

impl fmt::Display for Reruns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Effect::tally(&self.0))?;
        let changed: Vec<_> = self.0.iter().filter(|effect| effect.verdict != Verdict::Same).collect();
        for effects in changed.chunk_by(|a, b| a.file == b.file) {
            write!(f, "\n  {}", effects[0].file)?;
            for Effect { verdict, test, parting, .. } in effects {
                let step = parting.as_ref().map(|parting| format!(" (from step {})", parting.step));
                write!(f, "\n    {verdict:8}{test}{}", step.unwrap_or_default())?;
            }
        }
        Ok(())
    }
}
