//! A wrong test must not pass.

use sandtable_scripting::Script;

use crate::common::{assert_says, error, run, run_with, settings, transcript};

#[track_caller]
fn assert_fails(body: &str, words: &str) {
    let (outcome, _) = run(&format!(r#"test("t", || {{ {body} }}); test("next", || assert(true));"#));
    assert_says(outcome.tests[0].failure.as_ref().expect("the test passed"), words);
    assert!(outcome.tests[1].failure.is_none() && outcome.error.is_none());
}

#[test]
fn numbers_are_equal_whatever_their_type() {
    transcript("assert_eq(4, 4.0); assert_eq([1.5, #{ a: 2 }], [1.5, #{ a: 2.0 }]); assert_eq((), ());");
}

#[test]
fn a_failure_shows_both_values_and_the_message() {
    assert_fails(r#"assert_eq([1, 2], [1, 3], "pair")"#, "pair: expected [1, 3], found [1, 2]");
    assert_fails("assert_eq(#{ a: 1 }, #{ b: 1 })", "expected #{");
    assert_fails("assert_eq(0, ())", "expected (), found 0");
}

#[test]
fn unlike_types_are_refused() {
    assert_fails(r#"assert_eq("5", 5)"#, "cannot be compared");
    assert_fails(r#"assert_eq(["5"], [5])"#, "cannot be compared");
    assert_fails("assert(1)", "assert(condition");
}

#[test]
fn nothing_swallows_a_failed_assertion() {
    assert_fails("try { assert(false) } catch {} assert(true)", "is false");
    assert_fails(r#"assert_error(|| assert(false), "false")"#, "is false");
    assert_fails("[2, 1].sort(|a, b| { assert(false); 0 }); assert(true)", "is false");
    assert_fails("assert(true); exit(); assert(false)", "cannot use `exit`");
}

#[test]
fn a_test_must_assert_something() {
    assert_fails("let x = 1;", "asserts nothing");
    assert_fails(r#"test("inner", || assert(true))"#, "another test");
}

#[test]
fn assert_error_wants_an_error_with_those_words() {
    assert_says(transcript(r#"assert_error(|| throw "Too far", "too far")"#), "x error: Too far");
    assert_fails(r#"assert_error(|| 1, "far")"#, "there was none");
    assert_fails(r#"assert_error(|| throw "near", "far")"#, "found: near");
}

#[test]
fn a_script_cannot_replace_an_assertion() {
    assert_says(error("fn assert_eq(a, b) {} assert_eq(1, 2);"), "`assert_eq`, which is built in");
}

#[test]
fn tests_made_in_a_loop_each_see_their_own_value() {
    let (outcome, _) = run("for i in 0..3 { test(`case ${i}`, || assert(i != 1)); }");
    assert_eq!(outcome.tests.iter().map(|test| test.failure.is_none()).collect::<Vec<_>>(), [true, false, true]);
}

#[test]
fn a_filter_skips_the_other_tests() {
    let script = Script::new("case.rhai", r#"test("storm", || assert(false)); test("spice", || assert(true));"#);
    let (outcome, _) = run_with(script, settings(|it| it.filter = Some("spice".into())));
    assert!(outcome.is_ok());
    assert_eq!(outcome.tests.len(), 1);
}
