//! With `--seat`, the bytes of the page depend on nothing that the seat did not see.

use sandtable_core::{Faction, Named};
use serde_json::{Value as Json, json};

use super::{crowded, items, new_game, page, page_of, play, replay, steps};
use crate::desk::Desk;

/// The same public play, over other secrets and under another name.
fn scenario(name: &str, seed: u64, spice: u16, card: &str, traitor: &str, terror: &str, value: u8) -> String {
    let (nexus_card, token) = if value == 3 { ("fremen", "cistern") } else { ("tleilaxu", "shrine") };
    format!(
        r#"test("{name}", || {{
            let g = position(#{{
                seats: ["richese", "guild", "moritani", "bene_gesserit"], mode: "advanced", seed: {seed},
                modules: ["homeworlds", "nexus_cards", "discoveries"],
                nexus_cards: #{{ moritani: "{nexus_card}" }},
                discoveries: #{{ meridian: "{token}" }}, discoveries_seen: #{{ moritani: ["meridian"] }},
                forces: #{{ guild: #{{ carthag: 5 }} }},
                spice: #{{ richese: {spice} }},
                hands: #{{ moritani: ["{card}"], guild: ["baliset"] }},
                traitors: #{{ moritani: ["{traitor}"] }},
                terror: #{{ sietch_tabr: ["{terror}"] }},
                prediction: #{{ faction: "guild", turn: {value} }},
            }});
            g.act("richese", ship(#{{ to: "arrakeen", no_field: {value} }}));
            g.skip_to("mentat");
            assert_eq(g.seat("richese").spice >= {spice} - 1, true);
        }});"#
    )
}

#[test]
fn games_that_differ_only_in_the_secrets_of_others_give_the_same_bytes() {
    let one = scenario("Moritani hides Hajr", 987_654_321, 4321, "hajr", "alia", "robbery", 3);
    let other = scenario("another name", 5, 1234, "kulon", "esmar_tuek", "sabotage", 5);
    let pages = |flags| [&one, &other].map(|script| page(Desk::new().write("a.rhai", script), "a.rhai", flags));

    let [seen, twin] = pages(&["--seat", "guild"]);
    assert!(seen == twin);
    assert!(seen.contains("Baliset") && seen.contains("Only what Guild saw"));

    let [whole, _] = pages(&[]);
    for secret in [
        "Fremen (Secret Ally)",
        "Cistern",
        "Hajr",
        "hajr",
        "4321",
        "Alia",
        "Robbery",
        "Guild on turn 3",
        r#""title":"No-Field","words":"3""#,
    ] {
        assert!(whole.contains(secret), "{secret} is not in the page that has everything");
        assert!(!seen.contains(secret), "{secret} is in the Guild's page");
    }
    assert!(!whole.contains("987654321") && !seen.contains("987654321"));
}

#[test]
fn another_seats_secret_action_is_told_once() {
    let script = r#"
        let g = position(#{ seats: ["richese", "guild", "moritani"], mode: "advanced", hands: #{ guild: ["karama"] } });
        g.act("richese", ship(#{ to: "arrakeen", no_field: 3 }));
        g.skip_to("mentat");
        g.act("moritani", power("terror.place", #{ token: "robbery", to: "carthag" }));"#;
    let replay = replay(&page(Desk::new().write("a.rhai", script), "a.rhai", &["--seat", "guild"]));
    let lines: Vec<_> = steps(&replay, 0).into_iter().flat_map(|step| items(&step["lines"])).collect();
    for deed in ["No-Field to Arrakeen", "Terror token in Carthag"] {
        let telling: Vec<_> = lines.iter().filter(|line| line["text"].as_str().unwrap().contains(deed)).collect();
        assert_eq!(telling.len(), 1, "{telling:?}");
    }
}

#[test]
fn dealing_afresh_what_the_seat_cannot_see_changes_no_byte() {
    let mut journal = crowded();
    for (round, seat) in (0..).zip(journal.game().seats()) {
        let twin = journal.reshuffled(seat, round);
        assert_eq!(twin.game(), &journal.game().reshuffled(seat, round));
        let flags = ["--seat", seat.id()];
        assert!(page_of(&twin, &flags) == page_of(&journal, &flags), "{seat} can tell");
        if round == 0 {
            assert!(page_of(&twin, &[]) != page_of(&journal, &[]));
        }
        play(&mut journal, round, 40 * (round + 1), |_| {});
    }
}

#[test]
fn nor_does_garbling_the_setup_and_every_event_that_the_seat_did_not_see() {
    let seats = ["atreides", "harkonnen", "fremen", "ixians", "richese", "moritani"];
    let mut journal = new_game(json!({ "seats": seats, "mode": "advanced", "seed": 4 }));
    play(&mut journal, 4, 400, |_| {});

    let mut save: Json = serde_json::from_str(&journal.to_json()).unwrap();
    save["setup"] = json!({});
    for (event, saved) in journal.events().zip(save["events"].as_array_mut().unwrap()) {
        // A pending action is checked against its declaration as the save is loaded, and a pass is secret by its kind.
        let must_stay = ["declared", "passed"].iter().any(|kind| saved["what"].get(kind).is_some());
        if !event.is_for(Some(Faction::Fremen)) && !must_stay {
            (saved["turn"], saved["what"]) = (json!(9), json!({ "term": { "text": "garbled" } }));
        }
    }
    let desk = Desk::new();
    desk.write("game.json", &save.to_string());
    assert!(page(&desk, "game.json", &["--seat", "fremen"]) == page_of(&journal, &["--seat", "fremen"]));
    assert!(page(&desk, "game.json", &[]).contains("Garbled"));
}
