//! Variants that are stacked or import files, and the list of a variant's mistakes.

use crate::common::{assert_says, run_files};

/// Runs `script` beside some files, with `at(keys)` for a position.
fn outcome(files: &[(&str, &str)], script: &str) -> Result<String, String> {
    let script = format!(r#"fn at(keys) {{ position(#{{ seats: ["harkonnen", "atreides"] }} + keys) }} {script}"#);
    let files = files.iter().map(|(name, text)| (*name, text.as_bytes()));
    let (outcome, transcript) =
        run_files(&[("main.rhai", script.as_bytes())].into_iter().chain(files).collect::<Vec<_>>());
    outcome.error.map_or(Ok(transcript), |error| Err(error.message().to_owned()))
}

fn variant(manifest: &str) -> String {
    format!("fn variant() {{ #{{ {manifest} }} }}")
}

fn fare_rule(id: &str, change: &str) -> String {
    variant(&format!(r#"rules: [#{{ id: "{id}", text: "Fares change.", on: #{{ fare: |it| {change} }} }}]"#))
}

const FARE: &str = r#"fn fare(g) { g.quote("harkonnen", ship(#{ to: "carthag", forces: 2 })).cost }"#;

#[test]
fn stacked_rules_apply_in_the_order_of_the_list() {
    let (add, double) = (fare_rule("house.add", "it.spice += 1"), fare_rule("house.double", "it.spice *= 2"));
    let script = format!(
        r#"{FARE}
        assert_eq(fare(at(#{{ variant: ["add", "double"] }})), (2 + 1) * 2);
        assert_eq(fare(at(#{{ variant: ["double", "add"] }})), 2 * 2 + 1);
        assert_eq(fare(at(#{{ variant: ["add", "add.rhai"] }})), 2 + 1, "a variant that is named twice counts once");"#
    );
    outcome(&[("add.rhai", &add), ("double.rhai", &double)], &script).unwrap();
}

#[test]
fn a_clash_names_both_files() {
    let rule = r#"rules: [#{ id: "house.toll", text: "A toll.", on: #{ fare: |it| it.spice += N } }]"#;
    for (manifest, subject) in [
        (rule, "house.toll"),
        ("patch: #{ fremen: #{ spice: N } }", "spice"),
        ("params: #{ bounty: N }", "bounty"),
        (r#"cards: #{ shiv: #{ like: "crysknife", copies: N } }"#, "shiv"),
    ] {
        let [one, two] = ["1", "2"].map(|number| variant(&manifest.replace('N', number)));
        let fault =
            outcome(&[("one.rhai", &one), ("two.rhai", &two)], r#"at(#{ variant: ["one", "two"] });"#).unwrap_err();
        for words in ["one.rhai", "two.rhai", subject] {
            assert_says(&fault, words);
        }
    }
}

#[test]
fn two_variants_that_agree_do_not_clash() {
    let same = variant("patch: #{ harkonnen: #{ spice: 4 } }");
    let other = format!("// Another file.\n{same}");
    let script = r#"assert_eq(at(#{ variant: ["one", "two"] }).spice.harkonnen, 4);"#;
    outcome(&[("one.rhai", &same), ("two.rhai", &other)], script).unwrap();
}

#[test]
fn a_save_carries_every_file_of_a_stack() {
    let toll = format!("import \"rates\" as rates;\n{}", fare_rule("house.toll", "it.spice += rates::toll()"));
    let double = fare_rule("house.double", "it.spice *= 2");
    let files = [("toll.rhai", &*toll), ("rates.rhai", "fn toll() { 3 }"), ("double.rhai", &double)];
    let transcript = outcome(&files, r#"print(at(#{ variant: ["toll", "double"] }).to_json());"#).unwrap();
    let save = &transcript[transcript.find('{').unwrap()..];
    let script = format!("{FARE} assert_eq(fare(from_json({save:?})), (2 + 3) * 2);");
    outcome(&[], &script).unwrap();
}

#[test]
fn a_fault_in_an_imported_file_names_that_file() {
    let toll = format!("import \"rates\" as rates;\n{}", fare_rule("house.toll", "it.spice += rates::toll()"));
    let files = [("toll.rhai", &*toll), ("rates.rhai", "fn toll() {\n\n1 / 0 }")];
    assert_says(outcome(&files, &format!(r#"{FARE} fare(at(#{{ variant: "toll" }}));"#)).unwrap_err(), "rates.rhai:3");
}

const SIX_MISTAKES: &str = r#"fn variant() {
    #{
        factions: #{ raiders: #{
            spice: 5, free_revival: 1, leaders: #{ karr: #{ strength: 5 } },
            forces: 25,
            start: #{ arakeen: 4 },
        } },
        cards: #{ shiv: #{ like: "crisknife" } },
        rules: [
            #{ id: "raiders.toll", text: "A toll.", owner: "raiders",
                on: #{ enterd: |it| tell("Halt") } },
            #{ id: "raiders.fare", text: "Free.", owner: "raiders",
                karama: "forever",
                on: #{ fare: |it| if it.faction == "raidres" { it.spice = 0 } } },
        ],
    }
}"#;

#[test]
fn mistakes_are_listed_all_at_once_and_each_way_forward_works() {
    let start = |text: &str| outcome(&[("mine.rhai", text)], r#"at(#{ variant: "mine" });"#);
    let (faults, mut mended) = (start(SIX_MISTAKES).unwrap_err(), SIX_MISTAKES.to_owned());
    assert_says(&faults, "6 mistakes");
    for (line, wrong, right) in [
        (5, "25", "20"),
        (6, "arakeen", "arrakeen"),
        (8, "crisknife", "crysknife"),
        (11, "enterd", "entered"),
        (13, "forever", "use"),
        (14, "raidres", "raiders"),
    ] {
        let fault = faults.lines().find(|it| it.contains(&format!("mine.rhai:{line}:")));
        assert!(fault.is_some_and(|it| it.contains(wrong) && it.contains(right)), "line {line} in {faults}");
        mended = mended.replace(wrong, right);
    }
    start(&mended).unwrap();
}

#[test]
fn a_parameter_must_be_declared_and_keep_its_kind() {
    let toll = variant("params: #{ toll: 1 }");
    for (params, words) in [("tol: 2", "its `params` are toll"), (r#"toll: "two""#, "a value like 1")] {
        let script = format!(r#"at(#{{ variant: "toll", params: #{{ {params} }} }});"#);
        assert_says(outcome(&[("toll.rhai", &toll)], &script).unwrap_err(), words);
    }
}

#[test]
fn what_would_silently_do_nothing_is_refused() {
    let borrows = |rule: &str| {
        format!(
            r#"factions: #{{ mine: #{{ spice: 1, free_revival: 1, leaders: #{{ karr: #{{ strength: 1 }} }}, borrows: ["{rule}"] }} }}"#
        )
    };
    let rule = r#"rules: [#{ id: "card.haste", text: "Hurry.", choice: #{ at_will: "any_time", run: || () } }]"#;
    for (manifest, words) in [
        (format!("{}, {}", borrows("fremen.movement"), rule.replace("card.haste", "mine.low")), "mine_world.low"),
        (borrows("fremen.fedaykin"), "Give it some `elites`"),
        (borrows("fremen.movement") + r#", off: ["fremen.movement"]"#, "switched off or rewritten"),
        (format!(r#"cards: #{{ haste: #{{ like: "hajr" }} }}, {rule}"#), "take its `like` out"),
    ] {
        assert_says(outcome(&[("mine.rhai", &variant(&manifest))], r#"at(#{ variant: "mine" });"#).unwrap_err(), words);
    }
}
