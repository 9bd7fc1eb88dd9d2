//! The optional modules on the board, in the forms and in the position editor.

use sandtable_core::{Faction, Journal, Setup};
use serde_json::{Value as Json, json};

use crate::page::{Page, SHARED, each, items, start, words};
use crate::secrets::all_that_is_sent;

const MODULES: [&str; 4] = ["leader_skills", "stronghold_cards", "nexus_cards", "discoveries"];

/// The Emperor is to ship. These keys replace those of a position that has something of every module.
fn journal(changes: Json) -> Journal {
    let mut keys = json!({
        "seats": ["emperor", "harkonnen"], "mode": "advanced", "modules": MODULES, "storm": 18,
        "skills": { "caid": "planetologist" },
        "stronghold_cards": { "carthag": "harkonnen" },
        "nexus_cards": { "emperor": "richese", "harkonnen": "emperor" },
        "discoveries": { "meridian": "cistern" }, "discoveries_seen": { "harkonnen": ["meridian"] },
        "locations": { "gara_kulon": "shrine" }, "ornithopter_token": "harkonnen",
    });
    keys.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    Journal::start(&Setup::position(keys)).unwrap()
}

fn emperors_page(changes: Json) -> Page {
    let mut page = Page::at_a_shared_table(&journal(changes));
    page.linked(SHARED, Faction::Emperor);
    page
}

fn compose(page: &mut Page, offer: &str, picks: Json) -> Json {
    page.compose(&json!({ "table": SHARED }), offer, picks)
}

#[test]
fn each_seat_sees_what_is_public_and_only_its_own_faces() {
    let mut page = Page::at_a_shared_table(&journal(json!({})));
    let secrets = ["seat/emperor/Nexus card", "seat/harkonnen/Nexus card", "meridian:1/Hiereg token"];
    for (seat, faces) in [
        (Faction::Emperor, ["Richese (Secret Ally)", "face down", "face down"]),
        (Faction::Harkonnen, ["face down", "Emperor (Betrayal)", "Cistern"]),
    ] {
        let scene = page.linked(SHARED, seat).watch(SHARED)["scene"].take();
        assert_eq!(secrets.map(|key| words(&scene, key)), faces.map(Some));
        for (key, said) in [
            ("seat/emperor/Leader Skill/Planetologist", "Planetologist (Caid, in front of the shield)"),
            ("seat/harkonnen/Stronghold Cards/Carthag", "Carthag"),
            ("seat/harkonnen/Discovery token", "Ornithopter"),
            ("shrine/Revealed in", "Gara Kulon"),
        ] {
            assert_eq!(words(&scene, key), Some(said));
        }
    }
}

#[test]
fn no_byte_changes_with_another_seats_nexus_card_or_an_unseen_token() {
    let other = json!({
        "nexus_cards": { "emperor": "richese", "harkonnen": "fremen" }, "discoveries": { "meridian": "jacurutu_sietch" },
    });
    let sent = |seat| [json!({}), other.clone()].map(|changes| all_that_is_sent(&journal(changes), seat));
    let ([one, another], [own, changed]) = (sent(Faction::Emperor), sent(Faction::Harkonnen));
    assert!(one == another && own != changed);
}

#[test]
fn only_a_revealed_location_is_on_the_map_and_can_be_shipped_to() {
    let mut page = emperors_page(json!({}));
    assert_eq!(each(&page.watch(SHARED)["scene"]["cast"]["map"]["territories"], "id"), ["shrine"]);
    let ship = compose(&mut page, "ship", json!({ "to": "shrine", "forces/any/normal": "2" }));
    let row = items(&ship["rows"]).find(|row| row["id"] == "to").unwrap();
    assert!(!each(&row["choices"], "id").contains(&"cistern"));
    assert_eq!(ship["quote"]["cost"], 2, "a location costs 1 a force, as a stronghold does");
}

#[test]
fn a_double_move_may_begin_with_either_territory() {
    let mut page = emperors_page(json!({ "forces": { "emperor": { "arrakeen": 2, "old_gap:10": 3 } } }));
    let scene = page.watch(SHARED);
    let pass = items(&scene["composition"]["offers"]).find_map(|offer| offer["role"].get("action")).unwrap();
    page.decide(SHARED, &scene, pass);
    for [from, also_from] in [["arrakeen", "old_gap"], ["old_gap", "arrakeen"]] {
        let composed = compose(&mut page, "move", json!({ "from": from, "also_from": also_from, "to": "basin" }));
        assert_eq!(items(&composed["quote"]["journeys"]).count(), 2, "{composed}");
    }
}

#[test]
fn a_plan_with_named_forces_is_quoted_at_once_and_the_best_plans_can_be_used() {
    let mut page = emperors_page(json!({
        "phase": "battle", "rulings": { "undialed_tokens": "in_plan" }, "skills": {}, "nexus_cards": {},
        "forces": { "emperor": { "carthag": { "normal": 4, "elite": 2 } }, "harkonnen": { "carthag": 2 } },
    }));
    let scene = page.watch(SHARED);
    if scene["composition"]["heading"]["prompt"] == "fight" {
        page.decide(SHARED, &scene, &scene["composition"]["quote"]["action"]);
    }
    let plan = compose(&mut page, "plan", json!({ "dial": "1.0" }));
    assert!(each(&plan["heading"]["lines"], "text").contains(&"Harkonnen has the Stronghold Card of Carthag."));
    assert!(plan["quote"].is_object(), "{plan}");
    let odds = page.ask("Odds", json!({ "about": { "table": SHARED }, "plan": null }));
    let best = compose(&mut page, "plan", odds["plans"][0]["picks"].clone());
    let own = page.ask("Odds", json!({ "about": { "table": SHARED }, "plan": best["quote"]["action"] }));
    assert_eq!(own["plans"][0]["plan"], odds["plans"][0]["plan"]);
}

fn layout(keys: Json, selected: &str, edit: Json) -> Json {
    Page::new().ask("Layout", json!({ "layout": { "start": start(keys), "selected": selected, "edit": edit } }))
}

#[test]
fn the_editor_of_a_game_without_the_modules_offers_nothing_of_them() {
    let layout = layout(json!({ "seats": ["emperor", "moritani"], "mode": "advanced" }), "meridian:1", Json::Null);
    let is_of_the_position = |field: &&Json| !["game", "rulings"].contains(&field["group"]["kind"].as_str().unwrap());
    let offered = json!([Vec::from_iter(items(&layout["fields"]).filter(is_of_the_position)), layout["places"]]);
    for word in ["iscover", "cistern", "great_maker", "skill", "nexus_", "stronghold_cards"] {
        assert!(!offered.to_string().contains(word), "{word}");
    }
}

#[test]
fn stronghold_cards_in_a_basic_game_point_to_the_field_that_mends_it() {
    let layout =
        layout(json!({ "seats": ["emperor", "guild"], "modules": ["stronghold_cards"] }), "basin:9", Json::Null);
    assert!(each(&layout["faults"], "text")[0].contains("choose Advanced under Rules"), "{}", layout["faults"]);
}

#[test]
fn a_selected_site_offers_the_tokens_of_its_kind() {
    let layout =
        layout(json!({ "seats": ["emperor", "guild"], "modules": ["discoveries"] }), "pasty_mesa:6", Json::Null);
    let options = |key: &str| {
        let is_it = |field: &&Json| field["group"]["kind"] == "selected" && field["path"] == json!([key, "pasty_mesa"]);
        each(&items(&layout["fields"]).find(is_it).unwrap()["control"]["options"], "label")
    };
    assert_eq!(options("locations"), ["None", "Orgiz Processing Station"]);
    assert_eq!(options("discoveries").len(), 1 + 4);
}

#[test]
fn switching_the_modules_off_takes_their_pieces_out_of_the_position() {
    let keys = json!({
        "seats": ["emperor", "guild"], "mode": "advanced", "modules": MODULES, "skills": { "caid": "mentat" },
        "stronghold_cards": { "carthag": "guild" }, "nexus_cards": { "guild": "ecaz" }, "locations": { "meridian": "shrine" },
        "forces": { "emperor": { "shrine": 2, "arrakeen": 1 } },
        "decks": { "nexus": ["choam"], "spice": ["great_maker", "old_gap"] },
    });
    let layout = layout(keys, "shrine", json!({ "set": { "path": ["modules"], "value": [] } }));
    assert_eq!(layout["faults"], json!([]));
    assert_eq!(layout["start"]["position"]["keys"]["decks"], json!({ "spice": ["old_gap"] }));
    assert_eq!(words(&layout["scene"], "arrakeen:10/Emperor"), Some("1"));
}

#[test]
fn nobody_can_tell_who_is_thinking_about_a_nexus_card() {
    // With the Guild's card the Harkonnen could take the fare, and with that of Ecaz they could do nothing.
    let [able, unable] = ["guild", "ecaz"].map(|card| {
        let mut page = emperors_page(json!({
            "seats": ["emperor", "harkonnen", "guild"], "nexus_cards": { "harkonnen": card },
        }));
        let asked = page.linked(SHARED, Faction::Guild).watch(SHARED);
        page.decide(SHARED, &asked, &json!(["pass"]));
        let scene = page.linked(SHARED, Faction::Emperor).watch(SHARED);
        let ship = compose(&mut page, "ship", json!({ "to": "basin", "forces/any/normal": "2" }));
        page.decide(SHARED, &scene, &ship["quote"]["action"])["standing"].take()
    });
    assert_eq!(able, json!({ "kind": "waiting", "words": "Waiting for the other players." }));
    assert!(!unable.to_string().contains("Harkonnen"), "{unable}");
}
