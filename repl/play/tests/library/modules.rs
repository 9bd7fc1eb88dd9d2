//! The optional modules, as someone who types sees them.

use sandtable_core::{Faction, Level, Setup};
use serde_json::{Value as Json, json};

use crate::typist::{against_bots, assert_shows_in_order, at_every_seat, transcript};

/// What the Emperor and the Guild are shown in a position, as they type these lines.
fn screen(module: &str, mut keys: Json, lines: &[&str]) -> String {
    keys["modules"] = json!([module]);
    keys.as_object_mut().unwrap().entry("seats").or_insert(json!(["emperor", "guild"]));
    keys.as_object_mut().unwrap().entry("storm").or_insert(json!(18));
    transcript(&mut at_every_seat(keys), lines)
}

#[test]
fn a_skill_is_chosen_by_name_with_its_text_in_view() {
    let keys = json!({ "phase": "revival", "dead_leaders": ["caid", "bashar", "burseg", "captain_aramsham", "hasimir_fenring"],
        "decks": { "skills": ["mentat", "warmaster"] } });
    let screen = screen("leader_skills", keys, &["revive caid", "", "1", "", "mentat", ""]);
    let parts = ["Which skill do you keep?", "Mentat", "gains 2 strength", "Warmaster", "gives Mentat to Caid"];
    assert_shows_in_order(&screen, &parts);
}

#[test]
fn a_double_move_may_begin_with_either_territory() {
    for [first, second] in [["arrakeen", "old gap"], ["old gap", "arrakeen"]] {
        let keys = json!({ "skills": { "caid": "planetologist" }, "forces": { "emperor": { "arrakeen": 2, "old_gap:10": 2 } } });
        let screen = screen("leader_skills", keys, &["pass", "move", first, second, "2", "2", "basin"]);
        assert_shows_in_order(&screen, &["Do forces come from a second territory too?", "to Basin", "[Enter: do it]"]);
    }
}

#[test]
fn a_battle_names_the_skills_and_asks_for_the_spice_bankers_spice() {
    let keys = json!({ "phase": "battle", "skills": { "caid": "spice_banker" },
        "forces": { "emperor": { "carthag": 4 }, "guild": { "carthag": 4 } } });
    let screen = screen("leader_skills", keys, &["", "1", "", "2", "caid", "3"]);
    let parts = [
        "Emperor has Spice Banker (Caid, in front of the shield).",
        "Emperor has Spice Banker (Caid, behind the shield).",
        "Caid strength 3, Spice Banker",
        "How much spice adds to the Spice Banker's strength? (0 to 3)",
        "[Enter: do it]",
    ];
    assert_shows_in_order(&screen, &parts);
}

#[test]
fn a_plan_names_its_forces_under_the_ruling_that_asks_for_them() {
    let keys = json!({ "phase": "battle", "mode": "advanced", "rulings": { "undialed_tokens": "in_plan" },
        "forces": { "emperor": { "carthag": { "normal": 4, "elite": 2 } }, "guild": { "carthag": 4 } } });
    let screen = screen("stronghold_cards", keys, &["", "1", "0", "2", "caid"]);
    assert_shows_in_order(&screen, &["How many ordinary forces does the dial stand for? (0, 2)", "[Enter: do it]"]);
}

#[test]
fn a_nexus_card_is_shown_to_its_holder_with_the_effect_that_is_open() {
    let keys = json!({ "nexus_cards": { "emperor": "richese", "guild": "emperor" }, "nexus_discards": ["ecaz"] });
    let screen = screen("nexus_cards", keys, &["mine"]);
    let parts =
        ["Your Nexus card is Richese (Secret Ally).", "Nexus card Richese (Secret Ally) -", "Nexus discards Ecaz"];
    assert_shows_in_order(&screen, &parts);
    assert!(!screen.contains("Betrayal"), "{screen}");
}

#[test]
fn traitor_cards_are_given_back_one_by_one() {
    let keys = json!({ "phase": "mentat", "nexus_cards": { "emperor": "harkonnen" },
        "traitors": { "emperor": ["caid", "bashar"] } });
    let screen = screen("nexus_cards", keys, &["1", "", "caid", "bashar"]);
    let parts =
        ["Which Traitor card do you give back?", "Which besides Caid?", "into the Traitor deck", "[Enter: do it]"];
    assert_shows_in_order(&screen, &parts);
}

#[test]
fn the_storm_is_shortened_in_words() {
    let keys = json!({ "phase": "storm", "turn": 2, "next_storm": 3, "mode": "advanced",
        "locations": { "meridian": "ecological_testing_station" },
        "forces": { "emperor": { "ecological_testing_station": 1 } } });
    let screen = screen("discoveries", keys, &["1", "shorter"]);
    let quote = format!("has the storm move {} sectors", 3 - 1);
    assert_shows_in_order(&screen, &["How do you change the storm's move?", "Longer by one sector", &quote]);
}

#[test]
fn a_location_is_shipped_to_by_name_and_a_token_is_known_only_to_who_has_seen_it() {
    let keys = json!({ "seats": ["emperor", "harkonnen"], "locations": { "gara_kulon": "shrine" },
        "discoveries": { "meridian": "cistern", "pasty_mesa": "spice_stash" },
        "discoveries_seen": { "emperor": ["meridian"], "harkonnen": ["pasty_mesa"] } });
    let screen = screen("discoveries", keys, &["mine", "ship", "shrine", "2"]);
    assert_shows_in_order(&screen, &["Cistern, in Meridian.", "inside Gara Kulon", "ships 2 forces", "to Shrine"]);
    assert!(screen.contains("Smuggler token (unseen)") && !screen.contains("Stash"), "{screen}");
}

#[test]
fn in_the_shrine_a_truthtrance_is_offered_as_a_karama() {
    let keys = json!({ "locations": { "gara_kulon": "shrine" }, "forces": { "emperor": { "shrine": 1 } },
        "hands": { "emperor": ["truthtrance"] } });
    let screen = screen("discoveries", keys, &["play truthtrance", "0"]);
    assert_shows_in_order(&screen, &["or as a Karama", "Ask about what?", "Play it as a Karama"]);
}

#[test]
fn in_the_shrine_either_card_stops_the_game_just_where_a_karama_would() {
    let headings = |card: &str, place: &str| {
        let keys = json!({
            "seats": ["emperor", "harkonnen", "atreides"], "modules": ["discoveries"], "phase": "bidding", "storm": 18,
            "locations": { "meridian": "shrine" }, "forces": { "emperor": { place: 1 } }, "hands": { "emperor": [card] },
        });
        let lines = [["stops karama"].as_slice(), &["pass"; 8]].concat();
        let screen = transcript(&mut against_bots(Setup::position(keys), Faction::Emperor, Level::Easy), &lines);
        Vec::from_iter(screen.lines().filter(|line| line.starts_with("Emperor: ")).map(String::from))
    };
    let usual = headings("karama", "polar_sink");
    assert!(usual.iter().any(|heading| heading.contains("a chance to stop")), "{usual:?}");
    assert_eq!([headings("karama", "shrine"), headings("truthtrance", "shrine")], [usual.clone(), usual]);
}
