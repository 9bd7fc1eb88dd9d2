//! How much a player against bots is told and asked, and the commands that spare them questions.

use sandtable_core::Faction::{Atreides, Harkonnen};
use sandtable_core::{Card, Faction, Level, Named, Setup};
use serde_json::json;

use crate::typist::{
    TypedGame, against_bots, assert_shows_in_order, at_every_seat, converse, least_amount, transcript,
};

const BASE_SIX: [&str; 6] = ["atreides", "harkonnen", "fremen", "emperor", "guild", "bene_gesserit"];

/// Someone who lets every auction go, ships 2 forces to Arrakeen each turn, and otherwise does the least that they can.
fn modest_answer(shown: &str) -> String {
    let prompt = shown.lines().last().unwrap_or_default();
    if prompt.starts_with("[Enter") {
        String::new()
    } else if shown.contains("your shipment") {
        "ship 2 to arrakeen".into()
    } else if shown.contains(" Pass") || shown.starts_with("No:") {
        "pass".into()
    } else {
        least_amount(shown).unwrap_or_else(|| "1".into())
    }
}

/// The screen of each turn, as far as the end of the third.
fn three_turns(game: &mut TypedGame) -> Vec<String> {
    let screen = converse(game, |shown| (!shown.contains("Turn 4: Storm")).then(|| modest_answer(shown)));
    screen.split("\n\nTurn ").skip(1).take(3).map(str::to_owned).collect()
}

#[test]
fn a_turn_against_five_bots_is_told_in_150_lines() {
    for seed in 1..=4 {
        let setup = Setup::new_game(json!({ "seats": BASE_SIX, "mode": "advanced", "seed": seed }));
        let turns = three_turns(&mut against_bots(setup, Atreides, Level::Medium));
        let lines: usize = turns.iter().map(|turn| turn.lines().count() + 1).sum();
        assert!(lines <= 150 * turns.len(), "seed {seed}: {lines} lines in\n{}", turns.join("\n\nTurn "));
    }
}

fn holding_a_karama(seed: u64) -> TypedGame {
    let keys = json!({
        "seats": BASE_SIX, "mode": "advanced", "seed": seed, "turn": 1, "phase": "mentat",
        "hands": { "atreides": ["karama"] },
        "forces": {
            "atreides": { "arrakeen": 10 }, "harkonnen": { "carthag": 10 },
            "fremen": { "sietch_tabr": 10 }, "guild": { "tueks_sietch": 5 },
        },
    });
    against_bots(Setup::position(keys), Atreides, Level::Medium)
}

fn karama_questions(turn: &str) -> usize {
    turn.matches("Atreides: a chance to").count() + turn.matches("Atreides: a battle is about to be planned").count()
}

#[test]
fn a_karama_is_asked_about_at_most_eight_times_a_turn_unless_the_player_wants_more() {
    for seed in 1..=4 {
        for turn in three_turns(&mut holding_a_karama(seed)) {
            assert!(karama_questions(&turn) <= 8, "seed {seed}:\n{turn}");
        }
    }
    let mut first = Some("stops karama".to_owned());
    let screen = converse(&mut holding_a_karama(1), |shown| {
        (!shown.contains("Turn 3: Storm")).then(|| first.take().unwrap_or_else(|| modest_answer(shown)))
    });
    assert!(karama_questions(&screen) > 8, "{screen}");
}

#[test]
fn a_karama_is_offered_against_an_advantage_in_ones_own_battle_and_not_in_anothers() {
    let battle = |defender: &str| {
        let keys = json!({
            "seats": ["emperor", "atreides", "harkonnen"], "mode": "advanced", "phase": "battle",
            "hands": { "harkonnen": ["karama"] },
            "forces": { "emperor": { "carthag": { "elite": 2 } }, defender: { "carthag": 3 } },
        });
        transcript(&mut against_bots(Setup::position(keys), Harkonnen, Level::Easy), &[])
    };
    assert_shows_in_order(&battle("harkonnen"), &["Harkonnen: a battle is about to be planned", "Play Karama"]);
    assert_shows_in_order(&battle("atreides"), &["Victory for", "[Enter: go on"]);
}

fn auction() -> TypedGame {
    at_every_seat(
        json!({ "seats": ["harkonnen", "emperor", "guild"], "phase": "bidding", "decks": { "treachery": ["lasgun"] } }),
    )
}

#[test]
fn a_limit_bids_only_as_high_as_it_must_and_only_in_its_own_auction() {
    let mut game = auction();
    // Harkonnen bids 1, the Emperor 2 and Harkonnen 3, which is past the Emperor's limit. The Guild is asked once.
    let screen = transcript(&mut game, &["bid up to 6", "up to 3", "out of this auction"]);
    assert_shows_in_order(&screen, &["Harkonnen buys the card for 3", "1 to follow", "Your bid?"]);
    let game = game.session().table().game();
    assert_eq!(game.spice(Harkonnen), 10 - 3);
    assert!(game.read().seat(Harkonnen).unwrap().hand.unwrap().contains(&Card::Lasgun));
}

#[test]
fn a_limit_must_be_a_number() {
    assert_shows_in_order(&transcript(&mut auction(), &["bid up to lots"]), &["Give a number"]);
}

#[test]
fn a_limit_stops_at_the_seats_spice_even_if_it_holds_a_karama() {
    let mut game = at_every_seat(json!({
        "seats": ["harkonnen", "emperor"], "phase": "bidding",
        "spice": { "harkonnen": 3, "emperor": 10 }, "hands": { "harkonnen": ["karama"] },
    }));
    // Harkonnen bids 1 and 3, and the Emperor 2 and 4.
    let screen = converse(&mut game, {
        let mut limits = ["bid up to 9", "bid up to 9"].into_iter();
        move |shown| if shown.contains("Your bid?") { limits.next().map(String::from) } else { Some("pass".into()) }
    });
    assert_shows_in_order(&screen, &["Emperor buys the card for 4"]);
}

#[test]
fn undo_takes_back_an_answer_and_all_that_the_bots_did_after_it() {
    let setup = Setup::position_of([Atreides, Harkonnen]);
    let mut game = against_bots(setup, Atreides, Level::Medium);
    let screen = transcript(&mut game, &["undo", "ship 2 to arrakeen", "", "pass", "undo", "undo"]);
    let parts = ["nothing since you sat down", "before Atreides passes", "before Atreides ships 2", "your shipment"];
    assert_shows_in_order(&screen, &parts);
    let game = game.session().table().game();
    assert_eq!([Atreides, Harkonnen].map(|seat| game.spice(seat)), [10, 10]);
}

#[test]
fn a_nexus_waits_while_a_person_has_an_offer_to_answer() {
    let keys = json!({ "seats": BASE_SIX, "phase": "spice_blow", "decks": { "spice": ["shai_hulud", "red_chasm"] } });
    let mut offers = 0;
    for seat in BASE_SIX.map(|id| Faction::parse(id).unwrap()) {
        let mut game = against_bots(Setup::position(keys.clone()), seat, Level::Medium);
        let screen = transcript(&mut game, &[]);
        // Whoever has made an offer is still free to honour it.
        let reader = game.session().table().game().read();
        let made = screen.split_whitespace().collect::<Vec<_>>().join(" ").matches("offers an alliance to").count();
        assert_eq!(reader.offers_to(seat).len(), made, "{screen}");
        offers += made;
    }
    assert!(offers > 0);
}

#[test]
fn commands_at_the_pause_after_a_battle_lose_nothing_of_what_follows() {
    let keys = json!({
        "seats": ["emperor", "harkonnen", "atreides"], "phase": "battle",
        "forces": { "emperor": { "carthag": 2 }, "harkonnen": { "carthag": 3 }, "atreides": { "red_chasm": 1 } },
        "board_spice": { "red_chasm": 8 },
    });
    let mut game = against_bots(Setup::position(keys), Atreides, Level::Easy);
    let screen = transcript(&mut game, &["last battle", "stops karama", "undo", "rules traitor", ""]);
    let parts = ["Leaders killed", "at every advantage", "can be undone", "[traitor.", "Spice gained: Atreides 2"];
    assert_shows_in_order(&screen, &parts);
}
