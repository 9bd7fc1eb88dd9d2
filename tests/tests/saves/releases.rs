//! What a release has stored opens whole in every later one.

use std::collections::BTreeSet;
use std::fs;

use sandtable_core::{Bot, Level, save_schema};
use sandtable_scripting::Script;
use sandtable_tests::fixtures::kinds;
use sandtable_tests::play;
use serde_json::Value as Json;

use crate::{formats, load, saved, saves_in};

/// Steps that run as soon as they are queued, so that no game rests with one pending.
const NEVER_PENDING: &[&str] = &["do.nexus", "do.sell", "do.battle.opening", "do.homebrew.react"];

/// Whether `now` has everything that `then` had. A later version may add keys.
fn holds(now: &Json, then: &Json) -> bool {
    match (now, then) {
        (Json::Object(_), Json::Object(then)) => then.iter().all(|(key, then)| holds(&now[key], then)),
        (Json::Array(now), Json::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| holds(now, then))
        }
        _ => now == then,
    }
}

#[test]
fn each_save_opens_with_its_whole_state_log_and_past_boards() {
    for (name, save) in formats().flat_map(saves_in) {
        let journal = load(&save).unwrap_or_else(|fault| panic!("{name}: {fault}"));
        let again = saved(&journal);
        for part in ["setup", "config", "variant", "version", "has_history", "state", "events", "changes"] {
            assert!(holds(&again[part], &save[part]), "{name} has lost some of its `{part}`");
        }
        assert!(journal.events().all(|event| !event.to_string().is_empty()), "{name}");
        assert!(journal.frames(None).is_some(), "the boards of {name} do not lead to its state");
    }
}

#[test]
fn a_save_from_before_a_ruling_could_be_switched_goes_on_as_it_was_played() {
    let is_older = |(_, save): &(String, Json)| save["config"]["rulings"].get("ally_separation").is_none();
    let older: Vec<_> = formats().flat_map(saves_in).filter(is_older).collect();
    assert!(!older.is_empty());
    for (name, save) in older {
        let saved_again = saved(&load(&save).unwrap());
        let rulings = load(&saved_again).unwrap().game().read().get("rulings").unwrap();
        assert_eq!(
            [&rulings["ally_separation"], &rulings["worm_after_reshuffle"]],
            ["same_turn", "last_blow"],
            "{name}"
        );
    }
}

/// By then every step that was pending has been run.
#[test]
fn each_save_plays_on_to_the_next_turn() {
    for (name, save) in formats().flat_map(saves_in) {
        let (mut game, mut bot) = (load(&save).unwrap().game().clone(), Bot::new(Level::Easy, 0));
        let turn = game.turn();
        while let Some(seat) = game.awaited().iter().next().filter(|_| game.turn() == turn) {
            let action = bot.choose(&game.view(seat));
            game.act(seat, &action).unwrap_or_else(|refusal| panic!("{name}: {action}: {refusal}"));
            assert_eq!(game.check_invariants(), Ok(()), "{name}, after {action}");
        }
    }
}

#[test]
fn each_script_passes() {
    for folder in formats() {
        let (outcome, transcript) =
            play(&Script::new("script.rhai", fs::read_to_string(folder.join("script.rhai")).unwrap()));
        assert!(outcome.is_ok() && !outcome.tests.is_empty(), "{transcript}");
    }
}

/// The name of each variant of an enum in the schema.
fn variants(schema: &Json) -> Vec<&str> {
    let plain = schema["enum"].as_array().into_iter().flatten().chain([&schema["const"], &schema["required"][0]]);
    let nested = schema["oneOf"].as_array().into_iter().flatten().flat_map(variants);
    plain.filter_map(Json::as_str).chain(nested).collect()
}

#[test]
fn every_kind_of_step_has_a_save() {
    let kept: BTreeSet<_> = formats().flat_map(saves_in).flat_map(|(_, save)| kinds(&save)).collect();
    let (schema, mut lacking) = (save_schema(), Vec::new());
    for (start, of) in [
        ("do", "Task"),
        ("ask", "Question"),
        ("do.battle", "BattleStage"),
        ("ask.bid", "Bidding"),
        ("ask.interrupt", "Deed"),
        ("do.homebrew", "Work"),
    ] {
        let names = variants(&schema["$defs"][of]);
        assert!(!names.is_empty(), "the schema has no {of}");
        lacking.extend(names.iter().map(|name| format!("{start}.{name}")).filter(|kind| !kept.contains(kind)));
    }
    lacking.retain(|kind| !NEVER_PENDING.contains(&kind.as_str()));
    assert!(lacking.is_empty(), "no fixture has {lacking:?}; docs/saves.md says how to add one");
}
