//! `test` and the assertions. A wrong test must not pass.

use std::rc::Rc;

use rhai::{Dynamic, FnPtr, NativeCallContext};

use super::Registry;
use super::compare::{Unlike, equal};
use crate::error::ScriptError;
use crate::host::{Fallible, Stage, TestResult};
use crate::transcript::LineKind;

/// An assertion's finding: nothing, or what is wrong.
type Verdict = Result<(), String>;

/// Registers a function that returns a [`Verdict`] as an assertion, with and without a last message.
macro_rules! assertion {
    ($binding:expr, $stage:expr, $check:ident($($argument:ident: $type:ty),*)) => {{
        let (plain, labelled) = (Rc::clone($stage), Rc::clone($stage));
        $binding
            .call(move |call: NativeCallContext, $($argument: $type),*| {
                judge(&plain, &call, $check(&plain, &call, $($argument),*)?, None)
            })
            .call(move |call: NativeCallContext, $($argument: $type,)* message: Dynamic| {
                judge(&labelled, &call, $check(&labelled, &call, $($argument),*)?, Some(message))
            });
    }};
}

pub(super) fn register(registry: &mut Registry, stage: &Rc<Stage>) {
    let shared = Rc::clone(stage);
    registry
        .entry("test(name, || { ... })", "Runs a test at once. It fails if it asserts nothing.")
        .call(move |call: NativeCallContext, name: &str, body: FnPtr| test(&shared, &call, name, &body));

    let mut entry = registry.entry("assert(condition, [message])", "Fails unless the condition is true.");
    assertion!(entry, stage, holds(condition: bool));

    let mut entry = registry.entry(
        "assert_eq(actual, expected, [message])",
        "Fails unless the values are equal. Unlike types are refused, but () compares with anything.",
    );
    assertion!(entry, stage, are_equal(actual: Dynamic, expected: Dynamic));

    let mut entry = registry.entry(
        "assert_error(|| { ... }, words, [message])",
        "Fails unless the closure throws an error that contains the words.",
    );
    assertion!(entry, stage, throws(body: FnPtr, words: &str));
}

fn test(stage: &Stage, call: &NativeCallContext, name: &str, body: &FnPtr) -> Fallible<()> {
    if stage.assertions.get().is_some() {
        return Err(stage.halt(call, ScriptError::new("a test cannot contain another test")));
    }
    let file = call.call_source().unwrap_or_default();
    if stage.settings.filter.as_ref().is_some_and(|words| !name.contains(words) && !file.contains(words)) {
        return Ok(());
    }

    stage.say(LineKind::Test, name);
    stage.assertions.set(Some(0));
    let result = stage.budget.afresh(|| body.call_within_context::<Dynamic>(call, ()));
    let asserted = stage.assertions.take() != Some(0);
    let failure = match stage.conclude(result, call.call_source()) {
        Err(error) if stage.settings.interrupt.is_raised() => return Err(stage.halt_with(error)),
        Err(error) => Some(error),
        Ok(_) if asserted => None,
        Ok(_) => Some(stage.locate(call, ScriptError::new("the test asserts nothing"))),
    };
    match &failure {
        None => stage.say(LineKind::Passed, "ok"),
        Some(error) => stage.say(LineKind::Failed, format!("FAILED: {}", error.message())),
    }
    stage.tests.borrow_mut().push(TestResult { name: name.to_owned(), failure });
    Ok(())
}

/// Counts an assertion, and stops the test if it failed.
fn judge(stage: &Stage, call: &NativeCallContext, verdict: Verdict, message: Option<Dynamic>) -> Fallible<()> {
    stage.assertions.update(|count| count.map(|count| count + 1));
    verdict.map_err(|fault| {
        let label = message.map(|message| format!("{message}: ")).unwrap_or_default();
        stage.halt(call, ScriptError::new(format!("{label}{fault}")))
    })
}

fn holds(_: &Stage, _: &NativeCallContext, condition: bool) -> Fallible<Verdict> {
    Ok(if condition { Ok(()) } else { Err("the assertion is false".into()) })
}

fn are_equal(_: &Stage, call: &NativeCallContext, actual: Dynamic, expected: Dynamic) -> Fallible<Verdict> {
    let why = match equal(call, &actual, &expected) {
        Ok(true) => return Ok(Ok(())),
        Ok(false) => String::new(),
        Err(Unlike(left, right)) => format!(" (the types {left} and {right} cannot be compared)"),
    };
    let show = |value| call.call_native_fn::<String>("to_debug", (value,));
    Ok(Err(format!("expected {}, found {}{why}", show(expected)?, show(actual)?)))
}

fn throws(stage: &Stage, call: &NativeCallContext, body: FnPtr, words: &str) -> Fallible<Verdict> {
    let error = match body.call_within_context::<Dynamic>(call, ()) {
        Ok(_) => return Ok(Err(format!("expected an error with {words:?}, but there was none"))),
        Err(error) if !error.unwrap_inner().is_catchable() => return Err(error),
        Err(error) => stage.explain(&error, call.call_source()),
    };
    let said = error.in_full();
    if !said.to_lowercase().contains(&words.to_lowercase()) {
        return Ok(Err(format!("expected an error with {words:?}, found: {said}")));
    }
    stage.say(LineKind::Refusal, format!("error: {said}"));
    Ok(Ok(()))
}
