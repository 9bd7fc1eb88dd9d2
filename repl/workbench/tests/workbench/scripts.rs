//! Running scripts and helping to write them, and the rules' search.

use serde_json::{Value as Json, json};

use crate::page::{Page, each, items};

fn script(text: &str) -> Json {
    json!({ "script": { "files": [{ "path": "a.rhai", "text": text }], "path": "a.rhai" } })
}

#[test]
fn a_failure_is_given_with_its_line_and_its_game_can_be_stepped_through() {
    let mut page = Page::new();
    let text = "test(\"sums\", || assert_eq(1 + 1, 2));\ntest(\"turns\", || {\n  let g = position(#{ seats: [\"guild\", \"ecaz\"] });\n  assert_eq(g.turn, 7);\n});";
    let report = page.ask("Run", script(text));
    assert_eq!((&report["tests"][0], &report["tests"][1][1]["place"]["line"]), (&json!(["sums", null]), &json!(4)));
    assert_eq!(report["games"], json!(["Game 1: turns (the test failed)"]));
    let replay = page.ask("Replay", json!({ "about": { "run": { "number": 1, "sight": null } } }));
    assert_eq!(each(&replay["games"][0]["cast"]["seats"], "id"), ["guild", "ecaz"]);
}

#[test]
fn a_mistake_is_found_without_running_anything() {
    let fault = Page::new().ask("Proofread", script("loop {}\nlet g = ;"));
    assert_eq!(fault["place"]["line"], 2);
}

#[test]
fn a_name_is_completed() {
    let completions = Page::new().ask("Complete", json!({ "earlier": "", "typed": "let g = posi" }));
    assert!(each(&completions["endings"], "word").iter().any(|word| word.starts_with("position")), "{completions}");
}

#[test]
fn a_script_reads_no_file_but_those_that_it_is_given() {
    let manifest = concat!(env!("CARGO_MANIFEST_DIR"), "/../../scenarios/lessons/base_game/01_storm");
    let report = Page::new().ask("Run", script(&format!("import {manifest:?} as it;")));
    assert!(report["fault"].is_object(), "{report}");
}

#[test]
fn every_bundled_script_finds_its_imports_when_it_is_opened_alone() {
    let mut page = Page::new();
    let importers =
        sandtable_scenarios::FILES.iter().filter(|(_, text)| text.lines().any(|it| it.starts_with("import ")));
    for (path, text) in importers.filter(|(_, text)| !text.contains("const GAMES")).take(8) {
        let report = page.ask("Run", json!({ "script": { "files": [{ "path": path, "text": text }], "path": path } }));
        assert_eq!(report["fault"], Json::Null, "{path}");
    }
}

#[test]
fn bot_games_report_their_progress_and_then_each_share_within_its_interval() {
    let mut page = Page::new();
    page.ask("Run", script(r#"simulate(#{ games: 4, bots: "easy", seats: ["guild", "ecaz"] });"#));
    let news = page.news();
    assert_eq!((&news[0]["kind"], &news[0]["of"]), (&json!("progress"), &json!(4)));
    let wins = news.iter().find(|it| it["kind"] == "bars").unwrap();
    assert_eq!(items(&wins["bars"]).count(), 2);
    for bar in items(&wins["bars"]) {
        let [least, value, most] =
            [&bar["interval"][0], &bar["value"], &bar["interval"][1]].map(|it| it.as_f64().unwrap());
        assert!(least <= value && value <= most && least < most, "{bar}");
    }
}

#[test]
fn a_rerun_of_the_pages_files_and_of_bundled_ones_reports_its_progress_and_each_end() {
    let case = r#"test("t", || assert_eq(position(#{ seats: ["emperor", "guild"] }).spice.emperor, 10));"#;
    let study = r#"print(rerun(#{ patch: #{ emperor: #{ spice: 8 } } }, ["case", "threshold"]));"#;
    let files = json!([{ "path": "study.rhai", "text": study }, { "path": "case.rhai", "text": case }]);
    let mut page = Page::new();
    let report = page.ask("Run", json!({ "script": { "files": files, "path": "study.rhai" } }));
    assert_eq!((&report["fault"], &report["games"]), (&Json::Null, &json!([])));
    assert!(each(&report["lines"], "text").concat().contains("Emperor has 2 less spice (8, not 10)."), "{report}");
    let progress: Vec<_> = page.news().iter().map(|it| json!([it["unit"], it["done"], it["of"]])).collect();
    assert_eq!(progress, [json!(["scenarios", 1, 2]), json!(["scenarios", 2, 2])]);
}

#[test]
fn every_link_from_a_found_rule_leads_to_a_rule() {
    let mut page = Page::new();
    let found = page.ask("Search", json!({ "about": "printed", "words": "who occupies a homeworld" }));
    let links: Vec<_> =
        items(&found).flat_map(|it| [each(&it["related"], "id"), each(&it["rulings"], "id")]).flatten().collect();
    assert!(!links.is_empty());
    for id in links {
        assert_eq!(page.ask("Why", json!({ "about": "printed", "rule": id }))["article"]["id"], id);
    }
}

#[test]
fn each_line_of_a_transcript_names_a_game_of_its_own_test() {
    let game = r#"position(#{ seats: ["guild", "ecaz"] })"#;
    let report = Page::new().ask(
        "Run",
        script(&format!(
            r#"print(0); test("a", || assert_eq({game}.turn, 2)); test("b", || assert_eq({game}.turn, 2));"#
        )),
    );
    let lines = items(&report["lines"]).filter(|line| line["kind"] == "print" || line["kind"] == "test");
    assert_eq!(json!(lines.map(|line| &line["game"]).collect::<Vec<_>>()), json!([null, 1, 2]));
}
