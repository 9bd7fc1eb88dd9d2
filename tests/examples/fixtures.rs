//! Adds to a folder of fixtures a save at each kind of step that none there has. It replaces no file.
//!
//! ```sh
//! cargo run --release --example fixtures -- tests/fixtures/format-1/saves
//! ```

use std::collections::BTreeSet;
use std::error::Error;
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use clap::Parser;
use sandtable_scripting::{Script, compile_variant};
use sandtable_tests::fixtures::{Collection, kinds};
use sandtable_tests::settings;

#[derive(Parser)]
struct FixtureArgs {
    /// The folder of saves
    folder: PathBuf,
    /// How many random games to search
    #[arg(long, default_value_t = 4000)]
    games: u64,
    /// How many actions to play of each, passes included
    #[arg(long, default_value_t = 150)]
    actions: usize,
}

fn main() -> Result<(), Box<dyn Error>> {
    let FixtureArgs { folder, games, actions } = FixtureArgs::parse();
    let (mut covered, mut collection) = (BTreeSet::new(), Collection::default());
    for entry in fs::read_dir(&folder)? {
        covered.extend(kinds(&fs::read_to_string(entry?.path())?.parse()?));
    }
    let variant = compile_variant(&Script::new("fixtures.rhai", include_str!("fixtures.rhai")), settings().limits)?;
    for seed in 0..games {
        collection.search(seed, actions, Some(&variant).filter(|_| seed.is_multiple_of(20)));
    }
    for (kind, save) in collection.saves(covered) {
        File::create_new(folder.join(format!("{kind}.json")))?.write_all(save.as_bytes())?;
        println!("{kind}");
    }
    Ok(())
}
