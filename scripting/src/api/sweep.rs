//! `sweep`, and what can be done with its result.

use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use rhai::{Array, Dynamic, FnPtr, INT, Map, NativeCallContext as RhaiCall};

use super::Registry;
use super::convert::thrown;
use crate::host::{Fallible, ScriptContext};
use crate::lab::LabNews;
use crate::lab::sweep::{Sweep, SweepCell, SweepColumn, VALUE, points};
use crate::output::listed;

pub(super) const MOST_POINTS: usize = 10_000;
const MOST_MEASURES: usize = 100;

/// What the closure gave at one point.
pub(super) type Measurements = Vec<(String, SweepCell)>;

pub(super) fn register(registry: &mut Registry, context: &Rc<ScriptContext>) {
    registry.printable::<Sweep>("sweep");
    registry.comparable::<Sweep>();
    registry
        .entry(
            "sweep(name, values, [name, values], |a, [b]| ...)",
            "Calls the closure at each point of one or two axes, whose values are a range or an array. The closure \
             returns a number, a string, `true`, `false` or `()`, or a map of several such measures. The result \
             prints as a table: a column for each measure with one axis, a grid for each with two.",
        )
        .call(with!(context, |call: RhaiCall, name: &str, values: Dynamic, body: FnPtr| {
            sweep(&context, &call, vec![axis(name, values)?], &body)
        }))
        .call(with!(context, |call: RhaiCall,
                              down: &str,
                              rows: Dynamic,
                              across: &str,
                              columns: Dynamic,
                              body: FnPtr| {
            sweep(&context, &call, vec![axis(down, rows)?, axis(across, columns)?], &body)
        }));
    registry
        .entry("sweep.at(a, [b])", "What the closure returned at one point.")
        .call(|sweep: &mut Sweep, a: Dynamic| at(sweep, &[a]))
        .call(|sweep: &mut Sweep, a: Dynamic, b: Dynamic| at(sweep, &[a, b]));
    registry
        .entry("sweep.rows", "A map for each point, with the value of each axis and each measure.")
        .get(|sweep: &mut Sweep| Ok(sweep.rows().map(map).collect::<Array>()));
    registry
        .entry(
            "sweep.only(measures)",
            "The same sweep with one measure, or with an array of them in that order. Otherwise they come in the \
             order of their names.",
        )
        .call(|sweep: &mut Sweep, name: &str| thrown(sweep.only(&[name.into()])))
        .call(|sweep: &mut Sweep, names: Array| {
            thrown(sweep.only(&Vec::from_iter(names.iter().map(Dynamic::to_string))))
        });
    registry
        .entry(
            "sweep.heat_map()",
            "The grid in shades or letters with a key, as text that needs no colour. The least and the greatest \
             value each have a shade to themselves.",
        )
        .call(|sweep: &mut Sweep| sweep.heat_map());
    registry
        .entry(
            "sweep.to_csv()",
            "The sweep as CSV, with a row for each point. Text that a spreadsheet would run as a formula gets an \
             apostrophe before it.",
        )
        .call(|sweep: &mut Sweep| sweep.to_csv());
    registry
        .entry(
            "sweep.to_svg()",
            "The sweep as an SVG plot, with a panel for each measure: curves if an axis is numbered and the other \
             has at most five values, or else coloured cells.",
        )
        .call(|sweep: &mut Sweep| thrown(sweep.to_svg()));
    registry
        .entry(
            "sweep.output(name)",
            "Has `sandtable run FILE --out FOLDER` write `NAME.csv` and `NAME.svg` there, replacing files of those \
             names.",
        )
        .call(with!(context, |sweep: &mut Sweep, name: &str| thrown(
            sweep.export(name).and_then(|it| context.export(it))
        )));
}

fn axis(name: &str, values: Dynamic) -> Fallible<SweepColumn> {
    let whole = |numbers: &mut dyn Iterator<Item = INT>| numbers.take(MOST_POINTS + 1).map(SweepCell::Whole).collect();
    let cells: Vec<_> = if let Some(range) = values.read_lock::<Range<INT>>() {
        whole(&mut range.clone())
    } else if let Some(range) = values.read_lock::<RangeInclusive<INT>>() {
        whole(&mut range.clone())
    } else {
        let cells = values.read_lock::<Array>().and_then(|items| items.iter().map(SweepCell::of).collect());
        cells.ok_or(format!("`{name}` needs a range such as 0..=20, or an array of numbers, strings, true or false"))?
    };
    if cells.is_empty() {
        return Err(format!("`{name}` has no values").into());
    }
    Ok(SweepColumn { name: name.into(), cells })
}

fn sweep(context: &ScriptContext, call: &RhaiCall, axes: Vec<SweepColumn>, body: &FnPtr) -> Fallible<Sweep> {
    if axes.iter().map(|axis| axis.cells.len()).product::<usize>() > MOST_POINTS {
        return Err(format!("a sweep has at most {MOST_POINTS} points").into());
    }
    let mut answers = Vec::new();
    let points = points(&axes);
    let count = context.progress("points", points.len());
    for point in points {
        let values = || axes.iter().zip(&point).map(|(axis, index)| (&axis.name, &axis.cells[*index]));
        let place = || format!("at {}", listed(values().map(|(name, cell)| format!("{name} = {cell}"))));
        answers.push(ask(context, call, body, values().map(|(_, cell)| cell.to_rhai()).collect(), place)?);
        count();
    }
    tabulate(context, axes, answers)
}

/// Calls the closure, leaving its games out of the transcript. An error in it ends the test or script,
/// with a note of the `place`.
pub(super) fn ask(
    context: &ScriptContext,
    call: &RhaiCall,
    body: &FnPtr,
    arguments: Vec<Dynamic>,
    place: impl Fn() -> String,
) -> Fallible<Measurements> {
    let result = context.unreported(|| body.call_within_context::<Dynamic>(call, arguments));
    let value =
        context.conclude(result, call.call_source()).map_err(|error| context.halt_with(error.with_notes([place()])))?;
    let answer = match value.read_lock::<Map>() {
        Some(map) => map.iter().map(|(name, value)| Some((name.to_string(), SweepCell::of(value)?))).collect(),
        None if value.is_unit() => Some(Vec::new()),
        None => SweepCell::of(&value).map(|cell| vec![(VALUE.into(), cell)]),
    };
    let wanted = "a number, a string, true, false, () or a map of those";
    Ok(answer.ok_or_else(|| format!("{}, the closure did not return {wanted}", place()))?)
}

pub(super) fn tabulate(context: &ScriptContext, axes: Vec<SweepColumn>, answers: Vec<Measurements>) -> Fallible<Sweep> {
    let mut names: Vec<_> = answers.iter().flatten().map(|(name, _)| name).collect();
    names.sort();
    names.dedup();
    if names.len() > MOST_MEASURES {
        return Err(format!("a sweep has at most {MOST_MEASURES} measures").into());
    }
    for axis in &axes {
        if names.contains(&&axis.name) {
            return Err(format!("two parts of the sweep are called `{}`", axis.name).into());
        }
        names.push(&axis.name);
    }
    let sweep = Sweep::new(axes, answers);
    context.show(|| LabNews::Swept(sweep.report()));
    Ok(sweep)
}

fn at(sweep: &Sweep, values: &[Dynamic]) -> Fallible<Dynamic> {
    let values = values.iter().map(SweepCell::of).collect::<Option<Vec<_>>>().ok_or("expected a value of each axis")?;
    Ok(match thrown(sweep.at(&values))?.as_slice() {
        [(VALUE, cell)] => cell.to_rhai(),
        measures => map(measures.to_vec()),
    })
}

fn map(cells: Vec<(&str, &SweepCell)>) -> Dynamic {
    cells.into_iter().map(|(name, cell)| (name.into(), cell.to_rhai())).collect::<Map>().into()
}
