//! `sandtable report`.

mod boards;
mod command;
mod secrets;

use sandtable_core::{Bot, Journal, Level, Setup};
use serde_json::{Value as Json, json};

use crate::desk::Desk;

/// Writes the page for a file of the desk, and returns it.
fn page(desk: &Desk, file: &str, flags: &[&str]) -> String {
    desk.run(&[&["report", file, "-o", "page.html"], flags].concat()).ends(0);
    desk.read("page.html")
}

fn page_of(journal: &Journal, flags: &[&str]) -> String {
    page(Desk::new().write("game.json", &journal.to_json()), "game.json", flags)
}

/// The games, as the page's script gets them.
fn replay(page: &str) -> Json {
    let (_, rest) = page.split_once(r#"<script id="replay" type="application/json">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

fn items(list: &Json) -> impl Iterator<Item = &Json> {
    list.as_array().into_iter().flatten()
}

/// What a step's list of indexes stands for in one of the replay's lists.
fn pooled<'a>(pool: &'a Json, indexes: &'a Json) -> impl Iterator<Item = &'a Json> {
    items(indexes).map(|index| &pool[index.as_u64().unwrap() as usize])
}

/// The steps of one of the replay's games.
fn steps(replay: &Json, game: usize) -> Vec<&Json> {
    items(&replay["games"][game]["moments"]).map(|it| &replay["steps"][it["step"].as_u64().unwrap() as usize]).collect()
}

/// Has bots play until the game ends or has had so many actions, and shows `watch` the game after each.
fn play(journal: &mut Journal, seed: u64, most: u64, mut watch: impl FnMut(&mut Journal)) {
    let mut bot = Bot::new(Level::Easy, seed);
    while let Some(seat) = journal.game().awaited().iter().next().filter(|_| journal.game().version() < most) {
        let action = bot.choose(&journal.game().view(seat));
        journal.act(seat, &action).unwrap();
        watch(journal);
    }
}

fn new_game(keys: Json) -> Journal {
    Journal::start(&Setup::new_game(keys)).unwrap()
}

fn whole_game() -> Journal {
    let seats = ["atreides", "harkonnen", "fremen", "emperor", "guild", "bene_gesserit"];
    let mut journal = new_game(json!({ "seats": seats, "mode": "advanced" }));
    play(&mut journal, 0, u64::MAX, |_| {});
    journal
}

/// A position with every kind of token and secret.
fn crowded() -> Journal {
    let keys = json!({
        "seats": ["harkonnen", "bene_gesserit", "ixians", "richese", "ecaz", "moritani"],
        "mode": "advanced",
        "modules": ["homeworlds", "tech_tokens"],
        "turn": 8,
        "forces": {
            "harkonnen": { "carthag": 6, "wallach_ix": 2, "polar_sink": 1 },
            "bene_gesserit": { "carthag": { "advisors": 2 }, "polar_sink": 3, "wallach_ix": 0 },
            "ixians": { "hidden_mobile_stronghold": { "normal": 3, "elite": 3 }, "polar_sink": 2 },
            "ecaz": { "imperial_basin:10": 6, "polar_sink": 1 },
            "moritani": { "sietch_tabr": 6, "polar_sink": 1 },
        },
        "board_spice": { "old_gap:10": 6 },
        "held_spice": { "ecaz": 2 },
        "hands": { "harkonnen": ["lasgun", "snooper", "snooper"], "ecaz": ["hajr"] },
        "traitors": { "harkonnen": ["alia"], "ecaz": ["feyd_rautha"] },
        "dead_leaders": ["beast_rabban"],
        "captives": ["wanna_yueh"],
        "duke": "moritani",
        "alliances": [["ixians", "richese"]],
        "prediction": { "faction": "ecaz", "turn": 9 },
        "mobile_stronghold": "pasty_mesa:6",
        "shield_wall_destroyed": true,
        "no_field": { "place": "arrakeen", "value": 3 },
        "terror": { "carthag": ["robbery", "sabotage"] },
        "terror_spent": ["atomics"],
        "aftermath": "habbanya_sietch",
        "ambassadors": { "carthag": "guild" },
    });
    Journal::start(&Setup::position(keys)).unwrap()
}
