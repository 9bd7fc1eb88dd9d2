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
fn a_slip_gets_a_suggestion() {
    Desk::new().run(&["rules", "kaitian"]).ends(1).complains("did you mean `kaitain`?");
}

#[test]
fn a_hook_point_comes_with_its_fields_and_an_example_and_a_rule_with_its_hook_points() {
    let desk = Desk::new();
    desk.run(&["rules", "hand_limit"]).ends(0).prints("It may set: number (at most 12).").prints("hand_limit: |it|");
    desk.run(&["rules", "kaitain.low"]).ends(0).prints("Hook points: split.");
}
