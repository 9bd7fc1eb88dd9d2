//! An error says where it is and what was probably meant.

use crate::common::{assert_says, error, transcript};

#[test]
fn an_error_has_its_file_its_line_and_a_caret() {
    let expected = "\
error: there is no variable `cuont`
 --> case.rhai:2:13
  |
2 | print(\"é\" + cuont);
  |             ^^^^^
  |
  = help: did you mean `count`?";
    assert_eq!(error("let count = 1;\nprint(\"é\" + cuont);").to_string(), expected);
}

#[test]
fn an_error_in_a_function_points_into_it_and_names_the_call() {
    let error = error("fn check(x) {\n    asert(x)\n}\ncheck(true);");
    assert_eq!(error.line(), Some(2));
    assert_says(&error, "did you mean `assert`?");
    assert_says(&error, "in `check`, called at case.rhai:4");
}

#[test]
fn common_slips_are_named() {
    assert_says(error("print(“a”);"), "smart quote");
    assert_says(error("print('atreides');"), "double quotes");
    assert_says(error(r#"print({ to: "arrakeen" });"#), "begins with `#{`");
    assert_says(error(r#"print({ "to": 1 });"#), "begins with `#{`");
    assert_says(error("let\u{a0}x = 1;"), "invisible character");
}

#[test]
fn a_missing_key_is_an_error() {
    assert_says(error("#{ side: 1 }.sdie;"), "no property `sdie`");
}

#[test]
fn control_characters_stay_text() {
    assert_eq!(transcript(r#"print("\x1b[2J")"#), r"\u{1b}[2J");
    assert!(!error("throw \"\\x1b[2J\"; // \u{1b}[2J").to_string().contains('\u{1b}'));
}
