//! The progress bars of `test` with a change and of `rulings`, and Ctrl-C.

use crate::desk::Desk;

const NO_LIMITS: [&str; 4] = ["--max-operations", "1000000000000", "--max-seconds", "600"];

const QUICK: &str = r#"test("quick", || assert_eq(position(#{ seats: ["emperor", "guild"] }).turn, 2));"#;

/// It goes on for ever under one option of one ruling.
const ENDLESS: &str = r#"test("endless", || {
    let g = position(#{ seats: ["emperor", "guild"], mode: "advanced" });
    while g.rulings.salusa_at_two == "low" { }
    assert(true);
});"#;

/// What a command prints after Ctrl-C, which is pressed once its bar has shown some words.
fn stopped(command: &str, bar: &str) -> String {
    let desk = Desk::new();
    desk.write("a.rhai", QUICK).write("b.rhai", ENDLESS);
    let mut terminal = desk.terminal(&[command.split(' ').collect(), NO_LIMITS.to_vec()].concat());
    terminal.expect(bar);
    terminal.press("\x03");
    terminal.ends(1)
}

#[test]
fn a_change_that_is_stopped_gives_the_files_so_far_and_fails() {
    let command = "test a.rhai b.rhai --ruling salusa_at_two=low --coverage";
    let text = stopped(command, "1/2 files");
    assert!(text.contains("1 passed, 0 failed\nThis report is partial. It was stopped before it had compared b.rhai."));
    assert!(!text.contains("rules reached"), "{text}");

    let json = stopped(&format!("{command} --format json"), "1/2 files");
    assert!(json.contains(r#""complete": false"#) && json.contains("\"unfinished\": [\n    \"b.rhai\"\n  ]"), "{json}");
    let junit = stopped(&format!("{command} --format junit"), "1/2 files");
    assert!(junit.contains(r#"tests="2" failures="0" errors="1""#), "{junit}");
}

#[test]
fn rulings_that_are_stopped_name_those_that_were_not_tried() {
    let text = stopped("rulings b.rhai", "rulings. Ctrl-C");
    let (_, untried) = text.split_once("This report is partial.").unwrap();
    assert!(untried.contains("salusa_at_two") && !text.contains("the same way"), "{text}");
    assert!(stopped("rulings b.rhai --format json", "rulings. Ctrl-C").contains(r#""complete": false"#));
}
