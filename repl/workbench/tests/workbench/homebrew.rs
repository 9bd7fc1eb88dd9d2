//! Factions, places, cards and tokens that a variant adds, in every part of the workbench.

use sandtable_core::{Faction, Journal, Setup};
use sandtable_scripting::{Bundle, Limits, compile_variant};
use sandtable_workbench::MemoryShelf;
use serde_json::{Value as Json, json};

use crate::page::{Page, SHARED, each, items, start, words};
use crate::pointer::Pointer;
use crate::secrets::all_that_is_sent;

fn under(variants: &[&str], keys: Json) -> Json {
    let variants: Vec<_> = variants.iter().map(|name| json!({ "name": name, "text": null })).collect();
    json!({ "position": { "keys": keys, "variant": variants } })
}

fn from(start: &Json, line: &[Json]) -> Json {
    json!({ "start": start, "line": line, "at": line.len() })
}

fn edited(page: &mut Page, start: &Json, edit: Json, scripts: &Json) -> Json {
    page.ask(
        "Layout",
        json!({ "layout": { "start": start, "selected": "red_wall", "edit": edit, "scripts": scripts } }),
    )
}

fn set(page: &mut Page, layout: &Json, path: &[&str], value: Json) -> Json {
    edited(page, &layout["start"], json!({ "set": { "path": path, "value": value } }), &json!([]))
}

fn field<'a>(layout: &'a Json, group: &str, path: &[&str]) -> &'a Json {
    let is_it = |field: &&Json| field["group"]["kind"] == group && field["path"] == json!(path);
    &items(&layout["fields"]).find(is_it).unwrap_or_else(|| panic!("there is no field {path:?}"))["control"]
}

fn play_at_random(variants: &[&str], seats: &[&str], seed: u64) {
    let (mut page, mut pointer) = (Page::with(MemoryShelf::seeded(seed)), Pointer(seed << u32::BITS));
    let start = under(variants, json!({ "seats": seats, "mode": "advanced", "phase": "setup" }));
    let table = json!({ "from": from(&start, &[]), "bots": { seats[seats.len() - 1]: "easy" }, "seating": "together" });
    let table = page.ask("NewTable", json!({ "table": table }))["id"].as_str().unwrap().to_owned();
    let (about, mut scene) = (json!({ "table": table }), page.watch(&table));
    while scene["standing"]["kind"] == "asked" {
        let action = pointer.action(&mut page, &about, &scene["composition"]);
        // The lane turns to another variant, whose faction has the same number.
        page.ask("Sheets", json!({ "about": { "variant": { "files": [], "path": "schemers" } } }));
        scene = page.decide(&table, &scene, &action);
        assert_eq!(scene["objections"], json!([]), "seed {seed}: {action}");
    }
    assert_eq!(scene["standing"]["kind"], "ended", "seed {seed}: {}", scene["standing"]);
    assert_eq!(each(&scene["scene"]["cast"]["seats"], "id"), seats);

    let replay = page.ask("Replay", json!({ "about": about }));
    assert!(!replay.to_string().contains("an added "), "seed {seed}");
    for rule in replay["games"][0]["rules"].as_object().unwrap().keys() {
        page.ask("Why", json!({ "about": about, "rule": rule }));
    }
}

#[test]
fn the_three_bundled_factions_play_whole_games_by_their_controls() {
    let rounds = std::env::var("SANDTABLE_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    for seed in 0..rounds {
        play_at_random(&["reavers", "zensunni", "schemers"], &["schemers", "reavers", "zensunni", "harkonnen"], seed);
        play_at_random(&["zensunni"], &["guild", "zensunni"], seed);
    }
}

#[test]
fn no_byte_that_a_seat_is_sent_changes_with_anothers_secret_slot_or_token() {
    let script = Bundle(sandtable_scenarios::FILES).find("schemers").unwrap();
    let journal = |rival: &str, face: u8| {
        let keys = json!({
            "seats": ["emperor", "schemers", "guild"],
            "slots": { "rival": { "schemers": rival } },
            "tokens": [{ "token": "snare", "place": "carthag", "faction": "schemers", "number": face, "face_down": true }],
        });
        let variant = compile_variant(&script, Limits::default()).unwrap();
        Journal::start(&Setup::position(keys).with_variant(variant)).unwrap()
    };
    let (one, other) = (journal("guild", 1), journal("emperor", 0));
    for seat in [Faction::Emperor, Faction::Guild] {
        assert!(all_that_is_sent(&one, seat) == all_that_is_sent(&other, seat), "{seat} can tell");
    }

    let mut page = Page::at_a_shared_table(&one);
    let key = "carthag:11/Schemers Snare";
    assert_eq!(words(&page.watch(SHARED)["scene"], key), Some("face down"));
    let own = page.linked_by_id(SHARED, "schemers").watch(SHARED)["scene"].take();
    assert_eq!(words(&own, key), Some("face down, hiding 1"));
    assert!(items(&own["knowledge"]).any(|item| item["key"] == "seat/schemers/Rival" && item["words"] == "Guild"));
    assert!(
        page.linked_by_id(SHARED, "reavers")
            .refusal("Watch", json!({ "table": SHARED, "digest": "" }))
            .contains("reavers")
    );
}

#[test]
fn choosing_a_variant_seats_its_faction_and_dropping_it_clears_what_it_brought() {
    let mut page = Page::new();
    let six = ["atreides", "harkonnen", "fremen", "emperor", "guild", "bene_gesserit"];
    let layout = json!({ "start": start(json!({ "seats": six })) });
    let layout = set(&mut page, &layout, &["variant"], json!(["reavers", "zensunni", "schemers"]));
    assert_eq!(
        each(&layout["scene"]["cast"]["seats"], "id"),
        ["atreides", "harkonnen", "fremen", "reavers", "zensunni", "schemers"]
    );
    assert_eq!(field(&layout, "game", &["params", "bounty"])["value"], 1);
    assert_eq!(layout["scene"]["cast"]["map"]["spots"]["red_wall"]["name"], "Red Wall Sietch, inside Pasty Mesa 7");

    let options = &field(&layout, "selected", &["tokens"])["options"];
    let snare = items(options).find(|it| it["label"] == "Schemers Snare in Red Wall Sietch, face down").unwrap();
    let mut layout = set(&mut page, &layout, &["tokens"], json!([snare["value"]]));
    for (path, value) in [
        (&["tokens", "0", "number"][..], json!(1)),
        (&["params", "bounty"], json!(3)),
        (&["slots", "rival", "schemers"], json!("reavers")),
        (&["removed_forces", "zensunni", "normal"], json!(2)),
        (&["forces", "zensunni", "red_wall", "normal"], json!(3)),
    ] {
        assert!(items(&layout["fields"]).any(|field| field["path"] == json!(path)), "{path:?}");
        layout = set(&mut page, &layout, path, value);
        assert_eq!(layout["faults"], json!([]), "{path:?}");
    }
    let scene = &layout["scene"];
    assert_eq!(words(scene, "red_wall/Schemers Snare"), Some("face down, hiding 1"));
    assert_eq!(words(scene, "red_wall/Zensunni"), Some("3"));
    assert_eq!(words(scene, "seat/zensunni/Out of the game"), Some("2"));
    assert_eq!(words(scene, "poritrin/Population"), Some(format!("{} (high from 3)", 10 - 2 - 3).as_str()));
    assert!(items(&scene["about"]).any(|line| line == "Parameter `bounty` is 3"));

    let layout = set(&mut page, &layout, &["variant"], json!([]));
    assert_eq!(layout["start"], start(json!({ "seats": ["atreides", "harkonnen", "fremen"], "forces": {} })));
}

fn own_scripts(spice: &str) -> Json {
    let main = r#"import "parts" as parts;
fn variant() {
    #{
        patch: #{ arrakeen: #{ name: "Old Town" } },
        factions: #{ nomads: #{ name: "Nomads", spice: SPICE, free_revival: 1, leaders: parts::leaders(), replaces: "fremen" } },
    }
}"#;
    json!([
        { "path": "mine/nomads.rhai", "text": main.replace("SPICE", spice) },
        { "path": "mine/parts.rhai", "text": "fn leaders() { #{ ode: #{ strength: 3 } } }" },
        { "path": "mine/diary.rhai", "text": "// Not imported." },
    ])
}

#[test]
fn a_users_own_variant_brings_its_imports_and_follows_its_script() {
    let mut page = Page::new();
    let choose = json!({ "set": { "path": ["variant"], "value": [{ "own": "mine/nomads.rhai" }] } });
    let layout = edited(&mut page, &start(json!({ "seats": ["fremen", "atreides"] })), choose, &own_scripts("7"));
    assert_eq!(each(&layout["scene"]["cast"]["seats"], "id"), ["nomads", "atreides"]);
    assert_eq!(words(&layout["scene"], "seat/nomads/Spice"), Some("7"));
    assert_eq!(each(&layout["scene"]["cast"]["map"]["territories"], "name"), ["Old Town"]);

    // The link opens in a workbench that has none of the scripts.
    let ship = json!({ "act": ["nomads", ["ship", { "to": "arrakeen", "forces": 2 }]] });
    let link = page.ask("Link", json!({ "linked": { "title": "", "study": from(&layout["start"], &[ship]) } }));
    let mut other = Page::new();
    let opened = other.ask("OpenLink", json!({ "link": link }));
    let script = opened["script"].as_str().unwrap();
    assert!(script.contains("fn variant()") && script.contains("fn leaders()") && !script.contains("Not imported"));
    let shown = other.ask("Study", json!({ "study": opened["study"], "sight": "nomads", "actor": null }));
    assert_eq!(shown["fault"], Json::Null);
    assert_eq!(words(&shown["scene"], "seat/nomads/Spice"), Some((7 - 2).to_string().as_str()));
    let test = other.ask("StudyScript", json!({ "study": opened["study"], "name": "study", "purpose": "test" }));
    assert!(test["text"].as_str().unwrap().contains(r#"variant: "mine/nomads.rhai""#), "{test}");

    assert_eq!(edited(&mut page, &layout["start"], Json::Null, &own_scripts("7"))["is_outdated"], false);
    assert_eq!(edited(&mut page, &layout["start"], Json::Null, &own_scripts("9"))["is_outdated"], true);
    let fresh = edited(&mut page, &layout["start"], json!("refresh"), &own_scripts("9"));
    assert_eq!(words(&fresh["scene"], "seat/nomads/Spice"), Some("9"));

    let broken = edited(&mut page, &layout["start"], json!("refresh"), &own_scripts("-1, forcse: 3"));
    assert_eq!(each(&broken["faults"], "text"), ["The variant cannot be used."]);
    let places: Vec<_> =
        items(&broken["mistakes"]).map(|it| json!([it["place"]["path"], it["place"]["line"]])).collect();
    assert_eq!(places, vec![json!(["mine/nomads.rhai", 5]); 2], "{}", broken["mistakes"]);
    assert_eq!(broken["start"]["position"]["keys"]["seats"], json!(["nomads", "atreides"]));
}

#[test]
fn a_request_is_never_read_by_the_catalog_of_the_one_before() {
    let mut page = Page::new();
    let study = |variant: &str| from(&under(&[variant], json!({ "seats": [variant, "guild"] })), &[]);
    for (variant, other) in [("reavers", "schemers"), ("schemers", "reavers"), ("reavers", "schemers")] {
        let shown = page.ask("Study", json!({ "study": study(variant), "sight": other, "actor": variant }));
        assert_eq!(shown["composition"]["seat"], variant);
        assert!(words(&shown["scene"], "seat/guild/Spice").is_some(), "{other} has no sight of this game");
        assert!(page.refusal("Why", json!({ "about": "printed", "rule": variant })).starts_with("There is no rule"));
    }
}

#[test]
fn added_factions_have_marks_and_colours_of_their_own() {
    let faction =
        |id: &str| format!("{id}: #{{ spice: 1, free_revival: 1, leaders: #{{ {id}_chief: #{{ strength: 1 }} }} }}");
    let ids = ["emmets", "emirs", "ecru", "bold_guard"];
    let text = format!("fn variant() {{ #{{ factions: #{{ {} }} }} }}", ids.map(faction).join(", "));
    let mut page = Page::new();
    let sheets = page.ask(
        "Sheets",
        json!({ "about": { "variant": { "files": [{ "path": "v.rhai", "text": text }], "path": "v.rhai" } } }),
    );
    let printed = page.ask("Welcome", json!({}))["factions"].take();
    let all: Json = items(&printed).chain(items(&sheets["factions"]).map(|it| &it["livery"])).cloned().collect();
    for field in ["mark", "colour"] {
        assert_eq!(std::collections::BTreeSet::from_iter(each(&all, field)).len(), 12 + 4, "{field}");
    }
}

#[test]
fn a_sheet_and_the_rules_have_the_patched_numbers() {
    let mut page = Page::new();
    let patch = json!({ "zensunni": { "spice": 9 }, "naib_orso": { "strength": 7 }, "poritrin": { "high_battle": 5 } });
    let start = under(&["zensunni"], json!({ "seats": ["zensunni", "guild"], "patch": patch }));
    let about = json!({ "study": { "study": from(&start, &[]), "sight": null, "actor": null } });
    let sheet = page.ask("Sheets", json!({ "about": about }))["factions"][0].take();
    assert_eq!(
        json!([sheet["spice"], sheet["leaders"][0], sheet["world"]["high"]["battle"]]),
        json!([9, ["Naib Orso", 7], 5])
    );
    assert_eq!(sheet["start"], format!("4 in Red Wall Sietch, {} in reserve.", 10 - 4));
    let headings: Vec<_> = items(&sheet["advantages"]).map(|section| &section[0]).collect();
    assert_eq!(headings, ["Advantages", "Borrowed advantages", "Alliance", "Special Karama power"]);
    assert_eq!(sheet["advantages"][0][1][0]["terms"], "A Karama stops it for one battle.");
    assert_eq!(sheet["world"]["low"]["population"], json!([0, 3 - 1]));

    for (words, said) in
        [("naib orso", "strength is 7"), ("red wall sietch", "inside Pasty Mesa 7"), ("zensunni", "Poritrin")]
    {
        let found = page.ask("Search", json!({ "about": about, "words": words }));
        assert!(found[0]["text"].as_str().unwrap().contains(said), "{}", found[0]);
    }
    assert_eq!(page.ask("Chapters", json!({ "about": about }))[0]["title"], "This variant");
}

#[test]
fn a_longer_game_can_be_laid_out_and_skipped_through_past_the_tenth_turn() {
    let mut page = Page::new();
    let start =
        start(json!({ "seats": ["atreides", "harkonnen"], "patch": { "game.length": { "turns": 15 } }, "turn": 14 }));
    assert_eq!(field(&edited(&mut page, &start, Json::Null, &json!([])), "moment", &["turn"])["most"], 15);
    let shown = page.ask("Study", json!({ "study": from(&start, &[]), "sight": null, "actor": null }));
    assert!(each(&shown["skips"], "label").contains(&"Storm, turn 15"));
}
