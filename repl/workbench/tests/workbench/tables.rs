//! Games from setup to victory, at one screen and at several.

use sandtable_core::{Faction, Journal, Module, Named, Setup};
use sandtable_workbench::MemoryShelf;
use serde_json::{Value as Json, json};

use crate::page::{Page, SHARED, each, items, study, words};
use crate::pointer::Pointer;

fn new_table(page: &mut Page, keys: Json, bots: Json, seating: &str) -> String {
    let card = page.ask("NewTable", json!({ "table": { "from": study(keys, &[]), "bots": bots, "seating": seating } }));
    card["id"].as_str().unwrap().into()
}

fn play_at_random(seats: &[Faction], mode: &str, modules: &[Module], seed: u64) {
    let (mut page, mut pointer) = (Page::with(MemoryShelf::seeded(seed)), Pointer(seed << u32::BITS));
    let keys = json!({ "seats": seats, "mode": mode, "modules": modules, "phase": "setup" });
    let table = new_table(&mut page, keys, json!({}), "together");
    let (about, mut scene) = (json!({ "table": table }), page.watch(&table));
    while scene["standing"]["kind"] == "asked" {
        let action = pointer.action(&mut page, &about, &scene["composition"]);
        scene = page.decide(&table, &scene, &action);
        assert_eq!(scene["objections"], json!([]), "seed {seed}: {action}");
    }
    assert_eq!(scene["standing"]["kind"], "ended", "seed {seed}: {}", scene["standing"]);

    let replay = page.ask("Replay", json!({ "about": about }));
    assert!(items(&replay["steps"]).all(|step| each(&step["lines"], "text").iter().any(|text| !text.is_empty())));
    let save = page.ask("Save", json!({ "about": about }));
    assert!(Journal::from_json(save.as_str().unwrap(), |_| unreachable!()).unwrap().game().victory().is_some());
}

/// `SANDTABLE_ROUNDS` asks for more games than the one for each faction that CI plays.
fn play_rounds(third: usize) {
    let rounds = std::env::var("SANDTABLE_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    for round in 0..rounds {
        let factions = sandtable_scripting::simulation::drawn_seats(round);
        let mode = if round % 3 == 2 { "basic" } else { "advanced" };
        play_at_random(
            &factions[4 * third..][..4],
            mode,
            &[Module::Homeworlds, Module::TechTokens],
            3 * round + third as u64,
        );
    }
}

#[test]
fn four_of_the_factions_play_a_whole_game_by_their_controls() {
    play_rounds(0);
}

#[test]
fn a_game_with_every_module_is_played_by_its_controls() {
    let rounds = std::env::var("SANDTABLE_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    for round in 0..rounds {
        play_at_random(&sandtable_scripting::simulation::drawn_seats(round)[..4], "advanced", Module::ALL, round);
    }
}

#[test]
fn so_do_four_others() {
    play_rounds(1);
}

#[test]
fn and_so_do_the_last_four() {
    assert_eq!(Faction::ALL.len(), 3 * 4);
    play_rounds(2);
}

fn shipment() -> Json {
    json!({ "seats": ["harkonnen", "atreides"], "spice": { "harkonnen": 10, "atreides": 10 } })
}

fn ship(page: &mut Page, table: &str) -> Json {
    let picks = json!({ "to": "basin", "forces/any/normal": "3" });
    page.compose(&json!({ "table": table }), "ship", picks)["quote"]["action"].take()
}

#[test]
fn a_move_against_bots_can_be_undone() {
    let mut page = Page::new();
    let table = new_table(&mut page, shipment(), json!({ "atreides": "easy" }), "together");
    let (scene, action) = (page.watch(&table), ship(&mut page, &table));
    assert_eq!(words(&page.decide(&table, &scene, &action)["scene"], "seat/harkonnen/Spice"), Some("4"));
    let undone = page.ask("Play", json!({ "table": table, "deed": "undo" }));
    assert_eq!(words(&undone["scene"], "seat/harkonnen/Spice"), Some("10"));
}

#[test]
fn a_decision_that_arrives_twice_is_carried_out_once() {
    let mut page = Page::new();
    let table = new_table(&mut page, shipment(), json!({ "atreides": "easy" }), "together");
    let (scene, action) = (page.watch(&table), ship(&mut page, &table));
    let [first, second] = [(); 2].map(|()| page.decide(&table, &scene, &action));
    assert_eq!(each(&second["objections"], "text"), ["The game moved on before that arrived, so it was not done."]);
    assert_eq!(first["digest"], second["digest"]);
    assert_eq!(page.ask("Watch", json!({ "table": table, "digest": first["digest"] })), Json::Null);
}

#[test]
fn a_screen_that_is_handed_around_shows_no_secret_until_its_player_has_it() {
    let mut page = Page::new();
    let table = new_table(&mut page, shipment(), json!({}), "passing");
    let scene = page.watch(&table);
    assert_eq!(scene["standing"], json!({ "kind": "hand_over", "seat": "harkonnen" }));
    let purses =
        |it: &Json| ["seat/harkonnen/Spice", "seat/atreides/Spice"].map(|key| words(&it["scene"], key).is_some());
    assert_eq!(purses(&scene), [false, false]);
    assert_eq!(
        purses(&page.ask("Play", json!({ "table": table, "deed": { "handed_over": "harkonnen" } }))),
        [true, false]
    );
}

#[test]
fn the_host_of_a_shared_game_sees_no_secret_and_plays_no_seat() {
    let mut page = Page::at_a_shared_table(&Journal::start(&Setup::position(shipment())).unwrap());
    let scene = page.watch(SHARED);
    assert_eq!((words(&scene["scene"], "seat/harkonnen/Spice"), &scene["composition"]), (None, &Json::Null));
    assert!(page.refusal("Save", json!({ "about": { "table": SHARED } })).contains("keeps its secrets"));
    assert!(page.refusal("Play", json!({ "table": SHARED, "deed": "undo" })).contains("from its own link"));
}

#[test]
fn the_host_of_a_shared_game_cannot_choose_its_seed() {
    let traitors = |shelf_seed| {
        let mut page = Page::with(MemoryShelf::seeded(shelf_seed));
        let keys = json!({ "seats": ["harkonnen", "atreides"], "phase": "setup", "seed": 7 });
        let table = new_table(&mut page, keys, json!({}), "apart");
        page.linked(&table, Faction::Atreides).watch(&table)["composition"]["rows"].take()
    };
    assert_ne!(traitors(1), traitors(2));
}

#[test]
fn a_game_needs_a_person() {
    let table = json!({ "from": study(shipment(), &[]), "bots": { "harkonnen": "easy", "atreides": "easy" }, "seating": "together" });
    assert!(Page::new().refusal("NewTable", json!({ "table": table })).starts_with("Every seat has a bot."));
}
