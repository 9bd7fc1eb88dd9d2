//! Every file under `scenarios/` is a test: it must pass, and its transcript must match its snapshot.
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

fn main() -> ExitCode {
    let wanted = env::var("SCENARIOS").unwrap_or_default();
    let trials: Vec<_> = SCENARIOS
        .scripts()
        .filter(|script| wanted.split(',').any(|word| script.name().contains(word)))
        .map(|script| Trial::test(script.name().to_owned(), move || check(&script)))
        .collect();
    assert!(!trials.is_empty(), "no scenario has `{wanted}` in its path");
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn check(script: &Script) -> Result<(), Failed> {
    let (outcome, transcript) = play(script);
    if !outcome.is_ok() {
        return Err(outcome.errors().map(|error| format!("{error}\n")).collect::<String>().into());
    }
    if outcome.tests.is_empty() && script.name().starts_with("acceptance/") {
        return Err("an acceptance case needs a test".into());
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
