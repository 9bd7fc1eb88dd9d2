//! Every file under `scenarios/` is a test: it must pass, and its transcript must match its snapshot.
//!
//! A file with a line `const GAMES = N;` has bots play. It is run with a few games, and has no snapshot, since that
//! would change with every change to a bot. Its tests must hold whatever the bots do.
//!
//! ```text
//! cargo test --test scenarios custody                        # only the files with `custody` in their path
//! SCENARIOS=custody,battle cargo test --test scenarios       # the same, for several words
//! INSTA_UPDATE=always cargo test --test scenarios custody    # rewrites their snapshots; read the diff
//! ```

use std::env;
use std::process::ExitCode;

use libtest_mimic::{Arguments, Failed, Trial};
use sandtable_scripting::Script;
use sandtable_tests::{SCENARIOS, play};

const FEW_GAMES: u32 = 8;

fn main() -> ExitCode {
    let wanted = env::var("SCENARIOS").unwrap_or_default();
    let trials: Vec<_> = SCENARIOS
        .0
        .iter()
        .filter(|(name, _)| wanted.split(',').any(|word| name.contains(word)))
        .map(|&(name, text)| Trial::test(name, move || check(name, text)))
        .collect();
    assert!(!trials.is_empty(), "no scenario has `{wanted}` in its path");
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

/// The script with only a few games, if it is an example that has bots play many.
fn with_few_games(name: &str, text: &str) -> Option<Script> {
    let line = text.lines().find(|line| line.starts_with("const GAMES = "))?;
    Some(Script::new(name, text.replace(line, &format!("const GAMES = {FEW_GAMES};"))))
}

fn check(name: &str, text: &str) -> Result<(), Failed> {
    let study = with_few_games(name, text);
    let script = study.clone().unwrap_or_else(|| Script::new(name, text));
    let (outcome, transcript) = play(&script);
    if !outcome.is_ok() {
        return Err(outcome.errors().map(|error| format!("{error}\n")).collect::<String>().into());
    }
    if outcome.tests.is_empty() && (study.is_some() || name.starts_with("acceptance/")) {
        return Err("an acceptance case needs a test, and so does an example that has no snapshot".into());
    }
    if study.is_some() {
        return Ok(());
    }
    let (folder, name) = script.name().trim_end_matches(".rhai").rsplit_once('/').ok_or("not in a folder")?;
    insta::with_settings!({
        snapshot_path => format!("../snapshots/{folder}"),
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, {
        insta::assert_snapshot!(name, transcript.trim_start());
    });
    Ok(())
}
