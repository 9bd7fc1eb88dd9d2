//! Exports, `:record`, and trying a change on tests.

use serde_json::json;

use crate::desk::Desk;

const SHIP: &str = "g.act(\"atreides\", ship(#{ to: \"carthag\", forces: 5 }))\n";
const FIGHT: &str =
    "g.skip_to(\"battle\")\ng.act(\"atreides\", fight(#{ place: \"carthag\", against: \"harkonnen\" }))\n";
const PLANS: &str = r#"g.act("atreides", plan(#{ dial: 3, leader: "duncan_idaho" }))
g.act("harkonnen", plan(#{ dial: 2, leader: "feyd_rautha" }))
g.settle()
"#;

#[test]
fn exports_are_written_only_where_the_user_says() {
    let desk = Desk::new();
    desk.write("s.rhai", r#"sweep("n", 1..=2, |n| n * n).output("squares");"#);
    desk.run(&["run", "s.rhai"]).ends(0).complains("`--out FOLDER` would write squares");
    assert!(!desk.path("squares.csv").exists());
    desk.run(&["run", "s.rhai", "--out", "my plots"]).ends(0);
    assert_eq!(desk.read("my plots/squares.csv"), "n,value\n1,1\n2,4\n");
    assert!(desk.read("my plots/squares.svg").starts_with("<svg"));
    desk.run(&["run", "s.rhai", "--out", "s.rhai"]).ends(2).complains("cannot make");
}

#[test]
fn a_recording_asserts_what_changed_and_leaves_out_what_was_undone_or_refused() {
    let desk = Desk::new();
    let undone = "g.act(\"harkonnen\", ship(#{ to: \"arrakeen\", forces: 1 }))\n:undo\n";
    desk.type_in(&format!(
        "{SHIP}{undone}try {{ {SHIP} }} catch {{}}\n{FIGHT}:undo\n:redo\n{PLANS}:record my case.rhai\n"
    ))
    .ends(0);
    let test = desk.read("my case.rhai");
    for line in [
        r#"assert_eq(g.seat("atreides").spice, 5);"#,
        r#"assert_eq(g.world("caladan").side, "low");"#,
        r#"assert_eq(g.forces("harkonnen", "carthag").total, 8);"#,
        r#"assert_eq(g.last_battle.total("harkonnen"), 8);"#,
    ] {
        assert!(test.contains(line), "{line} in {test}");
    }
    assert_eq!(test.matches("ship(").count(), 1, "{test}");
    desk.run(&["test", "my case.rhai"]).ends(0).prints("1 passed");
    desk.run(&["test", "my case.rhai", "--patch", "caladan.high_from=5"]).ends(1);
}

#[test]
fn a_loaded_game_is_recorded_as_a_position_or_from_the_middle_of_a_phase() {
    let desk = Desk::new();
    desk.type_in(&format!("{SHIP}g.skip_to(\"battle\")\n:save start.json\n{FIGHT}:save middle.json\n")).ends(0);
    let input = format!(":load start.json\n{FIGHT}:record t.rhai\n:load middle.json\n{PLANS}:record t.rhai\n");
    desk.type_in(&input).ends(0).prints("Added the test");
    let tests = desk.read("t.rhai");
    assert!(tests.contains("let g = position(") && tests.contains("let g = from_json("));
    desk.run(&["test", "t.rhai"]).ends(0).prints("2 passed");
}

#[test]
fn a_recording_keeps_its_variant_even_in_another_folder() {
    let desk = Desk::new();
    desk.write("mine.rhai", "fn variant() { #{ patch: #{ caladan: #{ high_from: 16 } } } }").write("far/.keep", "");
    let game = r#"g = position(#{ seats: ["atreides", "guild"], variant: "mine" });"#;
    desk.type_in(&format!("{game}\n{SHIP}:record near.rhai\n:record far/far.rhai\n")).ends(0);
    assert!(desk.read("near.rhai").contains(r#"variant: "mine""#));
    assert!(desk.read("far/far.rhai").contains(r#".side, "low""#));
    desk.run(&["test", "near.rhai", "far"]).ends(0).prints("2 passed");
}

#[test]
fn a_recording_that_cannot_be_made_touches_nothing() {
    let desk = Desk::new();
    desk.write("save.json", "{}").write("cut.rhai", "test(\"cut\", || {");
    let ran = desk.type_in(&format!(":record t.rhai\n{SHIP}:record save.json\n:record cut.rhai\n"));
    ran.ends(1).complains("nothing has been done").complains("a .rhai file").complains("would not pass");
    assert!(!desk.path("t.rhai").exists());
    assert_eq!((desk.read("save.json"), desk.read("cut.rhai")), ("{}".into(), "test(\"cut\", || {".into()));
}

/// High Caladan's battle number is 2 by default, and 3 by `example_three`.
const CALADAN: &str = r#"fn battle(keys) {
    let g = position(#{ seats: ["harkonnen", "atreides"], phase: "battle", forces: #{ harkonnen: #{ caladan: 5 } } } + keys);
    g.act("harkonnen", fight(#{ place: "caladan", against: "atreides" }));
    g.act("harkonnen", plan(#{ dial: 1, leader: "beast_rabban" }));
    g.act("atreides", plan(#{ dial: 1, leader: "duncan_idaho" }));
    g.settle();
    g.last_battle
}
test("a tie", || assert_eq(battle(#{}).winner, "harkonnen"));
test("no explosion", || assert(!battle(#{}).explosion));
test("by the card", || assert_eq(battle(#{ rulings: #{ caladan_number: "card_two" } }).winner, "harkonnen"));
"#;

#[test]
fn a_ruling_shows_which_tests_it_breaks_and_at_which_step() {
    let desk = Desk::new();
    desk.write("c.rhai", CALADAN);
    let flags = ["test", "c.rhai", "--ruling", "caladan_number=example_three"];
    let ran = desk.run(&flags);
    ran.ends(1).prints("BROKEN: a tie").prints("parts at step 5, c.rhai:6: g.settle();").prints("fails at c.rhai:9");
    ran.prints("differs: no explosion").prints("sets its own rulings.caladan_number").prints("2 passed, 1 failed");

    let report = desk.run(&[&flags[..], &["--format", "json"]].concat()).json();
    let verdicts: Vec<_> = report["tests"].as_array().unwrap().iter().map(|it| &it["change"]["verdict"]).collect();
    assert_eq!(verdicts, ["broken", "differs", "same"]);
    ran.prints("At the end, ignoring 1 failed assertion:")
        .prints("Harkonnen has 4 fewer forces on Caladan (0, not 4).");
    assert_eq!(report["tests"][0]["change"]["end"]["games"][0]["battle_winner"]["now"], json!(["atreides"]));
    assert_eq!((&report["tests"][2]["change"]["end"], &report["complete"]), (&json!(null), &json!(true)));
    assert_eq!(report["tests"][2]["change"]["own"], json!(["rulings.caladan_number"]));
}

#[test]
fn a_variant_or_a_patch_is_tried_in_the_same_way() {
    let desk = Desk::new();
    desk.write("c.rhai", CALADAN)
        .write("v/mine.rhai", "fn variant() { #{ patch: #{ caladan: #{ high_battle: 3 } } } }");
    desk.run(&["test", "c.rhai", "--variant", "v/mine.rhai"]).ends(1).prints("breaks 2");
    desk.run(&["test", "c.rhai", "--patch", "caladan.high_battle=3"]).ends(1).prints("breaks 2");
    desk.run(&["test", "c.rhai", "--patch", "tupile.high_from=3"]).ends(0).prints("leaves 3 the same");
}

#[test]
fn a_change_of_course_breaks_a_golden_file() {
    let desk = Desk::new();
    desk.write("g.rhai", r#"print(position(#{ seats: ["atreides", "guild"] }).world("caladan").battle_number);"#);
    desk.run(&["test", "g.rhai", "--bless"]).ends(0);
    desk.run(&["test", "g.rhai", "--ruling", "duke_tenure=until_used"]).ends(0);
    desk.run(&["test", "g.rhai", "--ruling", "caladan_number=example_three"]).ends(1).prints("- 2").prints("+ 3");
}

#[test]
fn a_mistaken_change_is_bad_usage() {
    let desk = Desk::new();
    desk.write("c.rhai", CALADAN);
    desk.run(&["test", "c.rhai", "--ruling", "caladan_number=three"]).ends(2).complains("example_three");
    desk.run(&["test", "c.rhai", "--patch", "caladan.high=3"]).ends(2).complains("patch.caladan");
    desk.run(&["test", "c.rhai", "--variant", "c.rhai"]).ends(2).complains("fn variant()");
    desk.run(&["test", "c.rhai", "--bless", "--patch", "caladan.high_from=3"]).ends(2);
}
