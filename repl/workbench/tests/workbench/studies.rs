//! Acting in the sandbox: quotes, refusals, battles, and the same as Rhai.

use serde_json::{Value as Json, json};

use crate::page::{Page, each, items, study, words};
use crate::pointer::Pointer;

fn about(study: &Json, actor: &Json) -> Json {
    json!({ "study": { "study": study, "sight": null, "actor": actor } })
}

fn look(page: &mut Page, study: &Json, sight: Option<&str>) -> Json {
    page.ask("Study", json!({ "study": study, "sight": sight, "actor": null }))
}

fn shipment() -> Json {
    json!({ "seats": ["harkonnen", "atreides"], "storm": 18, "spice": { "harkonnen": 10 } })
}

#[test]
fn a_quote_gives_the_cost_before_anything_is_done() {
    let about = about(&study(shipment(), &[]), &json!("harkonnen"));
    let quote = Page::new().compose(&about, "ship", json!({ "to": "basin", "forces/any/normal": "3" }))["quote"].take();
    assert_eq!(quote["cost"], 3 * 2);
    assert_eq!(quote["journeys"], json!([{ "faction": "harkonnen", "from": "giedi_prime", "to": "basin:9" }]));
}

#[test]
fn a_place_in_the_storm_is_not_lit_and_says_which_rule_forbids_it() {
    let (about, stormy) = (about(&study(shipment(), &[]), &json!("harkonnen")), "cielago_west:18");
    let draft = json!({ "offer": "ship", "picks": {}, "stray": ["to", stormy] });
    let composition = Page::new().ask("Compose", json!({ "about": about, "draft": draft }));
    let lit = each(&items(&composition["rows"]).find(|row| row["id"] == "to").unwrap()["choices"], "id");
    assert!(lit.contains(&"cielago_west:1") && !lit.contains(&stormy));
    assert_eq!(composition["objections"][1]["rules"], json!(["shipment.storm"]));
}

#[test]
fn a_battle_has_odds_and_an_itemised_result() {
    let keys = json!({
        "seats": ["emperor", "guild"], "phase": "battle", "modules": [],
        "forces": { "emperor": { "carthag": 5 }, "guild": { "carthag": 3 } },
    });
    let (mut page, mut line) = (Page::new(), Vec::new());
    let plans = [("emperor", "2", "hasimir_fenring"), ("guild", "1", "staban_tuek")];
    let scene = loop {
        let study = study(keys.clone(), &line);
        let mut shown = look(&mut page, &study, None);
        if items(&shown["scene"]["steps"]).any(|step| step["battles"] != json!([])) {
            break shown["scene"].take();
        }
        let (seat, opening) = (&shown["composition"]["seat"], &shown["composition"]);
        let mut quote = opening["quote"].clone();
        if opening["heading"]["prompt"] == "plan" {
            let (_, dial, leader) = plans.iter().find(|plan| seat == plan.0).unwrap();
            quote =
                page.compose(&about(&study, seat), "plan", json!({ "dial": dial, "leader": leader }))["quote"].take();
            let odds = page.ask("Odds", json!({ "about": about(&study, seat), "plan": quote["action"] }));
            assert!((0.0..=1.0).contains(&odds["plans"][0]["share"].as_f64().unwrap()));
            // 3 + 5 cannot beat 5 + 6, and each side holds one of 11 Traitor cards, the Cheap Hero among them.
            let best = page.ask("BestPlay", json!({ "about": about(&study, seat) }));
            let value = if seat == "emperor" { "Emperor wins 91%" } else { "Guild wins 0%" };
            assert!(best["verdict"].as_str().unwrap().contains(value), "{best}");
            assert_eq!(best["cases"][0]["plans"][0]["percent"], "100%");
        }
        line.push(if quote.is_null() { json!("step") } else { json!({ "act": [seat, quote["action"]] }) });
    };
    let battle = items(&scene["steps"]).find_map(|step| step["battles"].get(0)).unwrap();
    let total = |seat| items(&battle["sides"]).find(|side| side["faction"] == seat).unwrap()["total"].clone();
    assert_eq!([total("emperor"), total("guild")], [2 + 6, 1 + 5].map(|sum| json!(sum.to_string())));
    assert_eq!((words(&scene, "carthag:11/Emperor"), words(&scene, "carthag:11/Guild")), (Some("3"), None));
}

#[test]
fn a_phase_waits_to_be_begun_only_if_something_could_be_used_first() {
    let prompt = |hands: Json| {
        let keys =
            json!({ "seats": ["guild", "emperor"], "phase": "bidding", "hands": hands, "dead_leaders": ["caid"] });
        let composition = look(&mut Page::new(), &study(keys, &[]), None)["composition"].take();
        [composition["seat"].clone(), composition["heading"]["prompt"].clone()]
    };
    assert_eq!(prompt(json!({ "guild": ["shield"], "emperor": ["tleilaxu_ghola"] })), ["emperor", "phase_start"]);
    assert_eq!(prompt(json!({ "emperor": ["shield"] })), ["guild", "bid"]);
}

#[test]
fn a_homebrew_choice_has_controls_like_any_other() {
    let variant = r#"fn variant() {
        let run = |pick| transfer(#{ faction: "guild", from: "tanks", to: "tueks_sietch", forces: pick.forces });
        let choice = #{ keys: [#{ key: "forces", from: "tanks", max: 3 }], run: run, at_will: "any_time" };
        #{ rules: [#{ id: "guild.smugglers", text: "The Guild brings forces back.", owner: "guild", choice: choice }] }
    }"#;
    let mut study = study(json!({ "seats": ["guild", "emperor"], "forces": { "guild": { "tanks": 4 } } }), &[]);
    study["start"]["position"]["variant"] = json!({ "name": "a.rhai", "text": variant });
    let (mut page, about) = (Page::new(), about(&study, &json!("guild")));
    let composition = page.compose(&about, "power/guild.smugglers", json!({ "forces/any/normal": "2" }));
    assert_eq!(each(&composition["rows"][0]["choices"], "label"), ["1", "2", "3"], "{composition}");

    (study["line"], study["at"]) = (json!([{ "act": ["guild", composition["quote"]["action"]] }]), json!(1));
    assert_eq!(words(&look(&mut page, &study, None)["scene"], "tueks_sietch:5/Guild"), Some("2"));
}

#[test]
fn a_default_that_is_also_among_the_choices_is_offered_once() {
    let keys = json!({ "seats": ["harkonnen", "atreides"], "hands": { "harkonnen": ["karama"] } });
    let about = about(&study(keys, &[]), &json!("harkonnen"));
    let rows = Page::new().compose(&about, "play/karama", json!({}))["rows"].take();
    let row = items(&rows).find(|row| row["id"] == "faction").unwrap();
    assert_eq!((each(&row["choices"], "label"), &row["chosen"]), (vec!["Atreides", "Harkonnen"], &json!("harkonnen")));
}

#[test]
fn one_seats_view_has_only_its_own_secrets() {
    let (mut page, study) = (Page::new(), study(shipment(), &[]));
    assert_eq!(words(&look(&mut page, &study, None)["scene"], "seat/harkonnen/Spice"), Some("10"));
    assert_eq!(words(&look(&mut page, &study, Some("atreides"))["scene"], "seat/harkonnen/Spice"), None);
}

#[test]
fn a_line_that_no_longer_fits_its_position_stops_at_the_fault() {
    let mut page = Page::new();
    let about = about(&study(shipment(), &[]), &json!("harkonnen"));
    let ship =
        page.compose(&about, "ship", json!({ "to": "basin", "forces/any/normal": "3" }))["quote"]["action"].take();
    let mut poorer = shipment();
    poorer["spice"]["harkonnen"] = json!(5);
    let shown = look(&mut page, &study(poorer, &[json!({ "act": ["harkonnen", ship] })]), None);
    assert!(shown["fault"].as_str().unwrap().contains("spice"), "{}", shown["fault"]);
    assert_eq!(words(&shown["scene"], "seat/harkonnen/Spice"), Some("5"));
}

#[test]
fn the_rhai_of_a_random_study_passes_as_a_test() {
    let mut page = Page::new();
    let first = page.ask("Welcome", json!({}))["first_position"]["position"]["keys"].take();
    let expansions =
        json!({ "seats": ["ixians", "richese", "moritani", "ecaz"], "mode": "advanced", "phase": "setup" });
    for (seed, keys) in [(1, first), (2, expansions)] {
        let (mut pointer, mut line) = (Pointer(seed << u32::BITS), Vec::new());
        for _ in 0..40 {
            let study = study(keys.clone(), &line);
            let shown = look(&mut page, &study, None);
            let opening = &shown["composition"];
            line.push(match shown["onward"].get(0) {
                Some(onward) => onward["make"].clone(),
                None => json!({ "act": [opening["seat"], pointer.action(&mut page, &about(&study, &opening["seat"]), opening)] }),
            });
        }
        let text =
            page.ask("StudyScript", json!({ "study": study(keys, &line), "name": "a", "purpose": "test" }))["text"]
                .take();
        assert!(text.as_str().unwrap().contains("assert_eq("), "{text}");
        let report =
            page.ask("Run", json!({ "script": { "files": [{ "path": "a.rhai", "text": text }], "path": "a.rhai" } }));
        assert_eq!((&report["fault"], &report["tests"][0][1]), (&Json::Null, &Json::Null), "{text}");
        assert_eq!(items(&report["tests"]).count(), 1);
    }
}

fn run_question(page: &mut Page, study: &Json, purpose: Json) -> Json {
    let text = page.ask("StudyScript", json!({ "study": study, "name": "a", "purpose": purpose }))["text"].take();
    page.ask("Run", json!({ "script": { "files": [{ "path": "a.rhai", "text": text }], "path": "a.rhai" } }))
}

#[test]
fn each_ending_of_a_homebrew_factions_action_opens_as_a_game() {
    let mut page = Page::new();
    let keys = json!({ "seats": ["zensunni", "moritani"], "terror": { "carthag": ["atomics"] } });
    let mut study = study(keys, &[]);
    study["start"]["position"]["variant"] = json!([{ "name": "zensunni", "text": null }]);
    let report =
        run_question(&mut page, &study, json!({ "explore": ["zensunni", ["ship", { "to": "carthag", "forces": 3 }]] }));
    let rows = &report["answers"][0]["rows"];
    assert!(rows[0]["text"].as_str().unwrap().starts_with("Zensunni ships 3 forces"), "{report}");

    let dead = items(rows).filter(|row| row["opens"]["kind"] == "game").map(|row| {
        let save = page.ask("Save", json!({ "about": { "run": { "number": row["opens"]["number"], "sight": null } } }));
        save.as_str().unwrap().contains("terror.atomics")
    });
    // Moritani passes, or sets off the Atomics.
    assert_eq!(dead.collect::<Vec<_>>(), [false, true]);
}

#[test]
fn a_study_becomes_a_search_for_a_win() {
    let held = json!({ "arrakeen": 1, "carthag": 1 });
    let keys =
        json!({ "seats": ["emperor", "guild", "fremen"], "forces": { "emperor": held }, "spice": { "emperor": 1 } });
    let report = run_question(&mut Page::new(), &study(keys, &[]), json!({ "find_line": "emperor" }));
    let verdict = &report["answers"][0]["rows"][0];
    // The third stronghold takes one more force, which costs 1.
    assert_eq!(verdict["text"], "Emperor can reach the goal by the end of turn 2, for 1 spice. No line is cheaper.");
    assert_eq!(verdict["opens"]["number"], 2);
}
