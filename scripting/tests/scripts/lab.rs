//! The lab, as scripts and the program use it.

use sandtable_core::{Journal, Named};
use sandtable_scripting::{GameOrigin, Script};

use crate::common::{assert_says, error, run, run_files, run_with, settings, transcript};

#[test]
fn every_game_is_kept_with_its_test_as_made_and_as_left() {
    let text = r#"
        let g = position(#{ seats: ["atreides", "guild"] });
        test("shared", || {
            g.skip_to("battle");
            g.fork().skip_to("mentat");
            assert(true);
        });
        test("own", || assert(from_json(g.to_json()).turn == 2));
    "#;
    let (outcome, _) = run_with(Script::new("case.rhai", text), settings(|it| it.keep_games = true));
    let phase = |journal: &Journal| journal.game().phase().id();
    let games: Vec<_> =
        outcome.games.iter().map(|it| (it.test.as_deref(), it.origin, phase(&it.start), phase(&it.end))).collect();
    assert_eq!(
        games,
        [
            (None, GameOrigin::Made, "shipment", "shipment"),
            (Some("shared"), GameOrigin::Shared, "shipment", "battle"),
            (Some("shared"), GameOrigin::Forked, "battle", "mentat"),
            (Some("own"), GameOrigin::Loaded, "shipment", "shipment"),
        ]
    );
}

const GRID: &str = r#"let s = sweep("invaders", 1..=3, "defenders", [0, 2], |i, d| i - d);"#;

#[test]
fn a_sweep_prints_as_a_table_a_heat_map_and_csv() {
    let table = "value by invaders and defenders\n\
                 invaders \\ defenders  0   2\n                   1  1  -1\n                   2  2   0\n                   3  3   1";
    assert_eq!(transcript(&format!("{GRID} print(s)")), table);

    let map = transcript(&format!("{GRID} print(s.heat_map())"));
    let rows: Vec<_> = map.lines().skip(2).map(str::trim).collect();
    let key = "·· -1   ░░ up to 0.333   ▒▒ up to 1.667   ▓▓ under 3   ██ 3";
    assert_eq!(rows, ["1 ▒▒ ··", "2 ▓▓ ░░", "3 ██ ▒▒", key]);

    let csv = "invaders,defenders,value\n1,0,1\n1,2,-1\n2,0,2\n2,2,0\n3,0,3\n3,2,1\n";
    assert_eq!(transcript(&format!("{GRID} print(s.to_csv())")), csv);
}

#[test]
fn a_sweep_gives_its_answers_back() {
    transcript(
        r#"
        let s = sweep("n", 0..3, |n| if n == 1 { () } else { #{ half: n / 2.0, odd: false } });
        assert_eq(s.at(2), #{ half: 1, odd: false });
        assert_eq(s.at(1), #{ half: (), odd: () });
        assert_eq(s.only("half").rows[2], #{ n: 2, half: 1 });
        assert_error(|| s.only("hlaf"), "did you mean `half`");
        assert_error(|| s.only(["half", "half"]), "named twice");
        assert_error(|| s.at(3), "`n` never is 3");
        "#,
    );
}

#[test]
fn a_slim_chance_does_not_print_as_none() {
    let table = transcript(r#"print(sweep("p", [0.0001, 0.5, 0.99996], |p| p))"#);
    assert_eq!(table.split_whitespace().skip(2).step_by(2).collect::<Vec<_>>(), ["0.00010", "0.50000", "0.99996"]);
}

#[test]
fn each_point_has_the_game_as_it_was_and_leaves_no_transcript() {
    let transcript = transcript(
        r#"
        let g = position(#{ seats: ["atreides", "harkonnen"] });
        let s = sweep("forces", 1..=3, |n| { g.act("atreides", ship(#{ to: "arrakeen", forces: n })); g.spice.atreides });
        assert_eq(s.rows.map(|row| row.value), [9, 8, 7]);
        assert_eq(g.spice.atreides, 10);
        "#,
    );
    assert!(!transcript.contains("ships"), "{transcript}");
}

#[test]
fn a_mistaken_sweep_says_what_is_wrong_and_where() {
    for (text, words) in [
        (r#"sweep("n", 0..5, |n| 6 / (3 - n))"#, "at n = 3"),
        (r#"sweep("n", 3..3, |n| n)"#, "`n` has no values"),
        (r#"sweep("n", 3, |n| n)"#, "needs a range"),
        (r#"sweep("n", 0..9223372036854775807, |n| n)"#, "at most 10000 points"),
        (r#"sweep("n", 0..2, |n| [n])"#, "at n = 0, the closure did not return"),
        (r#"sweep("n", 0..2, "n", 0..2, |a, b| a)"#, "two parts of the sweep are called `n`"),
        (r#"sweep("n", 0..2, "m", 0..2, |n| n)"#, "a sweep's takes one for each axis"),
        (r#"sweep("n", 0..2, |n| n).output("../up")"#, "letters, digits"),
        (r#"let s = sweep("n", 0..2, |n| n); s.output("a"); s.output("A")"#, "output already"),
    ] {
        assert_says(error(text), words);
    }
}

#[test]
fn text_stays_text_in_csv_and_svg() {
    let (outcome, _) = run(r#"sweep("<b>", ["=1+1", "a,\"b\""], |it| "</text>\x1b&").output("odd")"#);
    let export = &outcome.exports[0];
    assert_eq!(export.csv, "<b>,value\n'=1+1,</text>\\u{1b}&\n\"a,\"\"b\"\"\",</text>\\u{1b}&\n");
    assert!(!export.svg.contains("<b>") && !export.svg.contains('\x1b'), "{}", export.svg);
    assert_eq!(export.svg.matches("</text>").count(), export.svg.matches("<text ").count());
}

#[test]
fn a_vast_label_is_cut() {
    let map = transcript(r#"let s = ""; s.pad(100000, "é"); print(sweep("a", 0..9, "b", [s], |a, b| a).heat_map())"#);
    assert!(map.lines().all(|line| line.chars().count() < 400));
}

#[test]
fn a_plot_has_a_curve_for_each_case_or_a_cell_for_each_point() {
    let svg = |text: &str| transcript(&format!("print({text}.to_svg())"));
    let curves = svg(r#"sweep("n", 0..=9, "voice", [false, true], |n, voice| n)"#);
    assert_eq!(curves.matches("<circle").count(), 20);
    assert_says(curves, "voice = true");
    assert_eq!(svg(r#"sweep("a", 1..=7, "b", 1..=6, |a, b| a * b)"#).matches("<rect x=").count(), 1 + 7 * 6);
    let zigzag = svg(r#"sweep("n", 0..200, |n| n % 2)"#);
    assert_eq!(zigzag.matches("<circle").count(), 200);
    for extreme in ["1e308 * (n - 1)", "1e-300 * n", "0", "()", "9223372036854775807 - n"] {
        let plot = svg(&format!(r#"sweep("n", 0..3, |n| {extreme})"#));
        assert!(!plot.contains("NaN") && !plot.contains("inf"), "{plot}");
    }
}

#[test]
fn to_script_writes_a_short_position_and_refuses_a_phase_under_way() {
    let text = r#"
        let g = position(#{ seats: ["atreides", "guild"], forces: #{ atreides: #{ arrakeen: 10 } } });
        g.act("atreides", ship(#{ to: "carthag", forces: 5 }));
        assert_error(|| g.to_script(), "has begun");
        g.skip_to("collection");
        print("START");
        print(g.to_script());
    "#;
    let transcript = transcript(text);
    let script = transcript.split_once("START").unwrap().1;
    assert_says(script, "atreides: #{ arrakeen: 10, carthag: 5, caladan: 5 }");
    assert_says(script, "spice: #{ atreides: 5, guild: 10 }");
    assert!(!script.contains("decks"), "the seed gives the decks: {script}");
    crate::common::transcript(&format!(r#"let g = {script}; assert(g.seat("atreides").shipped);"#));
}

#[test]
fn to_script_keeps_what_was_granted_as_the_phase_started() {
    let written = transcript(
        r#"
        let g = position(#{ seats: ["atreides", "guild", "fremen"], alliances: [["atreides", "fremen"]] });
        g.act("guild", power("junction.high", #{ faction: "atreides", price: "half" }));
        g.act("fremen", power("alliance.pay", #{ spice: 2 }));
        print(`START${g.to_script()}`);
        "#,
    );
    let script = written.split_once("START").unwrap().1;
    transcript(&format!(
        r#"let g = {script};
        assert_eq(g.seat("atreides").promised, 2);
        assert_eq(g.quote("atreides", ship(#{{ to: "arrakeen", forces: 4 }})).cost, 2);"#
    ));
}

#[test]
fn a_past_that_cannot_be_is_refused() {
    for (past, words) in [
        ("rols: 1", "unknown field `rols`"),
        (r#"claims: #{ caladan: [#{ faction: "atreides", turn: 1, cause: "sole" }] }"#, "cannot occupy its own"),
        (r#"claims: #{ caladan: [#{ faction: "guild", turn: 9, cause: "sole" }] }"#, "this turn or an earlier one"),
        ("this_turn: #{ fremen: #{ moved: true } }", "Fremen is not playing"),
        ("this_turn: #{ guild: #{ revived: 255 } }", "so much in one turn"),
        (r#"spice_discards: ["red_chasm", "red_chasm"]"#, "named too often"),
        (r#"stopped: ["battle.tie"]"#, "no Karama stops"),
        (r#"buried: ["duncan_idaho"]"#, "past.buried"),
    ] {
        assert_says(error(&format!(r#"position(#{{ seats: ["atreides", "guild"], past: #{{ {past} }} }})"#)), words);
    }
}

#[test]
fn under_rulings_overrules_the_game_and_needs_one_to_be_made() {
    transcript(
        r#"
        let number = || position(#{ seats: ["atreides", "guild"], rulings: #{ "Caladan Number": "example_three" } })
            .world("caladan").battle_number;
        assert_eq(under_rulings(number).rows, [
            #{ rulings: "as written", value: 3 },
            #{ rulings: "caladan_number = card_two", value: 2 },
        ]);
        assert_eq(under_rulings(["caladan_number"], number).rows.map(|row| row.value), [2, 3]);
        assert_error(|| under_rulings(["caladan_numbr"], number), "did you mean `caladan_number`");
        let g = position(#{ seats: ["atreides", "guild"] });
        assert_error(|| under_rulings(|| g.turn), "must make its own game");
        "#,
    );
}

#[test]
fn rerun_tells_broken_tests_from_those_that_only_go_otherwise() {
    let cases = br#"
        fn side() { position(#{ seats: ["choam", "guild"], forces: #{ choam: #{ tupile: 9 } } }).world("tupile").side }
        test("asserts the side", || assert_eq(side(), "low"));
        test("does not", || assert(side() != ()));
        test("has no CHOAM", || assert_eq(position(#{ seats: ["fremen", "guild"] }).turn, 2));
    "#;
    let main = br#"
        let reruns = rerun(#{ patch: #{ tupile: #{ high_from: 9 } } }, ["tupile"]);
        assert_eq(reruns.tests, 3);
        assert_eq(reruns.broken.map(|it| it.test), ["asserts the side"]);
        assert_eq(reruns.differing.map(|it| it.test), ["does not"]);
        assert_eq(reruns.broken[0].parting.differences, [#{ reading: `g.world("tupile").side`, was: "low", now: "high" }]);
        assert_eq(rerun(#{ patch: #{ tupile: #{ high_from: 10 } } }, ["tupile"]).broken, []);
        assert_error(|| rerun(#{ patch: #{ tupil: #{ high_from: 9 } } }, ["tupile"]), "unknown name");
        assert_error(|| rerun(#{ seats: [] }, ["tupile"]), "not `seats`");
    "#;
    let (outcome, _) = run_files(&[("main.rhai", main), ("tupile.rhai", cases)]);
    assert!(outcome.is_ok(), "{}", outcome.errors().next().unwrap());
}

#[test]
fn a_script_that_reruns_itself_comes_to_an_end() {
    let (outcome, _) = run_files(&[("main.rhai", br#"rerun(#{}, ["main"])"#)]);
    assert_says(outcome.errors().next().unwrap(), "cannot rerun itself");
}

#[test]
fn a_rerun_lists_the_tests_that_a_change_mends() {
    let case = br#"test("three", || assert_eq(position(#{ seats: ["atreides", "guild"] }).world("caladan").battle_number, 3));"#;
    let study = br#"
        let reruns = rerun(#{ rulings: #{ caladan_number: "example_three" } }, ["case"]);
        assert_eq(reruns.mended.map(|it| it.test), ["three"]);
        assert_eq(reruns.broken, []);"#;
    let (outcome, _) = run_files(&[("study.rhai", study), ("case.rhai", case)]);
    assert!(outcome.is_ok(), "{}", outcome.errors().next().unwrap());
}

#[test]
fn a_search_refuses_bad_keys_as_a_simulation_does() {
    transcript(
        r#"assert_error(|| interactions("guild.income", #{ gmaes: 1 }), `did you mean "games"`);
        assert_error(|| interactions("guild.income", #{ seat: 1 }), `did you mean "seats"`);
        assert_error(|| interactions("guild.income", #{ bots: [] }), "one level of bot");
        assert_error(|| interactions("guild.income", #{ games: -1 }), "games: expected a whole number");"#,
    );
}
