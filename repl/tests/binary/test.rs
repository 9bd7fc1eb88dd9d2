//! `sandtable test`.

use serde_json::json;

use crate::desk::Desk;

const MIXED: &str = r#"test("good", || { print("noise"); assert(true); }); test("bad", || assert_eq(1, 2));"#;

#[test]
fn folders_are_searched_and_every_failure_is_shown() {
    let desk = Desk::new();
    desk.write("cases/a.rhai", MIXED).write("cases/deep/b.rhai", "let = 1;").write("cases/notes.txt", "not Rhai");
    let ran = desk.run(&["test", "cases"]);
    ran.ends(1).prints("expected 2, found 1").prints("b.rhai:1:5").prints("1 passed, 2 failed");
}

#[test]
fn json_is_all_that_is_printed() {
    let report = Desk::new().write("a.rhai", MIXED).run(&["test", "a.rhai", "--format", "json"]).ends(1).json();
    assert_eq!((&report["passed"], &report["failed"]), (&json!(1), &json!(1)));
    assert_eq!(report["tests"][0], json!({ "name": "good", "file": "a.rhai", "ok": true, "message": null }));
    assert!(report["tests"][1]["message"].as_str().unwrap().contains("expected 2, found 1"));
}

#[test]
fn a_filter_picks_tests_and_must_pick_some() {
    let desk = Desk::new();
    desk.write("a.rhai", MIXED).run(&["test", "a.rhai", "--filter", "good"]).ends(0).prints("1 passed, 0 failed");
    desk.run(&["test", "a.rhai", "--filter", "absent"]).ends(1).complains("no test was run");
}

#[test]
fn a_blessed_transcript_is_compared_from_then_on() {
    let desk = Desk::new();
    let script = |words: &str| format!(r#"test("t", || {{ print("{words}"); assert(true); }});"#);
    desk.write("a.rhai", &script("before")).run(&["test", "a.rhai", "--bless"]).ends(0);
    desk.run(&["test", "a.rhai"]).ends(0).prints("1 passed");

    desk.write("a.rhai", &script("after")).run(&["test", "a.rhai"]).ends(1).prints("-before\n+after");
    assert!(desk.read("a.golden").contains("before"));
    desk.run(&["test", "a.rhai", "--bless"]).ends(0);
    desk.run(&["test", "a.rhai"]).ends(0);
}

#[test]
fn a_failing_file_is_not_blessed() {
    let desk = Desk::new();
    desk.write("a.rhai", MIXED).run(&["test", "a.rhai", "--bless"]).ends(1);
    assert!(!desk.path("a.golden").exists());
}

#[test]
fn a_missing_path_is_bad_usage() {
    let desk = Desk::new();
    desk.run(&["test"]).ends(2);
    desk.write("a.rhai", MIXED).run(&["test", "a.rhai", "missing"]).ends(2).complains("missing");
}

#[test]
fn coverage_lists_what_no_test_reached() {
    let report = Desk::new().run(&["test", "threshold", "--coverage", "--format", "json"]).ends(0).json();
    let unreached = report["coverage"]["unreached"].as_array().unwrap();
    assert!(unreached.contains(&json!("homeworld.explosion")));
    assert!(!unreached.contains(&json!("homeworld.flip")) && !unreached.contains(&json!("homeworld.no_other_route")));
}

#[test]
fn bundled_scenarios_run_anywhere() {
    let desk = Desk::new();
    desk.run(&["test", "--bundled", "--filter", "examples/invasion"]).ends(0).prints("examples/invasion.rhai");
    desk.run(&["run", "invasion"]).ends(0).prints("Harkonnen occupies Caladan");
    desk.run(&["run", "invsion"]).ends(2).complains("did you mean `invasion`?");
}

#[test]
fn junit_has_a_suite_for_each_file_and_keeps_text_as_text() {
    let desk = Desk::new();
    desk.write("a.rhai", MIXED).write("b&.rhai", r#"test("<b>\"é\x1b\uffff", || { throw "]]></failure>\x00"; });"#);
    let ran = desk.run(&["test", "a.rhai", "b&.rhai", "--format", "junit"]);
    let xml = roxmltree::Document::parse(&ran.ends(1).out).unwrap();
    let all = |tag, key| -> Vec<_> {
        xml.descendants().filter(|node| node.has_tag_name(tag)).map(|node| node.attribute(key).unwrap()).collect()
    };
    assert_eq!((all("testsuites", "tests"), all("testsuites", "failures")), (vec!["3"], vec!["2"]));
    assert_eq!((all("testsuite", "name"), all("testsuite", "tests")), (vec!["a.rhai", "b&.rhai"], vec!["2", "1"]));
    assert_eq!(all("testcase", "name"), ["good", "bad", r#"<b>"é\u{1b}\u{ffff}"#]);
    assert_eq!(all("failure", "message"), ["expected 2, found 1", r"]]></failure>\u{0}"]);
}

#[test]
fn hidden_files_are_not_tests() {
    let desk = Desk::new();
    desk.write("cases/a.rhai", r#"test("t", || assert(true));"#).write("cases/._a.rhai", "\0\u{5}Mac OS X");
    desk.run(&["test", "cases"]).ends(0).prints("1 passed, 0 failed");
}

#[test]
fn a_golden_file_may_be_saved_by_another_editor() {
    let desk = Desk::new();
    desk.write("a.rhai", r#"test("t", || assert(true));"#).run(&["test", "a.rhai", "--bless"]).ends(0);
    let resaved = format!("\u{feff}{}", desk.read("a.golden").trim_end().replace('\n', "\r\n"));
    desk.write("a.golden", &resaved).run(&["test", "a.rhai"]).ends(0);
}
