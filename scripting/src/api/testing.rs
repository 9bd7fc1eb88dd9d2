//! `test` and the assertions. A wrong test must not pass.

use std::rc::Rc;

use rhai::{Array, Dynamic, FnPtr, NativeCallContext as RhaiCall};
use sandtable_core::{Action, Event, Named};

use super::convert::rule;
use super::driving::quote;
use super::equality::{UnlikeTypes, equal};
use super::{OfGame, Registry};
use crate::game::GameHandle;
use crate::host::{Fallible, ScriptContext, TestResult};
use crate::output::{LineKind, ScriptError, listed};

/// An assertion's finding: nothing, or what is wrong.
type AssertionResult = Result<(), String>;

/// Registers a function that returns an [`AssertionResult`] as an assertion, with and without a last message.
macro_rules! assertion {
    ($binding:expr, $context:expr, $check:ident($($argument:ident: $type:ty),*)) => {{
        let plain = Rc::clone($context);
        let labelled = Rc::clone($context);
        $binding
            .call(move |call: RhaiCall, $($argument: $type),*| {
                judge(&plain, &call, $check(&plain, &call, $($argument),*)?, None)
            })
            .call(move |call: RhaiCall, $($argument: $type,)* message: Dynamic| {
                judge(&labelled, &call, $check(&labelled, &call, $($argument),*)?, Some(message))
            });
    }};
}

pub(super) fn register(registry: &mut Registry, context: &Rc<ScriptContext>) {
    registry
        .entry(
            "test(name, || { ... })",
            "Runs a test at once. It fails if it throws, if an assertion fails, or if it asserts nothing.",
        )
        .call(with!(context, |call: RhaiCall, name: &str, body: FnPtr| test(&context, &call, name, &body)));

    let mut entry = registry.entry("assert(condition, [message])", "Fails unless the condition is `true`.");
    assertion!(entry, context, holds(condition: bool));

    let mut entry = registry.entry(
        "assert_eq(actual, expected, [message])",
        "Fails unless the values are equal. `4` equals `4.0`. Other unlike types are refused, but `()` compares \
         with anything.",
    );
    assertion!(entry, context, are_equal(actual: Dynamic, expected: Dynamic));

    let mut entry = registry.entry(
        "assert_refused(g, seat, action, rule, [message])",
        "Fails unless `g.act` would refuse the action, with this among the rules broken.",
    );
    assertion!(entry, context, is_refused(handle: GameHandle, seat: &str, action: Action, rule: &str));

    let mut entry = registry.entry(
        "assert_order(events, rules, [message])",
        "Fails unless events of each rule in the array came in that order. Others may come between them.",
    );
    assertion!(entry, context, are_in_order(events: Array, rules: Array));

    let mut entry = registry.entry(
        "assert_error(|| { ... }, words, [message])",
        "Fails unless the closure throws an error that contains the words, in either case. A suggestion such as \
         \"did you mean\" is no part of the error, unless the words ask for it.",
    );
    assertion!(entry, context, throws(body: FnPtr, words: &str));
}

pub(super) fn test(context: &ScriptContext, call: &RhaiCall, name: &str, body: &FnPtr) -> Fallible<()> {
    if context.assertions.get().is_some() {
        return Err(context.halt(call, ScriptError::new("a test cannot contain another test")));
    }
    let title = format!("{} {name}", call.call_source().unwrap_or_default()).to_lowercase();
    let filter = context.settings.filter.as_deref().unwrap_or_default().to_lowercase();
    if !filter.split_whitespace().all(|word| title.contains(word)) {
        return Ok(());
    }

    context.say(LineKind::Test, name);
    context.assertions.set(Some(0));
    context.forget_recent();
    let latest_catalog = context.variants.latest_catalog();
    let result =
        context.tracker.in_test(name, || context.budget.for_a_test(|| body.call_within_context::<Dynamic>(call, ())));
    // What one test renames must not show in the next.
    context.variants.note_catalog(&latest_catalog);
    let asserted = context.assertions.take() != Some(0);
    let failure = match context.conclude(result, call.call_source()) {
        Err(error) if context.settings.interrupt.is_raised() => return Err(context.halt_with(error)),
        Err(error) => Some(context.with_recent(error)),
        Ok(_) if asserted => None,
        Ok(_) => Some(context.locate(call, ScriptError::new("the test asserts nothing"))),
    };
    match &failure {
        None => context.say(LineKind::Passed, "ok"),
        Some(error) => context.say(LineKind::Failed, format!("FAILED: {}", error.message())),
    }
    context.tests.borrow_mut().push(TestResult { name: name.to_owned(), failure });
    Ok(())
}

/// Keeps the test under way from failing as one that asserts nothing.
pub(super) fn count_assertion(context: &ScriptContext) {
    context.assertions.update(|count| count.map(|count| count + 1));
}

/// Counts an assertion, and stops the test if it failed.
fn judge(context: &ScriptContext, call: &RhaiCall, verdict: AssertionResult, message: Option<Dynamic>) -> Fallible<()> {
    count_assertion(context);
    let Err(fault) = verdict else { return Ok(()) };
    if context.trace.ignores_a_failure() {
        return Ok(());
    }
    let label = message.map(|message| format!("{message}: ")).unwrap_or_default();
    Err(context.halt(call, ScriptError::new(format!("{label}{fault}"))))
}

fn holds(_: &ScriptContext, _: &RhaiCall, condition: bool) -> Fallible<AssertionResult> {
    Ok(if condition { Ok(()) } else { Err("the assertion is false".into()) })
}

fn are_equal(_: &ScriptContext, call: &RhaiCall, actual: Dynamic, expected: Dynamic) -> Fallible<AssertionResult> {
    let why = match equal(call, &actual, &expected) {
        Ok(true) => return Ok(Ok(())),
        Ok(false) => String::new(),
        Err(UnlikeTypes(left, right)) => format!(" (the types {left} and {right} cannot be compared)"),
    };
    let show = |value| call.call_native_fn::<String>("to_debug", (value,));
    Ok(Err(format!("expected {}, found {}{why}", show(expected)?, show(actual)?)))
}

fn is_refused(
    context: &ScriptContext,
    call: &RhaiCall,
    handle: GameHandle,
    seat: &str,
    action: Action,
    id: &str,
) -> Fallible<AssertionResult> {
    let rule = rule(context, id)?;
    let seat = handle.faction(seat)?.id();
    Ok(match quote(context, call, &handle, seat, &action)?.value.0 {
        Ok(quote) => Err(format!("expected a refusal by {rule}, but {} {}", quote.seat, quote.summary)),
        Err(refusal) if refusal.rules().contains(&rule) => {
            let reasons = refusal.faults().iter().map(|fault| format!("\nRefused: {}  [{}]", fault.reason, fault.rule));
            context.say(LineKind::Refusal, format!("{seat}: {action}{}", String::from_iter(reasons)));
            Ok(())
        }
        Err(refusal) => Err(format!("expected a refusal by {rule}, found: {refusal}")),
    })
}

fn are_in_order(context: &ScriptContext, _: &RhaiCall, events: Array, ids: Array) -> Fallible<AssertionResult> {
    let cited = |event: Dynamic| {
        event.try_cast::<OfGame<Event>>().map(|event| event.value.rule).ok_or("expected an array of events")
    };
    let happened = events.into_iter().map(cited).collect::<Result<Vec<_>, _>>()?;
    let wanted = ids.iter().map(|id| rule(context, &id.to_string())).collect::<Fallible<Vec<_>>>()?;
    if wanted.is_empty() {
        return Err("an order of no rules asserts nothing".into());
    }
    let mut rest = happened.as_slice();
    for (index, rule) in wanted.iter().enumerate() {
        let Some(found) = rest.iter().position(|cited| cited == rule) else {
            let after = if index == 0 { String::new() } else { format!(" after {}", wanted[index - 1]) };
            return Ok(Err(format!("no event cites {rule}{after}; they cite: {}", listed(&happened))));
        };
        rest = &rest[found + 1..];
    }
    Ok(Ok(()))
}

fn throws(context: &ScriptContext, call: &RhaiCall, body: FnPtr, words: &str) -> Fallible<AssertionResult> {
    if words.trim().is_empty() {
        return Err("`assert_error` needs some words of the error, or any slip in the test would satisfy it".into());
    }
    let error = match body.call_within_context::<Dynamic>(call, ()) {
        Ok(_) => return Ok(Err(format!("expected an error with {words:?}, but there was none"))),
        Err(error) if !error.unwrap_inner().is_catchable() => return Err(error),
        Err(error) => context.explain(&error, call.call_source()),
    };
    let said = error.in_full();
    if !has_words(&said.to_lowercase(), &words.to_lowercase()) {
        return Ok(Err(format!("expected an error with {words:?}, found: {said}")));
    }
    context.say(LineKind::Refusal, format!("error: {said}"));
    Ok(Ok(()))
}

/// How an error begins to suggest what a misspelt name should have been.
const SUGGESTIONS: [&str; 3] = ["did you mean", "it is one of", "; write `"];

/// Whether an error has some words. If a test misspells "caladan", the error says `did you mean "caladan"?`, and must
/// not pass for an error about Caladan. So words in a suggestion do not count, nor does a part of the misspelt name.
fn has_words(error: &str, words: &str) -> bool {
    let is_about_advice = ["did you mean", "one of", "write `"].iter().any(|opening| words.contains(opening));
    if is_about_advice || !SUGGESTIONS.iter().any(|opening| error.contains(opening)) {
        return error.contains(words);
    }
    let is_letter = |c: char| c.is_alphanumeric() || c == '_';
    error.lines().any(|line| {
        let fault = &line[..SUGGESTIONS.iter().filter_map(|opening| line.find(opening)).min().unwrap_or(line.len())];
        fault.match_indices(words).any(|(at, _)| {
            let is_joined_before = words.starts_with(is_letter) && fault[..at].ends_with(is_letter);
            let is_joined_after = words.ends_with(is_letter) && fault[at + words.len()..].starts_with(is_letter);
            let is_in_a_name = fault[..at].matches(['"', '`']).count() % 2 == 1;
            !(is_in_a_name && (is_joined_before || is_joined_after))
        })
    })
}
