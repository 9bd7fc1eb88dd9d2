//! `sandtable run`, and what every command shares.

use std::process::{Command, Stdio};

use serde_json::json;

use crate::desk::{Desk, PROGRAM};

#[test]
fn the_transcript_goes_to_standard_output_without_colour() {
    let ran =
        Desk::new().write("é a.rhai", r#"test("t", || { print("hi"); assert(true); });"#).run(&["run", "é a.rhai"]);
    ran.ends(0);
    assert_eq!((ran.out.as_str(), ran.err.as_str()), ("\n== t\nhi\n-- ok\n", ""));
}

#[test]
fn an_error_goes_to_standard_error_after_what_came_before_it() {
    let ran = Desk::new().write("a.rhai", "print(1);\nasert(true);").run(&["run", "a.rhai"]);
    ran.ends(1).complains("a.rhai:2:1").complains("^^^^");
    assert_eq!(ran.out, "1\n");
}

#[test]
fn a_failed_test_fails_the_run() {
    Desk::new().write("a.rhai", r#"test("t", || assert(false));"#).run(&["run", "a.rhai"]).ends(1).prints("FAILED");
}

#[test]
fn json_has_the_transcript_and_the_error() {
    let result = Desk::new().write("a.rhai", "print(1); throw 2;").run(&["run", "a.rhai", "--format", "json"]).json();
    assert_eq!(result["ok"], false);
    assert_eq!(result["transcript"][0]["text"], "1");
    assert!(result["error"].as_str().unwrap().contains("a.rhai:1:"));
}

#[test]
fn bad_usage_and_unreadable_files_end_with_2() {
    let desk = Desk::new();
    desk.run(&["run", "missing.rhai"]).ends(2).complains("missing.rhai");
    desk.run(&["run", "."]).ends(2).complains("cannot read");
    desk.run(&["run"]).ends(2);
    desk.run(&["frobnicate"]).ends(2);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let desk = Desk::new();
    desk.write("a.rhai", r#"for line in 0..100000 { print("more"); }"#);
    let mut command = Command::new(PROGRAM);
    command.arg("run").arg(desk.path("a.rhai")).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
}

#[test]
fn every_command_has_examples_in_its_help_and_is_completed() {
    let desk = Desk::new();
    let help = desk.run(&["--help"]).out;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let commands = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let commands: Vec<_> = commands.filter(|word| !["", "help"].contains(word)).collect();
    assert!(commands.len() > 10, "{help}");
    let scripts = ["bash", "zsh", "fish", "powershell"].map(|shell| desk.run(&["completions", shell]));
    for command in commands {
        desk.run(&[command, "--help"]).ends(0).prints("Examples:").prints(&format!("sandtable {command}"));
        for script in &scripts {
            script.ends(0).prints(command).prints("max-seconds");
        }
    }
}

#[test]
fn a_format_that_a_command_lacks_is_bad_usage() {
    let desk = Desk::new();
    desk.run(&["sim", "--format", "junit"]).ends(2).complains("only `test`");
    desk.run(&["test", "invasion", "--format", "csv"]).ends(2).complains("only `sim`");
}

#[test]
fn the_json_of_a_run_has_what_its_searches_found() {
    let script = r#"let g = position(#{ seats: ["guild", "harkonnen"], hands: #{ harkonnen: ["karama"] } });
        explore(g, "guild", ship(#{ to: "basin", forces: 4 }));
        find_line(g, #{ seats: "guild", goal: |g| g.forces("guild", "carthag").total == 4, by: "battle", only: ship() });"#;
    let answers =
        Desk::new().write("a.rhai", script).run(&["run", "a.rhai", "--format", "json"]).json()["answers"].take();
    let (endings, line) = (&answers[0]["result"], &answers[1]["result"]);
    assert_eq!([&answers[0]["function"], &answers[1]["function"]], ["explore", "find_line"]);
    assert_eq!(endings["endings"][1]["line"][1]["action"], json!(["play", "karama", { "cancel": "guild.half_price" }]));
    assert_eq!(line["line"], json!([{ "seat": "guild", "action": ["ship", { "to": "carthag", "forces": 4 }] }]));
    assert_eq!((&line["spice"], &line["complete"]), (&json!(4 / 2), &json!(true)));
}

#[cfg(unix)]
#[test]
fn a_long_search_shows_a_bar_and_ctrl_c_prints_what_it_has() {
    let script = r#"let g = position(#{ seats: ["atreides", "harkonnen"] });
        find_line(g, #{ seats: "atreides", goal: |g| g.forces("atreides", "basin").total == 5, turn: 9, limit: 1000000000 });"#;
    let desk = Desk::new();
    let mut terminal = desk.write("a.rhai", script).terminal(&["run", "a.rhai", "--max-seconds", "600"]);
    terminal.expect("thousand positions");
    terminal.press("\x03");
    terminal.expect("The search was interrupted.");
}
