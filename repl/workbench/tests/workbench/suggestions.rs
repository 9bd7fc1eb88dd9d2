//! What a bot would do, and why.

use sandtable_core::Faction::{Atreides, Harkonnen};
use sandtable_core::{Bot, Journal, Level, Setup};
use serde_json::json;

use crate::page::{Page, SHARED, each, study};

#[test]
fn a_seat_is_given_a_hard_bots_action_and_reason() {
    let journal = Journal::start(&Setup::new_game_of([Atreides, Harkonnen])).unwrap();
    let advice = Bot::new(Level::Hard, 0).advise(&journal.game().view(Atreides));
    let (mut page, about) = (Page::at_a_shared_table(&journal), json!({ "about": { "table": SHARED } }));
    let scene = page.linked(SHARED, Atreides).watch(SHARED);

    let card = page.ask("Suggest", about);
    assert_eq!((&card["quote"]["action"], &card["reason"]), (&json!(advice.action), &json!(advice.reason)));
    assert_eq!(page.watch(SHARED), scene);
    assert_ne!(page.decide(SHARED, &scene, &card["quote"]["action"])["stamp"], scene["stamp"]);
}

#[test]
fn only_a_seat_that_is_asked_gets_a_suggestion_in_the_sandbox() {
    let study = study(json!({ "seats": ["atreides", "harkonnen"] }), &[]);
    let about = |actor| json!({ "about": { "study": { "study": study, "sight": null, "actor": actor } } });
    let mut page = Page::new();
    assert!(page.ask("Suggest", about("atreides"))["reason"].is_string());
    assert!(page.refusal("Suggest", about("harkonnen")).starts_with("Nothing is asked of Harkonnen"));
}

#[test]
fn a_suggestion_at_a_goal_is_a_move_that_the_lesson_takes() {
    let mut page = Page::new();
    let mut scene = page.ask("Learn", json!({ "deed": { "start": 5 } }));
    while scene["lesson"]["ask"]["kind"] != "move" {
        let deed = if scene["lesson"]["ask"]["kind"] == "go_on" { "go_on" } else { "show" };
        scene = page.ask("Learn", json!({ "deed": deed }));
    }
    let card = page.ask("Suggest", json!({ "about": "lesson" }));
    assert!(card["reason"].is_string());
    let moved = page.ask("Learn", json!({ "deed": { "act": card["quote"]["action"] } }));
    assert!(!each(&moved["notes"], "kind").contains(&"fault"));
    assert!(!page.ask("Learn", json!({ "deed": "undo" })).to_string().contains("You have not moved yet"));
}
