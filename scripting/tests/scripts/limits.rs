//! A runaway script ends with an error.

use sandtable_scripting::{Script, Session, Settings};

use crate::common::{assert_says, error, run_with, settings, transcript};

fn with_operations(operations: u64) -> Settings {
    settings(|it| it.limits.operations = operations)
}

#[test]
fn an_endless_loop_is_stopped_even_inside_try_or_a_closure() {
    for text in ["loop { try { loop {} } catch {} }", "loop { [1].map(|x| { for i in 0..100 {} }); }"] {
        let (outcome, _) = run_with(Script::new("loop.rhai", text), with_operations(10_000));
        assert_says(outcome.error.unwrap(), "limit of 10000 operations");
    }
}

#[test]
fn each_test_has_its_own_allowance() {
    let text = "for t in 0..20 { test(`${t}`, || { for i in 0..500 { assert(true); } }); }";
    let (outcome, _) = run_with(Script::new("many.rhai", text), with_operations(10_000));
    assert!(outcome.is_ok());
    assert_eq!(outcome.tests.len(), 20);
}

#[test]
fn an_interrupt_stops_the_script() {
    let settings = Settings::default();
    settings.interrupt.raise();
    assert_says(run_with(Script::new("loop.rhai", "loop {}"), settings).0.error.unwrap(), "interrupted");
}

#[test]
fn runaway_depth_is_refused_and_ordinary_depth_is_not() {
    assert_says(error("fn f() { f() } f()"), "calls nest too deeply");
    assert_says(error(&format!("{}1{}", "(".repeat(5000), ")".repeat(5000))), "expression nests too deeply");
    transcript("fn depth(n) { if n == 0 { 0 } else { 1 + depth(n - 1) } } assert_eq(depth(40), 40);");
}

#[test]
fn one_call_cannot_take_all_memory() {
    assert_says(error(r#"let s = "x"; s.pad(60000, "x"); s.replace("x", s);"#), "one call cannot");
    assert_says(error(r#"let s = ""; s.pad(1 << 40, 'x');"#), "one call cannot");
    assert_says(error("let a = []; a.pad(1 << 40, 0);"), "one call cannot");
    assert_says(error("blob(1 << 40)"), "cannot use `blob`");
    transcript(r#"let s = "ab"; s.pad(5, "-+"); s.replace("b", "cc"); assert_eq(s, "acc-+-");"#);
    transcript("let a = [1]; a.pad(3, 0); assert_eq(a, [1, 0, 0]);");
}

#[test]
fn a_script_cannot_sleep() {
    assert_says(error("sleep(100)"), "cannot use `sleep`");
    assert_says(error("sleep(1e300)"), "cannot use `sleep`");
}

#[test]
fn time_spent_between_inputs_is_not_charged_to_a_session() {
    let mut session = Session::new(settings(|it| it.limits.seconds = 1), |_| {});
    std::thread::sleep(std::time::Duration::from_millis(1100));
    assert!(session.is_unfinished("1 +"));
    assert!(session.enter("1 + 1").is_ok());
}

#[test]
fn a_loop_of_tests_ends() {
    let run = |text| run_with(Script::new("loop.rhai", text), with_operations(10_000)).0;
    let runaways = run(r#"loop { test("t", || { loop {} }); }"#);
    assert_eq!(runaways.tests.len(), 3);
    assert_says(runaways.error.unwrap(), "3 tests ran past a limit");

    let passing = run(r#"loop { test("t", || assert(true)); }"#);
    assert!((90..=100).contains(&passing.tests.len()), "each costs 100 operations and its call");
    assert_says(passing.error.unwrap(), "limit of 10000 operations");
}

#[test]
fn a_session_goes_on_after_three_runaway_tests() {
    let mut session = Session::new(with_operations(10_000), |_| {});
    assert!(!session.enter(r#"loop { test("t", || { loop {} }); }"#).is_ok());
    assert!(session.enter("1 + 1").is_ok());
}

#[test]
fn parsing_is_within_the_limit_on_time() {
    let (outcome, _) = run_with(Script::new("long.rhai", "let a = 1;"), settings(|it| it.limits.seconds = 0));
    assert_says(outcome.error.unwrap(), "while reading long.rhai: the script ran past the limit of 0 seconds");
}

#[test]
fn an_error_stays_short_whatever_it_quotes() {
    let name = "é".repeat(1 << 18);
    for text in [format!("throw \"{name}\";"), format!("{};", "a".repeat(1 << 19))] {
        assert!(error(&text).to_string().len() < 25_000);
    }
}
