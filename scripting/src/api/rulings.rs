//! `under_rulings`: a sweep whose axis is the rulings.

use std::rc::Rc;

use rhai::{Array, FnPtr, NativeCallContext as RhaiCall};
use sandtable_core::{Ruling, Rulings, nearest, same_name};

use super::Registry;
use super::sweep::{MOST_POINTS, Measurements, ask, tabulate};
use crate::host::{Fallible, ScriptContext};
use crate::lab::RuleChange;
use crate::lab::sweep::{Sweep, SweepCell, SweepColumn};
use crate::output::listed;

pub(super) fn register(registry: &mut Registry, context: &Rc<ScriptContext>) {
    registry
        .entry(
            "under_rulings([rulings], || ...)",
            "A sweep of a closure that makes its own game. With an array of rulings, it has a row for every \
             combination of their options. With none, it has the answer as written, and under each option of any \
             ruling that changes it.",
        )
        .call(with!(context, |call: RhaiCall, body: FnPtr| under_each(&context, &call, &body)))
        .call(with!(context, |call: RhaiCall, names: Array, body: FnPtr| under_all(&context, &call, &names, &body)));
}

fn ask_under(
    context: &ScriptContext,
    call: &RhaiCall,
    body: &FnPtr,
    options: &[(&str, &str)],
) -> Fallible<(SweepCell, Measurements)> {
    let label = listed(options.iter().map(|(ruling, option)| format!("{ruling} = {option}")));
    let label = if options.is_empty() { "as written".into() } else { label };
    let change = RuleChange::overruling(options);
    let (answer, made_a_game) =
        context.under(change, || ask(context, call, body, Vec::new(), || format!("with rulings {label}")));
    match (answer?, made_a_game) {
        (answer, true) => Ok((SweepCell::Text(label), answer)),
        _ => Err("the closure must make its own game, since a game's rulings are fixed when it is made".into()),
    }
}

fn by_ruling(context: &ScriptContext, rows: Vec<(SweepCell, Measurements)>) -> Fallible<Sweep> {
    let (cells, answers) = rows.into_iter().unzip();
    tabulate(context, vec![SweepColumn { name: "rulings".into(), cells }], answers)
}

fn under_each(context: &ScriptContext, call: &RhaiCall, body: &FnPtr) -> Fallible<Sweep> {
    let (as_written, in_play) = context.watching_rulings(|| ask_under(context, call, body, &[]));
    let mut rows = vec![as_written?];
    let in_play: Vec<_> = Rulings::ALL.iter().filter(|ruling| in_play.includes(ruling)).collect();
    let count = context.progress("rulings", in_play.len());
    for ruling in in_play {
        for option in ruling.options {
            let row = ask_under(context, call, body, &[(ruling.id, option.id)])?;
            if row.1 != rows[0].1 {
                rows.push(row);
            }
        }
        count();
    }
    by_ruling(context, rows)
}

fn under_all(context: &ScriptContext, call: &RhaiCall, names: &Array, body: &FnPtr) -> Fallible<Sweep> {
    let mut combinations = vec![Vec::new()];
    for name in names {
        let ruling = ruling(&name.to_string())?;
        if combinations[0].iter().any(|(id, _)| *id == ruling.id) {
            return Err(format!("`{}` is named twice", ruling.id).into());
        }
        let extended =
            |so_far: Vec<_>| ruling.options.iter().map(move |it| [&so_far[..], &[(ruling.id, it.id)]].concat());
        combinations = combinations.into_iter().flat_map(extended).collect();
        if combinations.len() > MOST_POINTS {
            return Err(format!("these rulings have more than {MOST_POINTS} combinations").into());
        }
    }
    let mut rows = Vec::new();
    let count = context.progress("points", combinations.len());
    for options in &combinations {
        rows.push(ask_under(context, call, body, options)?);
        count();
    }
    by_ruling(context, rows)
}

fn ruling(name: &str) -> Result<&'static Ruling, String> {
    Rulings::ALL.iter().find(|ruling| same_name(ruling.id, name)).ok_or_else(|| {
        let hint = nearest(name, Rulings::ALL.iter().map(|it| it.id)).map(|near| format!("; did you mean `{near}`?"));
        format!("there is no ruling `{name}`{}", hint.unwrap_or_default())
    })
}
