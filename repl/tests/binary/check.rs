//! `sandtable check`.

use crate::desk::Desk;

const BELIEFS: &str = r#"import "sums" as sums;
const MOST = 0;
fn invariants() { #{ "nobody invades": |g| sums::invaders(g) <= global::MOST } }"#;

const SUMS: &str = r#"fn invaders(g) { g.forces("emperor", "junction").total }"#;

#[test]
fn a_scripts_own_invariant_is_checked_and_its_scenario_runs_where_it_is_written() {
    let desk = Desk::new();
    desk.write("mine/beliefs.rhai", BELIEFS).write("mine/sums.rhai", SUMS);
    let arguments = ["check", "mine/beliefs.rhai", "--seats", "emperor,guild", "--games", "6", "--out", "found"];
    desk.run(&arguments).ends(1).prints("a broken invariant").complains("a copy");
    desk.run(&["test", "found/failure_1_invariant.rhai"]).ends(1).prints("0 passed, 1 failed");

    desk.write("found/failure_1_invariant.rhai", "// My own work.");
    desk.run(&arguments).ends(2).complains("--force");
    assert_eq!(desk.read("found/failure_1_invariant.rhai"), "// My own work.");
}

#[test]
fn a_sound_variant_passes_and_the_scenarios_of_its_meetings_do_too() {
    let desk = Desk::new();
    let arguments =
        ["check", "blood_price", "--games", "4", "--seats", "harkonnen,emperor", "--format", "json", "-o", "met"];
    let report = desk.run(&arguments).ends(0).json();
    assert_eq!((&report["complete"], &report["games"]), (&true.into(), &4.into()));
    assert_eq!(report["meetings"]["rules"][0]["rule"], "harkonnen.blood_price");
    desk.run(&["test", "met"]).ends(0).prints(" 0 failed");
}

#[test]
fn what_cannot_be_checked_is_bad_usage() {
    let desk = Desk::new();
    desk.write("plain.rhai", "print(1);");
    desk.run(&["check"]).ends(2);
    desk.run(&["check", "plain.rhai"]).ends(2).complains("there is nothing to check in plain.rhai");
    desk.run(&["check", "reavers", "--param", "nothing=1"]).ends(2).complains("no such parameter");
    desk.run(&["check", "reavers", "--out", "plain.rhai"]).ends(2).complains("--out takes a folder");
}
