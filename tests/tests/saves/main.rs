//! Saves: those that earlier releases wrote, damaged ones, and their schema.

mod damage;
mod releases;
mod schema;

use std::fs;
use std::path::PathBuf;

use sandtable_core::{BadSave, Journal};
use sandtable_scripting::{Script, compile_variant};
use sandtable_tests::settings;
use serde_json::Value as Json;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures");

/// The folder of each format that has been released.
fn formats() -> impl Iterator<Item = PathBuf> {
    fs::read_dir(FIXTURES).unwrap().map(|entry| entry.unwrap().path())
}

/// The saves in such a folder, each with its name.
fn saves_in(folder: PathBuf) -> impl Iterator<Item = (String, Json)> {
    let paths = fs::read_dir(folder.join("saves")).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.display().to_string(), fs::read_to_string(path).unwrap().parse().unwrap()))
}

fn load_text(text: &str) -> Result<Journal, BadSave> {
    Journal::from_json(text, |source| compile_variant(&Script::new("variant.rhai", source), settings().limits))
}

fn load(save: &Json) -> Result<Journal, BadSave> {
    load_text(&save.to_string())
}

fn saved(journal: &Journal) -> Json {
    journal.to_json().parse().unwrap()
}
