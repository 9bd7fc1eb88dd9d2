//! Input that comes through a pipe, and output whose reader goes away.

use std::io;
use std::process::Stdio;

use crate::desk::Desk;

/// The exit status of a command whose output nobody reads.
fn unread(desk: &Desk, arguments: &[&str]) -> Option<i32> {
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    desk.command(arguments).stdin(Stdio::null()).stdout(writer).stderr(Stdio::null()).status().unwrap().code()
}

#[test]
fn the_work_is_done_and_the_status_stands() {
    let desk = Desk::new();
    assert_eq!(unread(&desk, &["sim", "--players", "2", "--show", "0", "--save", "s.json"]), Some(0));
    desk.type_in(":load s.json\n").ends(0);

    desk.write("fails.rhai", r#"print("first"); assert(false);"#);
    assert_eq!(unread(&desk, &["run", "fails.rhai"]), Some(1));

    desk.write("s.rhai", r#"print(1); sweep("n", 1..=2, |n| n).output("n");"#);
    assert_eq!(unread(&desk, &["run", "s.rhai", "--out", "plots"]), Some(0));
    assert!(desk.path("plots/n.csv").exists());
}

#[test]
fn games_that_are_played_only_for_their_rows_end_with_the_reader() {
    assert_eq!(unread(&Desk::new(), &["sim", "--games", "4000000000", "--format", "csv"]), Some(0));
}

#[test]
fn errors_in_a_long_session_have_their_own_lines() {
    let input = format!("1;\nfn half(n) {{\n    n / 0\n}}\n{}half(1);\nnothing;\n", "1;\n".repeat(70_000));
    let ran = Desk::new().type_in(&input);
    ran.ends(1).complains("<input>:3:").complains("called at <input>:70005").complains("<input>:70006:");
}

#[test]
fn one_input_may_run_to_thousands_of_lines() {
    let input = format!("let all = [\n{}];\nall.len()\n", "    \"(\", // )\n".repeat(20_000));
    Desk::new().type_in(&input).ends(0).prints("20000");
}

#[test]
fn a_closure_lasts_for_as_long_as_a_variable_holds_it() {
    let input = "let all = #{ list: [] };\nall.list.push(|n| n * 21);\n[1].map(|n| n * 21);\nlet turn = || g.turn;\n\
                 let other = 1;\ng.skip_to(\"storm\");\nprint(`${all.list[0].call(2)} ${turn.call()}`);\n";
    Desk::new().type_in(input).ends(0).prints("42 3");
}
