//! Shipments and moves that are typed as sentences, and what their quotes warn of.

use serde_json::json;

use crate::typist::{TypedGame, assert_shows_in_order, at_every_seat, transcript};

fn atreides_to_ship() -> TypedGame {
    at_every_seat(json!({
        "seats": ["atreides", "harkonnen"],
        "forces": { "atreides": { "caladan": 8, "arrakeen": 6, "old_gap:10": 2 } },
    }))
}

#[test]
fn a_shipment_may_be_typed_in_any_order() {
    for line in [
        "ship 2 to arrakeen",
        "ship arrakeen 2",
        "ship to arrakeen 2 forces",
        "Ship 2 troops from Caladan to Arrakeen",
        "ship to arrakeen from reserves 2",
        "ship caladan arrak 2",
    ] {
        let screen = transcript(&mut atreides_to_ship(), &[line]);
        assert_shows_in_order(&screen, &["Atreides ships 2 forces from Caladan to Arrakeen", "[Enter: do it]"]);
    }
}

#[test]
fn a_sector_is_told_from_a_count_or_else_asked_for() {
    let shipped = "Atreides ships 2 forces from Caladan to Pasty Mesa 6";
    assert_shows_in_order(&transcript(&mut atreides_to_ship(), &["ship 2 to pasty mesa 6"]), &[shipped]);
    assert_shows_in_order(&transcript(&mut atreides_to_ship(), &["ship pasty mesa:6 2"]), &[shipped]);
    assert_shows_in_order(&transcript(&mut atreides_to_ship(), &["ship 2 to sector 6 of pasty mesa"]), &[shipped]);
    let screen = transcript(&mut atreides_to_ship(), &["ship 2 to pasty mesa", "6"]);
    assert_shows_in_order(&screen, &["Which sector of Pasty Mesa?", shipped]);
}

#[test]
fn a_move_may_be_typed_in_any_order() {
    for line in ["move 3 from arrakeen to carthag", "move to carthag from arrakeen 3", "move arrakeen 3 carthag"] {
        let screen = transcript(&mut atreides_to_ship(), &["pass", line]);
        assert_shows_in_order(&screen, &["Atreides moves 3 forces from Arrakeen to Carthag", "[Enter: do it]"]);
    }
    assert_shows_in_order(&transcript(&mut atreides_to_ship(), &["pass", "move 2 to carthag"]), &["Say from where"]);
}

#[test]
fn starred_forces_go_by_their_names() {
    let mut game = at_every_seat(json!({ "seats": ["emperor", "harkonnen"], "mode": "advanced" }));
    assert_shows_in_order(&transcript(&mut game, &["ship sardaukar 2 to carthag"]), &["ships 2 elites from Salusa"]);
    let forces = json!({ "emperor": { "arrakeen": { "normal": 3, "elite": 3 } } });
    let mut game = at_every_seat(json!({ "seats": ["emperor", "harkonnen"], "mode": "advanced", "forces": forces }));
    let screen = transcript(&mut game, &["pass", "move 5 from arrakeen to carthag"]);
    assert_shows_in_order(&screen, &["moves 3 normal and 2 elite from Arrakeen"]);

    let mut game = at_every_seat(json!({ "seats": ["emperor", "harkonnen"], "mode": "advanced" }));
    let screen = transcript(&mut game, &["ship 3 forces and 2 sardaukar to arrakeen"]);
    assert_shows_in_order(&screen, &["ships 3 forces from Kaitain and 2 elites from Salusa Secundus to Arrakeen"]);
}

#[test]
fn an_illegal_shipment_gets_its_rule() {
    for (line, rule) in [("ship caladan 2", "[homeworld."), ("ship 6 to basin", "[shipment.price]")] {
        assert_shows_in_order(&transcript(&mut atreides_to_ship(), &[line]), &[line, "No: ", rule]);
    }
}

#[test]
fn a_quote_says_what_a_world_would_lose_and_gain_and_what_would_turn_it_back() {
    // Caladan is high from 6, and 8 - 4 would be left.
    let screen = transcript(&mut atreides_to_ship(), &["ship 4 to arrakeen"]);
    let parts = [
        "This turns Caladan low, with a population of 4",
        "Lost:",
        "[caladan.high]",
        "Penalty:",
        "[caladan.low]",
        "Gained:",
        "[homeworld.low_revival]",
        "It turns high again at 6, if it gains 2 forces",
    ];
    assert_shows_in_order(&screen, &parts);
}

#[test]
fn a_player_is_warned_of_a_win_that_stands_and_of_one_that_a_move_would_hand_over() {
    let held = json!({ "carthag": 1, "sietch_tabr": 1, "arrakeen": 1 });
    let seats = ["atreides", "harkonnen", "fremen"];
    let mut game = at_every_seat(json!({ "seats": seats, "forces": { "harkonnen": held } }));
    assert_shows_in_order(&transcript(&mut game, &[]), &["Harkonnen will win at this Mentat Pause unless stopped"]);

    let forces = json!({ "harkonnen": held, "atreides": { "arrakeen": 2 } });
    let mut game = at_every_seat(json!({ "seats": seats, "forces": forces }));
    let screen = transcript(&mut game, &["pass", "move 2 from arrakeen to polar sink"]);
    assert_shows_in_order(&screen, &["by winning the battle in Arrakeen", "After this, Harkonnen will win"]);
}

#[test]
fn a_joint_victory_that_hangs_on_a_battle_is_warned_of() {
    let shared = json!({ "arrakeen": 1, "carthag": 1, "sietch_tabr": 1 });
    let mut game = at_every_seat(json!({
        "seats": ["atreides", "ecaz", "emperor", "guild"], "alliances": [["ecaz", "emperor"]],
        "forces": { "ecaz": shared, "emperor": shared, "guild": { "carthag": 1 } },
    }));
    assert_shows_in_order(&transcript(&mut game, &[]), &["by winning the battle in Carthag. [ecaz.joint_victory]"]);
}

#[test]
fn a_warning_allows_for_a_prediction_only_where_one_could_take_the_win() {
    const CAVEAT: &str = "If Bene Gesserit predicted that";
    let screen = |turn: u8, forces| {
        let seats = ["harkonnen", "guild", "bene_gesserit"];
        let mut game = at_every_seat(json!({ "seats": seats, "turn": turn, "forces": forces }));
        transcript(&mut game, &[]).split_whitespace().collect::<Vec<_>>().join(" ")
    };
    let three = json!({ "carthag": 1, "sietch_tabr": 1, "arrakeen": 1 });
    assert_shows_in_order(&screen(1, json!({ "harkonnen": three })), &["Harkonnen will win", CAVEAT]);
    for (turn, forces, winner) in [(1, json!({ "bene_gesserit": three }), "Bene Gesserit"), (10, json!({}), "Guild")] {
        let screen = screen(turn, forces);
        assert!(screen.contains(&format!("{winner} will win")) && !screen.contains(CAVEAT), "{screen}");
    }
}
