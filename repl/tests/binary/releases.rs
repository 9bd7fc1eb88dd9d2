//! A table and a learner's progress as the first release stored them, and the schema of its saves.

use std::fs;

use serde_json::{Value, json};

use crate::desk::Desk;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

/// A desk with a copy of a fixture, which is itself never written to.
fn desk_with(fixture: &str) -> Desk {
    let desk = Desk::new();
    fs::write(desk.path(fixture), fs::read(format!("{ROOT}/tests/fixtures/format-1/{fixture}")).unwrap()).unwrap();
    desk
}

/// Harkonnen has sealed a dial of 1 with Beast Rabban, in a battle for Carthag. A bot has the third seat.
#[test]
fn a_table_of_format_1_opens_whole_and_plays_on() {
    let desk = desk_with("duel.table");
    let at_table = |flags: &[&str]| {
        desk.run(&[&["play", "--table", "duel.table", "--format", "json"], flags].concat()).ends(0).json()
    };
    let seen = at_table(&["--seat", "harkonnen", "--look"]);
    assert_eq!(seen["view"]["battle"]["plans"]["harkonnen"]["leader"], "beast_rabban");
    desk.run(&["report", "duel.table", "-o", "page.html"]).ends(0);
    assert!(desk.read("page.html").contains("battle.start"));

    let plan = json!(["plan", { "dial": 0, "leader": "bashar" }]).to_string();
    let version = seen["version"].to_string();
    assert_eq!(at_table(&["--seat", "emperor", "--submit", &plan, "--at", &version, "--carry-on"])["stored"], true);
    // 1 and Rabban's 4 beat the Bashar's 2, at the cost of 1 of 4 forces.
    assert_eq!(at_table(&["--seat", "emperor", "--look"])["view"]["forces"]["harkonnen"]["carthag"], 4 - 1);
}

#[test]
fn progress_of_format_1_is_remembered() {
    let desk = desk_with("progress.json");
    let contents = desk.run(&["learn", "--progress", "progress.json", "--format", "json"]).ends(0).json();
    let done = contents["lessons"].as_array().unwrap().iter().filter(|lesson| lesson["status"] == "done");
    assert_eq!(done.map(|lesson| &lesson["title"]).collect::<Vec<_>>(), ["Reserves and thresholds"]);
}

#[test]
fn the_program_prints_the_schema_that_the_manual_has() {
    let kept: Value = fs::read_to_string(format!("{ROOT}/docs/save.schema.json")).unwrap().parse().unwrap();
    assert!(Desk::new().run(&["schema"]).ends(0).json() == kept);
}
