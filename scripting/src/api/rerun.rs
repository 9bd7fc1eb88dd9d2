//! Asking the same thing under other rules: `under_rulings` for a closure, and `rerun` for whole scenarios.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt;
use std::rc::Rc;

use rayon::prelude::*;
use rhai::{Array, Dynamic, FnPtr, INT, NativeCallContext as Call};
use sandtable_core::{Ruling, Rulings, nearest, same_name};
use serde_json::Value as Json;

use super::Registry;
use super::convert::{thrown, to_json, to_rhai};
use super::sweep::{Answer, MOST_POINTS, ask, tabulate};
use crate::host::{Fallible, Settings, Stage};
use crate::lab::sweep::{Cell, Series, Sweep};
use crate::lab::{Change, Effect, Run, Verdict, in_parallel};
use crate::script::{Folder, Script};
use crate::table::listed;

/// Each rerun adds a change, so this many mean scenarios that rerun one another.
const MOST_CHANGES: usize = 3;

/// Scenarios as they are written, by name. Those that are bundled are run once, however many changes are tried.
type Written = RefCell<HashMap<String, Run>>;

/// What a change does to some scenarios.
#[derive(Clone)]
struct Reruns(Vec<Effect>);

pub(super) fn register(registry: &mut Registry, stage: &Rc<Stage>) {
    registry
        .entry(
            "under_rulings([rulings], || ...)",
            "A sweep of a closure that makes its own game: under every combination of the rulings named or, with \
             none, under each option that changes its answer.",
        )
        .call(with!(stage, |call: Call, body: FnPtr| under_each(&stage, &call, &body)))
        .call(with!(stage, |call: Call, names: Array, body: FnPtr| under_all(&stage, &call, &names, &body)));

    registry.printable::<Reruns>("reruns");
    let written = Rc::new(Written::default());
    let of_named = Rc::clone(&written);
    registry
        .entry(
            "rerun(#{ rulings, patch, variant }, [files])",
            "Runs scenarios as written and under the change: these files, or all that are bundled but the examples. \
             Prints the tests that go otherwise.",
        )
        .call(with!(stage, |call: Call, change: Dynamic| {
            let scripts = stage.settings.bundle.scripts().filter(|script| !script.name.starts_with("examples/"));
            rerun(&stage, &call, &written, &change, scripts.collect())
        }))
        .call(with!(stage, |call: Call, change: Dynamic, files: Array| {
            let open =
                |name: &Dynamic| stage.open(&name.to_string()).map_err(|why| format!("cannot rerun `{name}`: {why}"));
            rerun(&stage, &call, &of_named, &change, files.iter().map(open).collect::<Result<_, _>>()?)
        }));
    registry.entry("reruns.tests", "How many tests were compared.").get(|it: &mut Reruns| Ok(it.0.len() as INT));
    registry
        .entry("reruns.broken", "The tests that passed and now fail, each with .file, .test, .parting and .failure.")
        .get(with!(stage, |it: &mut Reruns| to_rhai(&stage, it.with(Verdict::Broken))));
    registry
        .entry("reruns.differing", "The tests in which a step goes otherwise, though they end as they did.")
        .get(with!(stage, |it: &mut Reruns| to_rhai(&stage, it.with(Verdict::Differs))));
}

fn ask_under(stage: &Stage, call: &Call, body: &FnPtr, options: &[(&str, &str)]) -> Fallible<(Cell, Answer)> {
    let label = listed(options.iter().map(|(ruling, option)| format!("{ruling} = {option}")));
    let label = if options.is_empty() { "as written".into() } else { label };
    let change = Change::overruling(options);
    let (answer, made_a_game) =
        stage.under(change, || ask(stage, call, body, Vec::new(), || format!("with rulings {label}")));
    match (answer?, made_a_game) {
        (answer, true) => Ok((Cell::Text(label), answer)),
        _ => Err("the closure must make its own game, since a game's rulings are fixed when it is made".into()),
    }
}

fn by_ruling(rows: Vec<(Cell, Answer)>) -> Fallible<Sweep> {
    let (cells, answers) = rows.into_iter().unzip();
    tabulate(vec![Series { name: "rulings".into(), cells }], answers)
}

fn under_each(stage: &Stage, call: &Call, body: &FnPtr) -> Fallible<Sweep> {
    let mut rows = vec![ask_under(stage, call, body, &[])?];
    for ruling in Rulings::ALL {
        for (option, _) in ruling.options {
            let row = ask_under(stage, call, body, &[(ruling.id, option)])?;
            rows.extend((row.1 != rows[0].1).then_some(row));
        }
    }
    by_ruling(rows)
}

fn under_all(stage: &Stage, call: &Call, names: &Array, body: &FnPtr) -> Fallible<Sweep> {
    let mut combinations = vec![Vec::new()];
    for name in names {
        let ruling = ruling(&name.to_string())?;
        if combinations[0].iter().any(|(id, _)| *id == ruling.id) {
            return Err(format!("`{}` is named twice", ruling.id).into());
        }
        let extended =
            |so_far: Vec<_>| ruling.options.iter().map(move |(it, _)| [&so_far[..], &[(ruling.id, *it)]].concat());
        combinations = combinations.into_iter().flat_map(extended).collect();
        if combinations.len() > MOST_POINTS {
            return Err(format!("these rulings have more than {MOST_POINTS} combinations").into());
        }
    }
    by_ruling(combinations.iter().map(|options| ask_under(stage, call, body, options)).collect::<Fallible<_>>()?)
}

fn ruling(name: &str) -> Result<&'static Ruling, String> {
    Rulings::ALL.iter().find(|ruling| same_name(ruling.id, name)).ok_or_else(|| {
        let hint = nearest(name, Rulings::ALL.iter().map(|it| it.id)).map(|near| format!("; did you mean `{near}`?"));
        format!("there is no ruling `{name}`{}", hint.unwrap_or_default())
    })
}

fn rerun(stage: &Stage, call: &Call, written: &Written, change: &Dynamic, scripts: Vec<Script>) -> Fallible<Reruns> {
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
        let effects = |script: &Script| {
            let run = &written[&script.name];
            Ok(run.effects(run.again(&change, &settings)?.as_ref().unwrap_or(run)))
        };
        scripts.par_iter().map(effects).collect::<Result<Vec<_>, String>>()
    };
    // Each test of each scenario has limits of its own.
    let effects = stage.budget.afresh(|| in_parallel(work));
    // A file may be edited between two calls in the REPL, and a run that was interrupted is no standard.
    written.retain(|_, run| matches!(run.script.folder, Folder::None) && !settings.interrupt.is_raised());
    stage.budget.check()?;
    Ok(Reruns(thrown(effects?)?.concat()))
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
