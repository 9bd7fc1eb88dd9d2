//! `sandtable rules`.

use crate::desk::Desk;

#[test]
fn a_world_comes_with_its_numbers_and_its_three_faces() {
    let ran = Desk::new().run(&["rules", "Wallach", "IX"]);
    ran.ends(0).prints("High: 11 to 20 forces, battle number 3").prints("Low: 0 to 10 forces, battle number 2");
    ran.prints("wallach_ix.high").prints("wallach_ix.low").prints("wallach_ix.occupied");
}

#[test]
fn cards_rulings_and_plain_words_are_found() {
    let desk = Desk::new();
    desk.run(&["rules", "Family Atomics"]).ends(0).prints("card.family_atomics");
    desk.run(&["rules", "occupation_expiry"]).ends(0).prints("rest_of_turn (default)");
    desk.run(&["rules", "native", "traitor"]).ends(0).prints("homeworld.traitor");
    desk.run(&["rules"]).ends(0).prints("storm.damage");
    assert_eq!(desk.run(&["rules", "kaitain.low", "--format", "json"]).json()[0]["id"], "kaitain.low");
}

#[test]
fn a_question_gets_the_best_few_in_full_and_the_rest_by_title() {
    let ran = Desk::new().run(&["rules", "how", "do", "I", "win"]);
    ran.ends(0).prints("[victory.solo]").prints("This rests on the rulebook").prints("Also found");
    assert!(ran.out.lines().count() < 80, "{}", ran.out);
}

#[test]
fn nothing_found_is_an_error_for_a_person_and_an_empty_list_for_a_program() {
    let desk = Desk::new();
    desk.run(&["rules", "xylophone"]).ends(1).complains("nothing in the rules matches `xylophone`");
    assert_eq!(desk.run(&["rules", "xylophone", "--format", "json"]).ends(0).json(), serde_json::json!([]));
}

#[test]
fn a_hook_point_comes_with_its_fields_and_an_example_and_a_rule_with_its_hook_points() {
    let desk = Desk::new();
    desk.run(&["rules", "hand_limit"]).ends(0).prints("It may set: number (at most 12).").prints("hand_limit: |it|");
    desk.run(&["rules", "kaitain.low", "--hooks"]).ends(0).prints("Hook points: split.");
    assert!(!desk.run(&["rules", "kaitain.low"]).out.contains("Hook"));
}
