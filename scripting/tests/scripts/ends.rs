//! By how much a change alters the end of a test.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use sandtable_core::{Catalog, Rulings};
use sandtable_scripting::lab::{Disputes, EndComparison, Reruns, RuleChange, ScriptRun, Spectator};
use sandtable_scripting::{Bundle, Script, Settings};
use serde_json::{Value as Json, json};

use crate::common::{assert_says, run_files, run_with, settings};

const TOLL: &str = r#"fn variant() {
    #{ rules: [#{
        id: "house.toll",
        text: "A faction pays the bank 1 spice for each force that enters a place.",
        on: #{ entered: |it| pay(#{ from: it.faction, to: "bank", spice: it.count }) },
    }] }
}"#;

const FACTIONS: Bundle = Bundle(&[
    ("reavers.rhai", include_str!("../../../scenarios/variants/reavers.rhai")),
    ("zensunni.rhai", include_str!("../../../scenarios/variants/zensunni.rhai")),
]);

/// Both start with 10 spice, and the Emperor ships first.
const TABLE: &str = r#"fn table() { position(#{ seats: ["emperor", "harkonnen"] }) }
    fn to(place, forces) { ship(#{ to: place, forces: forces }) }"#;

fn test_settings() -> Settings {
    settings(|it| {
        it.limits.operations = 100_000;
        it.bundle = FACTIONS;
    })
}

fn change(keys: Json, variant: Option<&str>) -> RuleChange {
    let variant = variant.map(|text| Script::new("house.rhai", text));
    RuleChange::for_scripts(serde_json::from_value(keys).unwrap(), variant, test_settings().limits).unwrap()
}

fn ends(text: &str, change: &RuleChange) -> Vec<Option<EndComparison>> {
    let script = Script::new("case.rhai", format!("{TABLE}\n{text}"));
    let written = ScriptRun::of(&script, &test_settings()).unwrap();
    assert!(written.outcome.is_ok(), "{}", written.outcome.errors().next().unwrap());
    written.under(change).unwrap().effects.into_iter().map(|effect| effect.end).collect()
}

fn end(body: &str, change: &RuleChange) -> EndComparison {
    ends(&format!("test(\"t\", || {{ {body} }});"), change).remove(0).unwrap()
}

fn toll() -> RuleChange {
    change(json!({}), Some(TOLL))
}

fn patch(patch: Json) -> RuleChange {
    change(json!({ "patch": patch }), None)
}

#[test]
fn a_run_is_carried_on_past_a_failed_assertion() {
    let body = r#"let g = table();
        g.act("emperor", to("arrakeen", 2));
        assert_eq(g.spice.emperor, 10 - 2);
        g.act("harkonnen", to("basin", 1));"#;
    let end = end(body, &toll());
    assert_eq!(
        end.to_string(),
        "At the end, ignoring 1 failed assertion:\n  \
         Emperor has 2 less spice (6, not 8).\n  Harkonnen has 1 less spice (7, not 8)."
    );
    let emperor = json!({ "faction": "emperor", "place": null, "kind": "spice", "was": 8, "now": 8 - 2, "by": -2 });
    assert_eq!(json!(end)["games"][0]["spice"][0], emperor);
}

#[test]
fn a_refused_action_is_counted_in_neither_run() {
    let body = r#"let g = table(); g.act("emperor", to("arrakeen", 5)); assert(true);"#;
    assert_eq!(
        end(body, &patch(json!({ "emperor": { "spice": 3 } }))).to_string(),
        "The ends cannot be compared, since the changed run stops early.\n\
         After step 1, the last that both runs share:\n  Emperor has 7 less spice (3, not 10)."
    );
}

#[test]
fn a_refusal_that_comes_after_a_failed_assertion_is_named() {
    let body = r#"let g = table();
        assert_eq(g.spice.harkonnen, 10);
        g.act("emperor", to("arrakeen", 1));
        g.act("harkonnen", to("basin", 5));"#;
    let end = end(body, &patch(json!({ "harkonnen": { "spice": 9 } })));
    assert_says(end.why.as_ref().unwrap(), "the changed run later stops at case.rhai:6: refused");
    assert_eq!((end.after_step, end.ignored_assertions), (Some(2), 1));
    assert_eq!(end.games[0].words, ["Harkonnen has 1 less spice (9, not 10)."]);
}

#[test]
fn runs_that_part_may_end_alike() {
    let body = r#"let g = table(); g.act("emperor", to("arrakeen", 2)); g.undo(); assert(true);"#;
    assert_eq!(end(body, &toll()).to_string(), "At the end, spice, forces and winners are the same.");
}

#[test]
fn each_game_is_compared_with_its_own_counterpart() {
    let body = r#"let g = table();
        let first = g.fork();
        let second = g.fork();
        second.act("emperor", to("arrakeen", 3));
        first.act("emperor", to("arrakeen", 1));
        outer.act("emperor", to("arrakeen", 2));
        sweep("n", [4], |n| g.act("emperor", to("arrakeen", n)).len());
        assert(true);"#;
    let end = ends(&format!("let outer = table(); test(\"t\", || {{ {body} }});"), &toll()).remove(0).unwrap();
    assert_eq!(
        end.to_string(),
        "At the end, 3 of 4 games differ:\n  \
         Game 1 from outside the test:\n    Emperor has 2 less spice (6, not 8).\n  \
         Game 2:\n    Emperor has 1 less spice (8, not 9).\n  \
         Game 3:\n    Emperor has 3 less spice (4, not 7)."
    );
}

#[test]
fn a_game_from_outside_that_only_one_run_moves_is_compared_as_the_other_found_it() {
    let text = r#"let g = table();
        test("t", || { if g.spice.emperor == 10 { g.act("emperor", to("arrakeen", 2)); } assert_eq(g.spice.emperor, 8); });"#;
    let ends = ends(text, &patch(json!({ "emperor": { "spice": 9 } })));
    let words = &ends[0].as_ref().unwrap().games[0].words;
    assert_eq!(words[0], "Emperor has 1 more spice (9, not 8).");
    assert!(words.contains(&"Emperor has 2 fewer forces in Arrakeen (0, not 2).".into()), "{words:?}");
}

#[test]
fn games_are_not_paired_once_the_runs_make_different_ones() {
    let body = r#"if table().spice.emperor < 10 { table(); }
        table().act("emperor", to("arrakeen", 1));
        assert(true);"#;
    let end = end(body, &patch(json!({ "emperor": { "spice": 9 } })));
    assert_eq!(end.why.as_deref(), Some("the two runs make different games"));
    assert!(end.games.iter().all(|game| game.forces.is_empty()));
}

#[test]
fn a_fork_that_only_one_run_makes_is_not_taken_for_the_next_game() {
    let body = r#"let g = table();
        if g.spice.emperor < 10 { g.fork(); }
        g.fork().act("emperor", to("arrakeen", 1));
        assert(true);"#;
    let end = end(body, &patch(json!({ "emperor": { "spice": 9 } })));
    assert_eq!((end.after_step, end.compared), (Some(1), 1));
    assert_eq!(end.games[0].words, ["Emperor has 1 less spice (9, not 10)."]);
}

#[test]
fn only_the_first_ten_games_that_differ_are_kept() {
    let end = end("for i in 0..25 { table(); } assert(true);", &patch(json!({ "emperor": { "spice": 9 } })));
    assert_eq!(
        end.to_string(),
        "At the end, 25 of 25 games differ:\n  Games 1, 2, 3, 4, 5, 6, 7, 8, 9 and 10:\n    \
         Emperor has 1 less spice (9, not 10).\n  And 15 more."
    );
}

#[test]
fn a_test_that_never_ends_once_its_assertion_is_ignored_has_only_stopped_early() {
    let poorer = patch(json!({ "emperor": { "spice": 9 } }));
    for (endless, why) in [("", "limit"), ("assert(false);", "the assertion is false")] {
        let body =
            format!("let g = table(); assert_eq(g.spice.emperor, 10); while g.spice.emperor < 10 {{ {endless} }}");
        let end = end(&body, &poorer);
        assert_says(end.why.unwrap(), why);
        assert_eq!(end.games[0].spice[0].by, 9 - 10);
    }
}

/// As written, 1 + 4 ties with 1 + 2 + 2 and the aggressor wins, losing the force that it dialed.
#[test]
fn a_battle_that_goes_the_other_way_shows_its_winner_and_its_losses() {
    let body = r#"let g = position(#{
            seats: ["harkonnen", "atreides"], phase: "battle", forces: #{ harkonnen: #{ caladan: 5 } },
        });
        g.act("harkonnen", fight(#{ place: "caladan", against: "atreides" }));
        g.act("harkonnen", plan(#{ dial: 1, leader: "beast_rabban" }));
        g.act("atreides", plan(#{ dial: 1, leader: "duncan_idaho" }));
        g.settle();
        assert(true);"#;
    let end = end(body, &patch(json!({ "caladan": { "high_battle": 3 } })));
    assert_says(&end, "The last battle, on Caladan, was won by Atreides (as written, by Harkonnen).");
    assert_says(&end, "Harkonnen has 4 fewer forces on Caladan (0, not 4).");
    assert_says(&end, "Harkonnen has 4 more forces in the Tanks (5, not 1).");
    assert_eq!(json!(end.games[0].battle_winner), json!({ "was": ["harkonnen"], "now": ["atreides"] }));
}

#[test]
fn a_win_that_no_longer_comes_is_told() {
    let body = r#"let g = position(#{
            seats: ["emperor", "harkonnen", "guild"],
            phase: "mentat",
            forces: #{ emperor: #{ arrakeen: 1, sietch_tabr: 1, habbanya_sietch: 1 } },
        });
        g.skip_to("storm");
        assert_eq(g.winners, ["emperor"]);"#;
    let end = end(body, &patch(json!({ "victory.solo": { "strongholds": 4 } })));
    assert_eq!(json!(end.games[0].winners), json!({ "was": ["emperor"], "now": [] }));
    assert_says(&end, "The game is won by nobody (as written, by Emperor).");
    assert_says(&end, "The game is at turn 3, Storm (as written, at turn 2, Mentat Pause).");
}

/// The two variants put their factions and worlds in the same spare rows of their catalogs. The Guild is paid the
/// fare of 1.
#[test]
fn homebrew_factions_and_places_go_by_the_names_of_their_own_game() {
    let body = r#"let g = position(#{
            seats: ["zensunni", "guild"], variant: "zensunni", mode: "advanced",
            forces: #{ zensunni: #{ poritrin: #{ normal: 4, elite: 2 } } },
        });
        if g.spice.zensunni > 4 { g.act("zensunni", ship(#{ to: "red_wall", forces: #{ elite: 1 } })); }
        position(#{ seats: ["reavers", "guild"], variant: "reavers" });
        assert_eq(g.turn, 2);"#;
    let end = end(body, &patch(json!({ "zensunni": { "spice": 7 }, "reavers": { "spice": 4 } })));
    assert_eq!(
        end.games[0].words,
        [
            "Zensunni has 2 more spice (6, not 4).",
            "Guild has 1 more spice (6, not 5).",
            "Zensunni has 1 more starred force in Red Wall Sietch (1, not 0).",
            "Zensunni has 1 fewer starred force on Poritrin (1, not 2).",
        ]
    );
    assert_eq!(end.games[1].words, ["Reavers has 1 less spice (4, not 5)."]);
    assert_eq!((end.games[0].forces[0].faction, end.games[0].forces[0].place), (Some("zensunni"), Some("red_wall")));
    assert_eq!(Catalog::current(), Catalog::PRINTED);
}

#[test]
fn a_new_name_is_no_difference_but_is_used() {
    let body = r#"table().act("emperor", to("arrakeen", 1)); assert(true);"#;
    assert_eq!(end(body, &patch(json!({ "emperor": { "name": "Corrino" } }))).differing, 0);
    let end = end(body, &patch(json!({ "emperor": { "name": "Corrino", "spice": 11 } })));
    assert_eq!(end.games[0].words, ["Corrino has 1 more spice (10, not 9)."]);
}

#[test]
fn a_script_reads_and_prints_the_ends() {
    let case =
        format!(r#"{TABLE} test("t", || {{ let g = table(); g.act("emperor", to("arrakeen", 2)); assert(true); }});"#);
    let study = br#"let reruns = rerun(#{ variant: "toll" }, ["case"]);
        let end = reruns.differing[0].end;
        assert_eq([end.after_step, end.compared, end.games[0].spice[0].by, end.games[0].winners], [(), 1, -2, ()]);
        print(reruns);"#;
    let (outcome, said) =
        run_files(&[("study.rhai", study), ("case.rhai", case.as_bytes()), ("toll.rhai", TOLL.as_bytes())]);
    assert!(outcome.is_ok(), "{}", outcome.errors().next().unwrap());
    assert_says(said, "Emperor has 2 less spice (6, not 8).");
}

#[test]
fn a_halted_comparison_keeps_what_was_finished_and_says_what_was_not() {
    let (settings, toll) = (test_settings(), toll());
    let text = format!(r#"{TABLE} test("t", || assert_eq(table().turn, 2));"#);
    let scripts: Vec<_> = (0..300).map(|index| Script::new(format!("{index}.rhai"), &text)).collect();
    let done = AtomicUsize::new(0);
    let (halt, progress) = (|| done.load(Relaxed) > 0, || _ = done.fetch_add(1, Relaxed));

    let reruns =
        Reruns::of(&scripts, &|script| ScriptRun::of(script, &settings)?.under(&toll), &halt, &progress).unwrap();
    let finished = done.swap(0, Relaxed);
    assert_eq!((reruns.effects.len(), reruns.unfinished.len()), (finished, 300 - finished));
    assert_eq!(json!(reruns)["complete"], false);
    assert_says(&reruns, "This report is partial.");

    let disputes = Disputes::of(&ScriptRun::of(&scripts[0], &settings).unwrap(), &halt, &progress).unwrap();
    assert_eq!(disputes.unfinished.len(), Rulings::ALL.len() - done.load(Relaxed));
    assert_eq!(disputes.complete, disputes.unfinished.is_empty());
}

#[test]
fn a_script_that_is_interrupted_in_a_rerun_shows_what_it_has_and_goes_no_further() {
    let mut settings = test_settings();
    let interrupt = settings.interrupt.clone();
    settings.spectator = Some(Spectator { hear: Arc::new(move |_| interrupt.raise()), lifts_time_limit: false });
    let study = r#"let files = []; files.pad(300, "reavers"); rerun(#{}, files); print("went on");"#;
    let (outcome, said) = run_with(Script::new("study.rhai", study), settings);
    assert_says(outcome.error.unwrap(), "interrupted");
    assert!(said.contains("This report is partial.") && !said.contains("went on"), "{said}");
}
