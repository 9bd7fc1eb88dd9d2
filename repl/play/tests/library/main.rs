//! Games and lessons, driven through the library with no terminal, file or clock.

mod learning;
mod module_words;
mod modules;
mod pace;
mod plain_words;
mod playing;
mod searching;
mod suggesting;
mod travel;
mod typing;
mod typist;

use sandtable_core::{Journal, Setup};
use sandtable_play::{BotSeats, LessonPack, MemoryTableStore, SharedTable};
use sandtable_scripting::{Bundle, Settings};

fn store_of(setup: Setup) -> MemoryTableStore {
    MemoryTableStore::new(Journal::start(&setup).unwrap())
}

fn join(store: &MemoryTableStore, bots: BotSeats) -> SharedTable<MemoryTableStore> {
    SharedTable::new(store.clone(), store.game(), bots)
}

/// A pack of just the bundled lesson "Reserves and thresholds", which has two guesses and then a goal.
fn reserves_pack() -> LessonPack {
    let script = Bundle(sandtable_scenarios::FILES)
        .scripts()
        .find(|script| script.name().starts_with("lessons/") && script.name().contains("reserves"));
    LessonPack::new("tests".into(), vec![("reserves.rhai".into(), script.unwrap())], &Settings::default())
}
