//! Which games a page holds, what its steps say, and what the command refuses.

use std::fs;

use sandtable_core::Rule;
use serde_json::{Value as Json, json};

use super::{crowded, items, new_game, page, page_of, replay, steps, whole_game};
use crate::desk::Desk;

const THREE_GAMES: &str = r#"
    test("Guild ships", || {
        let g = position(#{ seats: ["guild", "emperor"] });
        g.act("guild", ship(#{ to: "carthag", forces: 2 }));
        assert_eq(g.fork().turn, 2);
    });
    test("Fremen wait", || assert_eq(position(#{ seats: ["fremen", "emperor"] }).turn, 2));
"#;

fn titles(page: &str) -> Vec<String> {
    items(&replay(page)["games"]).map(|game| game["title"].as_str().unwrap().into()).collect()
}

#[test]
fn a_step_has_its_events_with_their_rules_and_the_passes_before_it() {
    let replay = replay(&page(&Desk::new(), "invasion", &[]));
    let lines = |step: &Json| items(&step["lines"]).cloned().collect::<Vec<_>>();
    let step_with = |words: &str| {
        let found = steps(&replay, 0).into_iter().find(|step| lines(step).iter().any(|it| it["text"] == words));
        found.unwrap_or_else(|| panic!("no step says {words}"))
    };

    let shipment = step_with("Harkonnen ships 6 forces from Giedi Prime to Caladan");
    assert_eq!((&shipment["turn"], &shipment["phase"]), (&json!(2), &json!("Shipment and Movement")));
    assert_eq!(shipment["journeys"], json!([{ "faction": "harkonnen", "from": "giedi_prime", "to": "caladan" }]));
    assert_eq!(lines(shipment).iter().filter(|line| line["text"].to_string().contains("to Caladan")).count(), 1);
    let flip = lines(shipment).pop().unwrap();
    assert_eq!(flip["text"], "Giedi Prime turns low: population 4");
    assert_eq!(flip["rules"], json!(["homeworld.flip"]));
    let rule = &replay["rules"][replay["games"][0]["rules"]["homeworld.flip"].as_u64().unwrap() as usize];
    assert_eq!(rule["text"], Rule::HOMEWORLD_FLIP.text());

    let fight = lines(step_with("Harkonnen fights Atreides on Caladan"));
    assert_eq!(fight[0]["text"], "Passed: Harkonnen (move); Atreides (ship, move)");
    let plan = lines(step_with("Atreides seals its plan: dial 4, Gurney Halleck, Snooper"));
    assert_eq!(plan[0]["known_to"], "Atreides");
}

#[test]
fn an_action_that_was_declared_and_went_through_is_told_once() {
    let script = r#"
        let g = position(#{ seats: ["guild", "emperor"], hands: #{ emperor: ["karama"] } });
        g.declare("guild", ship(#{ to: "carthag", forces: 2 }));
        g.fork().step();"#;
    let replay = replay(&page(Desk::new().write("a.rhai", script), "a.rhai", &[]));
    let actions = |game| {
        let lines = steps(&replay, game).into_iter().flat_map(|step| items(&step["lines"]));
        lines.filter(|line| line["tone"] == "action").map(|line| line["text"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(actions(0), ["Declared: Guild ships 2 forces from Junction to Carthag"]);
    assert_eq!(actions(1), ["Guild ships 2 forces from Junction to Carthag"]);
}

#[test]
fn the_page_holds_every_game_of_a_scenario_unless_a_flag_picks() {
    let desk = Desk::new();
    desk.write("é a.rhai", THREE_GAMES);
    let titles = |flags| titles(&page(&desk, "é a.rhai", flags));
    assert_eq!(titles(&[]), ["Game 1: Guild ships", "Game 2: Guild ships (a fork)", "Game 3: Fremen wait"]);
    assert_eq!(titles(&["--game", "2"]), ["Game 2: Guild ships (a fork)"]);
    assert_eq!(titles(&["--game", "fremen"]), ["Game 3: Fremen wait"]);
    assert_eq!(titles(&["--seat", "Fremen"]), ["Game 3"]);
}

#[test]
fn json_says_what_was_written() {
    let desk = Desk::new();
    desk.write("a.rhai", THREE_GAMES);
    let result = desk.run(&["report", "a.rhai", "-o", "a.html", "--seat", "fremen", "--format", "json"]).json();
    let games = json!([{ "number": 3, "title": "Game 3", "steps": 1 }]);
    assert_eq!(
        result,
        json!({ "page": "a.html", "bytes": desk.read("a.html").len(), "seat": "fremen", "games": games })
    );
}

#[test]
fn a_failing_scenario_is_shown_as_far_as_it_got() {
    let desk = Desk::new();
    desk.write("a.rhai", &THREE_GAMES.replace("fork().turn, 2", "turn, 3"));
    desk.run(&["report", "a.rhai", "-o", "a.html"]).ends(1).complains("a.rhai:5:");
    assert_eq!(titles(&desk.read("a.html")), ["Game 1: Guild ships (the test failed)", "Game 2: Fremen wait"]);

    desk.write("b.rhai", "let g = ;").run(&["report", "b.rhai", "-o", "b.html"]).ends(1).complains("b.rhai:1:");
    assert!(!desk.path("b.html").exists());
}

#[test]
fn a_save_is_known_by_its_content_however_an_editor_left_it() {
    let (desk, journal) = (Desk::new(), crowded());
    let save: Json = serde_json::from_str(&journal.to_json()).unwrap();
    desk.write("game.txt", &format!("\u{feff}{save:#}").replace('\n', "\r\n"));
    assert!(page(&desk, "game.txt", &[]) == page_of(&journal, &[]));
}

#[test]
fn a_table_is_shown_from_its_start_and_is_not_written_to() {
    let desk = Desk::new();
    desk.run(&["play", "--table", "t", "--from", "invasion", "--at-end", "--seat", "harkonnen", "--carry-on"]).ends(0);
    let stored = fs::read(desk.path("t")).unwrap();
    let [table, scenario] = ["t", "invasion"].map(|file| replay(&page(&desk, file, &[])));
    assert_eq!(steps(&table, 0)[..9], steps(&scenario, 0)[..9]);
    assert!(fs::read(desk.path("t")).unwrap() == stored);
}

#[test]
fn the_page_says_how_the_rules_were_changed() {
    let keys = json!({
        "seats": ["guild", "choam"],
        "rulings": { "occupied_side": "forced_low" },
        "patch": { "tupile": { "high_from": 8 } },
    });
    let replay = replay(&page_of(&new_game(keys), &[]));
    let game = &replay["games"][0];
    assert_eq!(game["about"][0], "Basic with Homeworlds");
    assert!(game["about"][2].as_str().unwrap().starts_with("Ruling `occupied_side` is `forced_low`: "));
    assert_eq!(game["about"][3], "Patch: `high_from` of `tupile` is 8");
    let tupile = items(&replay["items"]).find(|item| item["key"] == "tupile/Population").unwrap();
    assert!(tupile["words"].as_str().unwrap().ends_with("(high from 8)"));
}

#[test]
fn a_step_costs_the_page_few_bytes() {
    let page = page_of(&whole_game(), &[]);
    let steps = steps(&replay(&page), 0).len();
    assert!(page.len() < 150_000 + 700 * steps, "{} bytes for {steps} steps", page.len());
}

#[test]
fn what_cannot_be_shown_is_refused_and_nothing_is_lost() {
    let (desk, save) = (Desk::new(), crowded().to_json());
    desk.write("a.rhai", THREE_GAMES).write("none.rhai", "print(1);").write("page.html", "kept");
    let forks = r#"
        let g = position(#{ seats: ["guild", "emperor"] });
        g.skip_to("mentat", 9);
        for i in 0..8000 { g.fork(); }"#;
    desk.write("forks.rhai", forks);
    desk.write("cut.json", &save[..save.len() / 2]);
    desk.write("edited.json", &save.replacen(r#""storm":1,"#, r#""storm":2,"#, 1));
    desk.write("forged.json", &save.replace(r#""changes":[{"events":"#, r#""changes":[{"events":99999999999"#));
    for (arguments, complaint) in [
        (&["missing.rhai"][..], "no file `missing.rhai`"),
        (&["none.rhai"], "makes no game"),
        (&["forks.rhai"], "pick fewer with --game"),
        (&["cut.json"], "the save cannot be loaded"),
        (&["edited.json"], "has been edited"),
        (&["forged.json"], "has been edited"),
        (&["a.rhai", "--game", "4"], "Game 3: Fremen wait"),
        (&["a.rhai", "--seat", "ecaz"], "Ecaz is not playing; the seats are fremen, emperor, guild"),
        (&["a.rhai", "--seat", "giuld"], "did you mean \"guild\""),
    ] {
        desk.run(&[&["report", "-o", "page.html"], arguments].concat()).ends(2).complains(complaint);
    }
    desk.run(&["report", "a.rhai", "-o", "./a.rhai"]).ends(2).complains("would replace a.rhai");
    desk.run(&["report", "a.rhai", "-o", "no/such/folder.html"]).ends(2).complains("cannot write");
    assert_eq!((desk.read("page.html"), desk.read("a.rhai")), ("kept".into(), THREE_GAMES.into()));
}

#[test]
fn each_game_of_a_page_keeps_the_names_of_its_own_variant() {
    let desk = Desk::new();
    let game = |id: &str| format!(r#"position(#{{ seats: ["{id}", "guild"], variant: "{id}" }});"#);
    desk.write("two.rhai", &(game("zensunni") + &*game("reavers")));
    let both = super::replay(&super::page(&desk, "two.rhai", &[]));
    for (game, id, name) in [(0, "zensunni", "Zensunni"), (1, "reavers", "Reavers")] {
        let seat = &both["games"][game]["cast"]["seats"][0];
        assert_eq!([&seat["id"], &seat["name"]], [id, name]);
        let mut laid_out = super::pooled(&both["items"], &both["games"][game]["moments"][0]["come"]);
        assert!(laid_out.any(|item| item["title"] == name && item["look"]["faction"] == id));
    }

    let own = super::replay(&super::page(&desk, "two.rhai", &["--seat", "reavers"]));
    assert_eq!((&own["sight"], super::items(&own["games"]).count()), (&"Only what Reavers saw".into(), 1));
    assert!(!own.to_string().contains("seat/guild/Spice"));
}
