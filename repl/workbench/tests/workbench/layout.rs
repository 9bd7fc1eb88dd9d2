//! Laying out a position.

use sandtable_core::{Faction, Module, Named};
use serde_json::{Value as Json, json};

use crate::page::{Page, each, items, start, words};

fn edit(page: &mut Page, start: &Json, selected: Option<&str>, edit: Json) -> Json {
    page.ask("Layout", json!({ "layout": { "start": start, "selected": selected, "edit": edit } }))
}

fn brush(faction: &str, by: i32) -> Json {
    json!({ "brush": { "kind": { "forces": [faction, "normal"] }, "by": by } })
}

#[test]
fn forces_that_are_put_down_come_from_the_homeworld() {
    let empty = start(json!({ "seats": ["atreides", "harkonnen"] }));
    let layout = edit(&mut Page::new(), &empty, Some("basin:9"), brush("atreides", 5));
    let forces = ["basin:9/Atreides", "caladan/Atreides"].map(|key| words(&layout["scene"], key));
    assert_eq!((forces, &layout["faults"]), ([Some("5"), Some("15")], &json!([])));
}

#[test]
fn a_fault_is_shown_in_its_place_and_the_board_is_still_drawn() {
    let keys = json!({ "seats": ["atreides", "harkonnen", "guild"], "forces": { "atreides": { "carthag": 1 }, "guild": { "carthag": 1 } } });
    let layout = edit(&mut Page::new(), &start(keys), Some("carthag:11"), brush("harkonnen", 1));
    assert_eq!(layout["faults"][0]["places"], json!(["carthag:11"]), "{}", layout["faults"]);
    assert_eq!(words(&layout["scene"], "carthag:11/Harkonnen"), Some("1"));
}

#[test]
fn every_field_of_every_faction_takes_a_value_that_it_offers() {
    let mut page = Page::new();
    for seats in Faction::ALL.chunks(6) {
        let start = start(json!({ "seats": seats, "mode": "advanced", "modules": Module::ALL }));
        let fields = edit(&mut page, &start, Some("arrakeen:10"), Json::Null)["fields"].take();
        for field in items(&fields).filter(|field| field["group"]["kind"] != "rulings") {
            let control = &field["control"];
            let last_option = items(&control["options"]).last().map(|option| option["value"].clone());
            let value = match (control["kind"].as_str().unwrap(), last_option) {
                ("toggle", _) => control["when_on"].clone(),
                ("number", _) => json!(control["least"].as_u64().unwrap() + 1),
                ("one", Some(option)) => option,
                (_, option) => json!(Vec::from_iter(option)),
            };
            let set = json!({ "set": { "path": field["path"], "value": value } });
            let layout = edit(&mut page, &start, Some("arrakeen:10"), set);
            // The value may well break a rule, but it must be one that a position understands.
            let faults = each(&layout["faults"], "text").join(" ");
            let is_misread =
                ["unknown", "did you mean", "expected", "invalid"].iter().any(|it| faults.to_lowercase().contains(it));
            assert!(!is_misread, "{} = {value}: {faults}", field["path"]);
        }
    }
}
