//! `check`, on variants and invariants whose mistakes are known.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use sandtable_scripting::Script;
use sandtable_scripting::lab::Check;
use serde_json::{Map, Value as Json};

use crate::common::{assert_says, error, run, run_files, settings, transcript};

fn variant(rules: &str) -> String {
    format!("fn variant() {{ #{{ rules: [{rules}] }} }}")
}

/// Runs a script beside a file `house.rhai`, and returns its first error if it has one.
fn beside(house: &str, script: &str) -> Result<String, String> {
    let (outcome, transcript) = run_files(&[("case.rhai", script.as_bytes()), ("house.rhai", house.as_bytes())]);
    outcome.errors().next().map_or(Ok(transcript), |error| Err(error.to_string()))
}

/// The failures and the rules of a checkup `c` that a script makes.
fn checkup(house: &str, script: &str) -> Json {
    let script =
        format!("{script}; print(#{{ failures: c.failures, rules: c.rules, invariants: c.invariants }}.to_json());");
    let printed = beside(house, &script).unwrap_or_else(|error| panic!("{error}"));
    serde_json::from_str(printed.lines().last().unwrap()).unwrap_or_else(|_| panic!("{printed}"))
}

fn checked(house: &str, keys: &str) -> Json {
    checkup(house, &format!(r#"let c = check("house", #{{ meetings: false, {keys} }})"#))
}

#[track_caller]
fn only_failure<'a>(checkup: &'a Json, kind: &str) -> &'a str {
    let [failure] = &checkup["failures"].as_array().unwrap()[..] else { panic!("{checkup:#}") };
    assert!(failure["kind"] == kind && failure["confirmed"] == true, "{failure:#}");
    failure["scenario"].as_str().unwrap()
}

#[test]
fn a_functions_error_is_a_short_test_that_passes_once_it_is_mended() {
    let toll = |count| {
        let pay = r#"pay(#{ from: it.faction, to: "bank", spice: 1 })"#;
        variant(&format!(
            r#"#{{ id: "house.toll", text: "A toll.", on: #{{ entered: |it| if it.{count} > 0 {{ {pay} }} }} }}"#
        ))
    };
    let found = checked(&toll("number"), "games: 4");
    let scenario = only_failure(&found, "fault");
    assert_eq!(found["failures"][0]["rules"][0], "house.toll");
    assert_eq!(found["failures"][0]["name"], "house.toll runs without an error at line 1");
    assert!(scenario.lines().count() <= 12, "{scenario}");
    assert_says(beside(&toll("number"), scenario).unwrap_err(), "house.rhai:1");
    beside(&toll("count"), scenario).unwrap();
}

#[test]
fn an_action_whose_quote_fails_is_shrunk_to_one_that_is_still_legal() {
    let fare = |body| variant(&format!(r#"#{{ id: "house.fare", text: "A fare.", on: #{{ fare: |it| {body} }} }}"#));
    let found = checked(&fare("it.spice += it.toll"), "games: 2");
    let scenario = only_failure(&found, "fault");
    assert!(scenario.lines().count() <= 12, "{scenario}");
    beside(&fare("it.spice += 0"), scenario).unwrap();
}

#[test]
fn each_way_of_never_ending_is_a_loop() {
    let asks_again = r#"owner: "guild", on: #{ entered: || offer() }, choice: #{ compulsory: true, run: || offer() }"#;
    let sets_itself_off = r#"on: #{ entered: |it| ship(#{ faction: it.faction, from: it.place, forces: 1,
        to: if it.place == "polar_sink" { "tueks_sietch" } else { "polar_sink" } }) }"#;
    let spins = "on: #{ entered: || { loop {} } }";
    for (rule, words) in [(asks_again, "does not end"), (sets_itself_off, "2000 effects"), (spins, "operations")] {
        let house = variant(&format!(r#"#{{ id: "house.again", text: "Again.", {rule} }}"#));
        let found =
            checked(&house, r#"games: 1, seats: ["guild", "emperor"], turn: 1, storm: 10, spice: #{ guild: 30 }"#);
        assert_says(beside(&house, only_failure(&found, "loop")).unwrap_err(), words);
    }
}

#[test]
fn a_function_that_never_ends_hides_no_other_failure_and_a_slow_one_is_not_taken_for_it() {
    // The slow one is well within what a call is allowed, but not within what it gets once the other has been found.
    let rules = r#"
        #{ id: "house.spin", text: "a", on: #{ entered: |it| while it.place == "carthag" {} } },
        #{ id: "house.slow", text: "b", on: #{ won: || { for n in 0..5000 { n + 1; } } } },
    "#;
    let house = variant(rules) + r#"fn invariants() { #{ "nobody wins": |g| g.winners.is_empty() } }"#;
    let found = checked(&house, r#"games: 12, seats: ["guild", "emperor"], turn: 10"#);
    let names: Vec<_> = found["failures"].as_array().unwrap().iter().map(|failure| &failure["name"]).collect();
    assert_eq!(names, ["the function of house.spin comes to an end", "nobody wins"]);
}

#[test]
fn a_choice_that_may_be_repeated_but_need_not_be_is_no_loop() {
    let rule = r#"#{ id: "house.again", text: "Again.", owner: "guild", on: #{ entered: || offer() }, choice: #{ run: || offer() } }"#;
    assert_eq!(checked(&variant(rule), "games: 3")["failures"], Json::Array(Vec::new()));
}

#[test]
fn a_free_choice_that_never_runs_out_is_a_failure_until_it_has_a_once() {
    let gift = r#"run: || pay(#{ from: "bank", to: "guild", spice: 1 })"#;
    let offered = format!("on: #{{ collected: || offer() }}, choice: #{{ {gift}, then: || offer(), LIMIT }}");
    let at_will = format!(r#"choice: #{{ at_will: "any_time", {gift}, LIMIT }}"#);
    let fills_a_purse = at_will.replace("spice: 1", "spice: 500");
    for rule in [offered, at_will.replace("any_time", "phase_end"), fills_a_purse, at_will] {
        let house = variant(&format!(r#"#{{ id: "house.gift", text: "A gift.", owner: "guild", {rule} }}"#));
        let (greedy, mended) = (house.replace("LIMIT", ""), house.replace("LIMIT", r#"once: "turn""#));
        let keys = r#"games: 2, seats: ["guild", "emperor"], turn: 8"#;
        let found = checked(&greedy, keys);
        let scenario = only_failure(&found, "unlimited");
        assert_says(beside(&greedy, scenario).unwrap_err(), "Guild can use house.gift again and again");
        beside(&mended, scenario).unwrap();
        assert_eq!(checked(&mended, keys)["failures"], Json::Array(Vec::new()));
    }
}

#[test]
fn a_choice_runs_out_if_anyone_pays_for_it_or_it_has_nothing_left_to_take() {
    for effect in [
        r#"pay(#{ from: "guild", to: "bank", spice: 1 })"#,
        r#"pay(#{ from: "emperor", to: "guild", spice: 1 })"#,
        r#"transfer(#{ faction: "guild", from: "tanks", to: "reserves", forces: 1 })"#,
        r#"tell("Hello")"#,
    ] {
        let choice = format!(r#"choice: #{{ at_will: "any_time", run: || {effect} }}"#);
        let house = variant(&format!(r#"#{{ id: "house.use", text: "A use.", owner: "guild", {choice} }}"#));
        let script = r#"let g = position(#{ seats: ["guild", "emperor"], spice: #{ guild: 500, emperor: 500 },
                forces: #{ guild: #{ tanks: 15 } }, variant: "house" });
            g.act("guild", power("house.use"));
            assert_runs_out(g, "guild", power("house.use"));"#;
        beside(&house, script).unwrap();
    }
}

#[test]
fn rules_that_set_each_other_off_have_fired() {
    let rebate = |from, to| {
        format!(
            r#"#{{ id: "house.{to}", text: "A rebate.",
                on: #{{ paid: |it| if it.to == "{from}" {{ pay(#{{ from: "bank", to: "{to}", spice: 1 }}) }} }} }}"#
        )
    };
    let house = variant(&[rebate("guild", "emperor"), rebate("emperor", "guild")].join(", "));
    let found = checked(&house, r#"games: 1, seats: ["guild", "emperor"], turn: 5"#);
    assert_eq!(found["failures"][0]["kind"], "loop");
    assert_eq!([&found["rules"][0]["games"], &found["rules"][1]["games"]], [1, 1]);
}

#[test]
fn a_compulsory_choice_with_no_legal_answer_is_no_stall_and_is_said_to_be_skipped() {
    let fine = r#"#{ id: "house.fine", text: "A fine.", owner: "guild", on: #{ collected: || offer() },
        choice: #{ compulsory: true, run: || pay(#{ from: "guild", to: "bank", spice: 900 }) } }"#;
    let found = checked(&variant(fine), r#"games: 1, seats: ["guild", "emperor"], turn: 10"#);
    assert_eq!(found["failures"], Json::Array(Vec::new()));
    assert_eq!(found["rules"][0]["why"], "no_answer");
}

#[test]
fn a_function_that_fails_in_setup_is_a_finding_and_a_bad_key_is_an_error() {
    let house = variant(r#"#{ id: "house.early", text: "Early.", on: #{ phase_began: || throw "oops" } }"#);
    assert_says(beside(&house, only_failure(&checked(&house, "games: 2"), "fault")).unwrap_err(), "oops");
    assert_says(beside(&house, r#"check("house", #{ seats: ["gild", "fremen"] })"#).unwrap_err(), "did you mean");
}

#[test]
fn it_tells_how_near_each_silent_rule_came_to_firing() {
    let rules = r#"
        #{ id: "house.absent", text: "a", owner: "ecaz", on: #{ fare: |it| it.spice = 0 } },
        #{ id: "house.face_down", text: "b", face: "caladan.occupied", on: #{ hand_limit: |it| it.number = 5 } },
        #{ id: "house.idle", text: "c", on: #{ fare: |it| if it.count > 30 { it.spice = 0 } } },
        #{ id: "house.same", text: "d", on: #{ fare: |it| it.spice += 0 } },
        #{ id: "house.dear", text: "e", owner: "guild", on: #{ entered: || offer() }, choice: #{ run: || refuse("No.") } },
        #{ id: "house.ban", text: "f", on: #{ may_move: |it| it.allowed = false } },
        #{ id: "house.gift", text: "g", on: #{ entered: |it| pay(#{ from: "bank", to: it.faction, spice: 1 }) } },
    "#;
    // Allies cannot occupy each other's worlds, and the game ends with this turn.
    let keys = r#"games: 3, seats: ["guild", "atreides"], alliances: [["guild", "atreides"]], turn: 10"#;
    let found = checked(&variant(rules), keys);
    let reasons: Vec<_> = found["rules"].as_array().unwrap().iter().map(|rule| rule["why"].as_str()).collect();
    let silent = ["absent", "never_asked", "no_effect", "no_effect", "never_chosen"].map(Some);
    assert_eq!(reasons, [&silent[..], &[None, None]].concat());
}

#[test]
fn an_invariant_is_not_blamed_on_a_position_or_on_a_faction_that_is_not_playing() {
    // Many random positions give the Guild more, and nothing can then make the claim false.
    let house = r#"fn variant() { #{} }
        fn invariants() { #{
            "no wall before a storm": |g| g.turn > 1 || !g.shield_wall_destroyed,
            "the Guild is not in debt": |g| g.spice.guild >= 0 && g.seat("guild").spice >= 0,
            "Ix has a side": |g| g.world("ix").side != (),
        } }"#;
    let found = checked(house, r#"games: 3, seats: ["guild", "fremen"]"#);
    assert_eq!(found["failures"], Json::Array(Vec::new()));
    let games: Vec<_> =
        found["invariants"].as_array().unwrap().iter().map(|it| it["games"].as_u64().unwrap()).collect();
    assert_eq!(games, [0, 3, 3], "they come in the order of their names");
    assert_eq!(checked(house, r#"games: 2, seats: ["emperor", "fremen"]"#)["invariants"][2]["games"], 0);
}

#[test]
fn an_invariant_that_is_miswritten_is_never_taken_to_hold() {
    for (invariant, words) in [("g.spice.gild > 0", "gild"), ("g.turn", "`true` or `false`")] {
        let house = format!(r#"fn variant() {{ #{{}} }} fn invariants() {{ #{{ "it is so": |g| {invariant} }} }}"#);
        assert_says(beside(&house, only_failure(&checked(&house, "games: 1"), "fault")).unwrap_err(), words);
    }
    for (house, words) in [
        ("fn variant() { #{} } fn invariant() { #{} }", "write `fn invariants()`"),
        ("fn variant() { #{} } fn invariants() { [|g| true] }", "a map of names and functions"),
        ("fn variant() { #{ invariants: #{} } }", "a function of their own"),
    ] {
        assert_says(beside(house, r#"check("house")"#).unwrap_err(), words);
    }
}

#[test]
fn a_closure_is_copied_into_its_scenario_with_what_it_captures_and_calls() {
    let script = r#"
        fn purse(g) { g.spice.emperor }
        let least = 10;
        let g = position(#{ seats: ["emperor", "fremen"], turn: 10 });
        let c = check(g, #{ games: 4 }, |g| g.seats.len() == 2 // a comment, with a comma
            && purse(g) >= least);
        assert_eq(g.version, 0)"#;
    let found = checkup("", script);
    let scenario = only_failure(&found, "invariant");
    for words in ["fn purse(g)", "let least = 10;", "turn: 10", r#"g.act("emperor""#] {
        assert_says(scenario, words);
    }
    assert_says(error(scenario).message(), "the invariant holds: the assertion is false");
}

#[test]
fn a_scenario_that_cannot_show_its_failure_is_not_confirmed() {
    let script = r#"let start = position(#{ seats: ["emperor", "fremen"], turn: 10 });
        let c = check(start, #{ games: 1 }, |g| g.phase == start.phase)"#;
    assert_eq!(checkup("", script)["failures"][0]["confirmed"], false);
}

#[test]
fn bad_arguments_are_refused() {
    let begun = r#"let g = position(#{ seats: ["emperor", "fremen"] }); g.step(); check(g)"#;
    for (script, words) in [
        ("check(3)", "expected the name of a variant"),
        ("check(#{ gams: 3 })", "did you mean \"games\""),
        ("check(#{ games: 0 })", "at least 1 game"),
        ("check(#{ invariants: #{ a: 1 } })", "a map of names and functions"),
        (r#"check(position(#{ seats: ["emperor", "fremen"] }), #{ mode: "basic" })"#, "has its own `mode`"),
        (begun, "a phase's start"),
    ] {
        assert_says(error(script), words);
    }
}

#[test]
fn a_phase_that_ends_passes_its_assertion_and_leaves_the_game_alone() {
    transcript(
        r#"let g = position(#{ seats: ["emperor", "guild"], phase: "battle",
            forces: #{ emperor: #{ carthag: 1 }, guild: #{ carthag: 1 } } });
        assert_phase_ends(g);
        assert_eq(g.version, 0);"#,
    );
    assert!(run(r#"test("counts", || assert_phase_ends(position(#{ seats: ["emperor", "guild"] })));"#).0.is_ok());
}

#[test]
fn a_halted_check_gives_what_it_has_and_says_that_it_is_partial() {
    let script = Script::new("house.rhai", r#"fn invariants() { #{ "never": |g| false } }"#);
    let settings = settings(|_| {});
    let played = AtomicU32::new(0);
    let check = Check::new(Map::new(), vec![script], &settings).unwrap();
    let report = check.run(&settings, &|| played.load(Relaxed) > 0, &|| _ = played.fetch_add(1, Relaxed)).unwrap();
    assert!(!report.complete && report.games < check.games);
    assert!(report.failures[0].confirmed);
    assert_says(report.to_string().replace('\n', " "), "this report is partial");
}
