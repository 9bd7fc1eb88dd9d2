//! Damages real saves and positions. Each must be refused, or be a game that can be read, saved and played on.

mod edits;
mod oracle;
pub mod workbench;

use std::fs;
use std::sync::LazyLock;

use sandtable_core::{Bot, Journal, Level, Setup};
use serde_json::Value as Json;

pub use edits::Seeds;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/format-1/saves");

/// The parts of a save that an edit is aimed at, each as often as it is listed. Most of a save is its log, and most
/// that can go wrong is in its state.
const SAVE_PARTS: &[&str] = &[
    "",
    "/config",
    "/state",
    "/state",
    "/state/declared",
    "/state/secrets",
    "/state/public",
    "/state/public/agenda",
    "/state/public/battle",
    "/state/public/tokens",
];

const POSITION_PARTS: &[&str] = &["", "", "", "/forces", "/marks", "/past"];

/// Each fixture as it is, and again at the start of its next phase, where an edit may be accepted.
pub static SAVES: LazyLock<Seeds> = LazyLock::new(|| {
    let both = |save| [at_next_phase(&save).map(|journal| journal.to_json().parse().unwrap()), Some(save)];
    Seeds::new(fixtures().into_iter().flat_map(both).flatten().collect(), SAVE_PARTS)
});

/// The keys that each fixture was made from, with the marks that it has gained since. Those of its next phase have a
/// `past` too.
pub static POSITIONS: LazyLock<Seeds> = LazyLock::new(|| {
    let both = |save: Json| {
        let mut keys = save["setup"].clone();
        keys["marks"] = save["state"]["public"]["marks"].clone();
        [at_next_phase(&save).and_then(|journal| Some(journal.game().to_setup().ok()?.keys)), Some(keys)]
    };
    Seeds::new(fixtures().into_iter().flat_map(both).flatten().collect(), POSITION_PARTS)
});

fn at_next_phase(save: &Json) -> Option<Journal> {
    let (mut journal, mut bot) = (oracle::load(&save.to_string()).unwrap(), Bot::new(Level::Easy, 0));
    while !journal.game().is_at_phase_start() {
        let seat = journal.game().awaited().iter().next()?;
        journal.act(seat, &bot.choose(&journal.game().view(seat))).unwrap();
    }
    Some(journal)
}

/// Those without a variant, which only the scripting crate can compile.
fn fixtures() -> Vec<Json> {
    let mut paths: Vec<_> = fs::read_dir(FIXTURES).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let saves = paths.iter().map(|path| serde_json::from_slice::<Json>(&fs::read(path).unwrap()).unwrap());
    saves.filter(|save| save["variant"].is_null()).collect()
}

/// Tries the save that `input` describes.
pub fn save(input: &[u8]) {
    if let Ok(journal) = oracle::load(&SAVES.edited(input).to_string()) {
        oracle::exercise(journal, input);
    }
}

/// Tries the position that `input` describes.
pub fn position(input: &[u8]) {
    if let Ok(journal) = Journal::start(&Setup::position(POSITIONS.edited(input))) {
        oracle::exercise(journal, input);
    }
}
