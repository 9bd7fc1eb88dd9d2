//! The JSON Schema of a save.

use std::fs;

use jsonschema::validator_for;
use sandtable_core::save_schema;
use serde_json::json;

use crate::{FIXTURES, formats, load, load_text, saved, saves_in};

#[test]
fn real_saves_fit_the_schema() {
    let validator = validator_for(&save_schema()).unwrap();
    for (name, save) in formats().flat_map(saves_in) {
        let faults: Vec<_> = validator.iter_errors(&saved(&load(&save).unwrap())).map(|it| it.to_string()).collect();
        assert!(faults.is_empty(), "{name}: {faults:?}");
    }
}

#[test]
fn a_damaged_save_does_not_fit_the_schema() {
    let validator = validator_for(&save_schema()).unwrap();
    let text = fs::read_to_string(format!("{FIXTURES}/format-1/saves/ask.plan.json")).unwrap();
    let save = saved(&load_text(&text).unwrap());
    assert!(validator.is_valid(&save));
    for (pointer, value) in [
        ("/format", json!(0)),
        ("/config/mode", json!("expert")),
        ("/config/rulings", json!({ "house_rule": "on" })),
        ("/state/public/storm", json!(19)),
        ("/state/public/turn", json!(-1)),
        ("/state/public/seats", json!([])),
        ("/state/public/seats/0/1/forces", json!({ "arakeen:10": { "normal": 1 } })),
        ("/state/public/agenda/0", json!({ "do": "nap" })),
        ("/state/public/battle/sides/0/plan/dial", json!(0.25)),
        ("/state/hidden/chance", json!({ "seed": 0, "position": 0, "luck": 1 })),
        ("/state/hidden/deck", json!(["laser"])),
        ("/events/0/rule", json!("no rule")),
        ("/changes/0/come/0", json!({ "fact": "storm" })),
    ] {
        let mut damaged = save.clone();
        *damaged.pointer_mut(pointer).unwrap() = value;
        assert!(!validator.is_valid(&damaged), "{pointer}");
    }
}
