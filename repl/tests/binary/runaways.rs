//! Long work stops at its limit or at Ctrl-C, and a limit is never taken for a verdict. Each of these would otherwise
//! run for minutes or for ever, or end wrongly.

use crate::desk::{Desk, PROGRAM};

/// Each call takes nearly all the operations that a variant's function may.
const SLOW: &str = r#"
fn idle() { let n = 0; for i in 0..15000 { n += 1; } }
fn variant() { #{ rules: [#{ id: "house.slow", text: "Slow.", on: #{ total: |it| idle(), force_worth: |it| idle() } }] } }
fn battle() {
    position(#{
        variant: "slow", seats: ["harkonnen", "atreides"], mode: "advanced", spice: #{ harkonnen: 20 },
        forces: #{ harkonnen: #{ caladan: 20 }, atreides: #{ caladan: 20 } },
        hands: #{ harkonnen: ["lasgun", "crysknife", "chaumas", "shield", "snooper"], atreides: ["baliset", "kulon"] },
    })
}"#;

const RALLY: &str = r#"fn variant() {
    let rally = |it| transfer(#{ faction: it.loser, from: "tanks", to: "reserves", forces: 1 });
    #{ rules: [#{ id: "house.rally", text: "A loser gets 1 force back.", on: #{ battle_lost: rally } }] }
}"#;

#[test]
fn the_time_limit_reaches_into_a_variant() {
    let desk = Desk::new();
    desk.write("slow.rhai", &format!(r#"{SLOW} try {{ odds(battle(), "harkonnen"); }} catch {{ }}"#));
    desk.run(&["run", "slow.rhai", "--max-seconds", "1"]).ends(1).complains("--max-seconds");

    let input = "import \"slow\" as slow;\ng = slow::battle();\n:odds harkonnen\n";
    desk.write("slow.rhai", SLOW).pipe(&["--max-seconds", "1"], input).ends(1).complains("--max-seconds");
}

#[test]
fn a_loop_of_reruns_ends() {
    let desk = Desk::new();
    desk.write("a.rhai", r#"loop { rerun(#{ rulings: #{ salusa_at_two: "low" } }, ["threshold"]); }"#);
    desk.run(&["run", "a.rhai", "--max-seconds", "1"]).ends(1).complains("--max-seconds");
}

#[test]
fn a_limit_is_an_error_and_never_a_verdict() {
    let desk = Desk::new();
    let game = r#"position(#{ seats: ["emperor", "guild"] })"#;
    let endless = format!(r#"test("t", || {{ while {game}.rulings.salusa_at_two == "low" {{ }} assert(true); }});"#);
    desk.write("a.rhai", &endless).write("b.rhai", r#"rerun(#{ rulings: #{ salusa_at_two: "low" } }, ["a"]);"#);
    for command in ["test a.rhai --ruling salusa_at_two=low", "rulings a.rhai", "run b.rhai"] {
        let ran = desk.run(&[command.split(' ').collect(), vec!["--max-operations", "2000"]].concat());
        assert_eq!(ran.ends(1).complains("met a limit").complains("--max-operations").out, "");
    }

    desk.write(
        "v.rhai",
        r#"fn variant() { #{ rules: [#{ id: "house.v", text: "V.", on: #{ fare: |it| loop { } } }] } }"#,
    );
    desk.write(
        "a.rhai",
        &format!(r#"test("t", || assert({game}.quote("emperor", ship(#{{ to: "basin", forces: 1 }})).ok));"#),
    );
    desk.run(&["test", "a.rhai", "--variant", "v.rhai"]).ends(1).complains("met a limit");
}

#[test]
fn comparing_many_tests_takes_little_memory() {
    let desk = Desk::new();
    let test = r#"let g = position(#{ seats: ["emperor", "guild"], seed: i }); g.step(); assert(g.turn == 2);"#;
    desk.write("a.rhai", &format!("for i in 0..1500 {{ test(`t${{i}}`, || {{ {test} }}); }}"));
    let flags = ["--ruling", "salusa_at_two=high", "--max-memory", "100", "--max-seconds", "600"];
    desk.run(&[&["test", "a.rhai"], &flags[..]].concat()).ends(0).prints("leaves 1500 the same");
}

#[test]
fn an_endless_game_stops_and_names_its_rule() {
    let desk = Desk::new();
    let start = r#"position(#{ seats: ["guild", "emperor"], phase: "battle", variant: "rally",
        forces: #{ guild: #{ junction: 1 }, emperor: #{ junction: 20, kaitain: 0 } }, spice: #{ guild: 0 },
        dead_leaders: ["staban_tuek", "master_bewt", "esmar_tuek", "soo_soo_sook", "guild_rep"] });"#;
    desk.write("rally.rhai", RALLY).write("start.rhai", start);
    for flags in [["--games", "1"], ["--show", "0"]] {
        let ran = desk.run(&[&["sim", "--from", "start.rhai"], &flags[..]].concat());
        ran.ends(1).complains("does not end").complains("the rule that keeps it going is house.rally");
    }
}

#[test]
fn ctrl_c_stops_a_game_in_the_middle_of_a_phase() {
    let desk = Desk::new();
    let slow = SLOW.replace("total:", "fare: |it| idle(), range: |it| idle(), total:");
    let mut terminal =
        desk.write("slow.rhai", &slow).terminal(&["sim", "--bots", "brutal", "--variant", "slow", "--format", "csv"]);
    terminal.expect("game,seats");
    terminal.press("\x03");
    assert!(terminal.ends(0).contains("Stopped after 0 of 1000 games."));
}

#[test]
fn a_job_that_is_started_deaf_to_ctrl_c_stays_so() {
    let script = format!(
        r#"trap "" INT; '{PROGRAM}' sim --games 40 --format csv > rows & while kill -INT $! 2> /dev/null; do sleep 0.02; done"#
    );
    let desk = Desk::new();
    desk.shell(&script, "").ends(0);
    assert_eq!(desk.read("rows").lines().count(), 1 + 40);
}

#[test]
fn time_spent_suspended_does_not_count() {
    let desk = Desk::new();
    desk.write("a.rhai", r#"print("begun"); for i in 0..500000 { } print("ended");"#);
    let script = format!(
        "mkfifo out; '{PROGRAM}' run a.rhai --max-seconds 3 > out & exec < out; read line;
         kill -STOP $!; sleep 3.2; kill -CONT $!; cat; wait $!"
    );
    desk.shell(&script, "").ends(0).prints("ended");
}

#[test]
fn threads_that_come_and_go_leave_the_count_of_memory_right() {
    let desk = Desk::new();
    let games = r#"#{ games: 2, seats: ["guild", "emperor"], turn: 10, phase: "mentat", variant: "sea_power" }"#;
    desk.write("a.rhai", &format!("for i in 0..600 {{ simulate({games}); }}"));
    desk.run(&["run", "a.rhai", "--max-memory", "48", "--max-seconds", "600"]).ends(0);
}
